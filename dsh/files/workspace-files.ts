import { existsSync, realpathSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { MIB } from '../../workspace/limits.ts'
import { markersIn } from '../../workspace/restore/markers.ts'
import type { Erased, Erasure } from '../../workspace/store/erasure.ts'
import { Thread, workerFor } from '../../workspace/thread.ts'
import type { Options, Progress, Workspaces } from '../../workspace/workspaces.ts'
import { folderIn } from '../about.ts'
import type { Context, SessionHeader } from '../types.ts'
import { warn } from '../warn.ts'
import { Accounts } from './accounts.ts'
import { Capture } from './capture.ts'

export interface FileSettings {
  isOn: boolean
  /** Undefined while it is not known, and nothing may be pruned. */
  storeMiB: number | undefined
}

/** Why a session offers no restore. */
export type Unavailable = 'off' | 'remote' | 'no-workspace'

/** Below the time after which proxies give a request up. */
const HOLD_MS = 25_000

function isLocalFolder(ctx: Context, folder: string): boolean {
  const fs = ctx.get('fs')
  return !fs || fs.processPathFromHostPath(folder) !== undefined
}

/** The workspaces of this DSH's sessions, with capture hooked in. All of it ends with the plugin's context. */
export class WorkspaceFiles {
  readonly thread: Thread<Workspaces>
  readonly capture: Capture
  readonly accounts: Accounts
  readonly #listeners = new Set<(progress: Progress) => void>()
  readonly #folder: string
  #storeBytes = Number.POSITIVE_INFINITY
  #warned = ''

  constructor(
    private readonly ctx: Context,
    private readonly settings: () => FileSettings,
  ) {
    const own = folderIn(ctx)
    this.#folder = join(own, 'files')
    // A DSH home inside a workspace holds the logs, which no restore may touch.
    const options = (): Options => ({
      folder: this.#folder,
      excluded: [dirname(own)],
      limits: { storeBytes: this.#storeBytes },
    })
    this.thread = new Thread(
      () => workerFor({ role: 'workspaces', options: options() }),
      (progress) => {
        for (const listener of this.#listeners) listener(progress)
      },
    )
    ctx.effect(() => () => void this.thread.close())
    this.accounts = new Accounts(ctx)
    this.capture = new Capture(ctx, {
      accounts: this.accounts,
      thread: this.thread,
      isOn: (folder) => folder !== undefined && this.#isOn() && isLocalFolder(ctx, folder),
      report: (error) => this.report(error),
    })
  }

  /** The real path of a session's workspace. With capture off, what was captured before can still be restored. */
  placeOf({ cwd }: SessionHeader): { root?: string; unavailable?: Unavailable } {
    if (cwd !== undefined && !isLocalFolder(this.ctx, cwd)) return { unavailable: 'remote' }
    if (cwd === undefined || !existsSync(cwd)) return { unavailable: 'no-workspace' }
    return { root: realpathSync.native(cwd), ...(!this.#isOn() && { unavailable: 'off' }) }
  }

  /** Whether a restore may have been cut short. The store is not opened for this. */
  get mayHaveUnsettled(): boolean {
    return markersIn(this.#folder).length > 0
  }

  /** Deletes each stored copy of a file in which a pattern matches. */
  erase({ source, flags }: RegExp, options: Pick<Erasure, 'sessions' | 'dryRun'>): Promise<Erased> {
    return this.thread.ask('erase', { source, flags, ...options })
  }

  /** The next report of a restore in this session that says something other than `seen`. Null if none comes soon. */
  async nextProgress(
    sessionId: string,
    seen: number | undefined,
    signal?: AbortSignal,
  ): Promise<Omit<Progress, 'session'> | null> {
    const { promise, resolve } = Promise.withResolvers<Omit<Progress, 'session'> | null>()
    const listener = ({ session, done, total }: Progress) =>
      session === sessionId && done !== seen && resolve({ done, total })
    const timer = setTimeout(resolve, HOLD_MS, null).unref()
    signal?.addEventListener('abort', () => resolve(null))
    this.#listeners.add(listener)
    await promise
    clearTimeout(timer)
    this.#listeners.delete(listener)
    return promise
  }

  /** A fault that lasts would otherwise be printed for every call. */
  report({ message }: Error): void {
    if (message !== this.#warned && !this.thread.isClosed) warn(`dsh-retcon could not keep track of files: ${message}`)
    this.#warned = message
  }

  #isOn(): boolean {
    const { isOn, storeMiB } = this.settings()
    const storeBytes = (storeMiB ?? Number.POSITIVE_INFINITY) * MIB
    if (storeBytes !== this.#storeBytes && this.thread.isStarted)
      this.thread.ask('limit', { storeBytes }).catch(() => {})
    this.#storeBytes = storeBytes
    return isOn
  }
}
