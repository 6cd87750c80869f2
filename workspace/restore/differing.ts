import type { Stats } from 'node:fs'
import { resolve } from 'node:path'
import { type Content, isFolderPath, joined, same } from '../content.ts'
import { look, namesIn, tryStat } from '../disk.ts'
import { MIB } from '../limits.ts'
import { Pace } from '../pace.ts'
import { byPathDeepestFirst, foldersAbove } from '../paths.ts'
import { effectsOf } from '../store/manifests.ts'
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

interface Workspace {
  root: string
  fileBytes: number
  /** What a file holds, if that is known without reading it. */
  recall(path: string, stats: Stats): Content | undefined
}

/** A file is read only if it may well be the wanted one. */
function holds({ contents }: Store, { root, fileBytes, recall }: Workspace, path: string, wanted: Content): boolean {
  if (wanted.kind === 'unknown') return false
  const stats = tryStat(resolve(root, path))
  if (wanted.kind === 'absent') return !stats || stats.isDirectory() !== isFolderPath(path)
  if (!stats) return false
  const known = recall(path, stats)
  if (known?.kind === 'file' && !same(known, wanted)) return false
  if (wanted.kind === 'file' && (contents.sizeOf(wanted.hash) ?? stats.size) !== stats.size) return false
  return same(look(root, path, fileBytes, MIB).content, wanted)
}

/** Compares hashes alone, with no merge or diff. `inPlace` are the steps that someone has taken by hand. */
export async function differencesOf(
  store: Store,
  workspace: Workspace,
  steps: readonly Step[],
): Promise<{ differences: Difference[]; inPlace: Step[] }> {
  const pace = new Pace()
  const [differences, inPlace]: [Difference[], Step[]] = [[], []]
  const spokenFor = new Set<string>()
  for (const [path, all] of byPathDeepestFirst(steps)) {
    const own = all.some(({ apart }) => apart !== 'kept') ? all.filter(({ apart }) => apart !== 'kept') : all
    const last = joined(own).at(-1)
    if (pace.due) await pace.rest()
    if (!last) continue
    if (holds(store, workspace, path, last.after)) {
      inPlace.push(...own)
      continue
    }
    const isKnown = own.every(({ before, after }) => before.kind !== 'unknown' && after.kind !== 'unknown')
    const isKept = own[0]?.apart === 'kept'
    const isFull = (): boolean => last.after.kind === 'absent' && namesIn(resolve(workspace.root, path)).length > 0
    if ((isKept && !isKnown) || (isFolderPath(path) && isKnown && (spokenFor.has(path) || isFull()))) continue
    const isLacking = effectsOf(own)[0]?.[1]
    differences.push({ path, kind: isKept ? 'kept' : isLacking ? 'lacking' : 'surplus', isKnown })
    for (const folder of foldersAbove(path)) spokenFor.add(folder)
  }
  return { differences: differences.sort((a, b) => (a.path < b.path ? -1 : 1)), inPlace }
}
