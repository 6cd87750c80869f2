import { textOf } from '../../projection/index.ts'
import { StateLog } from '../follow/state-log.ts'
import { type Agent, fromDsh, type UserMessage } from '../types.ts'
import type { Conversation } from './conversation.ts'

export const waiting = ({ inbox }: Agent): UserMessage[] => [...inbox.nextStep, ...inbox.nextTurn]

/** Takes out what one sender has queued for the model. */
export function dropNoticesOf(agent: Agent, kind: UserMessage['source']['kind']): void {
  for (const { id, source } of waiting(agent)) if (source.kind === kind) agent.inbox.remove(id)
}

/** The texts of the prompts that wait in a session's inbox, whether or not it is loaded. */
export function queuedIn(conversation: Conversation): string[] {
  const messages = StateLog.of(conversation).work.queued()
  return messages.flatMap((message) => (message.source.kind === 'user' ? textOf(fromDsh(message)) : []))
}
