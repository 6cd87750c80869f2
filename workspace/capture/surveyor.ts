import type { Stats } from 'node:fs'
import { homedir } from 'node:os'
import { dirname, resolve } from 'node:path'
import { ABSENT, type Content, same } from '../content.ts'
import { look, realPathOf, tryStat } from '../disk.ts'
import { eventsBetween, type GitEvent } from '../git/events.ts'
import { type Checkout, checkoutOf, type GitState } from '../git/repository.ts'
import type { Limits } from '../limits.ts'
import { contains, foldersAbove, pathIn } from '../paths.ts'
import type { BaselineUpdates } from '../store/baselines.ts'
import { WORTH } from '../store/contents.ts'
import type { Gap } from '../store/journal.ts'
import type { Store } from '../store/store.ts'
import { ctimeAt } from './copies.ts'
import { isOlderFile } from './stamps.ts'
import { type Findings, type Sighting, Survey } from './survey.ts'

/** Another process may wait for the store meanwhile. */
const COMMIT_EVERY_MS = 200

export interface Scan {
  startedAt: number
  /** There was no survey to compare with, so the sightings are those since the stored baseline, if they were asked for. */
  isFirst: boolean
  sightings: Sighting[]
  events: GitEvent[]
  /** What was checked out at the scan before, innermost repository first. */
  checkouts: Checkout[]
}

/** What a file tool or a restore has written. */
interface OwnWrite {
  content: Content
  ctimeMs: number | undefined
  /** The number of scans that had begun. */
  scans: number
}

/** Keeps the survey of one folder, with its baseline in the store, and lets one job at a time work on that folder. */
export class Surveyor {
  readonly root: string
  readonly #excluded: string[]
  readonly #isHome: boolean
  readonly #open = new Set<string>()
  readonly #ownWrites = new Map<string, OwnWrite>()
  readonly #usersChanges = new Map<string, number>()
  #states = new Map<string, GitState>()
  #queue: Promise<unknown> = Promise.resolve()
  #kept: { survey: Survey; store: Store; baseline: number } | undefined
  #refusal: Gap | undefined
  #scans = 0

  constructor(root: string, excluded: readonly string[]) {
    this.root = root
    const inside = excluded.map(realPathOf).filter((path) => contains(root, path))
    this.#excluded = inside.map((path) => pathIn(root, path))
    const isExcluded = inside.includes(root)
    this.#isHome = dirname(root) === root || contains(root, realPathOf(homedir())) || isExcluded
  }

  /** Why this folder is not compared. */
  get refusal(): Gap | undefined {
    return this.#isHome ? 'home' : this.#refusal
  }

  isReady(store: Store): boolean {
    return this.#kept?.store === store && store.baselines.idOf(this.root) === this.#kept.baseline
  }

  inTurn<T>(job: () => Promise<T>): Promise<T> {
    const result = this.#queue.then(job)
    this.#queue = result.catch(() => {})
    return result
  }

  /** Scans will reach a session's working directory, however deep it lies in an ignored folder. */
  reach(directory: string): void {
    for (const folder of foldersAbove(`${pathIn(this.root, directory)}/.`)) this.#open.add(folder)
  }

  /** What a path held when it was last seen or written. */
  contentAt(path: string): Content | undefined {
    return this.#ownWrites.get(path)?.content ?? this.#kept?.survey.contentAt(path)
  }

  /** What a file holds, if that is known without reading it. */
  recall(path: string, stats: Stats): Content | undefined {
    const own = this.#ownWrites.get(path)
    const isUnchanged = own ? own.ctimeMs === stats.ctimeMs : this.#kept?.survey.isUnchanged(path, stats)
    return isUnchanged ? this.contentAt(path) : undefined
  }

  isBlindAt(path: string): boolean {
    return this.#kept?.survey.isBlindAt(path) ?? true
  }

  /** The next scan will take this for nobody's change. */
  wrote(path: string, content: Content): void {
    if (this.refusal) return
    this.#ownWrites.set(path, { content, ctimeMs: ctimeAt(resolve(this.root, path)), scans: this.#scans })
  }

  noteUsersChange(path: string, at: number): void {
    this.#usersChanges.set(path, at)
  }

  hasUsersChange(path: string, since: number): boolean {
    return (this.#usersChanges.get(path) ?? 0) > since
  }

  /**
   * What has changed since the last scan, or why that cannot be told. Call it in turn. `refine` may add what it knows
   * of ignored files. `interruptedAt` asks for what has changed since a process died that was comparing this folder.
   */
  async scan(
    store: Store,
    limits: Limits,
    refine: (sightings: Sighting[]) => Sighting[],
    interruptedAt: number | undefined,
  ): Promise<Scan | Gap> {
    if (this.#isHome) return 'home'
    const [startedAt, number] = [Date.now(), ++this.#scans]
    const known = this.isReady(store) ? this.#kept?.survey : undefined
    const survey = known ?? new Survey(this.root, this.#excluded)
    const findings = await this.#walk(survey, store, limits).catch((error) => {
      this.#kept = undefined
      throw error
    })
    this.#refusal = typeof findings === 'string' ? findings : undefined
    if (typeof findings === 'string') {
      this.#kept = undefined
      store.baselines.drop(this.root)
      return findings
    }
    const checkouts = [...this.#states.values()]
      .map(checkoutOf)
      .sort((a, b) => b.repository.length - a.repository.length)
    const events = await this.#gitEvents(findings)
    const { updates } = findings
    const stored = known ? undefined : store.baselines.read(this.root)
    for (const path of stored?.keys() ?? []) if (!updates.has(path)) updates.set(path, undefined)
    const recovered = stored && interruptedAt !== undefined ? this.#since(stored, updates, interruptedAt) : []
    const sightings = this.#withoutOwnWrites(known ? refine(findings.sightings) : recovered, number)
    this.#kept = { survey, store, baseline: store.baselines.update(this.root, updates) }
    for (const [path, at] of this.#usersChanges) if (at < startedAt - limits.userMs) this.#usersChanges.delete(path)
    return { startedAt, isFirst: !known, sightings, events: known ? events : [], checkouts }
  }

  #walk(survey: Survey, { database, contents }: Store, limits: Limits): ReturnType<Survey['scan']> {
    database.commit()
    let committedAt = performance.now()
    return survey.scan({
      limits,
      // What an undo needs is never pruned for a copy of a file that is still on disk.
      room: {
        store: limits.storeBytes - contents.bytesWorth(WORTH.replaced),
        disk: Math.max(database.diskRoom().spare, 0) + database.usedBytes,
      },
      open: this.#open,
      keep(hash, bytes) {
        if (performance.now() > committedAt + COMMIT_EVERY_MS) {
          database.commit()
          committedAt = performance.now()
        }
        return contents.capture(hash, bytes)
      },
    })
  }

  async #gitEvents({ repositories, newWorktrees }: Findings): Promise<GitEvent[]> {
    const before = this.#states
    const states = await Promise.all(repositories.map((repository) => repository.state()))
    this.#states = new Map(states.map((state) => [state.repository, state]))
    const added = newWorktrees.map(
      ({ top }): GitEvent => ({ repository: top, kind: 'worktree', name: this.#states.get(top)?.branch ?? '' }),
    )
    return [...added, ...states.flatMap((state) => eventsBetween(before.get(state.repository) ?? state, state))]
  }

  /** A baseline has no ignored names, so a path that it lacks is new only if the file is. */
  #since(stored: ReadonlyMap<string, Content>, now: BaselineUpdates, since: number): Sighting[] {
    return [...now].flatMap(([path, found]): Sighting[] => {
      const [before, after] = [stored.get(path) ?? ABSENT, found ?? look(this.root, path, 0).content]
      const isUnseen = (!found && after.kind !== 'absent') || (before.kind === 'unknown' && after.kind === 'unknown')
      if (isUnseen || same(before, after)) return []
      const stats = before.kind === 'absent' ? tryStat(resolve(this.root, path)) : undefined
      const doubt = stats && isOlderFile(undefined, stats, since) ? 'moved-in' : undefined
      return [{ path, before, after, at: undefined, doubt }]
    })
  }

  /** A write that came during this scan may have been passed by it, and is left for the next to see. */
  #withoutOwnWrites(sightings: readonly Sighting[], scan: number): Sighting[] {
    const others = sightings.flatMap((sighting): Sighting[] => {
      const own = this.#ownWrites.get(sighting.path)
      if (!own) return [sighting]
      const isUnread = sighting.after.kind === 'unknown' && own.ctimeMs === ctimeAt(resolve(this.root, sighting.path))
      if (own.scans === scan || isUnread || same(own.content, sighting.after)) return []
      return [{ ...sighting, before: own.content }]
    })
    const seen = new Set(sightings.map(({ path }) => path))
    for (const [path, { content, scans }] of this.#ownWrites) {
      if (scans === scan) continue
      this.#ownWrites.delete(path)
      // Someone has put the path back as the survey had it.
      const now = seen.has(path) ? content : this.#kept?.survey.contentAt(path)
      const isKnown = now && now.kind !== 'unknown' && content.kind !== 'unknown'
      if (isKnown && !same(now, content))
        others.push({ path, before: content, after: now, at: ctimeAt(resolve(this.root, path)) })
    }
    return others
  }
}
