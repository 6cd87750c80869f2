/**
 * Fail closed: no model is asked on behalf of a session whose changes cannot be applied. Turns, summaries and titles all
 * pass `llm/stream`, and by then a turn has logged its prompt, so a refusal loses no typing.
 */
import { isDeepStrictEqual } from 'node:util'
import type { GenerateOptions } from '@deepseek-ai/dsh-llm'
import type { Message } from '../projection/index.ts'
import { listenFirst } from './services.ts'
import type { LiveConversation } from './sessions/conversation.ts'
import { isRecord } from './sessions/events.ts'
import type { Context, Session, SessionEvent, SessionId } from './types.ts'
import { warn } from './warn.ts'

export interface Obstacle {
  code: 'old-host' | 'unsupported-host' | 'newer-record' | 'fork-incomplete' | 'bypassed'
  detail: string
}

/** Words an obstacle with its remedy, in the user's language. */
export type Explain = (obstacle: Obstacle) => string

/** The format of the logs of DSH 0.2.1-rc.2. */
const LOG_FORMAT = 4

/** DSH shows what `objection` returns as the error of the turn. */
export function gateRequests(
  ctx: Context,
  objection: (session: Session, request: GenerateOptions) => string | undefined,
): void {
  listenFirst(ctx, 'llm/stream', (request, next) => {
    const session = request.sessionId && ctx.sessions.get(request.sessionId)
    const sentence = session && objection(session, request)
    if (sentence) throw new Error(sentence)
    return next()
  })
}

/** Loading a session appends to its log, so DSH is judged on one that it neither lists nor stores. */
export const specimen = (ctx: Context): Session => ctx.sessions.prepare('dsh-retcon-probe' as SessionId)

/** A DSH that cannot be judged so is judged hook by hook. */
export function isOldHost(ctx: Context): boolean {
  try {
    return specimen(ctx).header.version < LOG_FORMAT
  } catch {
    return false
  }
}

/** All that the plugin does on a DSH that is too old for it. */
export function standDown(ctx: Context, explain: Explain): void {
  const sentence = explain({ code: 'old-host', detail: '' })
  warn(sentence)
  gateRequests(ctx, (session) => (mayHaveRecords(session) ? sentence : undefined))
}

/** For a session that the plugin could not wrap. An old DSH has `events`, and a log that cannot be read may hold anything. */
export function mayHaveRecords(session: Session & { events?: readonly SessionEvent[] }): boolean {
  return (session.snapshotEvents?.() ?? session.events)?.some(isRecord) ?? true
}

/** Whether a request holds a message that was taken out, or a changed one as it was logged. */
export function bypasses(conversation: LiveConversation, messages: readonly Message[]): boolean {
  if (!conversation.inUse || conversation.derived(messages)) return false
  const { lines, state, view } = conversation.projector
  const sent = new Set(lines.map(({ message }) => message.id))
  return messages.some(({ id, content }) => {
    const logged = state.messages.byId(id)
    if (!logged?.inTimeline) return false
    const holds = (message: Message): boolean => isDeepStrictEqual(content, message.content)
    const isOriginal = view.layerOf(logged) !== undefined && holds(logged.stored) && !holds(view.read(logged))
    return isOriginal || !sent.has(id)
  })
}
