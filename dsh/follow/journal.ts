import type { Message } from '../../projection/index.ts'
import { isFromPlugin, PLUGIN } from '../compat/index.ts'
import type { NewerSession } from '../compat/log.ts'
import { type Conversation, LiveConversation } from '../sessions/conversation.ts'
import type { SessionEvent } from '../types.ts'
import { isTimeNote, type LogEvent, type Payloads } from './events.ts'
import { WorkLog } from './work-log.ts'

const LISTED = [
  'turn/start',
  'turn/end',
  'todo/write',
  'plan/mode',
  'goal/change',
  'working-directory/change',
  'session/title',
  'sandbox/mode',
  'approval/policy',
] as const satisfies (keyof Payloads)[]

type Listed = (typeof LISTED)[number]

/** The current host can give the end of a log without copying all of it. */
function eventsFrom(conversation: Conversation, seq: number): readonly SessionEvent[] {
  const session = conversation instanceof LiveConversation ? (conversation.session as NewerSession) : undefined
  return session?.snapshotEvents?.(seq) ?? conversation.events().slice(seq)
}

/** The events of one log that the projection passes over, read once however often they are asked for. */
export class Journal {
  readonly work: WorkLog = new WorkLog()
  readonly timeNotes: LogEvent[] = []
  /** The first prompt or reply of each turn that the plugin did not start. */
  readonly openings: LogEvent[] = []
  readonly #lists = new Map<string, LogEvent[]>(LISTED.map((type) => [type, []]))
  #length = 0
  #opening = false

  static readonly #all = new WeakMap<Conversation, Journal>()

  static of(conversation: Conversation): Journal {
    const journal = Journal.#all.get(conversation) ?? new Journal()
    Journal.#all.set(conversation, journal)
    for (const event of eventsFrom(conversation, journal.#length)) {
      journal.#length += 1
      try {
        journal.#add(event as unknown as LogEvent)
      } catch {
        // An event of an unknown shape sets nothing here, and must not fail a turn.
      }
    }
    return journal
  }

  /** In log order. */
  list<Type extends Listed>(type: Type): readonly LogEvent<Type>[] {
    return this.#lists.get(type) as LogEvent<Type>[]
  }

  #add(event: LogEvent): void {
    if (event.type === 'assistant/chunk') return
    this.#lists.get(event.type)?.push(event)
    this.work.add(event)
    if (event.type === 'turn/start') this.#opening = true
    else if (event.type === 'assistant/message') this.#open(event)
    else if (event.type === 'user/message') this.#addInput(event, event.data)
  }

  #addInput(event: LogEvent, { source }: Message): void {
    if (isTimeNote(source)) this.timeNotes.push(event)
    else if (isFromPlugin(source, PLUGIN)) this.#opening = false
    else if (source.kind === 'user') this.#open(event)
  }

  #open(event: LogEvent): void {
    if (this.#opening) this.openings.push(event)
    this.#opening = false
  }
}
