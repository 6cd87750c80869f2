/**
 * A restore is a transaction whose commit is the caller's record of it. First the files that it will replace and its
 * intent go to the store, then the files are written, and then the caller records it and settles it. One that is never
 * recorded is rolled back, at once or at the next start.
 */
import { randomUUID } from 'node:crypto'
import { resolve } from 'node:path'
import type { Writes } from '../capture/recorder.ts'
import type { Owner } from '../capture/run.ts'
import { isFolderPath, same } from '../content.ts'
import { look, tryStat } from '../disk.ts'
import { Pace } from '../pace.ts'
import { WORTH } from '../store/contents.ts'
import type { Manifest, Rewrite } from '../store/manifests.ts'
import type { Store } from '../store/store.ts'
import { isOfAnotherProcess, mark, markersIn, unmark } from './markers.ts'
import type { Plan } from './plan.ts'
import type { Itinerary } from './steps.ts'
import type { Decision, Verdict } from './verdict.ts'
import { type Failure, type Writing, writeAll } from './write.ts'

export interface Restored {
  /** For `settle`. */
  id: string
  /** The hash of what was done. */
  manifest: string
  restored: Verdict[]
  skipped: Verdict[]
}

export interface Unsettled {
  id: string
  session: string | undefined
  /** Undefined when it was cut short before it could have been recorded. */
  manifest: string | undefined
}

export interface Job {
  store: Store
  plan: Plan
  writes: Writes
  storeBytes: number
}

/** Each file is copied, drafted and put in its place. */
const STAGES = 3

const keyOf = (root: string, path: string): string => resolve(root, path) + (isFolderPath(path) ? '/' : '')

export class Restorer {
  readonly #running = new Set<string>()

  constructor(private readonly folder: string) {}

  /** A rehearsal does all that can refuse a restore, and changes no file. After a throw, the restore is `unsettled`. */
  async restore(
    job: Job,
    owner: Owner,
    itinerary: Itinerary,
    report: (done: number, total: number) => void,
    isRehearsal: boolean,
  ): Promise<Restored> {
    const { store, plan } = job
    const id = randomUUID()
    const total = plan.writes().filter(({ path }) => !isFolderPath(path)).length
    let stages = 0
    const advance = (): void => report(Math.floor(++stages / STAGES), total)
    const family = store.contents.family(owner.family, owner.session)
    const failures = await keepCopies(job, family, advance)
    const rewrites = plan.writes().filter(({ path }) => !failures.has(path))
    const lastChange = store.journal.lastChange()
    const intent: Manifest = { id, session: owner.session, root: plan.root, lastChange, rewrites }
    mark(this.folder, id)
    store.database.durably(() => store.manifests.intend(intent, family))
    this.#running.add(id)
    try {
      for (const [path, failure] of await write(job, id, rewrites, advance, isRehearsal)) failures.set(path, failure)
      const done = plan.decisions.flatMap(({ path, rewrite }) =>
        rewrite && !failures.has(path) && !isRehearsal ? [rewrite] : [],
      )
      const manifest = store.manifests.conclude({
        ...intent,
        rewrites: done,
        missed: missedOf(itinerary, done),
        dormant: itinerary.dormant,
      })
      store.database.commit()
      const verdicts = plan.verdicts().map((verdict) => failed(verdict, failures.get(verdict.path)))
      return { id, manifest, restored: verdicts.filter(({ why }) => !why), skipped: verdicts.filter(({ why }) => why) }
    } catch (error) {
      this.#running.delete(id)
      throw error
    }
  }

  /** Those that nobody is going to settle: of a process that has died, or of a failure in this one. */
  unsettled({ manifests }: Store): Unsettled[] {
    return markersIn(this.folder)
      .filter((marker) => !this.#running.has(marker.restore) && !isOfAnotherProcess(this.folder, marker))
      .map(({ restore: id }) => {
        const found = manifests.byId(id)
        return { id, session: found?.manifest.session, manifest: found?.hash ?? undefined }
      })
  }

  /** From now on it is among the `unsettled`, until it is forgotten. */
  abandon(id: string): void {
    this.#running.delete(id)
  }

  forget(id: string): void {
    unmark(this.folder, id)
    this.#running.delete(id)
  }

  /** Writes a plan that takes a restore back. It can itself be cut short and run again. */
  async rollBack(job: Job, { id, session }: Manifest): Promise<void> {
    const { store, plan } = job
    // The disk may be full, and the store has what the restore wrote: only what was changed since is copied.
    const isNew = ({ before }: Rewrite): boolean =>
      before.kind === 'file' && store.contents.sizeOf(before.hash) === undefined
    if (plan.writes().some(isNew)) await keepCopies(job, store.contents.family(session, session), () => {})
    store.database.commit()
    await write(job, id, plan.writes(), () => {}, false)
    store.manifests.withdraw(id)
    store.database.commit()
    this.forget(id)
  }
}

async function write(
  { store, plan, writes }: Job,
  id: string,
  rewrites: readonly Rewrite[],
  advance: () => void,
  isRehearsal: boolean,
): Promise<Map<string, Failure>> {
  const { root, fileBytes } = plan
  const writing: Writing = { root, fileBytes, contents: store.contents, id, advance }
  for (const { path } of rewrites) writes.set(keyOf(root, path), undefined)
  const failures = await writeAll(writing, rewrites, isRehearsal)
  for (const { path, after } of rewrites) if (!isRehearsal && !failures.has(path)) writes.set(keyOf(root, path), after)
  return failures
}

/** Returns the paths that are no longer as planned, or whose last copy there is no room for. */
async function keepCopies(
  { store: { contents, database }, plan, storeBytes }: Job,
  family: number,
  advance: () => void,
): Promise<Map<string, Failure>> {
  const pace = new Pace()
  const failures = new Map<string, Failure>()
  let room: number | undefined

  function keep({ path, replacesLastCopy }: Decision, { before, after }: Rewrite): Failure | undefined {
    if (after.kind === 'file') contents.hold(family, after.hash, WORTH.captured)
    if (before.kind !== 'file') return undefined
    const isStored = contents.get(before.hash) !== undefined
    if (replacesLastCopy) {
      const size = tryStat(resolve(plan.root, path))?.size ?? 0
      room ??= storeBytes - contents.bytesWorth(WORTH.lastCopy)
      if (size > room || (!isStored && 2 * size > database.diskRoom().free)) return { why: 'no-room' }
      room -= size
    }
    if (!isStored) {
      const { content, bytes } = look(plan.root, path, plan.fileBytes)
      if (!bytes || !same(content, before)) return { why: 'changed' }
      contents.put(before.hash, bytes)
    }
    contents.hold(family, before.hash, replacesLastCopy ? WORTH.lastCopy : WORTH.replaced)
    return undefined
  }

  for (const decision of plan.decisions) {
    const { path, rewrite } = decision
    if (!rewrite || isFolderPath(path) || same(rewrite.before, rewrite.after)) continue
    const failure = keep(decision, rewrite)
    if (failure) failures.set(path, failure)
    advance()
    if (pace.due) await pace.rest()
  }
  return failures
}

/** The steps of the files that an undo has had to leave. */
function missedOf({ steps }: Itinerary, done: readonly Rewrite[]): Rewrite[] {
  const taken = new Set(done.map(({ path }) => path))
  const left = new Set(steps.flatMap(({ path, isReversal }) => (isReversal && !taken.has(path) ? [path] : [])))
  return steps
    .filter(({ path, apart }) => left.has(path) && !apart)
    .map(({ path, before, after, source, effects, checkout }) => ({ path, before, after, source, effects, checkout }))
}

function failed(verdict: Verdict, failure: Failure | undefined): Verdict {
  if (!failure || verdict.why) return verdict
  const { unsure, ...row } = verdict
  return { ...row, ...failure, status: failure.why === 'changed' ? 'conflict' : 'unavailable' }
}
