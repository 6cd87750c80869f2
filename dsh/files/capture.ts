/** Tells the workspace of each tool call. Whatever goes wrong here, the call runs, and its result is untouched. */
import { resolve } from 'node:path'
import type { FsTarget } from '@deepseek-ai/dsh-fs'
import type { ToolExecution } from '@deepseek-ai/dsh-tools'
import type { Account } from '../../workspace/capture/run.ts'
import type { Thread } from '../../workspace/thread.ts'
import type { Workspaces } from '../../workspace/workspaces.ts'
import { listen, listenFirst, serviceOf } from '../services.ts'
import type { Context, Session } from '../types.ts'
import type { Accounts } from './accounts.ts'
import { commandLineOf, isCommand, jobOf } from './tools.ts'

/** The longest that a call waits for a capture, before or after it runs. */
const PATIENCE_MS = 10_000

export interface CaptureOptions {
  accounts: Accounts
  thread: Thread<Workspaces>
  /** Asked for each turn and each call, with the session's folder. */
  isOn(folder: string | undefined): boolean
  report(error: Error): void
}

interface Execution {
  /** Its names in the workspace, for the paths that it writes through DSH and for all else that it may change. */
  tickets: { writes?: string; command?: string }
  exec: ToolExecution
  accountOf(): Promise<Account>
  /** Once the workspace has been told of it. */
  account?: Promise<Account>
}

export class Capture {
  readonly #executions = new Map<symbol, Execution>()
  readonly #endingJobs = new Set<Promise<unknown>>()
  #tickets = 0

  constructor(
    private readonly ctx: Context,
    private readonly options: CaptureOptions,
  ) {
    listen(ctx, 'session/event', (session, event) => {
      if (event.type !== 'turn/start' || session.header.origin === 'subagent') return
      if (options.isOn(session.header.cwd)) this.#prepare(session).catch(options.report)
    })
    // Waiting for a capture must not count against the tool's own time limit.
    listenFirst(ctx, 'tools/execute', (exec, next) => this.#around(exec, next))
    // A command that wants more access asks from inside its call. What the user does before answering is not its work.
    listenFirst(ctx, 'approval/request', async ({ agent, callId }, next) => {
      const execution = [...this.#executions.values()].find(
        ({ exec }) => exec.agent === agent && exec.callId === callId,
      )
      if (!execution?.account || !isCommand(execution.exec.name)) return next()
      await this.#after(execution)
      const outcome = await next()
      // The call may have been stopped meanwhile.
      if (!this.#executions.has(execution.exec.token)) return outcome
      await this.#beforeCommand(execution)
      return outcome
    })
    // DSH's own listeners answer without calling the next.
    listenFirst(ctx, 'fs/write-intent', (target, actor, next) => this.#beforeWrite(target, actor, next))
    listenFirst(ctx, 'fs/edit-intent', (target, actor, next) => this.#beforeWrite(target, actor, next))
  }

  /** Resolves once the changes of the jobs that have ended are in the journal. */
  async caughtUp(): Promise<void> {
    await Promise.all(this.#endingJobs)
  }

  async #prepare(session: Session): Promise<void> {
    const { accounts, thread } = this.options
    const owner = await accounts.ownerOf(session)
    await thread.ask('prepare', { ...owner, directory: await accounts.directoryOf(session) })
    await thread.ask('prune', owner.root)
  }

  async #around<Result>(exec: ToolExecution, next: () => Promise<Result>): Promise<Result> {
    const { accounts, isOn } = this.options
    const accountOf = accounts.enter(exec)
    if (!accountOf) return next()
    const execution: Execution = { tickets: {}, exec, accountOf }
    this.#executions.set(exec.token, execution)
    if (isCommand(exec.name) && isOn(exec.agent?.session.header.cwd)) await this.#beforeCommand(execution)
    let result: Result | undefined
    try {
      result = await next()
      return result
    } finally {
      this.#executions.delete(exec.token)
      if (execution.account && !this.#followJob(execution, jobOf(result))) await this.#after(execution)
    }
  }

  /** False when there is no such job, or it has ended already. */
  #followJob(execution: Execution, id: string | undefined): boolean {
    const { agent } = execution.exec
    const jobs = agent && id !== undefined ? serviceOf(this.ctx, 'jobs', agent) : undefined
    if (!agent || !jobs?.list(agent.id).some((job) => job.id === id && job.finishedAt === undefined)) return false
    const unsubscribe = jobs.events.subscribe({ owner: agent.id }, (event) => {
      if (event.type !== 'settled' || event.job.id !== id) return
      unsubscribe()
      const ending = this.#after(execution).finally(() => this.#endingJobs.delete(ending))
      this.#endingJobs.add(ending)
    })
    return true
  }

  #beforeCommand(execution: Execution): Promise<void> {
    const { name, arguments: input } = execution.exec
    const line = commandLineOf(name, input)
    return this.#before(execution, 'command', (ticket, account) =>
      this.options.thread.ask('beforeCommand', ticket, account, {
        text: line?.command ?? name,
        isShell: line !== undefined,
        isBackground: line?.run_in_background === true,
        directory: resolve(account.directory ?? account.root, line?.workdir ?? ''),
      }),
    )
  }

  async #beforeWrite<T>(target: FsTarget, actor: object | undefined, next: () => T): Promise<Awaited<T>> {
    const { thread, isOn } = this.options
    const intent = await next()
    const execution = actor && 'token' in actor ? this.#executions.get(actor.token as symbol) : undefined
    if (execution && isOn(execution.exec.agent?.session.header.cwd)) {
      const path = (): string => this.ctx.get('fs')?.processPath(target) ?? target.displayPath
      await this.#before(execution, 'writes', (ticket, account) => thread.ask('beforeWrite', ticket, account, path()))
    }
    return intent
  }

  async #before(
    execution: Execution,
    part: keyof Execution['tickets'],
    tell: (ticket: string, account: Account) => Promise<void>,
  ): Promise<void> {
    const { thread, report } = this.options
    const { tickets, exec } = execution
    const ticket = tickets[part] ?? String(++this.#tickets)
    tickets[part] = ticket
    execution.account ??= execution.accountOf()
    const told = execution.account.then((account) => tell(ticket, account))
    if (await this.#patiently(told, exec.signal)) return
    execution.account.then(() => thread.ask('giveUp', ticket)).catch(report)
  }

  #after(execution: Execution): Promise<boolean> {
    const { tickets, account } = execution
    execution.tickets = {}
    const { thread, report } = this.options
    async function tell({ root }: Account): Promise<void> {
      for (const ticket of [tickets.writes, tickets.command]) if (ticket) await thread.ask('after', ticket)
      thread.ask('prune', root).catch(report)
    }
    return this.#patiently(Promise.resolve(account?.then(tell)))
  }

  /** False if the work failed, took too long or was not waited for. */
  #patiently(work: Promise<unknown>, signal?: AbortSignal): Promise<boolean> {
    const outcome = Promise.withResolvers<boolean>()
    const giveUp = (): void => outcome.resolve(false)
    // The timer also keeps a process without a server alive until the thread has answered.
    const timer = setTimeout(giveUp, PATIENCE_MS)
    signal?.addEventListener('abort', giveUp)
    work.then(() => outcome.resolve(true), this.options.report).then(giveUp)
    return outcome.promise.finally(() => {
      clearTimeout(timer)
      signal?.removeEventListener('abort', giveUp)
    })
  }
}
