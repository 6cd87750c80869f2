/**
 * DSH sends the raw log to DeepSeek: with each request, and with feedback. Removed text sits in its streams, its inbox
 * events and the records themselves, so a log that has a record is withheld whole.
 */
import { mayHaveRecords } from '../gate.ts'
import { isRecord } from '../sessions/events.ts'
import type { Context, SessionEvent, SessionId } from '../types.ts'
import type { Wiring } from '../wiring.ts'

export function withholdUpload(ctx: Context, { conversations, patches }: Wiring): void {
  patches.onService('deepseekLlmApiExtensions.prepare', (native, request) => {
    const { sessionId, ...anonymous } = request
    const session = ctx.sessions.get(sessionId as SessionId)
    const isChanged = session && (conversations.of(session)?.hasRecords ?? mayHaveRecords(session))
    return native(isChanged ? anonymous : request)
  })
}

/** What the user says in feedback after the last change still arrives, without the log. */
export function withholdFromFeedback(ctx: Context): void {
  const first = { global: true, prepend: true }
  /** DSH hands over a whole log in one tick. For that tick, the seq of its last record, or -1. */
  const lastRecords = new Map<string, number>()
  function note(id: string, events: readonly SessionEvent[]): number {
    const seq = events.findLastIndex(isRecord)
    lastRecords.set(id, seq)
    queueMicrotask(() => lastRecords.delete(id))
    return seq
  }
  // Feedback on a session that is not loaded.
  ctx.on('feedback/committed', ({ meta, events }) => void note(meta.id, events), first)
  ctx.on('session/event', (session, event) => void (isRecord(event) && lastRecords.delete(session.id)), first)
  ctx.on(
    'session-telemetry/record',
    (_, next) => {
      const record = next()
      const { sourceEvent, ...rest } = record
      if (!sourceEvent) return record
      const { sessionId, envelope } = sourceEvent
      const session = ctx.sessions.get(sessionId)
      const last = lastRecords.get(sessionId) ?? (session ? note(sessionId, session.snapshotEvents()) : Infinity)
      const passes = last < 0 || (envelope.type.startsWith('feedback/') && envelope.seq > last)
      return passes ? record : { ...rest, body: null }
    },
    first,
  )
}
