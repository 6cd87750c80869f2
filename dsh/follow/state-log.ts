import type { Conversation } from '../sessions/conversation.ts'
import { NOTICE_SOURCE } from '../sources.ts'
import type { SessionEvent, UserMessage } from '../types.ts'
import { WorkLog } from './work-log.ts'

const LISTED = [
  'turn/start',
  'turn/end',
  'llm/retry',
  'todo/write',
  'plan/mode',
  'goal/change',
  'working-directory/change',
  'session/title',
  'sandbox/mode',
  'approval/policy',
] as const satisfies SessionEvent['type'][]

/** The events of one log that set state beside the messages, read once however often they are asked for. */
export class StateLog {
  readonly work: WorkLog = new WorkLog()
  readonly timeNotes: SessionEvent[] = []
  /** The first prompt or reply of each turn that the plugin did not start. */
  readonly openings: SessionEvent[] = []
  readonly #lists = new Map<string, SessionEvent[]>(LISTED.map((type) => [type, []]))
  #length = 0
  #opening = false

  static readonly #all = new WeakMap<Conversation, StateLog>()

  static of(conversation: Conversation): StateLog {
    const log = StateLog.#all.get(conversation) ?? new StateLog()
    StateLog.#all.set(conversation, log)
    for (const event of conversation.events(log.#length)) {
      log.#length += 1
      try {
        log.#add(event)
      } catch {
        // An event of an unknown shape sets nothing here, and must not fail a turn.
      }
    }
    return log
  }

  /** In log order. */
  list<Type extends (typeof LISTED)[number]>(type: Type): readonly SessionEvent<Type>[] {
    return this.#lists.get(type) as SessionEvent<Type>[]
  }

  #add(event: SessionEvent): void {
    this.#lists.get(event.type)?.push(event)
    this.work.add(event)
    if (event.type === 'turn/start') this.#opening = true
    else if (event.type === 'assistant/message') this.#open(event)
    else if (event.type === 'user/message') this.#addInput(event, event.data)
  }

  #addInput(event: SessionEvent, { source }: UserMessage): void {
    if (source.kind === 'time-context') this.timeNotes.push(event)
    else if (source.kind === NOTICE_SOURCE.kind) this.#opening = false
    else if (source.kind === 'user') this.#open(event)
  }

  #open(event: SessionEvent): void {
    if (this.#opening) this.openings.push(event)
    this.#opening = false
  }
}
