import { existsSync, realpathSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { MIB } from '../../workspace/limits.ts'
import { WorkspaceThread } from '../../workspace/thread.ts'
import type { Progress } from '../../workspace/workspaces.ts'
import { homePath } from '../about.ts'
import type { Context, SessionHeader } from '../types.ts'
import { warn } from '../warn.ts'
import { Accounts } from './accounts.ts'
import { captureFiles } from './capture.ts'

export interface FileSettings {
  isOn: boolean
  /** Undefined while it is not known, and nothing may be pruned. */
  storeMiB: number | undefined
}

/** Why a session offers no restore. */
export type Bar = 'off' | 'remote' | 'no-workspace'

/** Whether the tools see this folder of this machine. */
function isLocalFolder(ctx: Context, folder: string): boolean {
  const fs = ctx.get('fs')
  return !fs || fs.processPathFromHostPath(folder) !== undefined
}

/** The workspaces of this DSH's sessions, with capture hooked in. All of it ends with the plugin's context. */
export class WorkspaceFiles {
  readonly thread: WorkspaceThread
  readonly accounts: Accounts
  readonly #ctx: Context
  readonly #settings: () => FileSettings
  readonly #listeners = new Set<(progress: Progress) => void>()
  #warned = ''

  constructor(ctx: Context, settings: () => FileSettings) {
    this.#ctx = ctx
    this.#settings = settings
    const own = homePath(ctx, 'retcon')
    // A DSH home inside a workspace holds the logs, which no restore may touch.
    this.thread = new WorkspaceThread({ folder: join(own, 'files'), excluded: [dirname(own)] }, (progress) => {
      for (const listener of this.#listeners) listener(progress)
    })
    ctx.effect(() => () => this.thread.close())
    this.accounts = new Accounts(ctx)
    captureFiles(ctx, {
      accounts: this.accounts,
      thread: this.thread,
      isOn: (folder) => folder !== undefined && this.#isOn() && isLocalFolder(ctx, folder),
      report: (error) => this.report(error),
    })
  }

  /** The real path of a session's workspace. With capture off, what was captured before can still be restored. */
  placeOf({ cwd }: SessionHeader): { root?: string; bar?: Bar } {
    if (cwd !== undefined && !isLocalFolder(this.#ctx, cwd)) return { bar: 'remote' }
    if (cwd === undefined || !existsSync(cwd)) return { bar: 'no-workspace' }
    return { root: realpathSync.native(cwd), ...(!this.#isOn() && { bar: 'off' }) }
  }

  /** Returns what ends the listening. */
  onProgress(listener: (progress: Progress) => void): () => void {
    this.#listeners.add(listener)
    return () => this.#listeners.delete(listener)
  }

  /** A fault that lasts would otherwise be printed for every call. */
  report({ message }: Error): void {
    if (message !== this.#warned && !this.thread.isClosed) warn(`dsh-retcon could not keep track of files: ${message}`)
    this.#warned = message
  }

  #isOn(): boolean {
    const { isOn, storeMiB } = this.#settings()
    this.thread.limitStore((storeMiB ?? Number.POSITIVE_INFINITY) * MIB)
    return isOn
  }
}
