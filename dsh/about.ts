/** What DSH is and how its user has set it. It tells its plugins neither. */
import { readFileSync } from 'node:fs'
import { listen } from './services.ts'
import type { Context } from './types.ts'

/** For bug reports only. */
export function versionOf(ctx: Context): string | undefined {
  try {
    return JSON.parse(readFileSync(ctx.get('profileContext')?.installAnchor ?? '', 'utf8')).version
  } catch {
    return undefined
  }
}

export const homePath = (ctx: Context, name: string): string => (ctx.get('dshHomePath') as Context['dshHomePath'])(name)

/** DSH keeps a setting in its plugin's row. `settings.describe` would reread the whole profile. */
const rowOf = (ctx: Context, id: string) =>
  ctx
    .get('configEditor')
    ?.entries()
    .find(({ options }) => options.id === id)

export const localeOf = (ctx: Context): string | undefined => rowOf(ctx, 'locale')?.options.config?.preference

/** Calls the listener when the locale may have changed, and once DSH has loaded the plugin that holds it. */
export function onLocale(ctx: Context, listener: () => void): void {
  listen(ctx, 'settings/document-updated', (namespace) => namespace === 'locale' && listener())
  ctx.effect(() => {
    let loaded = true
    ctx
      .get('loader')
      ?.await()
      // A boot that fails is DSH's to report.
      .then(
        () => loaded && listener(),
        () => {},
      )
    return () => {
      loaded = false
    }
  })
}

/** Whether DSH adds the raw log to its requests to DeepSeek. A row that is switched off as a whole has no fiber. */
export const uploadsLogs = (ctx: Context): boolean =>
  Boolean(rowOf(ctx, 'session-log-deepseek')?.fiber?.config?.enabled?.get())
