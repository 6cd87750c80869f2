// A DSH plugin for the demo alone. DSH has no address for a session: its page opens the one named in localStorage.
import type { Context } from '@deepseek-ai/cordis'
import type {} from '@deepseek-ai/dsh-host-webserver'
import { SAMPLE_ID } from './sample.ts'

/** Once for each tab, so that a reload stays where the user has gone. */
const SCRIPT = `<script>
if (!sessionStorage.sampleOpened) localStorage['dsh.sessions.current'] = '{"sessionId":"${SAMPLE_ID}"}'
sessionStorage.sampleOpened = true
</script>`

export const inject = ['webServer']

export function apply(ctx: Context): void {
  ctx.effect(() => ctx.webServer.tapIndex((html) => html.replace('</head>', `${SCRIPT}</head>`)))
}
