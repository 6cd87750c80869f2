/** A plugin for the benchmark's own DSH: it appends a burst of chunks to a session, and answers the milliseconds for each. */
import type { Context, SessionId } from '../../dsh/types.ts'

const BURST = 200

export const inject: string[] = ['sessions', 'webServer']

export function apply(ctx: Context): void {
  ctx.webServer.register({
    kind: 'exact',
    path: '/stream-probe',
    async handler(request, response) {
      const session = ctx.sessions.get(request.url?.split('?')[1] as SessionId)
      if (!session) throw new Error('The session is not loaded.')
      const start = performance.now()
      for (let index = 0; index < BURST; index++) {
        session.append('assistant/chunk', { turn: 1, step: 1, chunk: { type: 'text-delta', index: 0, text: 'word ' } })
      }
      const each = (performance.now() - start) / BURST
      await ctx.sessions.flush(session)
      response.end(String(each))
    },
  })
}
