/**
 * Folders come and go as they were, but never at the cost of a file: one that still holds something stays. A folder
 * gets a row of its own only where no row beneath it speaks for it.
 */
import { resolve } from 'node:path'
import { ABSENT, type Content, same } from '../content.ts'
import { folderOf, look, namesIn, tryStat } from '../disk.ts'
import { foldersAbove } from '../paths.ts'
import { effectsOf } from '../store/manifests.ts'
import type { Step } from './steps.ts'
import { type Choice, type Decision, layersOf, orderOf, rowOf } from './verdict.ts'

export class FolderPlan {
  readonly decisions: Decision[] = []
  /** Paths that the restore removes, folders with and without their closing `/`. */
  readonly #removed = new Set<string>()
  readonly #withRows = new Set<string>()
  readonly #withWrites = new Set<string>()
  readonly #withNewContent = new Set<string>()

  constructor(private readonly root: string) {}

  /** Whether what stands in a path's way will be gone. */
  removes(obstacle: string | undefined): boolean {
    return obstacle !== undefined && this.#removed.has(obstacle)
  }

  /** Tells it of a decision about a path beneath the folders. */
  note({ path, rewrite, verdicts }: Decision): void {
    const isWrite = rewrite !== undefined && !same(rewrite.before, rewrite.after)
    if (isWrite && rewrite.after.kind === 'absent') this.#removed.add(path)
    for (const folder of foldersAbove(path)) {
      if (verdicts.length > 0) this.#withRows.add(folder)
      if (isWrite) this.#withWrites.add(folder)
      if (isWrite && rewrite.after.kind !== 'absent') this.#withNewContent.add(folder)
    }
  }

  /** Call it for the deepest folders first. `isChosen` is false for one that `paths` leaves out. */
  decide(path: string, steps: readonly Step[], choice: Choice, isChosen: boolean): void {
    const decision = isChosen || this.#withWrites.has(path) ? this.#decide(path, steps, choice) : undefined
    if (!decision) return
    this.decisions.push(decision)
    this.note(decision)
  }

  /** Adds the folders that new files need and that no step makes, with the permissions of the folder around them. */
  addMissing(): void {
    const decided = new Set(
      this.decisions.flatMap(({ path, rewrite }) => (rewrite?.after.kind === 'folder' ? [path] : [])),
    )
    for (const path of this.#withNewContent) {
      if (decided.has(path) || look(this.root, path, 0).content.kind === 'folder') continue
      const around = [...foldersAbove(path), '']
        .map((folder) => resolve(this.root, folder))
        .find((folder) => tryStat(folder)?.isDirectory())
      const stats = around && tryStat(around)
      if (!stats) continue
      this.decisions.push({
        path,
        rewrite: { path, before: ABSENT, after: folderOf(around, stats), source: 'shell', effects: [] },
        verdicts: [],
      })
    }
  }

  #decide(path: string, steps: readonly Step[], choice: Choice): Decision | undefined {
    const { taken, next } = layersOf(steps, choice)
    const isAskedFor = choice.overwrite?.includes(path) === true || this.#withWrites.has(path)
    const apart = isAskedFor || taken.length === 0 ? next?.apart : undefined
    const own = next && apart ? next.steps : taken
    const [first, last] = [own[0], own.at(-1)] as [Step, Step]
    const reading = look(this.root, path, 0)
    const isAsGoodAsGone =
      reading.obstacle !== undefined && (last.after.kind === 'absent' || this.removes(reading.obstacle))
    const now = isAsGoodAsGone ? ABSENT : reading.content
    const isGone = now.kind === 'absent' && last.after.kind === 'absent'
    const lost = [...own.flatMap(({ before, after }) => [after, before]), now].find((side) => side.kind === 'unknown')
    if (lost && !isGone) {
      if (apart === 'kept' || (lost.why === 'obstructed' && this.#withRows.has(path))) return undefined
      return { path, rewrite: undefined, verdicts: [{ ...rowOf(own, now, last.after, 'unavailable'), why: lost.why }] }
    }
    const after = isGone ? now : this.#contentAfter(path, now, first.before, last.after)
    if (!after) return undefined
    const rewrite = { path, before: now, after, source: first.source, effects: effectsOf(own), ...orderOf(own) }
    const isSpokenFor = this.#withRows.has(path) && now.kind !== after.kind
    const rows = same(now, after) || isSpokenFor ? [] : [rowOf(own, now, after, apart ? 'conflict' : 'clean')]
    if (!apart) return { path, rewrite, verdicts: rows }
    const isTaken = isAskedFor || same(now, after)
    const verdicts = rows.map((row) => ({ ...row, [apart]: true, ...(!isTaken && { why: apart }) }))
    return { path, rewrite: isTaken ? rewrite : undefined, verdicts }
  }

  /** Undefined when the folder has to stay, and its changes with it. What someone else did to a folder is left so. */
  #contentAfter(path: string, now: Content, from: Content, to: Content): Content | undefined {
    if (same(from, to)) return now
    if (to.kind === 'absent') return this.#empties(path) ? to : undefined
    return same(now, from) ? to : now
  }

  #empties(folder: string): boolean {
    const goes = (name: string): boolean => this.#removed.has(folder + name) || this.#removed.has(`${folder}${name}/`)
    return !this.#withNewContent.has(folder) && namesIn(resolve(this.root, folder)).every(goes)
  }
}
