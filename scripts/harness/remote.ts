import { randomUUID } from 'node:crypto'
import type { PromptContentPart, SessionEvent, SessionSummary } from '@deepseek-ai/dsh-api-session-controller'
import { until } from './until.ts'

type RpcResult<Value> = { ok: true; value: Value } | { ok: false; error: { code: string; message: string } }

/** A file goes by the receipt of its upload. */
export type PromptPart = PromptContentPart | { type: 'file'; receiptId: string }

export interface CommandResult {
  kind: 'success' | 'error'
  text?: string
}

interface Projections {
  asOfSeq?: number
  values: Record<string, unknown>
}

async function unwrap<Value>(what: string, response: Response): Promise<Value> {
  if (!response.ok) throw new Error(`${what}: HTTP ${response.status}: ${await response.text()}`)
  const body = (await response.json()) as RpcResult<Value> | { result: RpcResult<Value> }
  const result = 'result' in body ? body.result : body
  if (!result.ok) throw new Error(`${what}: ${result.error.code}: ${result.error.message}`)
  return result.value
}

/** The calls that DSH's own page makes to a running `dsh web`. */
export class Remote {
  readonly url: string
  /** The login cookie. */
  readonly headers: Record<string, string>

  private constructor(url: string, headers: Record<string, string>) {
    this.url = url
    this.headers = headers
  }

  static async login(loginUrl: string): Promise<Remote> {
    const [cookie = ''] = (await fetch(loginUrl, { redirect: 'manual' })).headers.getSetCookie()
    return new Remote(new URL(loginUrl).origin, { cookie: cookie.replace(/;.*/, '') })
  }

  /**
   * A method with a dot, such as `session.rename`, is short for `session/rename` with its payload wrapped as DSH
   * wants it. One with a slash is sent as it is.
   */
  async rpc<Value>(method: string, payload: object = {}): Promise<Value> {
    if (method.includes('.')) {
      const args = method === 'session.list' ? { _request: payload } : { request: payload }
      return this.rpc(method.replace('.', '/'), { args })
    }
    const response = await fetch(`${this.url}/api/${method}`, {
      method: 'POST',
      headers: { ...this.headers, 'content-type': 'application/json' },
      body: JSON.stringify({ type: 'client-request', rpcId: randomUUID(), method, payload }),
    })
    return unwrap(method, response)
  }

  async sessions(): Promise<SessionSummary[]> {
    return (await this.rpc<{ items: SessionSummary[] }>('session.list')).items
  }

  /** Creates a session in the workspace at `path`, and the workspace with the first of them. */
  async createSession(path: string, options: { sessionId?: string; agentPreset?: string } = {}): Promise<string> {
    const { workspace } = await this.rpc<{ workspace: { workspaceId: string } }>('workspace.create', { path })
    const created = await this.rpc<{ sessionId: string }>('session.create', {
      workspaceId: workspace.workspaceId,
      ...options,
    })
    return created.sessionId
  }

  async upload(sessionId: string, name: string, body: string | Uint8Array<ArrayBuffer>): Promise<PromptPart> {
    const response = await fetch(
      `${this.url}/api/session/uploadFileBinary?${new URLSearchParams({ sessionId, name })}`,
      {
        method: 'POST',
        headers: { ...this.headers, 'content-type': 'application/octet-stream' },
        body,
      },
    )
    const { receiptId } = await unwrap<{ receiptId: string }>(`uploading ${name}`, response)
    return { type: 'file', receiptId }
  }

  async prompt(sessionId: string, content: PromptPart[], mode: 'queue' | 'steer' = 'queue'): Promise<void> {
    await this.rpc('session.prompt', { sessionId, mode, content, requestId: randomUUID(), clientTimeZone: 'UTC' })
  }

  /** Runs a slash command to its end. A command that DSH does not know gives `undefined`. */
  async command(agentId: string, line: string): Promise<CommandResult | undefined> {
    const args = { agentId, line, submittedAttachments: [] }
    return (await this.rpc<{ result: CommandResult } | undefined>('commands/execute', { args }))?.result
  }

  /** The values of a session's projections, by name, and the seq up to which they have read. */
  projections(sessionId: string): Promise<Projections> {
    return this.rpc('session.projections', { sessionId })
  }

  /** All events of a session. A stored one stays stored, unless DSH must first migrate it. */
  async history(sessionId: string): Promise<SessionEvent[]> {
    const maxMessages = 1_000_000
    let { asOfSeq: throughSeq } = await this.projections(sessionId)
    if (throughSeq === undefined) {
      await this.rpc('commands/list', { args: { agentId: sessionId } })
      throughSeq = (await this.projections(sessionId)).asOfSeq
    }
    const page = { address: { kind: 'session', sessionId }, throughSeq, maxMessages }
    return (await this.rpc<{ records: { event: SessionEvent }[] }>('session.page', page)).records.map(
      ({ event }) => event,
    )
  }

  async idle(sessionId: string): Promise<void> {
    await until(`${sessionId} to be idle`, async () =>
      (await this.sessions()).every((session) => session.sessionId !== sessionId || !session.running),
    )
  }
}
