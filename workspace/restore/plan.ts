/** The rules for one path: what it becomes, given what it holds now and the steps that it is to take. */
import { resolve } from 'node:path'
import { ABSENT, type Content, isFolderPath, joined, same, unknown } from '../content.ts'
import { look, type Reading } from '../disk.ts'
import type { Checkouts } from '../git/checkouts.ts'
import { TEXT_BYTES } from '../limits.ts'
import { Pace } from '../pace.ts'
import { effectsOf, type Rewrite } from '../store/manifests.ts'
import { FolderPlan } from './folders.ts'
import type { Version, Versions } from './outcome.ts'
import { renamedTo } from './renames.ts'
import type { Step } from './steps.ts'
import { type Choice, type Decision, type Hindrance, layersOf, orderOf, rowOf, type Verdict } from './verdict.ts'

export interface PlanOptions {
  root: string
  fileBytes: number
  versions: Versions
  checkouts: Checkouts
  /** Takes the result of each merge that is to be written. A preview has no use for them. */
  keep?(hash: string, bytes: Uint8Array): void
  /** The path whose diff is wanted. */
  diffOf?: string | undefined
  /** For a rollback, which puts back what was there whatever might speak against that. */
  isUnconditional?: boolean
}

/** Where some of a path's steps lead. With `why`, `to` is what an overwrite would bring. */
interface Trial {
  steps: readonly Step[]
  to: Version
  status: Verdict['status']
  why?: Hindrance
  /** The steps do not merge, but the path is as they would leave it. */
  isMoot?: boolean
}

const isReadOnly = (content: Content): boolean => content.kind === 'file' && (content.mode & 0o222) === 0

const isWrite = ({ before, after }: Rewrite): boolean => !same(before, after)

/** Reads the workspace, and writes nothing to it. */
export class Plan {
  readonly root: string
  readonly fileBytes: number
  decisions: Decision[] = []
  diff = ''

  constructor(private readonly options: PlanOptions) {
    this.root = options.root
    this.fileBytes = options.fileBytes
  }

  async draw(steps: readonly Step[], choice: Choice): Promise<this> {
    const pace = new Pace()
    const overwrite = new Set(choice.overwrite)
    const only = choice.paths && new Set([...choice.paths, ...overwrite])
    const byPath = [...Map.groupBy(steps, ({ path }) => path)]
    const folders = new FolderPlan(this.root)
    const obstructed: [string, Step[], Reading][] = []
    for (const [path, own] of byPath) {
      if (isFolderPath(path) || (only && !only.has(path))) continue
      const now = this.#look(path, own)
      if (now.obstacle === undefined) this.decisions.push(await this.#decide(own, now, choice, overwrite.has(path)))
      else obstructed.push([path, own, now])
      if (pace.due) await pace.rest()
    }
    this.#holdBackRenames(steps, overwrite)
    for (const decision of this.decisions) {
      // It may be a conflict by way of another path, which `paths` leaves out.
      decision.replacesLastCopy ||= overwrite.has(decision.path)
      folders.note(decision)
    }

    // A folder that goes may stand where a file is to be, and a file that goes where a folder is to be.
    const deepestFirst = byPath.filter(([path]) => isFolderPath(path)).sort(([a], [b]) => b.length - a.length)
    const decideFolders = (goes: boolean): void => {
      for (const [path, own] of deepestFirst) {
        if ((own.at(-1)?.after.kind === 'absent') === goes) folders.decide(path, own, choice, !only || only.has(path))
      }
    }
    decideFolders(true)
    for (const [path, own, now] of obstructed) {
      const isClear =
        folders.removes(now.obstacle) || (own.at(-1)?.after.kind === 'absent' && own[0]?.before.kind === 'absent')
      const decision = await this.#decide(own, isClear ? { content: ABSENT } : now, choice, overwrite.has(path))
      this.decisions.push(decision)
      folders.note(decision)
    }
    decideFolders(false)
    folders.addMissing()
    this.decisions = [...this.decisions, ...folders.decisions].sort((a, b) => (a.path < b.path ? -1 : 1))
    return this
  }

  verdicts(): Verdict[] {
    return this.decisions.flatMap(({ verdicts }) => verdicts)
  }

  writes(): Rewrite[] {
    return this.decisions.flatMap(({ rewrite }) => (rewrite && isWrite(rewrite) ? [rewrite] : []))
  }

  /** A file that cannot come back is not read: it may be ignored, large, or anywhere on the disk. */
  #look(path: string, steps: readonly Step[]): Reading {
    const isLost = steps.every(({ after }) => after.kind === 'unknown')
    return isLost ? { content: unknown('uncaptured') } : look(this.root, path, this.fileBytes, TEXT_BYTES)
  }

  async #decide(steps: readonly Step[], reading: Reading, choice: Choice, isNamed: boolean): Promise<Decision> {
    const [{ path }] = steps as [Step]
    const now = this.options.versions.onDisk(reading)
    const { taken, next } = layersOf(steps, choice)
    const first = await this.#try(taken, now)
    const stuck = first.isMoot || first.why ? steps : []
    const isForced = (trial: Trial): boolean => isNamed && trial.status === 'conflict'
    // What was kept is offered once the changes above it are out of the way.
    const second = next && !(first.why && next.apart === 'kept') ? await this.#try(next.steps, now) : undefined
    if (!next || !second) {
      if (first.why && !isForced(first))
        return { path, rewrite: undefined, verdicts: await this.#row(first, now, first.why), stuck }
      return { ...(await this.#take(first, now, await this.#row(first, now))), stuck: first.isMoot ? steps : [] }
    }
    if (
      !second.why &&
      same(second.to.content, now.content) &&
      (first.why || isNamed || same(first.to.content, now.content))
    ) {
      return { ...(await this.#take(second, now, [])), stuck }
    }
    const apart: Trial = { ...second, status: second.why ? second.status : 'conflict' }
    if (isForced(apart)) return this.#take(apart, now, await this.#row(apart, now))
    const isNothingMore = !first.why && !second.why && same(first.to.content, second.to.content)
    // Nothing can be done about a kept change that cannot be restored, and it was listed when it was kept.
    const isListed = !isNothingMore && !(next.apart === 'kept' && second.status === 'unavailable')
    const rest = isListed ? await this.#row(apart, first.why ? now : first.to, second.why ?? next.apart) : []
    if (first.why) return { path, rewrite: undefined, verdicts: rest, stuck }
    const decision = await this.#take(first, now, [...(await this.#row(first, now)), ...rest])
    return {
      ...decision,
      stuck: isListed && !first.isMoot ? next.steps.filter((step) => !taken.includes(step)) : stuck,
    }
  }

  async #try(steps: readonly Step[], now: Version): Promise<Trial> {
    const { versions } = this.options
    const last = joined(steps).at(-1)
    if (!last) return { steps, to: now, status: 'clean' }
    const wanted: Version = { content: last.after }
    const outcome = await versions.follow(now, steps)
    const to = 'content' in outcome ? outcome : wanted
    if (same(to.content, now.content)) return { steps, to: now, status: 'clean', isMoot: 'conflict' in outcome }
    if ('unknown' in outcome) return { steps, to, status: 'unavailable', why: outcome.unknown }
    const bytes = versions.textOf(to)
    if (!bytes) return { steps, to, status: 'unavailable', why: 'pruned' }
    const why = (await this.#caution(steps, now.content)) ?? ('conflict' in outcome ? outcome.conflict : undefined)
    const status = why ? 'conflict' : 'merged' in outcome && outcome.merged ? 'merged' : 'clean'
    return { steps, to: { content: to.content, bytes }, status, ...(why && { why }) }
  }

  /** What speaks against a write, whether or not it would merge. */
  async #caution(steps: readonly Step[], now: Content): Promise<Hindrance | undefined> {
    const { checkouts, isUnconditional } = this.options
    const { path, checkout } = steps.at(-1) as Step
    if (isUnconditional) return undefined
    if (checkout && (await checkouts.differsByBranch(resolve(this.root, path), checkout))) return 'branch'
    if (isReadOnly(now) && !steps.some(({ before }) => isReadOnly(before))) return 'read-only'
    return now.kind === 'absent' ? undefined : steps.find(({ risk }) => risk)?.risk
  }

  /** With `why`, the row is left alone. A trial that changes nothing has no row. */
  async #row({ steps, to, status, ...trial }: Trial, from: Version, why?: Hindrance): Promise<Verdict[]> {
    const { versions, diffOf } = this.options
    if (steps.length === 0 || (status !== 'unavailable' && (to === from || same(from.content, to.content)))) return []
    const row: Verdict = { ...rowOf(steps, from.content, to.content, status), ...(why && { why }) }
    if (status === 'unavailable') return [row]
    if (row.path === diffOf) this.diff = await versions.diff(from, to)
    if (steps.some(({ apart }) => apart === 'kept')) Object.assign(row, { status: 'conflict', kept: true })
    else if (steps.some(({ apart }) => apart) && !trial.why) Object.assign(row, { status: 'conflict', unsure: true })
    return [{ ...row, ...(await versions.countLines(from, to)) }]
  }

  async #take({ steps, to, status }: Trial, now: Version, verdicts: Verdict[]): Promise<Decision> {
    const path = steps[0]?.path ?? verdicts[0]?.path ?? ''
    if (steps.length === 0) return { path, rewrite: undefined, verdicts }
    const [before, after] = [now.content, to.content]
    const isMerge = after.kind === 'file' && to.bytes && !(before.kind === 'file' && before.hash === after.hash)
    if (isMerge && !steps.some((step) => step.after.kind === 'file' && step.after.hash === after.hash))
      this.options.keep?.(after.hash, to.bytes as Uint8Array)
    const checkout = await this.options.checkouts.around(resolve(this.root, path))
    // A path whose steps cancel out need not be known.
    const sides = to === now && before.kind === 'unknown' ? { before: ABSENT, after: ABSENT } : { before, after }
    const rewrite = {
      path,
      ...sides,
      source: rowOf(steps, before, after, status).source,
      effects: effectsOf(steps),
      checkout,
      ...orderOf(steps),
      ...(status === 'conflict' && { isForced: true }),
    }
    return { path, rewrite, verdicts, replacesLastCopy: status === 'conflict' || steps.some(({ apart }) => apart) }
  }

  #holdBackRenames(steps: readonly Step[], overwrite: ReadonlySet<string>): void {
    const stuck = this.options.isUnconditional ? [] : this.decisions.flatMap(({ stuck = [] }) => stuck)
    const renamed = renamedTo(stuck, steps)
    for (const decision of this.decisions) {
      const { path, rewrite, verdicts, replacesLastCopy } = decision
      const [row] = verdicts
      if (!renamed.has(path) || !row || rewrite?.before.kind !== 'file' || !isWrite(rewrite) || replacesLastCopy)
        continue
      const conflict = { ...row, status: 'conflict' }
      if (overwrite.has(path)) Object.assign(decision, { verdicts: [conflict] })
      else Object.assign(decision, { rewrite: undefined, verdicts: [{ ...conflict, why: 'last-form' }] })
    }
  }
}
