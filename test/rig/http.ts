import { once } from 'node:events'
import { request } from 'node:http'
import { text } from 'node:stream/consumers'

export interface Answer<Body = Record<string, unknown>> {
  status: number
  /** Parsed when the answer is JSON, otherwise its text. */
  body: Body
}

export interface HttpOptions {
  method?: string
  headers?: Record<string, string>
  /** A string is sent as it is, anything else as JSON. */
  body?: unknown
}

/** On `node:http`, because `fetch` does not let a test set `Host`. */
export async function http<Body>(url: string, { method, headers, body }: HttpOptions = {}): Promise<Answer<Body>> {
  const sends = body !== undefined
  const outgoing = request(url, {
    method: method ?? (sends ? 'POST' : 'GET'),
    headers: { ...(sends && { 'content-type': 'application/json' }), connection: 'keep-alive', ...headers },
    agent: false,
  })
  // A server that refuses a large body answers and hangs up while the rest is still being written.
  outgoing.on('error', () => {})
  outgoing.end(typeof body === 'string' ? body : JSON.stringify(body))
  const [response] = await once(outgoing, 'response')
  const answer = await text(response)
  outgoing.destroy()
  const isJson = response.headers['content-type']?.includes('json')
  return { status: response.statusCode, body: isJson ? JSON.parse(answer) : answer }
}
