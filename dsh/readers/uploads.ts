/**
 * DSH sends the raw log to DeepSeek: with each request, and with feedback. Removed text sits in its streams, its inbox
 * events and the records themselves, so a log that has a record is withheld whole, and so are the logs of its forks.
 */

import { mayHaveRecords } from '../gate.ts'
import { listenFirst } from '../services.ts'
import { isRecord } from '../sessions/events.ts'
import type { Context, SessionEvent, SessionHeader, SessionId } from '../types.ts'
import type { Wiring } from '../wiring.ts'
import { Ancestors } from './ancestors.ts'

export function withholdLogs(ctx: Context, { conversations, patches }: Wiring): void {
  const ancestors = new Ancestors(ctx, conversations)
  patches.onService('deepseekLlmApiExtensions.prepare', async (native, request) => {
    const { sessionId, ...anonymous } = request
    const session = ctx.sessions.get(sessionId as SessionId)
    if (!session) return native(request)
    await ancestors.read(session.header)
    const isChanged = conversations.of(session)?.hasRecords ?? mayHaveRecords(session)
    return native(isChanged || ancestors.mayHaveRecords(session.header) ? anonymous : request)
  })
  withholdFromFeedback(ctx, ancestors)
}

/** What the user says in feedback after the last change still arrives, without the log. */
function withholdFromFeedback(ctx: Context, ancestors: Ancestors): void {
  /** DSH hands over a whole log in one tick. For that tick, the seq of its last record or of a changed seed's end, or -1. */
  const lastRecords = new Map<string, number>()
  function note(header: SessionHeader, events: readonly SessionEvent[]): number {
    const hasChangedSeed = ancestors.mayHaveRecords(header)
    const seq = events.findLastIndex(
      (event) => isRecord(event) || (hasChangedSeed && event.type === 'session/end-seed'),
    )
    lastRecords.set(header.id, seq)
    queueMicrotask(() => lastRecords.delete(header.id))
    return seq
  }
  // Feedback on a session that is not loaded.
  listenFirst(ctx, 'feedback/committed', ({ meta, events }) => void note(meta, events))
  listenFirst(ctx, 'session/event', (session, event) => void (isRecord(event) && lastRecords.delete(session.id)))
  listenFirst(ctx, 'session-telemetry/record', (_, next) => {
    const record = next()
    const { sourceEvent, ...rest } = record
    if (!sourceEvent) return record
    const { sessionId, envelope } = sourceEvent
    const session = ctx.sessions.get(sessionId)
    const last = lastRecords.get(sessionId) ?? (session ? note(session.header, session.snapshotEvents()) : Infinity)
    const passes = last < 0 || (envelope.type.startsWith('feedback/') && envelope.seq > last)
    return passes ? record : { ...rest, body: null }
  })
}
