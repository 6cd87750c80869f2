/** Tells the workspace of each tool call. Whatever goes wrong here, the call runs, and its result is untouched. */
import { realpath } from 'node:fs/promises'
import { resolve } from 'node:path'
import type { FsTarget } from '@deepseek-ai/dsh-fs'
import type { ToolExecution } from '@deepseek-ai/dsh-tools'
import type { Account } from '../../workspace/capture/recorder.ts'
import { contains } from '../../workspace/disk.ts'
import type { Gap } from '../../workspace/store/journal.ts'
import type { WorkspaceThread } from '../../workspace/thread.ts'
import type { Context } from '../types.ts'
import type { Accounts } from './accounts.ts'
import { goesOn, isCommand, workdirOf } from './tools.ts'

/** The longest that a call waits for a capture, before or after it runs. */
const PATIENCE_MS = 10_000

export interface CaptureOptions {
  accounts: Accounts
  thread: WorkspaceThread
  /** Asked for each turn and each call, with the session's folder. */
  isOn(folder: string | undefined): boolean
  report(error: Error): void
}

interface Run {
  ticket: string
  exec: ToolExecution
  accountOf(): Promise<Account>
  /** Once the workspace has been told of it. */
  account?: Promise<Account>
}

export function captureFiles(ctx: Context, { accounts, thread, isOn, report }: CaptureOptions): void {
  const runs = new Map<symbol, Run>()
  let tickets = 0

  /** False if the work failed, took too long or was not waited for. */
  async function patiently(work: Promise<unknown>, signal?: AbortSignal): Promise<boolean> {
    const outcome = Promise.withResolvers<boolean>()
    const giveUp = (): void => outcome.resolve(false)
    // The timer also keeps a process without a server alive until the thread has answered.
    const timer = setTimeout(giveUp, PATIENCE_MS)
    signal?.addEventListener('abort', giveUp)
    work.then(() => outcome.resolve(true), report).then(giveUp)
    return outcome.promise.finally(() => {
      clearTimeout(timer)
      signal?.removeEventListener('abort', giveUp)
    })
  }

  async function before(run: Run, tell: (account: Account) => Promise<void>): Promise<void> {
    run.account ??= run.accountOf()
    if (await patiently(run.account.then(tell), run.exec.signal)) return
    run.account.then(() => thread.ask('giveUp', run.ticket)).catch(report)
  }

  const beforeCommand = (run: Run): Promise<void> =>
    before(run, (account) => thread.ask('beforeCommand', run.ticket, account))

  async function after({ ticket, exec }: Run, account: Promise<Account>, result: unknown): Promise<void> {
    const { root, family } = await account
    await thread.ask('after', ticket, isCommand(exec.name) ? await gapOf(exec, root, result) : undefined)
    thread.ask('prune', root, family).catch(report)
  }

  async function gapOf(
    { agent, arguments: input }: ToolExecution,
    root: string,
    result: unknown,
  ): Promise<Gap | undefined> {
    if (goesOn(result)) return 'background'
    const directory = resolve(
      (agent && ctx.get('workingDirectory')?.get(agent.session)) ?? root,
      workdirOf(input) ?? '',
    )
    return contains(root, await realpath(directory).catch(() => root)) ? undefined : 'elsewhere'
  }

  async function beforeWrite<T>(target: FsTarget, actor: object | undefined, next: () => T): Promise<Awaited<T>> {
    const intent = await next()
    const run = actor && 'token' in actor ? runs.get(actor.token as symbol) : undefined
    if (run && isOn(run.exec.agent?.session.header.cwd)) {
      await before(run, (account) => thread.ask('beforeWrite', run.ticket, account, pathOf(target)))
    }
    return intent
  }

  const pathOf = (target: FsTarget): string => ctx.get('fs')?.processPath(target) ?? target.displayPath

  ctx.on(
    'session/event',
    (session, event) => {
      if (event.type !== 'turn/start' || session.header.origin === 'subagent' || !isOn(session.header.cwd)) return
      accounts
        .ownerOf(session)
        .then(({ root, family }) => thread.ask('prepare', root, family).then(() => thread.ask('prune', root, family)))
        .catch(report)
    },
    { global: true },
  )
  // First in line, so that waiting for a capture does not count against the tool's own time limit.
  ctx.on(
    'tools/execute',
    async (exec, next) => {
      const accountOf = accounts.enter(exec)
      if (!accountOf) return next()
      const run: Run = { ticket: String(++tickets), exec, accountOf }
      runs.set(exec.token, run)
      if (isCommand(exec.name) && isOn(exec.agent?.session.header.cwd)) await beforeCommand(run)
      let result: Awaited<ReturnType<typeof next>> | undefined
      try {
        result = await next()
        return result
      } finally {
        runs.delete(exec.token)
        if (run.account) await patiently(after(run, run.account, result))
      }
    },
    { global: true, prepend: true },
  )
  // A command that wants more access asks from inside its call. What the user does before answering is not its work.
  ctx.on(
    'approval/request',
    async ({ agent, callId }, next) => {
      const run = [...runs.values()].find(({ exec }) => exec.agent === agent && exec.callId === callId)
      if (!run?.account || !isCommand(run.exec.name)) return next()
      await patiently(thread.ask('after', run.ticket))
      const outcome = await next()
      // The call may have been stopped meanwhile.
      if (runs.has(run.exec.token)) await beforeCommand(Object.assign(run, { ticket: String(++tickets) }))
      return outcome
    },
    { global: true, prepend: true },
  )
  // DSH's own listeners answer without calling the next.
  ctx.on('fs/write-intent', beforeWrite, { global: true, prepend: true })
  ctx.on('fs/edit-intent', beforeWrite, { global: true, prepend: true })
}
