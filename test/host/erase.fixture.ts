import { rmSync, writeFileSync } from 'node:fs'
import { json } from 'node:stream/consumers'
import { Worker } from 'node:worker_threads'

export const inject = ['webServer']

/** `/fault` sets up a crash or a wait before one step of an erasure, or fills a small disk. */
export function apply(ctx) {
  const { postMessage } = Worker.prototype
  let fault = {}
  let waiting = Promise.withResolvers()
  Worker.prototype.postMessage = function (question, ...rest) {
    const post = () => postMessage.call(this, question, ...rest)
    if (question?.method === undefined) return post()
    if (question.method === fault.killAt) process.kill(process.pid, 'SIGKILL')
    if (question.method !== fault.waitAt) return post()
    fault = {}
    waiting.resolve(post)
  }
  ctx.webServer.register({
    kind: 'exact',
    path: '/fault',
    async handler(request, response) {
      const { fill, free, reached, release, ...steps } = await json(request)
      if (steps.killAt || steps.waitAt) fault = steps
      if (reached) await waiting.promise
      if (release) {
        const post = await waiting.promise
        waiting = Promise.withResolvers()
        post()
      }
      if (free) rmSync(free)
      try {
        if (fill) writeFileSync(fill, Buffer.alloc(10_000_000))
      } catch {
        // The disk is full.
      }
      response.setHeader('content-type', 'application/json').end('{}')
    },
  })
}
