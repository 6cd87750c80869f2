/**
 * To the journal a rename is two changes. When the file cannot get back to its old name, with what someone has written
 * in it, taking it from the new one would leave it under neither.
 */
import type { Step } from './steps.ts'

/** The paths that hold what the `stuck` steps would have brought back, under whatever name it has by now. */
export function renamedTo(stuck: readonly Step[], steps: readonly Step[]): Set<string> {
  const paths = new Set<string>()
  if (stuck.length === 0) return paths
  const byPath = Map.groupBy(steps, ({ path }) => path)
  const taking = Map.groupBy(steps, ({ before, source }) => source === 'shell' && before.kind === 'file' && before.hash)
  const stranded = new Set(stuck)
  for (const { path, after, call } of stranded) {
    for (const step of (after.kind === 'file' && taking.get(after.hash)) || []) {
      const isMove = step.after.kind === 'absent' || (call !== undefined && step.call === call)
      if (!isMove || step.path === path || paths.has(step.path)) continue
      paths.add(step.path)
      for (const later of byPath.get(step.path) ?? []) stranded.add(later)
    }
  }
  return paths
}
