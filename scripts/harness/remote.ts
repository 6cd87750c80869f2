import { randomUUID } from 'node:crypto'
import type { PromptContentPart, SessionSummary } from '@deepseek-ai/dsh-host-apiproxy'
import { until } from './until.ts'

type RpcResult<Value> = { ok: true; value: Value } | { ok: false; error: { code: string; message: string } }

/** The calls that DSH's own page makes to a running `dsh web`. */
export class Remote {
  readonly url: string

  constructor(url: string) {
    this.url = url
  }

  async rpc<Value>(method: string, payload: object = {}): Promise<Value> {
    const response = await fetch(`${this.url}/api/${method}`, {
      method: 'POST',
      headers: { 'content-type': 'application/json' },
      body: JSON.stringify({ type: 'client-request', rpcId: randomUUID(), method, payload }),
    })
    if (!response.ok) throw new Error(`${method}: HTTP ${response.status}: ${await response.text()}`)
    const { result } = (await response.json()) as { result: RpcResult<Value> }
    if (!result.ok) throw new Error(`${method}: ${result.error.code}: ${result.error.message}`)
    return result.value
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

  async prompt(sessionId: string, content: PromptContentPart[], mode: 'queue' | 'steer' = 'queue'): Promise<void> {
    await this.rpc('session.prompt', { sessionId, mode, content })
  }

  async idle(sessionId: string): Promise<void> {
    await until(`${sessionId} to be idle`, async () =>
      (await this.sessions()).every((session) => session.sessionId !== sessionId || !session.running),
    )
  }
}
