import { realpath } from 'node:fs/promises'
import type { ToolExecution } from '@deepseek-ai/dsh-tools'
import type { Account, Owner } from '../../workspace/capture/run.ts'
import { listen } from '../services.ts'
import type { Context, Session } from '../types.ts'
import { callKey, mayWrite } from './tools.ts'

interface Call {
  session: Session
  key: string
}

const isSubagent = (session: Session): boolean => session.header.origin === 'subagent'

/** On whose account a tool runs. A subagent's run on that of the call which started it, or last gave it work. */
export class Accounts {
  readonly #steps = new WeakMap<Session, string>()
  readonly #latest = new WeakMap<Session, Call>()
  readonly #delegated = new WeakMap<Session, Call>()
  readonly #families = new WeakMap<Session, string>()

  constructor(private readonly ctx: Context) {
    listen(ctx, 'session/event', (session, event) => {
      if (event.type === 'assistant/message') this.#steps.set(session, event.data.message.id)
    })
    listen(ctx, 'session/created', (session) => this.#delegate(session))
  }

  /** Notes a call as it starts. What it returns finds the account, which most tools never need. */
  enter({ agent, name, rootCallId, arguments: input }: ToolExecution): (() => Promise<Account>) | undefined {
    const session = agent?.session
    if (!session) return undefined
    const step = this.#steps.get(session)
    const call = isSubagent(session)
      ? this.#delegated.get(session)
      : step && { session, key: callKey(step, rootCallId) }
    if (!call) return undefined
    if (mayWrite(name)) this.#latest.set(session, call)
    if (name === 'send_message') {
      const named = Object.values(input ?? {})
      for (const child of this.ctx.sessions.list()) {
        if (child.header.parentSession === session.id && named.includes(child.id)) this.#delegate(child)
      }
    }
    return async () => ({
      ...(await this.ownerOf(call.session)),
      directory: await this.directoryOf(session),
      call: call.key,
    })
  }

  /** Rejects when the session has no workspace. */
  async ownerOf(session: Session): Promise<Owner> {
    if (session.header.cwd === undefined) throw new Error('The session has no workspace')
    return { root: await realpath(session.header.cwd), session: session.id, family: this.#familyOf(session) }
  }

  /** The real path of the folder that a session has moved to, such as a worktree. */
  async directoryOf(session: Session): Promise<string | undefined> {
    const directory = this.ctx.get('workingDirectory')?.get(session)
    return directory === undefined ? undefined : realpath(directory).catch(() => undefined)
  }

  #delegate(child: Session): void {
    const { parentSession } = child.header
    const parent = isSubagent(child) && parentSession ? this.ctx.sessions.get(parentSession) : undefined
    const call = parent && this.#latest.get(parent)
    if (call) this.#delegated.set(child, call)
  }

  /** A fork starts with its parent's first prompt. */
  #familyOf(session: Session): string {
    const known =
      this.#families.get(session) ?? session.snapshotEvents().find((event) => event.type === 'user/message')?.data.id
    if (known !== undefined) this.#families.set(session, known)
    return known ?? session.id
  }
}
