/**
 * Records what tools do to files. A file tool names its path. For a command, the workspace is scanned whenever one
 * starts or ends, so that between two scans the same commands were running throughout, and once more when its changes
 * stop being sure.
 */
import type { Stats } from 'node:fs'
import { resolve } from 'node:path'
import { type Content, isFolderPath, same } from '../content.ts'
import { isAnotherProcess } from '../disk.ts'
import { Checkouts } from '../git/checkouts.ts'
import type { Limits } from '../limits.ts'
import { contains, pathIn } from '../paths.ts'
import type { Watch } from '../store/journal.ts'
import { prune } from '../store/pruning.ts'
import type { Store, StoreLender } from '../store/store.ts'
import { attribute, attributeInterrupted } from './attribution.ts'
import { type Copy, keep } from './copies.ts'
import { type Account, type Command, foldersOf, Run } from './run.ts'
import type { Sighting } from './survey.ts'
import { Surveyor } from './surveyor.ts'

/** By absolute path, what a restore is about to write. Once it has, the entry holds the content. */
export type Writes = Map<string, Content | undefined>

/** A survey costs memory, and can be made again. */
const MAX_IDLE_SURVEYORS = 8

export class Recorder {
  readonly #surveyors = new Map<string, Surveyor>()
  /** By the caller's ticket, oldest first. */
  readonly #runs = new Map<string, Run>()
  readonly #restores = new Set<Writes>()
  /** How many jobs are under way that have put copies in the store which nothing holds yet. */
  #busy = 0
  #hasGivenUp = false

  constructor(
    private readonly lender: StoreLender,
    private readonly excluded: readonly string[],
    private readonly limits: () => Limits,
  ) {}

  /** Makes the first scan ahead of need, and gives a workspace that was too large another chance. */
  async prepare(account: Omit<Account, 'call'>): Promise<void> {
    await this.lender.use(({ contents }) => contents.family(account.family, account.session))
    for (const surveyor of this.#surveyorsFor(account)) {
      if (!(await surveyor.inTurn(() => this.lender.use((store) => surveyor.isReady(store)))))
        await this.#scan(surveyor)
    }
  }

  async beforeWrite(ticket: string, account: Account, absolute: string): Promise<void> {
    await this.lender.use((store) => {
      const run = this.#runs.get(ticket) ?? new Run(account, undefined, store)
      this.#runs.set(ticket, run)
      for (const [path, copy] of run.expectWrite(absolute, this.limits().fileBytes))
        this.#notice(store, run, path, copy)
    })
  }

  async beforeCommand(ticket: string, account: Account, command: Command): Promise<void> {
    const run = await this.lender.use((store) => new Run(account, command, store))
    this.#runs.set(ticket, run)
    for (const surveyor of this.#surveyorsFor(account)) {
      if (!surveyor.refusal) {
        await this.#scanAround(surveyor, (store) => {
          if (this.#runs.get(ticket) !== run || run.gap === 'late' || surveyor.refusal) return
          run.watched.add(surveyor.root)
          store.journal.watch(run.id, surveyor.root)
          run.copyIgnored(surveyor, this.limits().fileBytes)
        })
      }
      run.gap ??= surveyor.refusal
    }
    run.startedAt = Date.now()
    if (!run.isShell) return
    // Without this scan, a later change in the same folder would hide how early a file was deleted.
    const scanOnce = (): unknown => run.endedAt === undefined && this.#scanAll([...run.watched]).catch(() => {})
    setTimeout(scanOnce, this.limits().sureMs).unref()
  }

  /** The command goes ahead without the scan before it, so that nothing can be said of it. */
  giveUp(ticket: string): void {
    const run = this.#runs.get(ticket)
    if (!run) return
    run.gap = 'late'
    run.watched.clear()
  }

  async after(ticket: string): Promise<void> {
    const run = this.#runs.get(ticket)
    if (!run || run.endedAt !== undefined) return
    run.endedAt = Date.now()
    try {
      for (const folder of [...run.watched])
        await this.#scanAround(this.#surveyorOf(folder), () => run.watched.delete(folder))
      await this.lender.use(async (store) => {
        // A run that began in a store which has since been replaced counts as not captured.
        if (!store.database.isSameFileAs(run.store.database)) return
        if (run.isCommand)
          for (const removal of run.unseenRemovals()) run.record(store, { ...removal, source: 'shell' })
        else await this.#recordWrites(store, run)
        store.journal.endRun(run.id, run.gap)
      })
    } finally {
      this.#runs.delete(ticket)
    }
  }

  /** Brings the journal up to date for those of these calls whose commands still run, or were cut short by a crash. */
  async catchUp(calls: readonly string[]): Promise<void> {
    const watches = await this.lender.use(({ journal }) => journal.watches())
    const own = watches.filter(({ call, pid }) => calls.includes(call) && !isAnotherProcess(pid))
    await this.#scanAll(own.map(({ folder }) => folder))
  }

  /** What a file of a workspace holds, if that is known without reading it. */
  recall(root: string, path: string, stats: Stats): Content | undefined {
    return this.#surveyors.get(root)?.recall(path, stats)
  }

  /** Runs a job that puts copies in the store before anything holds them. */
  async unpruned<T>(job: () => Promise<T>): Promise<T> {
    this.#busy++
    try {
      return await job()
    } finally {
      if (--this.#busy === 0 && this.#hasGivenUp) await this.#freeUnused().catch(() => {})
    }
  }

  /** Runs a job that writes files, and keeps those from being taken for the work of a command or of the user. */
  writing<T>(root: string, job: (writes: Writes) => Promise<T>): Promise<T> {
    return this.#surveyorOf(root).inTurn(async () => {
      const writes: Writes = new Map()
      this.#restores.add(writes)
      try {
        return await job(writes)
      } finally {
        this.#restores.delete(writes)
        for (const [absolute, content] of writes) if (content) this.#wrote(absolute, content)
      }
    })
  }

  /** Runs a job that deletes what nothing holds. While that is not safe, it is left for the next time. */
  async whenIdle(job: (store: Store) => void): Promise<void> {
    await this.lender.use((store) => this.#busy === 0 && job(store))
  }

  /** Lets go of the user's versions that no call has replaced, and keeps the store within its limit. */
  prune(root: string): Promise<void> {
    return this.whenIdle((store) => {
      const watches = store.journal.watches()
      // Another process may have yet to see that its command has changed a file.
      const released = watches.some(({ pid }) => isAnotherProcess(pid)) ? [] : store.baselines.takeReleased()
      if (released.length > 0) store.contents.sweep(released)
      const limit = this.limits().storeBytes
      if (store.database.usedBytes > limit) prune(store, limit, [root, ...watches.map(({ folder }) => folder)])
    })
  }

  async #recordWrites(store: Store, run: Run): Promise<void> {
    const checkouts = new Checkouts()
    for (const write of run.writes(store, this.limits().fileBytes)) {
      const absolute = resolve(run.root, write.path)
      this.#wrote(absolute + (isFolderPath(write.path) ? '/' : ''), write.after)
      const checkout = run.folderOf(absolute) ? await checkouts.around(absolute) : undefined
      run.record(store, { ...write, source: 'tool', checkout })
    }
  }

  /** A file tool's copy may show a change that no scan has seen, and that the tool is about to cover up. */
  #notice(store: Store, run: Run, path: string, copy: Copy): void {
    const absolute = resolve(run.root, path)
    for (const surveyor of isFolderPath(path) ? [] : this.#surveyorsAround(absolute)) {
      const own = pathIn(surveyor.root, absolute)
      const before = surveyor.contentAt(own)
      if (!before || before.kind === 'unknown' || copy.content.kind === 'unknown' || same(before, copy.content))
        continue
      const running = this.#running()
      const after = running.length > 0 ? keep(store, run.family, copy) : copy.content
      const sightings = [{ path: own, before, after, at: copy.ctimeMs }]
      const scan = { startedAt: Date.now(), isFirst: false, sightings, events: [], checkouts: [] }
      attribute(store, surveyor, scan, running, this.limits())
      surveyor.wrote(own, after)
    }
  }

  /** `absolute` ends in `/` for a folder. */
  #wrote(absolute: string, content: Content): void {
    for (const surveyor of this.#surveyorsAround(absolute)) {
      surveyor.wrote(pathIn(surveyor.root, absolute) + (isFolderPath(absolute) ? '/' : ''), content)
    }
  }

  #running(): Run[] {
    return [...this.#runs.values()].filter(({ watched }) => watched.size > 0)
  }

  async #scanAll(folders: readonly string[]): Promise<void> {
    for (const folder of new Set(folders)) await this.#scan(this.#surveyorOf(folder))
  }

  /** Ends a stretch of time for all that watch these files, and calls `then` before the next can be scanned. */
  async #scanAround(surveyor: Surveyor, then: (store: Store) => void): Promise<void> {
    const { root } = surveyor
    const folders = new Set(this.#running().flatMap(({ watched }) => [...watched]))
    const near = [...folders].filter((other) => other !== root && (contains(other, root) || contains(root, other)))
    await Promise.allSettled(near.map((folder) => this.#scan(this.#surveyorOf(folder))))
    await this.#scan(surveyor, then)
  }

  #scan(surveyor: Surveyor, then?: (store: Store) => void): Promise<void> {
    const job = async (store: Store): Promise<void> => {
      await this.#compare(store, surveyor)
      then?.(store)
    }
    return this.unpruned(() => surveyor.inTurn(() => this.lender.use(job)))
  }

  async #compare(store: Store, surveyor: Surveyor): Promise<void> {
    const limits = this.limits()
    const watchers = (): Run[] => this.#running().filter(({ watched }) => watched.has(surveyor.root))
    const interrupted = this.#interrupted(store, surveyor.root)
    const refine = (sightings: Sighting[]): Sighting[] =>
      watchers().reduce((refined, run) => run.refine(store, refined, surveyor, limits.fileBytes), sightings)
    const scan = await surveyor.scan(store, limits, refine, interrupted[0]?.since)
    for (const watch of interrupted) store.journal.unwatch(watch)
    if (typeof scan === 'string' || scan.isFirst) {
      for (const run of watchers()) run.gap ??= typeof scan === 'string' ? scan : 'uncaptured'
      if (typeof scan !== 'string') attributeInterrupted(store, scan, interrupted)
      else if (scan !== 'home') this.#hasGivenUp = true
      return
    }
    const sightings = scan.sightings.filter(({ path }) => !this.#isBeingWritten(surveyor.root, path))
    const running = this.#running().filter((run) => store.database.isSameFileAs(run.store.database))
    attribute(store, surveyor, { ...scan, sightings }, running, limits)
  }

  #interrupted({ journal }: Store, root: string): Watch[] {
    const alive = new Set([...this.#runs.values()].map(({ id }) => id))
    return journal
      .watches()
      .filter(({ run, folder, pid }) => folder === root && !alive.has(run) && !isAnotherProcess(pid))
  }

  #isBeingWritten(root: string, path: string): boolean {
    const absolute = resolve(root, path)
    const key = absolute + (isFolderPath(path) ? '/' : '')
    return (
      [...this.#restores].some((writes) => writes.has(key)) ||
      [...this.#runs.values()].some((run) => run.isWriting(absolute))
    )
  }

  /** After a scan that gave up, the disk gets back what the scan took. */
  #freeUnused(): Promise<void> {
    this.#hasGivenUp = false
    return this.lender.use(({ contents, database }) => {
      contents.sweep()
      database.shrink()
    })
  }

  #surveyorsAround(absolute: string): Surveyor[] {
    return [...this.#surveyors.values()].filter(({ root }) => contains(root, absolute))
  }

  #surveyorsFor(account: Pick<Account, 'root' | 'directory'>): Surveyor[] {
    const surveyors = foldersOf(account).map((folder) => this.#surveyorOf(folder))
    if (account.directory !== undefined) surveyors.at(-1)?.reach(account.directory)
    return surveyors
  }

  #surveyorOf(root: string): Surveyor {
    const surveyor = this.#surveyors.get(root) ?? new Surveyor(root, this.excluded)
    this.#surveyors.delete(root)
    this.#surveyors.set(root, surveyor)
    const inUse = new Set([root, ...[...this.#runs.values()].flatMap(({ folders }) => folders)])
    const idle = [...this.#surveyors.keys()].filter((folder) => !inUse.has(folder))
    if (this.#busy === 0) for (const folder of idle.slice(0, -MAX_IDLE_SURVEYORS)) this.#surveyors.delete(folder)
    return surveyor
  }
}
