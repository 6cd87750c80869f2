/** The handler of one read or write of the service is a function from unchecked input to plain data, or to a refusal. */
import type { z } from 'zod'
import type { Eraser } from '../dsh/erase/eraser.ts'
import type { Host } from '../dsh/host.ts'
import type { Conversation } from '../dsh/sessions/conversation.ts'
import type { Settings } from './config.ts'
import type { Caller } from './contract.ts'
import type { Diagnostics } from './diagnostics.ts'
import type { Files } from './files/files.ts'
import { parse, type SessionInput, sessionInput } from './input.ts'
import { Refusal, refuse } from './sentences/index.ts'

export interface Parts {
  host: Host
  files: Files
  eraser: Eraser
  settings: Settings
  diagnostics: Diagnostics
}

export type Call = Parts & Caller

type Outcome<Answer> = Answer | Refusal | Promise<Answer | Refusal>

export type Handler<Answer> = (input: unknown, call: Call) => Outcome<Answer>

export const taking =
  <Input, Answer>(schema: z.ZodType<Input>, answer: (input: Input, call: Call) => Outcome<Answer>): Handler<Answer> =>
  (unchecked, call) => {
    const input = parse(schema, unchecked)
    return input instanceof Refusal ? input : answer(input, call)
  }

/** A handler about one session, which it reads without loading. */
export const inSession =
  <Input, Answer>(
    schema: z.ZodType<Input>,
    answer: (conversation: Conversation, input: Input & SessionInput, call: Call) => Outcome<Answer>,
  ): Handler<Answer> =>
  async (unchecked, call) => {
    const session = parse(sessionInput, unchecked)
    if (session instanceof Refusal) return session
    const input = parse(schema, unchecked)
    if (input instanceof Refusal) return input
    const conversation = await conversationOf(call, session.sessionId)
    if (conversation instanceof Refusal) return conversation
    return staleness(conversation, session.ifRevision) ?? answer(conversation, { ...input, ...session }, call)
  }

export async function conversationOf({ host, diagnostics }: Parts, sessionId: string): Promise<Conversation | Refusal> {
  const conversation = await host.conversations.read(sessionId)
  if (!conversation) return refuse('unknown-session', sessionId)
  diagnostics.skipped(sessionId, conversation.projector.state.records.skipped)
  return conversation
}

export function staleness({ projector }: Conversation, ifRevision: number | undefined): Refusal | undefined {
  if (ifRevision === undefined) return undefined
  const { revision } = projector.state
  return ifRevision === revision ? undefined : refuse('stale-revision', ifRevision, revision)
}
