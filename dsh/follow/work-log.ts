/** Which call each piece of background work came from, and which of its reports never reached the model. */

import type { ContentBlock } from '@deepseek-ai/dsh-llm'
import { parseJson } from '../../projection/index.ts'
import type { SessionEvent, UserMessage } from '../types.ts'
import type { ParkedWork } from './contract.ts'
import { schedulesOf } from './reminders.ts'

/** A call that started some work, or gave a subagent more. */
export interface Start extends Pick<ParkedWork, 'id' | 'kind'> {
  seq: number
  callId: string | undefined
  /** What DSH keeps of the call's arguments, in full. The first names the work. */
  texts: readonly string[]
  /** Where a call gave a subagent more: the call that made it. */
  origin?: Start
}

/** A report that was taken out of the inbox at `seq`, and has not been put back. */
export interface Withdrawn {
  seq: number
  message: UserMessage
}

interface Call {
  seq: number
  callId: string
  name: string
  arguments: unknown
}

/** DSH logs no start of a schedule. The result of the call is its record, as JSON. */
const SCHEDULE = /"id":"(schedule-[^"]+)"/

export function argumentsOf(call: Pick<Call, 'arguments'> | undefined): Record<string, unknown> {
  return Object(typeof call?.arguments === 'string' ? parseJson(call.arguments) : call?.arguments)
}

export class WorkLog {
  /** By the id of the work, oldest first. */
  readonly #starts = new Map<string, Start[]>()
  readonly #withdrawn = new Map<string, Withdrawn>()
  readonly #calls = new Map<string, Call>()
  readonly #inbox = new Map<string, UserMessage[]>()
  /** A job's report names its job only in a sentence, but DSH sends it in the tick in which it logs the job's end. */
  readonly #jobOfReport = new Map<string, string | undefined>()
  #lastSettled: string | undefined
  /** The subagents whose call has not been answered yet. */
  readonly #unclaimed = new Set<Start>()

  starts(): Start[] {
    return [...this.#starts.values()].flatMap((starts) => starts.slice(-1))
  }

  startOf(id: string, before = Infinity): Start | undefined {
    return this.#starts.get(id)?.findLast(({ seq }) => seq < before)
  }

  queued(): UserMessage[] {
    return [...this.#inbox.values()].flat()
  }

  /** Oldest first. */
  withdrawn(): Withdrawn[] {
    return [...this.#withdrawn.values()]
  }

  /** The ids of the work that a message reports on: none for any other message, several for a batch of reminders. */
  reportedBy(message: UserMessage): string[] {
    const { source, id } = message
    if ('senderSessionId' in source) return [source.senderSessionId]
    if (source.kind === 'schedule') return schedulesOf(message)
    if (source.kind !== 'tool-jobs') return []
    if (!this.#jobOfReport.has(id)) this.#jobOfReport.set(id, this.#lastSettled)
    return [this.#jobOfReport.get(id) ?? []].flat()
  }

  add(event: SessionEvent): void {
    const { seq, type, data } = event
    switch (type) {
      case 'tool/call':
        this.#calls.set(data.callId, { ...data, seq })
        break
      case 'tool/result': {
        const call = this.#calls.get(data.message.toolCallId)
        this.#calls.delete(data.message.toolCallId)
        if (call) this.#answer(call, data.message.content)
        break
      }
      case 'tool/ptc-dispatch':
        this.#answer({ ...data, seq, callId: data.rootCallId }, data.content)
        break
      case 'job/registered': {
        const { jobId: id, label, toolCall } = data
        this.#start({ id, kind: 'job', texts: [label], seq, callId: toolCall?.rootCallId ?? toolCall?.callId })
        break
      }
      case 'job/settled':
        this.#lastSettled = data.jobId
        break
      case 'subagent/catalog':
        this.#unclaimed.add(
          this.#start({ id: data.childId, kind: 'subagent', texts: [data.label ?? ''], seq, callId: undefined }),
        )
        break
      case 'turn/end':
        this.#unclaimed.clear()
        break
      case 'agent/inbox/spliced':
        this.#splice(event)
    }
  }

  #answer(call: Call, result: readonly ContentBlock[]): void {
    const { seq, callId, name } = call
    const texts = result.flatMap((block) => (block.type === 'text' ? block.text : []))
    if (name === 'send_message') {
      // Logs that DSH 0.1 wrote have the second name.
      const { agent_id, subagent_id } = argumentsOf(call)
      const child = this.startOf(String(agent_id ?? subagent_id))
      if (child) this.#start({ ...child, seq, callId, origin: child.origin ?? child })
    }
    const id = name === 'schedule_create' && SCHEDULE.exec(texts.join(''))?.[1]
    if (id) {
      const { title = id, prompt = '' } = argumentsOf(call)
      this.#start({ id, kind: 'schedule', texts: [String(title), String(prompt)], seq, callId })
    }
    for (const child of this.#unclaimed) {
      if (texts.some((text) => text.includes(child.id)) && this.#unclaimed.delete(child)) child.callId = callId
    }
  }

  #start(start: Start): Start {
    this.#starts.set(start.id, [...(this.#starts.get(start.id) ?? []), start])
    return start
  }

  #splice({ seq, data }: SessionEvent<'agent/inbox/spliced'>): void {
    const queue = this.#inbox.get(data.target) ?? []
    this.#inbox.set(data.target, queue)
    const removed = queue.splice(data.start, data.removedCount ?? 0, ...data.inserted)
    for (const message of data.inserted) if (this.reportedBy(message).length > 0) this.#withdrawn.delete(message.id)
    if (data.outcome !== 'canceled') return
    for (const message of removed) {
      if (this.reportedBy(message).length > 0) this.#withdrawn.set(message.id, { seq, message })
    }
  }
}
