/** What the three HTTP prefixes share: the guard, the body's limits, and the shape of an answer. */
import type { IncomingMessage, ServerResponse } from 'node:http'
import { getRequestListener, type HttpBindings } from '@hono/node-server'
import { type Context, Hono } from 'hono'
import type { ContentfulStatusCode } from 'hono/utils/http-status'
import { warn } from '../../dsh/warn.ts'
import type { Language } from '../contract.ts'
import { languageOfTag } from '../language.ts'
import { failureOf, Refusal, refuse } from '../sentences/index.ts'
import type { Service } from '../service.ts'
import { guard } from './guard.ts'
import type { Route } from './route.ts'
import { statusOf } from './status.ts'

const MAX_BODY_BYTES = 4 * 1024 * 1024

/** A user's file may be a web page, and must not run as one of DSH's. */
const BYTES = { 'content-type': 'application/octet-stream', 'x-content-type-options': 'nosniff' }

export interface Api {
  prefix: string
  get: Record<string, Route>
  post: Record<string, Route>
  /** For a prefix whose scripts expect other statuses. */
  status?(refusal: Refusal, method: string): ContentfulStatusCode
}

type Env = { Bindings: HttpBindings }

export function listenerFor(
  service: Service,
  api: Api,
): (request: IncomingMessage, response: ServerResponse) => Promise<void> {
  const { diagnostics, host } = service
  const languageOf = (c: Context<Env>): Language => languageOfTag(c.req.query('lang'))
  const fail = (c: Context<Env>, refusal: Refusal): Response => {
    diagnostics.refused(refusal.code === 'unknown-route' ? api.prefix : c.req.path.slice(0, 80), refusal)
    return c.json(failureOf(refusal, languageOf(c)), api.status?.(refusal, c.req.method) ?? statusOf(refusal))
  }
  const answer = async (c: Context<Env>, route: Route, input: unknown): Promise<Response> => {
    const language = languageOf(c)
    if (c.req.query('lang')) service.language.heard(language)
    const result =
      input instanceof Refusal
        ? input
        : await route({ input, language, query: c.req.query(), signal: c.req.raw.signal })
    if (result instanceof Refusal) return fail(c, result)
    return result instanceof ReadableStream ? c.body(result, 200, BYTES) : c.json({ ok: true, ...result })
  }

  const app = new Hono<Env>({ strict: false }).basePath(api.prefix)
  app.use(async (c, next) => {
    c.header('cache-control', 'no-store')
    const refusal = await guard(host, c.env.incoming)
    return refusal ? fail(c, refusal) : next()
  })
  for (const [path, route] of Object.entries(api.get)) app.get(path, (c) => answer(c, route, queryOf(c)))
  for (const [path, route] of Object.entries(api.post)) {
    app.post(path, async (c) => answer(c, route, await bodyOf(c)))
  }
  app.notFound((c) => fail(c, refuse('unknown-route', `${c.req.method} ${c.req.path}`)))
  app.onError((error, c) => {
    warn(`dsh-retcon failed on ${c.req.path}: ${error.stack}`)
    return fail(c, refuse('internal', error.message))
  })
  // The process is DSH's: its global Request and Response stay as they are.
  return getRequestListener(app.fetch, { overrideGlobalObjects: false })
}

/** A script that fills in a URL writes `&seq=` for a field that it leaves out. */
const queryOf = (c: Context<Env>): object =>
  Object.fromEntries(Object.entries(c.req.query()).filter(([, value]) => value !== ''))

/** A page on another site can send `text/plain` without asking first. It cannot send JSON. */
async function bodyOf(c: Context<Env>): Promise<unknown> {
  if (!/^\s*application\/json\s*(;|$)/i.test(c.req.header('content-type') ?? '')) return refuse('not-json')
  // Hono's `bodyLimit` throws on a chunked body unless the global Request is replaced.
  const chunks: Buffer[] = []
  let size = 0
  // Read to the end, since many clients look for an answer only once they have sent it all.
  for await (const chunk of c.env.incoming as AsyncIterable<Buffer>) {
    size += chunk.length
    if (size <= MAX_BODY_BYTES) chunks.push(chunk)
  }
  if (size > MAX_BODY_BYTES) return refuse('too-large')
  try {
    return JSON.parse(new TextDecoder('utf-8', { fatal: true }).decode(Buffer.concat(chunks)))
  } catch {
    return refuse('bad-json')
  }
}
