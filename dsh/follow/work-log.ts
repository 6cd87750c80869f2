/** Which call each piece of background work came from, and which of its reports never reached the model. */
import { type Message, textOf } from '../../projection/index.ts'
import type { ParkedWork } from './contract.ts'
import type { LogEvent } from './events.ts'
import { workOf } from './reports.ts'

/** A call that started some work, or gave a subagent more. */
export interface Start extends Pick<ParkedWork, 'id' | 'kind' | 'label'> {
  seq: number
  callId: string | undefined
}

/** A report that was taken out of the inbox at `seq`, and has not been put back. */
export interface Withdrawn {
  seq: number
  message: Message
}

interface Call {
  seq: number
  callId: string
  name: string
  arguments: unknown
}

/** The oldest host logs no start of its own, and no host that of a schedule. The call's result names the work. */
const RESULTS: [ParkedWork['kind'], RegExp][] = [
  ['job', /^started background (?:subagent )?job (\S+)$/],
  ['subagent', /^started subagent (\S+)$/],
]
const SCHEDULE = /"id":"(schedule-[^"]+)"/
const LABEL_LENGTH = 200

function fieldsOf({ arguments: given }: Call): Record<string, unknown> {
  try {
    return Object(typeof given === 'string' ? JSON.parse(given) : given)
  } catch {
    return {}
  }
}

export class WorkLog {
  /** By the id of the work, oldest first. The oldest host numbers jobs anew after a restart. */
  readonly #starts = new Map<string, Start[]>()
  readonly #withdrawn = new Map<string, Withdrawn>()
  readonly #calls = new Map<string, Call>()
  readonly #inbox = new Map<string, Message[]>()

  /** The latest start of each piece of work. */
  starts(): Start[] {
    return [...this.#starts.values()].flatMap((starts) => starts.slice(-1))
  }

  startOf(id: string, before = Infinity): Start | undefined {
    return this.#starts.get(id)?.findLast(({ seq }) => seq < before)
  }

  /** Oldest first. */
  withdrawn(): Withdrawn[] {
    return [...this.#withdrawn.values()]
  }

  add(event: LogEvent): void {
    const { seq } = event
    switch (event.type) {
      case 'tool/call':
        this.#calls.set(event.data.callId, { ...event.data, seq })
        break
      case 'tool/result': {
        const { message } = event.data
        const { callId = '' } = message.source
        const call = this.#calls.get(callId)
        this.#calls.delete(callId)
        if (call) this.#answer(call, textOf(message))
        break
      }
      case 'tool/ptc-dispatch':
      case 'tool/code-dispatch':
        this.#answer({ ...event.data, seq, callId: event.data.rootCallId }, textOf(event.data as never))
        break
      case 'job/registered': {
        const { jobId: id, label, toolCall } = event.data
        this.#start({ id, kind: 'job', label, seq, callId: toolCall?.rootCallId ?? toolCall?.callId })
        break
      }
      case 'subagent/catalog':
        this.#start({ id: event.data.childId, kind: 'subagent', label: event.data.label ?? '', seq, callId: undefined })
        break
      case 'agent/inbox/spliced':
        this.#splice(event)
    }
  }

  #answer(call: Call, text: string): void {
    const { seq, callId, name } = call
    if (name === 'send_message') {
      const fields = fieldsOf(call)
      const child = this.startOf(String(fields.agent_id ?? fields.subagent_id))
      if (child) this.#start({ ...child, seq, callId })
      return
    }
    for (const [kind, wording] of name === 'schedule_create' ? [['schedule', SCHEDULE] as const] : RESULTS) {
      const id = wording.exec(text)?.[1]
      if (!id) continue
      const { command, title, description } = fieldsOf(call)
      this.#start({ id, kind, label: String(command ?? title ?? description ?? id), seq, callId })
    }
  }

  #start(start: Start): void {
    const label = start.label.replace(/\s+/g, ' ').trim().slice(0, LABEL_LENGTH)
    this.#starts.set(start.id, [...(this.#starts.get(start.id) ?? []), { ...start, label }])
  }

  #splice({ seq, data }: LogEvent<'agent/inbox/spliced'>): void {
    const queue = this.#inbox.get(data.target) ?? []
    this.#inbox.set(data.target, queue)
    const removed = queue.splice(data.start, data.removedCount ?? 0, ...data.inserted)
    for (const { id } of data.inserted) this.#withdrawn.delete(id)
    if (data.outcome !== 'canceled') return
    for (const message of removed) if (workOf(message).length > 0) this.#withdrawn.set(message.id, { seq, message })
  }
}
