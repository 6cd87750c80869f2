/**
 * A change that is moved from under later ones, or onto another branch, may do less than it did at first: a later turn
 * may have removed its line already. So the way back from there is the reverse of that restore, not of the change.
 */
import type { FileChange } from '../store/journal.ts'
import type { Rewrite } from '../store/manifests.ts'
import type { Store } from '../store/store.ts'

/** What a restore did out of order, and the changes that it moved. */
export interface Displacement {
  /** Its place among the ids of changes. */
  time: number
  rewrite: Rewrite
  changes: FileChange[]
}

interface Route {
  /** To be reversed, newest first. */
  unwound: Displacement[]
  /** What is then still to be taken out, and to be put back. Oldest first. */
  out: FileChange[]
  back: FileChange[]
  /** The paths on which this move is itself out of order. */
  outOfOrder: Set<string>
}

export const byAge = (a: FileChange, b: FileChange): number => a.id - b.id

/** Those that still stand on the paths of some changes, newest first. */
function displacementsAt({ journal, manifests }: Store, due: readonly FileChange[]): Displacement[] {
  const moved = due[0] ? journal.changesMovedAt([...new Set(due.map(({ path }) => path))], due[0].run) : []
  const byRestore = [...Map.groupBy(moved, ({ movedBy = 0 }) => movedBy)].sort(([a], [b]) => b - a)
  return byRestore.flatMap(([number, ofRestore]) => {
    const { rewrites = [], lastChange = 0 } = manifests.byNumber(number) ?? {}
    const byId = new Map(ofRestore.map((change) => [change.id, change]))
    return rewrites.flatMap(({ isOutOfOrder, ...rewrite }): Displacement[] => {
      const stands = rewrite.effects.every(([id, onDisk]) => byId.get(id)?.onDisk === onDisk)
      const changes = rewrite.effects.flatMap(([id]) => byId.get(id) ?? [])
      return isOutOfOrder && stands ? [{ time: lastChange + 0.5, rewrite, changes }] : []
    })
  })
}

/**
 * How the changes that are `due`, oldest first, get to where the calls that are `wanted` have them. A displacement is
 * reversed if its changes move anyway, or if the move goes to before them.
 */
export function routeOf(
  store: Store,
  { wanted, isBrought }: { wanted: string[]; isBrought?: boolean | undefined },
  due: readonly FileChange[],
): Route {
  const [calls, moving] = [new Set(wanted), new Set(due.map(({ id }) => id))]
  const standing = displacementsAt(store, due)
  const [first] = [...due, ...standing.flatMap(({ changes }) => changes)].sort(byAge)
  const later = first ? store.journal.changesOf(wanted, first.id - 1) : []
  const newestStaying = new Map(
    later.flatMap(({ id, path, onDisk }) => (onDisk && !moving.has(id) ? [[path, id]] : [])),
  )
  const isBeneath = ({ id, path }: FileChange): boolean => id <= (newestStaying.get(path) ?? 0)
  const oldestDue = new Map(due.toReversed().map(({ path, id }) => [path, id]))
  const [unwound, stillDisplaced]: [Displacement[], Set<string>] = [[], new Set()]
  for (const displacement of standing) {
    const { time, rewrite, changes } = displacement
    const oldest = oldestDue.get(rewrite.path) ?? 0
    if (oldest > time) continue
    if (changes.every(({ id }) => moving.has(id)) || !changes.some(isBeneath)) {
      unwound.push(displacement)
      oldestDue.set(rewrite.path, Math.min(oldest, ...changes.map(({ id }) => id)))
    } else stillDisplaced.add(rewrite.path)
  }

  // Once its displacement is reversed, a change that was to move has moved, and one that was not has to return.
  const displaced = new Map(unwound.flatMap(({ changes }) => changes.map((change) => [change.id, change])))
  const rest = due.filter(({ id }) => !displaced.has(id))
  const returning = [...displaced.values()].filter(({ id }) => !moving.has(id))
  const astray = rest.filter(
    (change) => (isBrought && !change.onDisk) || isBeneath(change) || stillDisplaced.has(change.path),
  )
  const toward = (isOn: boolean): FileChange[] =>
    [...rest.filter(({ call }) => calls.has(call) === isOn), ...returning.filter(({ onDisk }) => onDisk === isOn)].sort(
      byAge,
    )
  return { unwound, out: toward(false), back: toward(true), outOfOrder: new Set(astray.map(({ path }) => path)) }
}
