/** How DSH versions differ in reading a log, and in telling where it lies. */
import type { Context, Session, SessionEvent, SessionHeader, SessionId } from '../types.ts'

export interface StoredLog {
  header: SessionHeader
  /** The same array for as long as DSH keeps this log in its own small cache, and the log stays as it is. */
  events: readonly SessionEvent[]
}

interface Observing {
  observeSession?(id: string, options: object): Promise<StoredLog & Disposable>
}

interface Persistence {
  inspect?(id: string): Promise<{ meta: SessionHeader; events: readonly SessionEvent[] }>
  locate?(header: SessionHeader): { path?: string } | undefined
}

const persistenceOf = (ctx: Context): Persistence | undefined => ctx.get('sessionPersistence' as string)

/** Undefined when there is no such session. */
export async function storedLog(ctx: Context, id: string): Promise<StoredLog | undefined> {
  const query = ctx.get('sessionQuery')
  try {
    // `readSession` loads and copies the whole log each time. It is left to say why the cached ways failed.
    const cached = await cachedLog(ctx, id).catch(() => undefined)
    const log = cached ? undefined : await query?.readSession(id as SessionId)
    return cached ?? (log && { header: log.session, events: log.events })
  } catch (error) {
    if ((error as { code?: string }).code === 'SESSION_QUERY_SESSION_NOT_FOUND') return undefined
    throw error
  }
}

async function cachedLog(ctx: Context, id: string): Promise<StoredLog | undefined> {
  const lease = await (ctx.get('sessionQuery') as Observing | undefined)?.observeSession?.(id, {
    projectionMode: 'none',
  })
  if (!lease) {
    const inspected = await persistenceOf(ctx)?.inspect?.(id)
    return inspected && { header: inspected.meta, events: inspected.events }
  }
  const { header, events } = lease
  lease[Symbol.dispose]()
  return { header, events }
}

/** Undefined on a host that keeps logs elsewhere than in files. */
export const logPath = (ctx: Context, header: SessionHeader): string | undefined =>
  persistenceOf(ctx)?.locate?.(header)?.path

/** One event, without copying the log. */
export const eventAt = (session: Session, seq: number): SessionEvent | undefined =>
  session.eventAt(seq as SessionEvent['seq'])
