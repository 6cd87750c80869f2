import type { Message } from '../projection/message.ts'
import { Projector } from '../projection/projector.ts'
import { eventsOf, forRepair, nativeRewrites } from './compat/index.ts'
import { Reader, type ReadMessage, readStored, toEntries } from './events.ts'
import type { Session, SessionEvent, SessionHeader } from './types.ts'
import { wrap } from './wrap.ts'

/** A session's log with its fold, whether or not DSH has the session loaded. */
export abstract class Conversation {
  abstract readonly header: SessionHeader
  abstract readonly projector: Projector
  protected abstract readonly read: ReadMessage
  protected abstract readonly reader: Reader
  #lastRequest: { seq: number; messages: readonly Message[] } | undefined

  /** May copy the whole log. */
  abstract events(): readonly SessionEvent[]

  get isSubagent(): boolean {
    return this.header.origin === 'subagent'
  }

  /** What keeps the fold from mirroring DSH's surface, as the end of the sentence "This DSH lacks …". */
  unreadable(): string[] {
    const types = new Set([...this.reader.unknown.values()].map((event) => event.type))
    return [...types].map((type) => `a known shape of ${type} events`)
  }

  /** The history as DSH alone would send it. */
  rawMessages(): Message[] {
    return this.projector.transcript.surface.map(({ message }) => message).filter(({ content }) => content.length > 0)
  }

  /** What the request for the newest reply carried. Where the history has changed since, the log is folded up to there. */
  lastRequest(): readonly Message[] {
    const { projector } = this
    const seq = projector.transcript.lastReply?.from
    if (seq === undefined) return []
    const known = projector.requestAt(seq)
    if (known) return known
    if (this.#lastRequest?.seq !== seq) {
      const then = new Projector(toEntries(this.events().slice(0, seq), this.read))
      this.#lastRequest = { seq, messages: then.history().request() }
    }
    return this.#lastRequest.messages
  }

  /** What the latest request carried besides messages, and the window of its model. */
  envelope(): { system: string; tools: readonly unknown[]; contextWindow: number | undefined } {
    const events = this.events()
    const header = events.findLast((event) => event.type === 'request/header')?.data.header
    const context = events.findLast((event) => event.type === 'request/context')?.data
    return { system: header?.system ?? '', tools: header?.tools ?? [], contextWindow: context?.contextWindow }
  }
}

/** A log that is read without waking its session, since even loading one appends to it. */
export class StoredConversation extends Conversation {
  readonly header: SessionHeader
  readonly projector: Projector
  protected readonly read: ReadMessage = readStored
  protected readonly reader: Reader = new Reader(readStored)
  readonly #events: readonly SessionEvent[]

  constructor(header: SessionHeader, events: readonly SessionEvent[]) {
    super()
    this.header = header
    this.#events = events
    this.projector = new Projector(this.reader.entries(events))
    this.projector.follow({ seq: events.length, type: 'resume' })
  }

  events(): readonly SessionEvent[] {
    return this.#events
  }
}

/** A loaded session, with both of its derive methods answering from one projection. */
export class LiveConversation extends Conversation {
  readonly session: Session
  readonly header: SessionHeader
  protected readonly read: ReadMessage
  protected readonly reader: Reader
  readonly #unwrap: (() => void)[]
  #projector: Projector
  #rewrites: number | undefined
  /** How many events the last whole fold took in. A newer host commits a batch before it publishes any of it. */
  #folded = 0
  #repairing = false

  constructor(session: Session) {
    super()
    this.session = session
    this.header = session.header
    this.read = session.deriveEventMessage.bind(session)
    this.reader = new Reader(this.read)
    this.#projector = this.#foldAll()
    // The native `deriveMessages` caches whatever `deriveEventMessage` answers, for good. It is called only while the
    // second wrapper passes through, so its cache stays true for the day the plugin is unloaded.
    this.#unwrap = [
      wrap(session, 'deriveMessages', (native) => (this.#projector.inUse ? this.#messages() : native())),
      wrap(session, 'deriveEventMessage', (native, event) =>
        this.#projector.inUse ? (this.#messageOf(event) ?? null) : native(event),
      ),
    ]
  }

  get projector(): Projector {
    const stale = this.#rewrites !== undefined && this.#rewrites !== nativeRewrites(this.session)
    if (stale) this.#projector = this.#foldAll()
    return this.#projector
  }

  events(): readonly SessionEvent[] {
    return eventsOf(this.session)
  }

  override unreadable(): string[] {
    const events = super.unreadable()
    const mirrored = this.session.surface.nodes.length === this.projector.transcript.surface.length
    return events.length > 0 || mirrored ? events : ['a surface that follows from its log']
  }

  follow(event: SessionEvent): void {
    const entry = event.seq >= this.#folded && this.reader.entry(event)
    if (entry) this.#projector.follow(entry)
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

  release(): void {
    for (const unwrap of this.#unwrap) unwrap()
  }

  #messages(): Message[] {
    const { unknown } = this.reader
    if (unknown.size === 0) return this.projector.history().request()
    // DSH's surface gives the order. What was removed stays out, and an unknown event goes as DSH would send it.
    return this.session.surface.nodes.flatMap((seq) => {
      const event = unknown.get(seq)
      return (event ? (this.read(event) as Message | null) : this.projector.messageAt(seq)) ?? []
    })
  }

  #messageOf(event: SessionEvent): unknown {
    if (this.reader.unknown.has(event.seq)) return this.read(event)
    const { projector } = this
    const sent = projector.messageAt(event.seq)
    const summarising = projector.transcript.compaction && !this.#repairing
    return this.#rewrites === undefined || summarising ? sent : forRepair(this.read(event) as Message | null, sent)
  }

  #foldAll(): Projector {
    const events = this.events()
    this.#rewrites = nativeRewrites(this.session)
    this.#folded = events.length
    return new Projector(this.reader.entries(events))
  }
}
