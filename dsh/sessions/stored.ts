import type { Context, SessionEvent, SessionHeader, SessionId } from '../types.ts'
import { UnreadableLog } from './errors.ts'

interface StoredLog {
  header: SessionHeader
  /** The same array for as long as DSH keeps this log in its own small cache, and the log stays as it is. */
  events: readonly SessionEvent[]
}

/** Undefined when there is no such session. */
export async function storedLog(ctx: Context, id: string): Promise<StoredLog | undefined> {
  try {
    const lease = await ctx.get('sessionQuery')?.observeSession(id as SessionId, { projectionMode: 'none' })
    const log = lease && { header: lease.header, events: lease.events }
    lease?.[Symbol.dispose]()
    return log
  } catch (cause) {
    const { code, message } = cause as NodeJS.ErrnoException
    if (code === 'SESSION_QUERY_SESSION_NOT_FOUND') return undefined
    throw new UnreadableLog(message, { cause })
  }
}
