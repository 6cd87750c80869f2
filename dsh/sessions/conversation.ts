import type { Message as DshMessage } from '@deepseek-ai/dsh-llm'
import type { SessionLogOffset, SessionSeq } from '@deepseek-ai/dsh-session'
import { type LogEvent, type Message, Projector, type Route } from '../../projection/index.ts'
import type { Patches } from '../patches.ts'
import type { Session, SessionEvent, SessionHeader } from '../types.ts'
import { type Envelope, EventDecoder, isRecord, type ReadMessage, readStored } from './events.ts'
import { OffloadedImages } from './offloaded.ts'
import { forRepair } from './repair.ts'

/** A session's log with its fold, whether or not DSH has the session loaded. */
export abstract class Conversation {
  protected readonly decoder: EventDecoder
  #lastRequest: { seq: number; messages: readonly Message[] } | undefined

  constructor(
    readonly header: SessionHeader,
    protected readonly read: ReadMessage,
  ) {
    this.decoder = new EventDecoder(read)
  }

  abstract readonly projector: Projector

  /** Whether the log holds a record, applied or not. Asking does not fold it. */
  abstract readonly hasRecords: boolean

  /** May copy all that it returns. */
  abstract events(from?: number): readonly SessionEvent[]

  /** False until the first operation. */
  get inUse(): boolean {
    return this.hasRecords && this.projector.inUse
  }

  /** Nobody knows how such a conversation reads. */
  get hasNewerRecord(): boolean {
    return this.hasRecords && this.projector.state.records.skipped.some(({ reason }) => reason === 'newer-version')
  }

  get isSubagent(): boolean {
    return this.header.origin === 'subagent'
  }

  /** What keeps the fold from mirroring DSH's surface, as the end of the sentence "This DSH lacks …". */
  unreadable(): string[] {
    const types = new Set([...this.#folded().unknown.values()].map((event) => event.type))
    return [...types].map((type) => `a known shape of ${type} events`)
  }

  /** What the request for the newest reply carried. Where the history has changed since, the log is folded up to there. */
  lastRequest(): readonly Message[] {
    const seq = this.projector.state.turns.lastReply?.from
    if (seq === undefined) return []
    this.noteLastRequest(this.projector)
    if (this.#lastRequest?.seq === seq) return this.#lastRequest.messages
    const then = (): Iterable<LogEvent> => new EventDecoder(this.read).all(this.events().slice(0, seq))
    this.#lastRequest = { seq, messages: new Projector(then).composition().request() }
    return this.#lastRequest.messages
  }

  /** Takes that request from the lines, if they still hold it. */
  protected noteLastRequest(projector: Projector): void {
    const seq = projector.state.turns.lastReply?.from
    if (seq === undefined || seq === this.#lastRequest?.seq) return
    const messages = projector.requestAt(seq)
    if (messages) this.#lastRequest = { seq, messages }
  }

  envelope(): Envelope {
    return this.#folded().envelope
  }

  /** The model that the session's next turn goes to. Undefined before the first. */
  nextRoute(): Route | undefined {
    const { chosen, config } = this.envelope()
    return chosen ?? config
  }

  /** The decoder, once it has been over the log. */
  #folded(): EventDecoder {
    return this.projector && this.decoder
  }
}

/** A log that is read without waking its session, since even loading one appends to it. */
export class StoredConversation extends Conversation {
  readonly hasRecords: boolean
  readonly #events: readonly SessionEvent[]
  #projector: Projector | undefined

  constructor(header: SessionHeader, events: readonly SessionEvent[]) {
    super(header, readStored)
    this.#events = events
    this.hasRecords = events.some(isRecord)
  }

  get projector(): Projector {
    const [decoder, events] = [this.decoder, this.#events]
    this.#projector ??= new Projector(function* () {
      yield* decoder.all(events)
      yield { seq: events.length, type: 'resume' }
    })
    return this.#projector
  }

  events(from = 0): readonly SessionEvent[] {
    return from === 0 ? this.#events : this.#events.slice(from)
  }
}

/** A loaded session, with both of its derive methods answering from one projection. */
export class LiveConversation extends Conversation {
  readonly session: Session
  readonly #unwrap: (() => void)[]
  readonly #offloaded = new OffloadedImages()
  #hasRecords: boolean
  /** Absent until someone asks. */
  #projector: Projector | undefined
  /** How often DSH's own message projections had changed what an old event says, at the last whole fold. */
  #rewrites = 0
  /** How many events the last whole fold took in. DSH commits an event before it publishes it. */
  #folded = 0
  #repairing = false
  #derived: readonly Message[] | undefined

  constructor(session: Session, patches: Pick<Patches, 'on'>) {
    super(session.header, session.deriveEventMessage.bind(session) as ReadMessage)
    this.session = session
    this.#hasRecords = this.events().some(isRecord)
    // The native `deriveMessages` caches whatever `deriveEventMessage` answers, for good. It is called only while the
    // second wrapper passes through, so its cache stays true for the day the plugin is unloaded.
    this.#unwrap = [
      patches.on('session.deriveMessages', session, (native) =>
        this.inUse ? (this.#derive() as DshMessage[]) : native(),
      ),
      patches.on('session.deriveEventMessage', session, (native, event) =>
        this.inUse ? ((this.#messageOf(event) ?? null) as DshMessage | null) : native(event),
      ),
    ]
  }

  get hasRecords(): boolean {
    return this.#hasRecords
  }

  get projector(): Projector {
    const { contentGeneration, replaceGeneration } = this.session.surface
    const rewrites = contentGeneration - replaceGeneration
    if (this.#projector && this.#rewrites === rewrites) return this.#projector
    this.#rewrites = rewrites
    this.#projector = new Projector(() => {
      const events = this.events()
      this.#folded = events.length
      return this.decoder.all(events)
    })
    return this.#projector
  }

  events(from = 0): readonly SessionEvent[] {
    return this.session.snapshotEvents(from as SessionLogOffset)
  }

  eventAt(seq: number): SessionEvent | undefined {
    return this.session.eventAt(seq as SessionSeq)
  }

  override unreadable(): string[] {
    const events = super.unreadable()
    const mirrored = this.session.surface.nodes.length === this.projector.state.surface.order.length
    return events.length > 0 || mirrored ? events : ['a surface that follows from its log']
  }

  follow(event: SessionEvent): void {
    this.#hasRecords ||= isRecord(event)
    // This event may change the lines, and the meter would then fold the whole log again before the next request.
    if (this.#hasRecords && this.#projector) this.noteLastRequest(this.#projector)
    const read = this.#projector && event.seq >= this.#folded && this.decoder.one(event)
    if (read) this.#projector?.follow(read)
  }

  /** Runs a repair that DSH makes in the middle of a compaction. */
  repair<T>(job: () => T): T {
    this.#repairing = true
    try {
      return job()
    } finally {
      this.#repairing = false
    }
  }

  /** Leaves out those of the `count` oldest images that DSH cannot offload itself. Tells whether there were any. */
  offloadCovered(count: number): boolean {
    return this.#images.take(this.projector.composition().lines, new Set(this.session.surface.nodes), count)
  }

  get #images(): OffloadedImages {
    return this.#offloaded.at(this.projector.state.revision)
  }

  release(): void {
    for (const unwrap of this.#unwrap) unwrap()
  }

  /** Whether these are the very messages that the projection last gave. */
  derived(messages: readonly Message[]): boolean {
    return messages === this.#derived
  }

  #derive(): readonly Message[] {
    this.#derived = this.#messages()
    return this.#derived
  }

  #messages(): Message[] {
    const composition = this.projector.composition()
    const { unknown } = this.decoder
    if (unknown.size === 0) return this.#images.markAll(composition.request())
    // DSH's surface gives the order. What was removed stays out, and an unknown event goes as DSH would send it.
    return this.session.surface.nodes.flatMap((seq) => {
      const event = unknown.get(seq)
      return (event ? this.read(event) : composition.messageAt(seq)) ?? []
    })
  }

  #messageOf(event: SessionEvent): Message | null | undefined {
    const { projector } = this
    if (this.decoder.unknown.has(event.seq)) return this.read(event)
    const composed = projector.composition().messageAt(event.seq)
    const sent = composed && this.#images.mark(composed)
    const summarising = projector.state.surface.compaction && !this.#repairing
    return summarising ? sent : forRepair(this.read(event), sent)
  }
}
