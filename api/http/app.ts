/** What the three HTTP prefixes share: the guard, the body's limits, and the shape of an answer. */
import type { IncomingMessage, ServerResponse } from 'node:http'
import { getRequestListener, type HttpBindings } from '@hono/node-server'
import { type Context, Hono } from 'hono'
import type { ContentfulStatusCode } from 'hono/utils/http-status'
import type { Caller, Language } from '../contract.ts'
import { failureOf, languageOfTag, Refusal, refuse } from '../sentences/index.ts'
import type { Service } from '../service.ts'
import { statusOf } from './status.ts'

const MAX_BODY_BYTES = 4 * 1024 * 1024

/** A user's file may be a web page, and must not run as one of DSH's. */
const BYTES = { 'content-type': 'application/octet-stream', 'x-content-type-options': 'nosniff' }

/** `input` is the query of a GET, or the body of a POST. */
export type HttpHandler = (input: unknown, caller: Caller, query: Record<string, string>) => Promise<object | Refusal>

export interface Api {
  prefix: string
  get: Record<string, HttpHandler>
  post: Record<string, HttpHandler>
  /** For a prefix whose scripts expect other statuses. */
  status?(refusal: Refusal, method: string): ContentfulStatusCode
}

type Env = { Bindings: HttpBindings }

export function listenerFor(
  service: Service,
  api: Api,
  guard: (request: IncomingMessage) => Promise<Refusal | undefined>,
): (request: IncomingMessage, response: ServerResponse) => Promise<void> {
  const { diagnostics } = service
  const languageOf = (c: Context<Env>): Language => languageOfTag(c.req.query('lang'))
  const fail = (c: Context<Env>, refusal: Refusal): Response => {
    diagnostics.refused(refusal.code === 'unknown-route' ? api.prefix : c.req.path.slice(0, 80), refusal)
    return c.json(failureOf(refusal, languageOf(c)), api.status?.(refusal, c.req.method) ?? statusOf(refusal))
  }
  const answer = async (c: Context<Env>, handler: HttpHandler, input: unknown): Promise<Response> => {
    const language = languageOf(c)
    if (c.req.query('lang')) service.language.heard(language)
    const caller: Caller = { author: 'user', language, signal: c.req.raw.signal }
    const result = input instanceof Refusal ? input : await handler(input, caller, c.req.query())
    if (result instanceof Refusal) return fail(c, result)
    const bytes = 'bytes' in result && result.bytes
    return bytes instanceof ReadableStream ? c.body(bytes, 200, BYTES) : c.json({ ok: true, ...result })
  }

  const app = new Hono<Env>({ strict: false }).basePath(api.prefix)
  app.use(async (c, next) => {
    c.header('cache-control', 'no-store')
    const refusal = await guard(c.env.incoming)
    return refusal ? fail(c, refusal) : next()
  })
  for (const [name, handler] of Object.entries(api.get)) app.get(`/${name}`, (c) => answer(c, handler, queryOf(c)))
  for (const [name, handler] of Object.entries(api.post)) {
    app.post(`/${name}`, async (c) => answer(c, handler, await bodyOf(c)))
  }
  app.notFound((c) => fail(c, refuse('unknown-route', `${c.req.method} ${c.req.path}`)))
  app.onError((error, c) => fail(c, diagnostics.fault(error)))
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
