// A DSH plugin for the demo alone. It opens the sample, and says when the model is a script.
import type { Context } from '@deepseek-ai/cordis'
import type {} from '@deepseek-ai/dsh-host-webserver'
import { SAMPLE_ID } from './sample.ts'

/**
 * DSH has no address for a session: its page opens the one named in localStorage. That is set once for each tab, so that
 * a reload stays where the user has gone.
 */
const OPEN_SAMPLE = `<script>
if (!sessionStorage.sampleOpened) localStorage['dsh.sessions.current'] = '{"sessionId":"${SAMPLE_ID}"}'
sessionStorage.sampleOpened = true
</script>`

const SAY_SCRIPTED = `<style>
[data-composer-card]::after {
  content: 'Demo: the replies are scripted. The edits and commands are real.';
  padding: 0 16px 8px; font-size: 12px; color: var(--dsw-alias-label-secondary)
}
:lang(zh) [data-composer-card]::after { content: '演示：回复来自脚本，文件修改和命令是真实执行的。' }
</style>`

export const inject = ['webServer']

export function apply(ctx: Context, { scripted }: { scripted: boolean }): void {
  const added = OPEN_SAMPLE + (scripted ? SAY_SCRIPTED : '')
  ctx.effect(() => ctx.webServer.tapIndex((html) => html.replace('</head>', `${added}</head>`)))
}
