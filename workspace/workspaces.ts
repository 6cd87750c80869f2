import { Recorder, type Writes } from './capture/recorder.ts'
import type { Account, Command, Owner } from './capture/run.ts'
import { type Changes, type Comparison, changesOf } from './changes.ts'
import { isFolderPath, reversed } from './content.ts'
import { codeOf } from './disk.ts'
import { Checkouts } from './git/checkouts.ts'
import type { GitEvent } from './git/events.ts'
import { LIMITS, type Limits } from './limits.ts'
import { type Difference, differencesOf } from './restore/differing.ts'
import { Versions } from './restore/outcome.ts'
import { Plan, type PlanOptions } from './restore/plan.ts'
import { type Job, type Restored, Restorer, type Unsettled } from './restore/restorer.ts'
import { type Destination, type Itinerary, itineraryOf } from './restore/steps.ts'
import type { Choice, Verdict } from './restore/verdict.ts'
import { isDiskFull, removeDrafts } from './restore/write.ts'
import { hasStore, isDamage, isStoreFull } from './store/database.ts'
import { type Erased, type Erasure, erase } from './store/erasure.ts'
import type { Gap } from './store/journal.ts'
import { setPoints } from './store/points.ts'
import { forgetSessions, sessionsIn } from './store/pruning.ts'
import { type Store, StoreLender } from './store/store.ts'
import { onThisThread, type Texts } from './text/texts.ts'

export interface Options {
  folder: string
  /** Folders that are never compared, such as the host's own data. */
  excluded: string[]
  limits?: Partial<Limits>
}

export interface Progress {
  session: string
  done: number
  total: number
}

/** What a list of files cannot show. */
export interface Unlisted {
  gaps: Gap[]
  git: GitEvent[]
}

export interface Preview extends Unlisted {
  verdicts: Verdict[]
  diff?: string
}

export type Restore = Restored & Unlisted

/** A restore that changed nothing. */
export interface Aborted {
  aborted: 'disk-full' | 'store'
  detail: string
}

/** The room's one door. All that goes in and out is plain data, so that it can run on another thread. */
export class Workspaces {
  readonly #folder: string
  readonly #lender: StoreLender
  readonly #recorder: Recorder
  readonly #restorer: Restorer
  #limits: Limits

  constructor(
    { folder, excluded, limits }: Options,
    private readonly report: (progress: Progress) => void = () => {},
    private readonly texts: Texts = onThisThread,
  ) {
    this.#folder = folder
    this.#limits = { ...LIMITS, ...limits }
    this.#lender = new StoreLender(folder)
    this.#recorder = new Recorder(this.#lender, [folder, ...excluded], () => this.#limits)
    this.#restorer = new Restorer(folder)
  }

  limit(limits: Partial<Limits>): void {
    this.#limits = { ...this.#limits, ...limits }
  }

  /** Gets ready for the commands of a turn. */
  prepare(account: Omit<Account, 'call'>): Promise<void> {
    return this.#recorder.prepare(account)
  }

  /** Before a tool writes a path that it names. `ticket` is the caller's name for this run of the tool. */
  beforeWrite(ticket: string, account: Account, absolute: string): Promise<void> {
    return this.#recorder.beforeWrite(ticket, account, absolute)
  }

  /** Before a tool runs that may write anywhere. */
  beforeCommand(ticket: string, account: Account, command: Command): Promise<void> {
    return this.#recorder.beforeCommand(ticket, account, command)
  }

  giveUp(ticket: string): void {
    this.#recorder.giveUp(ticket)
  }

  /** Once the tool has ended, and any job that it started. */
  after(ticket: string): Promise<void> {
    return this.#recorder.after(ticket)
  }

  /** `root` is the workspace in use. */
  prune(root: string): Promise<void> {
    return this.#recorder.prune(root)
  }

  /** The calls that lead to each named point of a session, whose files are to stay restorable. */
  setPoints({ family, session }: Owner, points: string[][]): Promise<void> {
    return this.#read((store) => setPoints(store, session, store.contents.family(family, session), points))
  }

  sessions(): Promise<string[]> {
    return this.#read(sessionsIn)
  }

  /** Lets go of what only these sessions could use. */
  forget(sessions: string[]): Promise<void> {
    return this.#recorder.whenIdle((store) => forgetSessions(store, sessions))
  }

  async erase(erasure: Erasure): Promise<Erased> {
    if (!hasStore(this.#folder)) return { copies: 0, last: [], names: 0 }
    return this.#recorder.unpruned(() =>
      this.#read((store) => erase(store, this.#folder, this.#limits.fileBytes, erasure)),
    )
  }

  changedBy(calls: string[]): Promise<[call: string, path: string][]> {
    return this.#read(({ journal }) =>
      journal.changesOf(calls).flatMap(({ call, path }) => (isFolderPath(path) ? [] : [[call, path]])),
    )
  }

  async changes(comparison: Comparison, diffOf?: string): Promise<Changes> {
    await this.#catchUp([...comparison.from, ...comparison.to].map(({ call }) => call))
    return this.#read((store) => changesOf(store, new Versions(store.contents, this.texts), comparison, diffOf))
  }

  /** With `isGoingOn`, a turn starts there, and what the user has put in order by hand counts as restored from now on. */
  differing(root: string, destination: Destination, isGoingOn = false): Promise<Difference[]> {
    return this.#travel(destination, async (store, { steps }) => {
      const recall = this.#recorder.recall.bind(this.#recorder, root)
      const workspace = { root, fileBytes: this.#limits.fileBytes, recall }
      const { differences, inPlace } = await differencesOf(store, workspace, steps)
      const effects = isGoingOn ? inPlace.flatMap((step) => step.effects) : []
      for (const [change, onDisk] of effects) store.journal.setOnDisk(change, onDisk)
      return differences
    })
  }

  preview(root: string, destination: Destination, choice: Choice, diffOf?: string): Promise<Preview> {
    return this.#travel(destination, async (store, { steps, gaps, git }) => {
      const plan = await this.#plan(store, { root, diffOf }).draw(steps, choice)
      return { verdicts: plan.verdicts(), gaps, git, ...(diffOf !== undefined && { diff: plan.diff }) }
    })
  }

  /** Record its manifest, and then `settle` it. */
  restore(owner: Owner, destination: Destination, choice: Choice): Promise<Restore | Aborted> {
    return this.#restore(owner, destination, choice, false)
  }

  /** Whether a restore would be refused. No file changes. */
  async rehearse(owner: Owner, destination: Destination, choice: Choice): Promise<Aborted | undefined> {
    const outcome = await this.#restore(owner, destination, choice, true)
    if ('aborted' in outcome) return outcome
    await this.settle(outcome.id, false)
    return undefined
  }

  unsettled(): Promise<Unsettled[]> {
    return this.#read((store) => this.#restorer.unsettled(store))
  }

  /** Keeps a restore that was recorded. Any other is rolled back, but for what was changed since. */
  async settle(id: string, isRecorded: boolean): Promise<void> {
    this.#restorer.abandon(id)
    const manifest = isRecorded ? undefined : await this.#read(({ manifests }) => manifests.byId(id)?.manifest)
    if (!manifest) return this.#restorer.forget(id)
    const { root, rewrites } = manifest
    const paths = rewrites.map(({ path }) => path)
    removeDrafts(root, id, paths)
    const rollBack = async (store: Store): Promise<void> => {
      const plan = await this.#planToWrite(store, { root, isUnconditional: true }).draw(rewrites.map(reversed), {})
      await this.#writing(store, plan, (job) => this.#restorer.rollBack(job, manifest))
    }
    await this.#recorder.unpruned(() => this.#lender.use(rollBack))
  }

  close(): void {
    this.#lender.close()
  }

  async #restore(
    owner: Owner,
    destination: Destination,
    choice: Choice,
    isRehearsal: boolean,
  ): Promise<Restore | Aborted> {
    const { root, session } = owner
    const report = (done: number, total: number): unknown => isRehearsal || this.report({ session, done, total })
    const restore = async (store: Store, itinerary: Itinerary): Promise<Restore> => {
      // Merges take their time here, while the workspace's other sessions go on.
      const plan = await this.#planToWrite(store, { root }).draw(itinerary.steps, choice)
      const done = await this.#writing(store, plan, (job) =>
        this.#restorer.restore(job, owner, itinerary, report, isRehearsal),
      )
      return { ...done, gaps: itinerary.gaps, git: itinerary.git }
    }
    try {
      return await this.#recorder.unpruned(() => this.#travel(destination, restore))
    } catch (error) {
      const unsettled = await this.unsettled().catch(() => [])
      await Promise.allSettled(unsettled.flatMap(({ id, manifest }) => (manifest ? [] : [this.settle(id, false)])))
      const isFull = isDiskFull(error) || isStoreFull(error)
      return { aborted: isFull ? 'disk-full' : 'store', detail: isFull ? codeOf(error) : (error as Error).message }
    }
  }

  #writing<T>(store: Store, plan: Plan, work: (job: Job) => Promise<T>): Promise<T> {
    return this.#recorder.writing(plan.root, (writes: Writes) =>
      work({ store, plan, writes, storeBytes: this.#limits.storeBytes }),
    )
  }

  #plan(store: Store, options: Pick<PlanOptions, 'root' | 'diffOf' | 'keep' | 'isUnconditional'>): Plan {
    const versions = new Versions(store.contents, this.texts)
    return new Plan({ ...options, fileBytes: this.#limits.fileBytes, versions, checkouts: new Checkouts() })
  }

  #planToWrite(store: Store, options: Pick<PlanOptions, 'root' | 'isUnconditional'>): Plan {
    function keep(hash: string, bytes: Uint8Array): void {
      store.contents.put(hash, bytes)
      store.database.commit()
    }
    return this.#plan(store, { ...options, keep })
  }

  async #travel<T>(destination: Destination, job: (store: Store, itinerary: Itinerary) => Promise<T>): Promise<T> {
    await this.#catchUp([...destination.crossed.map(({ call }) => call), ...destination.kept])
    return this.#read((store) => job(store, itineraryOf(store, destination)))
  }

  /** If this fails, the list says that a capture was cut short. */
  #catchUp(calls: string[]): Promise<void> {
    return this.#recorder.catchUp(calls).catch(() => {})
  }

  /** A store that turns out to be damaged is replaced by an empty one, which then answers that it knows nothing. */
  async #read<T>(job: (store: Store) => T | Promise<T>): Promise<T> {
    try {
      return await this.#lender.use(job)
    } catch (error) {
      if (!isDamage(error)) throw error
      return this.#lender.use(job)
    }
  }
}
