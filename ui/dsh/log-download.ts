import type { ClientContext } from './types.ts'

/** What DSH's "Download session log" and `/export` both call. */
interface LogDownload {
  download(sessionId: string): unknown
}

/** Puts `choose` in the place of that download, which it is given to call. */
export function interceptLogDownload(
  ctx: ClientContext,
  choose: (sessionId: string, download: () => unknown) => unknown,
): void {
  ctx.inject(['sessionLogDownload'], (scope) => {
    const service = scope.get('sessionLogDownload') as LogDownload
    scope.effect(() => {
      const { download } = service
      service.download = (sessionId) => choose(sessionId, () => download.call(service, sessionId))
      return () => Object.assign(service, { download })
    })
  })
}
