import type { Conversation, LiveConversation } from '../sessions/conversation.ts'
import type { Agent, Session, SessionEvent } from '../types.ts'
import { warn } from '../warn.ts'
import type { Followed } from './contract.ts'

/** A loaded conversation that has operations, with its agent. */
export interface ChangedSession {
  agent: Agent
  conversation: LiveConversation
}

/** How one kind of state differed between the place that was left and the head. */
export type Difference = { outcome: Followed['outcome'] } & (
  | { kind: 'reads'; paths: string[] }
  | { kind: 'todos'; count: number }
  | { kind: 'planMode'; active: boolean }
  | { kind: 'goal'; objective: string | undefined }
  | { kind: 'directory'; path: string }
  | { kind: 'title'; title: string }
  | { kind: 'permissions'; was: string; now: string }
)

/** One kind of state that DSH keeps beside the messages. */
export interface FollowedState {
  /** Brings DSH in line with the visible path, once after each head move and when a session is loaded. */
  reconcile?(changed: ChangedSession): void | Promise<void>
  /** Events after which it is reconciled although the head has not moved. */
  stirredBy?(event: SessionEvent): boolean
  /** What the moves since the last turn have changed. */
  difference?(conversation: Conversation): Difference | undefined
}

/** Starts `job` in this tick. Its failure stops neither the other kinds of state nor, as an unhandled rejection would, DSH. */
export async function tolerate(session: Session, job: () => unknown): Promise<void> {
  try {
    await job()
  } catch (error) {
    warn(`dsh-retcon could not take back all of ${session.id}: ${(error as Error).stack}`)
  }
}
