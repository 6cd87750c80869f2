/**
 * A change that is moved from under later ones, or onto another branch, may do less than it did at first: a later turn
 * may have removed its line already. From then on, taking changes out and putting them back no longer leads to the file
 * as it was. So the way to where such a path has been before is back through all that has happened to it since.
 */
import { reversed, same, type Transition } from '../content.ts'
import type { FileChange } from '../store/journal.ts'
import type { Rewrite } from '../store/manifests.ts'
import type { Store } from '../store/store.ts'

/** A change, or what a restore did. */
type Event = Transition & Pick<Rewrite, 'effects' | 'isForced'>

export interface WayBack {
  transitions: Transition[]
  /** It leads to the result of an overwrite that has been taken back, and so would overwrite once more. */
  overwrites: boolean
}

interface Move {
  /** The changes that are to be taken out or put back. */
  due: readonly FileChange[]
  /** Those of them that move only if the user says so. */
  kept: ReadonlySet<number>
  wanted: ReadonlySet<string>
  isBrought: boolean | undefined
}

/** Whether a move leaves the changes of a path in another order than they were made in. `changes` are oldest first. */
function disorders(changes: readonly FileChange[], moving: ReadonlySet<number>, { wanted, isBrought }: Move): boolean {
  const newestStaying = changes.findLast(({ id, call, onDisk }) => onDisk && wanted.has(call) && !moving.has(id))
  if (changes.some(({ id }) => moving.has(id) && id < (newestStaying?.id ?? 0))) return true
  const line = changes.filter(({ call }) => wanted.has(call))
  /** It was made on top of a change that is not wanted. */
  const isOffItsBase = ({ id, before }: FileChange, under: FileChange | undefined): boolean =>
    !(under && same(under.after, before)) &&
    changes.some((base) => base.id < id && base.id > (under?.id ?? 0) && same(base.after, before))
  return line.some((change, at) => moving.has(change.id) && (isBrought || isOffItsBase(change, line[at - 1])))
}

/** All that has happened to a path, oldest first. */
function eventsOf(changes: readonly FileChange[], restores: readonly { time: number; rewrite: Rewrite }[]): Event[] {
  const made = changes.map((change): [number, Event] => [change.id, { ...change, effects: [[change.id, true]] }])
  const restored = restores.map(({ time, rewrite }): [number, Event] => [time, rewrite])
  return [...made, ...restored].sort(([a], [b]) => a - b).map(([, event]) => event)
}

/**
 * To the last time at which just the changes of `goal` were on disk. There is none for a new arrangement, or where the
 * events do not tell the whole story.
 */
function wayBack(events: readonly Event[], now: ReadonlySet<number>, goal: ReadonlySet<number>): WayBack | undefined {
  const [lacking, surplus] = [new Set(goal), new Set<number>()]
  let since = goal.size === 0 ? 0 : undefined
  for (const [at, { effects }] of events.entries()) {
    for (const [id, onDisk] of effects) {
      const astray = goal.has(id) ? lacking : surplus
      if (onDisk === goal.has(id)) astray.delete(id)
      else astray.add(id)
    }
    if (lacking.size + surplus.size === 0) since = at + 1
  }
  const told = goal.difference(lacking).union(surplus)
  if (since === undefined || since === events.length || told.symmetricDifference(now).size > 0) return undefined
  const later = events.slice(since)
  if (later.some(({ before, after }) => before.kind === 'unknown' || after.kind === 'unknown')) return undefined
  const movedLater = new Set(later.flatMap(({ effects }) => effects.map(([id]) => id)))
  const isRepeated = ({ isForced, effects }: Event): boolean =>
    isForced === true && effects.some(([id, onDisk]) => movedLater.has(id) && onDisk === goal.has(id))
  return {
    transitions: later.toReversed().map(({ path, before, after }) => reversed({ path, before, after })),
    overwrites: events.slice(0, since).some(isRepeated),
  }
}

/** The paths that are out of order or that a move would put so, each with its way back if it has one. */
export function disorderOf({ journal, manifests }: Store, move: Move): Map<string, WayBack | undefined> {
  const { due, kept, wanted } = move
  const disorder = new Map<string, WayBack | undefined>()
  if (!due[0]) return disorder
  const moving = new Set(due.map(({ id }) => id))
  const changes = journal.changesAt([...new Set(due.map(({ path }) => path))], due[0].run)
  const byPath = Map.groupBy(changes, ({ path }) => path)
  for (const [path, own] of byPath) if (disorders(own, moving, move)) disorder.set(path, undefined)

  const movers = [...new Set(changes.flatMap(({ movedBy }) => movedBy ?? []))]
  const rewrites = movers.flatMap((number) => manifests.byNumber(number)?.rewrites ?? [])
  const disordered = new Set(rewrites.flatMap(({ path, isOutOfOrder }) => (isOutOfOrder ? path : [])))
  if (disordered.isDisjointFrom(byPath)) return disorder
  const restores = Map.groupBy(
    manifests
      .inFamilyOf(due[0].run)
      .flatMap(({ rewrites, lastChange }) => rewrites.map((rewrite) => ({ time: lastChange + 0.5, rewrite }))),
    ({ rewrite }) => rewrite.path,
  )
  for (const [path, own] of byPath) {
    if (!disordered.has(path)) continue
    const idsOf = (isAmong: (change: FileChange) => boolean): Set<number> =>
      new Set(own.filter(isAmong).map(({ id }) => id))
    const goal = idsOf(({ id, call, onDisk }) => (moving.has(id) && !kept.has(id) ? wanted.has(call) : onDisk))
    const now = idsOf(({ onDisk }) => onDisk)
    disorder.set(path, wayBack(eventsOf(own, restores.get(path) ?? []), now, goal))
  }
  return disorder
}
