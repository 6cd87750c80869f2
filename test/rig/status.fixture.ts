import { flushCompileCache } from 'node:module'

export const inject = ['webServer', 'agents']

/** DSH tells whether a turn runs only in its list of sessions, for which it reads the header of every stored log. */
export function apply(ctx) {
  let flushed = false
  function handler(request, response) {
    // Node writes its cache of compiled code at exit, and the tests end DSH with SIGKILL.
    if (!flushed) flushCompileCache()
    flushed = true
    const agent = ctx.agents.get(new URL(request.url, 'http://localhost').searchParams.get('sessionId'))
    response.end(agent?.status ?? 'stored')
  }
  ctx.effect(() => ctx.webServer.register({ kind: 'exact', path: '/rig/status', handler }))

  // A worker that is killed cannot end its DSH.
  const parent = process.ppid
  const watch = setInterval(() => process.ppid === parent || process.kill(process.pid, 'SIGKILL'), 2000).unref()
  ctx.effect(() => () => clearInterval(watch))
}
