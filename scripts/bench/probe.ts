/** A plugin for the benchmark's DSH, with or without dsh-retcon. It times, inside the process, what is too short for HTTP. */
import { subscribe, unsubscribe } from 'node:diagnostics_channel'
import type { IncomingMessage, ServerResponse } from 'node:http'
import { json } from 'node:stream/consumers'
import { setFlagsFromString } from 'node:v8'
import { runInNewContext } from 'node:vm'
import type { Context, Session, SessionId } from '../../dsh/types.ts'
import type { Draft } from './seed.ts'

export type Question = { ask: 'coldDerive' | 'watchOperation' | 'operation' | 'heap' } | { ask: 'step'; after: Draft[] }

export const inject: string[] = ['sessions', 'tokenMeter', 'webServer']

function timed(work: () => unknown): number {
  const start = performance.now()
  work()
  return performance.now() - start
}

function append(session: Session, events: Draft[]): void {
  for (const { type, data, surfaceOp } of events) {
    Reflect.apply(session.append, session, [type, data, ...(surfaceOp ? [{ surfaceOp }] : [])])
  }
}

/** The next request, from the end of its body to its answer, less its waits for the disk; and the derive after it. */
function nextOperation(ctx: Context, session: Session): Promise<number> {
  const store: Context['sessions'] = Reflect.get(ctx.sessions, Symbol.for('cordis.original'))
  const { flush } = store
  const { promise, resolve } = Promise.withResolvers<number>()
  let start = 0
  store.flush = function (...args) {
    const called = performance.now()
    return flush.apply(this, args).finally(() => {
      start += performance.now() - called
    })
  }
  const onRequest = (message: unknown): void => {
    const { request, response } = message as { request: IncomingMessage; response: ServerResponse }
    unsubscribe('http.server.request.start', onRequest)
    request.once('end', () => {
      start = performance.now()
    })
    const { writeHead } = response
    response.writeHead = (...args: unknown[]) => {
      session.deriveMessages()
      resolve(performance.now() - start)
      store.flush = flush
      return Reflect.apply(writeHead, response, args)
    }
  }
  subscribe('http.server.request.start', onRequest)
  return promise
}

export function apply(ctx: Context): void {
  let operation = Promise.resolve(Number.NaN)

  function answer(session: Session, question: Question): number | Promise<number> {
    switch (question.ask) {
      case 'heap':
        setFlagsFromString('--expose-gc')
        runInNewContext('gc')()
        return process.memoryUsage().heapUsed
      case 'step':
        append(session, question.after)
        return timed(() => [ctx.tokenMeter.measure(session), session.deriveMessages()])
      case 'coldDerive':
        // What DSH does to its own cache after a replacement.
        Object.assign(session, { derivedGeneration: -1 })
        return timed(() => session.deriveMessages())
      case 'watchOperation':
        operation = nextOperation(ctx, session)
        return 0
      case 'operation':
        return operation
    }
  }

  ctx.webServer.register({
    kind: 'exact',
    path: '/probe',
    async handler(request, response) {
      const { sessionId, ...question } = (await json(request)) as Question & { sessionId: SessionId }
      const session = ctx.sessions.get(sessionId)
      if (!session) throw new Error('The session is not loaded.')
      const ms = await answer(session, question)
      // So that this process is at rest while the other is measured.
      if (question.ask === 'step') await ctx.sessions.flush(session)
      response.end(String(ms))
    },
  })
}
