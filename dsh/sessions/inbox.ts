import type { Agent, UserMessage } from '../types.ts'

export const waiting = ({ inbox }: Agent): UserMessage[] => [...inbox.nextStep, ...inbox.nextTurn]

/** Takes out what one sender has queued for the model. */
export function dropNoticesOf(agent: Agent, kind: UserMessage['source']['kind']): void {
  for (const { id, source } of waiting(agent)) if (source.kind === kind) agent.inbox.remove(id)
}
