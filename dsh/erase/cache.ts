/** DSH's cache of what each session's log adds up to. It holds the title, the goal and the start of each message. */
import type { Context } from '../types.ts'
import type { Mask } from './mask.ts'

function stringsIn(value: unknown): string[] {
  if (typeof value === 'string') return [value]
  return typeof value === 'object' && value !== null ? Object.values(value).flatMap(stringsIn) : []
}

/**
 * Drops the rows that may hold the text, which DSH works out again from the log when it loads the session. The list of
 * sessions has only this cache for their titles, so that row is masked. False when DSH has no record.
 */
export async function purgeCache(ctx: Context, sessionId: string, mask: Mask): Promise<boolean> {
  const table = ctx.get('sessionProjectionCache')?.table
  try {
    // An update waits for the writes before it, such as the one that unloading the session has started.
    await table?.update(sessionId, ({ rows: { title, ...others }, ...record }) => {
      const kept = Object.entries(others).filter(([, { val }]) => !stringsIn(val).some((text) => mask.mayBeIn(text)))
      const rows = Object.fromEntries(kept)
      if (title) rows.title = { ...title, val: typeof title.val === 'string' ? mask.title(title.val) : title.val }
      return { ...record, rows }
    })
    return table !== undefined
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== 'missing-key') throw error
    return false
  }
}

export function cachedTitle(ctx: Context, sessionId: string): string | null {
  const title = ctx.get('sessionProjectionCache')?.table?.get(sessionId)?.rows.title?.val
  return typeof title === 'string' ? title : null
}
