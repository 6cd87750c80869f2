import { textOf } from '../../projection/index.ts'
import { type Agent, fromDsh, type UserMessage } from '../types.ts'
import type { Conversation } from './conversation.ts'

export const waiting = ({ inbox }: Agent): UserMessage[] => [...inbox.nextStep, ...inbox.nextTurn]

/** Takes out what one sender has queued for the model. */
export function dropNoticesOf(agent: Agent, kind: UserMessage['source']['kind']): void {
  for (const { id, source } of waiting(agent)) if (source.kind === kind) agent.inbox.remove(id)
}

/** The texts of the prompts that wait in a session's inbox, whether or not it is loaded. */
export function queuedIn(conversation: Conversation): string[] {
  const queues = new Map<string, UserMessage[]>()
  for (const { type, data } of conversation.events()) {
    if (type !== 'agent/inbox/spliced') continue
    const queue = queues.get(data.target) ?? []
    queues.set(data.target, queue.toSpliced(data.start, data.removedCount ?? 0, ...data.inserted))
  }
  return [...queues.values()]
    .flat()
    .flatMap((message) => (message.source.kind === 'user' ? textOf(fromDsh(message)) : []))
}
