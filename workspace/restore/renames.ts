/**
 * To the journal a rename is two changes. When the file cannot get back to its old name, with what someone has written
 * in it, taking it from the new one would leave it under neither.
 */
import type { Content } from '../content.ts'
import { hashOf } from '../disk.ts'
import { isArchive } from '../paths.ts'
import type { Step } from './steps.ts'

const NO_BYTES = hashOf('')

const isEmpty = (content: Content): boolean => content.kind === 'file' && content.hash === NO_BYTES

/** The paths that may hold what the `stuck` steps would have brought back, under whatever name it has by now. */
export function renamedTo(stuck: readonly Step[], steps: readonly Step[]): Set<string> {
  const paths = new Set<string>()
  if (stuck.length === 0) return paths
  const byPath = Map.groupBy(steps, ({ path }) => path)
  const taking = steps.filter(({ source, before }) => source === 'shell' && before.kind === 'file')
  const byHash = Map.groupBy(taking, ({ before }) => before.kind === 'file' && before.hash)
  const deletions = taking.filter(
    ({ before, after, call }) => after.kind === 'absent' && call !== undefined && !isEmpty(before),
  )
  const byCall = Map.groupBy(deletions, ({ call }) => call)
  const moved = deletions.filter(({ path, isRenamed }) => isRenamed || isArchive(path))
  const movedByCall = Map.groupBy(moved, ({ call }) => call)
  const stranded = new Set(stuck)
  for (const { path, before, after, call } of stranded) {
    if (after.kind !== 'file') continue
    const alike = byHash.get(after.hash)?.filter((step) => step.after.kind === 'absent' || step.call === call) ?? []
    // The command may have edited or packed it. Where it left a file under the old name, only some of its own are suspect.
    const suspects = before.kind === 'absent' ? byCall : movedByCall
    const made = suspects.get(call) ?? []
    suspects.delete(call)
    for (const step of [...alike, ...made]) {
      if (step.path === path || paths.has(step.path)) continue
      paths.add(step.path)
      for (const later of byPath.get(step.path) ?? []) stranded.add(later)
    }
  }
  return paths
}
