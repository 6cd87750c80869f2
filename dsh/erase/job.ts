/**
 * One erasure: a search of the whole home, and then one session after the other. The text is stored nowhere, so an
 * erasure that was cut short is finished by searching for it again. That is why a log is replaced last: until then it
 * leads to the spill files and to the cache's record.
 */
import type { WorkspaceFiles } from '../files/workspace-files.ts'
import type { Context } from '../types.ts'
import { warn } from '../warn.ts'
import { purgeCache } from './cache.ts'
import type { Erasure, ErasureSignal, Unfinished, Unreached } from './contract.ts'
import type { DiskOptions } from './disk.ts'
import { type Survey, sessionIdOf } from './folder.ts'
import type { LogLocks } from './locks.ts'
import { Mask } from './mask.ts'
import { causeOf } from './not-erased.ts'
import type { Scope } from './remainder.ts'
import { maskSchedules } from './schedules.ts'
import { DiskThread } from './thread.ts'

export interface JobOptions extends DiskOptions, Scope {
  /** Ends the search, or the erasure after the session that it is at. */
  signal: AbortSignal
}

export interface JobParts {
  ctx: Context
  locks: LogLocks
  workspaces: Pick<WorkspaceFiles, 'erase'>
  report(progress: ErasureSignal): void
}

const NEVER_SEARCHED: Unreached[] = [
  { where: 'workspace' },
  { where: 'settings' },
  { where: 'browser' },
  { where: 'provider' },
]

export class ErasureJob implements AsyncDisposable {
  readonly mask: Mask
  readonly scope: Scope
  readonly #disk: DiskThread
  /** By folder. Only the sessions in which something was found have a survey. */
  readonly #surveys = new Map<string, Survey | undefined>()
  readonly #unfinished: Unfinished[] = []
  #files: Unreached[] = []
  #names = 0
  #copies: Erasure['copies'] = { count: 0, last: [] }

  constructor(
    private readonly parts: JobParts,
    private readonly options: JobOptions,
  ) {
    const { only, signal, ...disk } = options
    this.mask = new Mask(options.sought)
    this.scope = options
    this.#disk = new DiskThread(disk)
  }

  /** Of `only`, those that the search did not come across. */
  get unknown(): string[] {
    const seen = new Set([...this.#surveys.keys()].map(sessionIdOf))
    return this.options.only?.filter((id) => !seen.has(id)) ?? []
  }

  /** Changes nothing. */
  async search(): Promise<void> {
    await this.#surveyNew((done, total) => this.parts.report({ phase: 'search', done, total }))
    this.#files = await this.#disk.ask('filesHolding', this.parts.ctx.get('schedule') !== undefined)
    await this.#eraseCopies(true)
  }

  async found(): Promise<Erasure> {
    const surveys = [...this.#surveys.values()].filter((survey) => survey !== undefined)
    const sessions: Erasure['sessions'] = []
    for (const { sessionId, title, count } of surveys) {
      if (count > 0) sessions.push({ sessionId, title, count, atWork: await this.parts.locks.isAtWork(sessionId) })
    }
    const left = surveys.flatMap(({ unchanged }) => unchanged)
    const inStructure = left.reduce((sum, { where, count = 0 }) => sum + (where === 'structure' ? count : 0), 0)
    const unchanged: Unreached[] = [
      ...(inStructure > 0 ? [{ where: 'structure' as const, count: inStructure }] : []),
      ...left.filter(({ where }) => where !== 'structure'),
      ...this.#files,
      ...(this.#names > 0 ? [{ where: 'names' as const, count: this.#names }] : []),
      ...NEVER_SEARCHED,
    ]
    return { count: sessions.reduce((sum, { count }) => sum + count, 0), sessions, copies: this.#copies, unchanged }
  }

  /** After a search. Never rejects: it answers what it could not do. */
  async erase(): Promise<Unfinished[]> {
    const { only } = this.options
    // A log may name an attachment by its masked name only once the file has that name.
    await this.#attempt(null, () => this.#disk.ask('renameAttached', true))
    const [failure] = this.#unfinished
    if (failure) return [...(await this.found()).sessions.map(({ sessionId }) => ({ ...failure, sessionId })), failure]
    let folders = [...this.#surveys.keys()]
    while (folders.length > 0) {
      await this.#eraseSessions(folders)
      folders = []
      // A fork that was made meanwhile has copied the text.
      await this.#attempt(null, async () => {
        folders = await this.#surveyNew()
      })
    }
    await this.#attempt(null, () => this.#eraseCopies(false))
    await this.#attempt(null, async () => {
      const cached = await this.#disk.ask('sweepCache')
      const left = new Set(this.#unfinished.map(({ sessionId }) => sessionId))
      for (const id of cached) {
        if (!left.has(id) && (only?.includes(id) ?? true)) await this.#purgeCache(id)
      }
      if (!only && left.size === 0) await this.#disk.ask('renameAttached', false)
    })
    return this.#unfinished
  }

  [Symbol.asyncDispose](): Promise<void> {
    return this.#disk.close()
  }

  /** Searches the sessions that this erasure has not yet seen, and returns their folders. */
  async #surveyNew(onProgress?: (done: number, total: number) => void): Promise<string[]> {
    const { only, signal } = this.options
    const { sessions } = this.parts.ctx
    const chosen = only && new Set(only)
    // DSH writes a log in batches. One that the disk does not take is found again when it is unloaded.
    const spoken = sessions.list().filter(({ surface }) => surface.nodes.length > 0)
    await Promise.allSettled(spoken.map((session) => sessions.flush(session)))
    const all = await this.#disk.ask('folders')
    const folders = all.filter((folder) => !this.#surveys.has(folder) && (chosen?.has(sessionIdOf(folder)) ?? true))
    for (const [index, folder] of folders.entries()) {
      signal.throwIfAborted()
      onProgress?.(index, folders.length)
      const survey = await this.#disk.ask('survey', folder)
      survey.count += await maskSchedules(this.parts.ctx, survey.sessionId, this.mask, true)
      this.#surveys.set(folder, survey.count > 0 || survey.unchanged.length > 0 ? survey : undefined)
    }
    return folders
  }

  async #eraseSessions(folders: readonly string[]): Promise<void> {
    const holding = folders.filter((folder) => this.#surveys.get(folder)?.count)
    for (const [index, folder] of holding.entries()) {
      this.parts.report({ phase: 'erase', done: index, total: holding.length })
      await this.#attempt(sessionIdOf(folder), () => this.#eraseSession(folder))
    }
  }

  async #eraseSession(folder: string): Promise<void> {
    const id = sessionIdOf(folder)
    await maskSchedules(this.parts.ctx, id, this.mask)
    if (this.#surveys.get(folder)?.inLogs === 0) return this.#disk.ask('maskSpills', folder)
    await this.parts.locks.hold(id, folder, async () => {
      try {
        await this.#disk.ask('stage', folder)
        await this.#disk.ask('maskSpills', folder)
        await this.#purgeCache(id)
        await this.#disk.ask('commit', folder)
      } finally {
        await this.#disk.ask('discardLeftovers', folder)
      }
      // A read of the old log meanwhile has filled the cache again.
      await this.#purgeCache(id)
    })
  }

  /** This DSH knows nothing of a record that another one has written since it started. */
  async #purgeCache(id: string): Promise<void> {
    if (!(await purgeCache(this.parts.ctx, id, this.mask))) await this.#disk.ask('dropCached', id)
  }

  async #eraseCopies(dryRun: boolean): Promise<void> {
    const { copies, last, names } = await this.parts.workspaces.erase(this.mask.needle.pattern, {
      sessions: this.options.only,
      dryRun,
    })
    this.#names = names
    this.#copies = { count: copies, last: [...new Set(last.map(({ path }) => this.mask.text(path)))] }
  }

  async #attempt(sessionId: string | null, step: () => Promise<void>): Promise<void> {
    const { signal } = this.options
    try {
      signal.throwIfAborted()
      await step()
    } catch (error) {
      const cause = signal.aborted ? 'interrupted' : causeOf(error)
      const isUnexplained = cause === 'failed' || cause === 'refused'
      if (isUnexplained) warn(`dsh-retcon could not erase ${sessionId ?? 'all'}: ${this.mask.text(String(error))}`)
      if (!this.#unfinished.some((one) => one.sessionId === sessionId)) this.#unfinished.push({ sessionId, cause })
    }
  }
}
