import { readFileSync } from 'node:fs'
import { listen } from './services.ts'
import type { Context } from './types.ts'

/** The plugin's folder in the DSH home. */
export const folderIn = (ctx: Context): string => (ctx.get('dshHomePath') as Context['dshHomePath'])('retcon')

/** What DSH is and how its user has set it. It tells its plugins neither. */
export class About {
  constructor(private readonly ctx: Context) {}

  /** For bug reports only. */
  version(): string | undefined {
    try {
      return JSON.parse(readFileSync(this.ctx.get('profileContext')?.installAnchor ?? '', 'utf8')).version
    } catch {
      return undefined
    }
  }

  /** The language chosen in DSH's settings. Without a choice, each browser follows its own. */
  locale(): string | undefined {
    return this.#row('locale')?.options.config?.preference
  }

  /** Calls the listener when the locale may have changed, and once DSH has loaded the plugin that holds it. */
  onLocale(listener: () => void): void {
    const { ctx } = this
    listen(ctx, 'settings/document-updated', (namespace) => namespace === 'locale' && listener())
    ctx.effect(() => {
      let loaded = true
      // A boot that fails is DSH's to report.
      const booted = ctx.get('loader')?.await()
      booted?.then(
        () => loaded && listener(),
        () => {},
      )
      return () => {
        loaded = false
      }
    })
  }

  /** Whether DSH adds the raw log to its requests to DeepSeek. A row that is switched off as a whole has no fiber. */
  uploadsLogs(): boolean {
    return Boolean(this.#row('session-log-deepseek')?.fiber?.config?.enabled?.get())
  }

  /** DSH keeps a setting in its plugin's row. `settings.describe` would reread the whole profile. */
  #row(id: string) {
    const rows = this.ctx.get('configEditor')?.entries()
    return rows?.find(({ options }) => options.id === id)
  }
}
