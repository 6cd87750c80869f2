import { resolve } from 'node:path'
import { type Content, isFolderPath, joined, same } from '../content.ts'
import { look, namesIn, tryStat } from '../disk.ts'
import { Pace } from '../pace.ts'
import { foldersAbove } from '../paths.ts'
import type { Store } from '../store/store.ts'
import type { Step } from './steps.ts'

/** A path that is not as a place in the conversation has it. */
export interface Difference {
  path: string
  /** `surplus`: it holds changes that do not belong there. `kept`: only such as were kept earlier. */
  kind: 'surplus' | 'lacking' | 'kept'
  /** False when a copy that it would need was never made. */
  isKnown: boolean
}

/** A file of another size is not read. */
function holds({ contents }: Store, root: string, path: string, wanted: Content, fileBytes: number): boolean {
  if (wanted.kind === 'unknown') return false
  const stats = tryStat(resolve(root, path))
  if (wanted.kind === 'absent') return !stats || stats.isDirectory() !== isFolderPath(path)
  const size = wanted.kind === 'file' ? contents.sizeOf(wanted.hash) : undefined
  return (
    (size === undefined || size === stats?.size) &&
    same(look(root, path, fileBytes, stats && stats.size < 2 ** 20 ? fileBytes : 0).content, wanted)
  )
}

/** Compares hashes alone, with no merge or diff. `inPlace` are the steps that someone has taken by hand. */
export async function differencesOf(
  store: Store,
  root: string,
  steps: readonly Step[],
  fileBytes: number,
): Promise<{ differences: Difference[]; inPlace: Step[] }> {
  const pace = new Pace()
  const [differences, inPlace]: [Difference[], Step[]] = [[], []]
  const spokenFor = new Set<string>()
  for (const [path, all] of [...Map.groupBy(steps, (step) => step.path)].sort(([a], [b]) => b.length - a.length)) {
    const own = all.some(({ apart }) => apart !== 'kept') ? all.filter(({ apart }) => apart !== 'kept') : all
    const last = joined(own).at(-1)
    if (pace.due) await pace.rest()
    if (!last) continue
    if (holds(store, root, path, last.after, fileBytes)) {
      inPlace.push(...own)
      continue
    }
    const isKnown = own.every(({ before, after }) => before.kind !== 'unknown' && after.kind !== 'unknown')
    const isKept = own[0]?.apart === 'kept'
    const isFull = (): boolean => last.after.kind === 'absent' && namesIn(resolve(root, path)).length > 0
    if ((isKept && !isKnown) || (isFolderPath(path) && isKnown && (spokenFor.has(path) || isFull()))) continue
    const isLacking = own[0]?.effects.some(([, onDisk]) => onDisk)
    differences.push({ path, kind: isKept ? 'kept' : isLacking ? 'lacking' : 'surplus', isKnown })
    for (const folder of foldersAbove(path)) spokenFor.add(folder)
  }
  return { differences: differences.sort((a, b) => (a.path < b.path ? -1 : 1)), inPlace }
}
