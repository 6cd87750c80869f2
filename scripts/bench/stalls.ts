/**
 * A plugin for the benchmark's DSH. `/stalls` answers with the event loop's longest delay since it was last asked, and
 * the most memory that the process has had.
 */
import { monitorEventLoopDelay } from 'node:perf_hooks'
import type { Context } from '../../dsh/types.ts'

export const inject: string[] = ['webServer']

export function apply(ctx: Context): void {
  const delays = monitorEventLoopDelay({ resolution: 5 })
  delays.enable()
  ctx.webServer.register({
    kind: 'exact',
    path: '/stalls',
    handler(_, response) {
      const load = { ms: delays.max / 1e6, bytes: process.resourceUsage().maxRSS * 1024 }
      response.setHeader('content-type', 'application/json').end(JSON.stringify(load))
      delays.reset()
    },
  })
}
