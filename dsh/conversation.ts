import type { Message } from '../projection/message.ts'
import { Projector } from '../projection/projector.ts'
import { contentGeneration, eventsOf } from './compat.ts'
import { type ReadMessage, readStored, toEntries, toEntry } from './events.ts'
import type { Session, SessionEvent, SessionHeader } from './types.ts'
import { wrap } from './wrap.ts'

/** A session's log with its fold, whether or not DSH has the session loaded. */
export abstract class Conversation {
  abstract readonly header: SessionHeader
  abstract readonly projector: Projector
  protected abstract readonly read: ReadMessage
  #lastRequest: { seq: number; messages: readonly Message[]; raw: readonly Message[] } | undefined

  /** May copy the whole log. */
  abstract events(): readonly SessionEvent[]

  get isSubagent(): boolean {
    return this.header.origin === 'subagent'
  }

  /** The history as DSH alone would send it. */
  rawMessages(): Message[] {
    return rawMessagesOf(this.projector)
  }

  /** What the request for the newest reply carried, and what DSH alone would have sent. Folds the log once more. */
  lastRequest(): { messages: readonly Message[]; raw: readonly Message[] } | undefined {
    const seq = this.projector.transcript.lastReply?.from
    if (seq === undefined) return undefined
    if (this.#lastRequest?.seq !== seq) {
      const then = new Projector(toEntries(this.events().slice(0, seq), this.read))
      this.#lastRequest = { seq, messages: then.history().request(), raw: rawMessagesOf(then) }
    }
    return this.#lastRequest
  }

  /** What the latest request carried besides messages, and the window of its model. */
  envelope(): { system: string; tools: readonly unknown[]; contextWindow: number | undefined } {
    const events = this.events()
    const header = events.findLast((event) => event.type === 'request/header')?.data.header
    const context = events.findLast((event) => event.type === 'request/context')?.data
    return { system: header?.system ?? '', tools: header?.tools ?? [], contextWindow: context?.contextWindow }
  }
}

const rawMessagesOf = ({ transcript }: Projector): Message[] =>
  transcript.surface.map((item) => item.message).filter((message) => message.content.length > 0)

/** A log that is read without waking its session, since even loading one appends to it. */
export class StoredConversation extends Conversation {
  readonly header: SessionHeader
  readonly projector: Projector
  protected readonly read: ReadMessage = readStored
  readonly #events: readonly SessionEvent[]

  constructor(header: SessionHeader, events: readonly SessionEvent[]) {
    super()
    this.header = header
    this.#events = events
    this.projector = new Projector([...toEntries(events, readStored), { seq: events.length, type: 'resume' }])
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
  readonly #unwrap: (() => void)[]
  #projector: Projector
  #content: number | undefined

  constructor(session: Session) {
    super()
    this.session = session
    this.header = session.header
    this.read = session.deriveEventMessage.bind(session)
    this.#projector = this.#foldAll()
    // The native `deriveMessages` caches whatever `deriveEventMessage` answers, for good. It is called only while the
    // second wrapper passes through, so its cache stays true for the day the plugin is unloaded.
    this.#unwrap = [
      wrap(session, 'deriveMessages', (native) =>
        this.#projector.inUse ? this.projector.history().request() : native(),
      ),
      wrap(session, 'deriveEventMessage', (native, event) =>
        this.#projector.inUse ? (this.projector.messageAt(event.seq) ?? null) : native(event),
      ),
    ]
  }

  get projector(): Projector {
    if (this.#content !== contentGeneration(this.session)) this.#projector = this.#foldAll()
    return this.#projector
  }

  events(): readonly SessionEvent[] {
    return eventsOf(this.session)
  }

  follow(event: SessionEvent): void {
    const entry = toEntry(event, this.read)
    if (entry) this.#projector.fold([entry])
  }

  release(): void {
    for (const unwrap of this.#unwrap) unwrap()
  }

  #foldAll(): Projector {
    this.#content = contentGeneration(this.session)
    return new Projector(toEntries(this.events(), this.read))
  }
}
