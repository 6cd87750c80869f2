import { once } from 'node:events'
import { createServer, type IncomingHttpHeaders, type IncomingMessage, type ServerResponse } from 'node:http'
import type { AddressInfo } from 'node:net'
import { buffer } from 'node:stream/consumers'
import { setTimeout as delay } from 'node:timers/promises'
import { unzipSync } from 'node:zlib'
import { anthropic, deepseekMessages } from './anthropic.ts'
import { openai, openrouter } from './chat-completions.ts'
import { gemini } from './gemini.ts'
import type { Completion, Exchange, Provider, WireMessage } from './protocol.ts'
import { type Reply, type Scripted, toReply } from './reply.ts'
import { responses } from './responses.ts'
import { Traffic } from './traffic.ts'

type Kind = 'chat' | 'title' | 'summary'

export interface ModelRequest {
  provider: Provider
  kind: Kind
  headers: IncomingHttpHeaders
  /** The text of the request, without what the model does not read. */
  raw: string
  /** Its address, headers and whole body. Removed text is looked for here. */
  whole: string
  body: unknown
  messages: WireMessage[]
  /** The size that the model reports by default. */
  tokens: number
}

const ENDPOINTS: Record<string, [Provider, (body: never, files: ReadonlyMap<string, string>) => Exchange]> = {
  '/v1/messages': ['deepseek', deepseekMessages],
  '/openai/chat/completions': ['openai', openai],
  '/openrouter/chat/completions': ['openrouter', openrouter],
  '/responses/responses': ['responses', responses],
  '/gemini/models/gemini-3-scripted:streamGenerateContent': ['gemini', gemini],
  '/anthropic/v1/messages': ['anthropic', anthropic],
}

const tokensIn = (characters: number): number => Math.ceil(characters / 4)

/** By DSH's own instructions, since only its DeepSeek adapter names the purpose in a header. */
function kindOf(messages: WireMessage[]): Kind {
  if (messages[0]?.text.startsWith('Create a concise title')) return 'title'
  // An update of the system prompt is sent after the prompt that follows it.
  const last = messages.findLast(({ role }) => role !== 'system')
  return last?.text.startsWith('You are now acting as a compaction engine') ? 'summary' : 'chat'
}

/** DSH adds its raw log and its list of plugins to a request, in fields that the model does not read. */
function forTheModel(text: string, body: object): string {
  const fields = Object.entries(body).filter(([key]) => !key.startsWith('dsh_'))
  return fields.length < Object.keys(body).length ? JSON.stringify(Object.fromEntries(fields)) : text
}

function sizeOf(raw: string, messages: WireMessage[]): number {
  const inline = messages.flatMap(({ images }) => images).filter((image) => raw.includes(image))
  return tokensIn(raw.length - inline.join('').length)
}

function fail(response: ServerResponse, status: number, message: string): void {
  response.writeHead(status, { 'content-type': 'application/json' })
  response.end(JSON.stringify({ type: 'error', error: { type: 'invalid_request_error', message } }))
}

async function send(response: ServerResponse, events: string[], paceMs: number | undefined): Promise<void> {
  for (const piece of paceMs ? events : [events.join('')]) {
    await new Promise((written) => response.write(piece, written))
    if (paceMs) await delay(paceMs)
  }
}

/** A model on loopback that answers from a script, records each request and refuses what a strict provider refuses. */
export class ScriptedModel {
  url = ''
  /** Every request, refused ones included, oldest first. */
  readonly all: ModelRequest[] = []
  readonly refusals: { reason: string; request: ModelRequest }[] = []
  readonly traffic = new Traffic()
  /** Asked before the script. It answers by what a request holds, where the order of requests is open. */
  respond: ((request: ModelRequest) => Scripted | undefined) | undefined
  /** A request of more tokens is refused. */
  limit = Number.POSITIVE_INFINITY

  readonly #script: Record<Kind, Scripted[]> = { chat: [], title: [], summary: [] }
  readonly #answered: Record<Kind, number> = { chat: 0, title: 0, summary: 0 }
  #calls = 0
  /** Base64, by id. DSH remembers what it has uploaded, so these outlive a `reset`. */
  readonly #files = new Map<string, string>()
  readonly #server = createServer((request, response) => {
    this.#serve(request, response).catch((error: Error) => response.destroy(error))
  })

  /** The conversation's requests, without those for titles and summaries. */
  get requests(): ModelRequest[] {
    return this.all.filter(({ kind }) => kind === 'chat')
  }

  /** The compaction summariser's requests. */
  get summaries(): ModelRequest[] {
    return this.all.filter(({ kind }) => kind === 'summary')
  }

  /** Queues answers to the conversation's next requests. */
  reply(...replies: Scripted[]): void {
    this.#script.chat.push(...replies)
  }

  /** Queues answers to the summariser's next requests. */
  summarise(...replies: Scripted[]): void {
    this.#script.summary.push(...replies)
  }

  /** Forgets the script and all that was recorded. */
  reset(): void {
    for (const list of [this.all, this.refusals, ...Object.values(this.#script)]) list.length = 0
    this.traffic.reset()
    this.respond = undefined
  }

  async start(): Promise<this> {
    await once(this.#server.listen(0, '127.0.0.1'), 'listening')
    this.url = `http://127.0.0.1:${(this.#server.address() as AddressInfo).port}`
    return this
  }

  stop(): void {
    this.#server.close().closeAllConnections()
  }

  async #serve(incoming: IncomingMessage, response: ServerResponse): Promise<void> {
    const { pathname } = new URL(incoming.url ?? '', this.url)
    const sent = await buffer(incoming)
    const bytes = incoming.headers['content-encoding'] ? unzipSync(sent) : sent
    const text = bytes.toString()
    const whole = this.traffic.receive(incoming, text).text
    if (pathname === '/v1/files' && incoming.method === 'POST') return this.#upload(incoming, bytes, response)
    const endpoint = ENDPOINTS[pathname]
    if (!endpoint) return fail(response, 404, `The scripted model does not serve ${incoming.url}.`)
    const [provider, read] = endpoint
    const body: object = JSON.parse(text)
    const raw = forTheModel(text, body)
    const { messages, fault, stream } = read(body as never, this.#files)
    const tokens = sizeOf(raw, messages)
    const request = { provider, kind: kindOf(messages), headers: incoming.headers, raw, whole, body, messages, tokens }
    this.all.push(request)

    const reason = fault ?? (tokens > this.limit ? `maximum context length is ${this.limit} tokens` : undefined)
    if (reason) {
      this.refusals.push({ reason, request })
      return fail(response, 400, reason)
    }

    const reply = toReply(this.respond?.(request) ?? this.#script[request.kind].shift() ?? {})
    if (reply.status) return fail(response, reply.status, reply.text ?? 'The scripted model failed.')
    const [before, after] = stream(this.#complete(reply, request))
    response.writeHead(200, { 'content-type': 'text/event-stream' })
    await send(response, before, reply.paceMs)
    await reply.midway?.()
    await send(response, after, reply.paceMs)
    response.end()
  }

  async #upload(incoming: IncomingMessage, bytes: Buffer, response: ServerResponse): Promise<void> {
    const headers = { 'content-type': incoming.headers['content-type'] ?? '' }
    const file = (await new Response(new Uint8Array(bytes), { headers }).formData()).get('file') as File
    const id = `file-${this.#files.size + 1}`
    this.#files.set(id, Buffer.from(await file.arrayBuffer()).toString('base64'))
    const stored = { mime_type: file.type, size_bytes: file.size, filename: file.name, created_at: new Date() }
    response.writeHead(200, { 'content-type': 'application/json' }).end(JSON.stringify({ id, type: 'file', ...stored }))
  }

  #complete(reply: Reply, { kind, tokens }: ModelRequest): Completion {
    const calls = (reply.tools ?? []).map(({ id = `call_${++this.#calls}`, name, args = {} }) => ({
      id,
      name,
      args: JSON.stringify(args),
    }))
    const text = reply.text ?? (calls.length > 0 ? '' : `${kind === 'chat' ? 'reply' : kind} ${++this.#answered[kind]}`)
    const reasoning = reply.reasoning ?? (calls.length > 0 ? 'I need a tool.' : '')
    const output = tokensIn([text, reasoning, ...calls.map(({ args }) => args)].join('').length)
    return {
      text,
      reasoning,
      calls,
      usage: { input: tokens, output, ...reply.usage },
      wordByWord: Boolean(reply.paceMs),
      cutOff: reply.cutOff === true,
    }
  }
}
