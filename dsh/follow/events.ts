/** The events and messages of DSH that carry state. They are typed here, since the oldest host's types lack several. */
import type { Block, Message, Source } from '../../projection/index.ts'
import { isFromPlugin } from '../compat/index.ts'
import type { Agent, Session } from '../types.ts'

export interface Goal {
  id: string
  revision: number
  objective: string
  phase: 'active' | 'paused' | 'blocked' | 'complete'
  maxGoalRounds: number
  blockedReason?: { code: string; message: string }
}

/** A tool call that a program of the model's has made. */
interface NestedCall {
  rootCallId: string
  name: string
  arguments: unknown
  content: readonly Block[]
}

export interface Payloads {
  'turn/start': object
  'turn/end': object
  'assistant/chunk': object
  'assistant/message': object
  'user/message': Message
  'tool/call': { callId: string; name: string; arguments: string }
  'tool/result': { message: Message }
  'tool/ptc-dispatch': NestedCall
  'tool/code-dispatch': NestedCall
  'agent/inbox/spliced': { target: string; start: number; removedCount?: number; inserted: Message[]; outcome?: string }
  'job/registered': { jobId: string; label: string; toolCall?: { callId: string; rootCallId?: string } }
  'subagent/catalog': { childId: string; label?: string }
  'todo/write': { todos: readonly object[] }
  'plan/mode': { active: boolean }
  'goal/change': { goal?: Goal }
  'working-directory/change': { cwd: string }
  'session/title': { title: string; messageSeqs: number[]; source: { kind: string } }
  'sandbox/mode': { mode: string }
  'approval/policy': { policy: string }
}

export type LogEvent<Type extends keyof Payloads = keyof Payloads> = {
  [Each in Type]: { type: Each; seq: number; time: number; data: Payloads[Each] }
}[Type]

export function append<Type extends keyof Payloads>(session: Session, type: Type, data: Payloads[Type]): void {
  Reflect.apply(session.append, session, [type, data])
}

/** Log format 4 names one of DSH's own plugins as the source's kind, and older ones in a field. */
export const isFrom = (source: Source, plugin: string): boolean =>
  source.kind === plugin || isFromPlugin(source, plugin)

export const isTimeNote = (source: Source): boolean => isFrom(source, 'time-context')

export const waiting = ({ inbox }: Agent): Message[] => [...inbox.nextStep, ...inbox.nextTurn] as unknown as Message[]

/** Takes out what a plugin of DSH has queued for the model. */
export function dropNoticesOf(agent: Agent, plugin: string): void {
  for (const { id, source } of waiting(agent)) if (isFrom(source, plugin)) agent.inbox.remove(id as never)
}
