/** What calls did to the files, read forwards from the journal. The workspace itself is not looked at. */
import { isFolderPath, joined, reversed, same } from './content.ts'
import { Pace } from './pace.ts'
import { byPathDeepestFirst, foldersAbove } from './paths.ts'
import type { Version, Versions } from './restore/outcome.ts'
import { type CrossedCall, gapsOf } from './restore/steps.ts'
import { rowOf, type Verdict } from './restore/verdict.ts'
import type { Gap } from './store/journal.ts'
import type { Store } from './store/store.ts'

export type ChangedFile = Pick<Verdict, 'path' | 'action' | 'added' | 'removed' | 'unsure' | 'why'>

export interface Changes {
  files: ChangedFile[]
  gaps: Gap[]
  diff?: string
}

/** The calls that one version has and the other lacks. Without another version, `from` is empty. */
export interface Comparison {
  from: CrossedCall[]
  to: CrossedCall[]
}

export async function changesOf(
  { journal }: Store,
  versions: Versions,
  { from, to }: Comparison,
  diffOf: string | undefined,
): Promise<Changes> {
  const pace = new Pace()
  const keysOf = (calls: readonly CrossedCall[]): string[] => calls.map(({ call }) => call)
  const changes = [...journal.changesOf(keysOf(from)).reverse().map(reversed), ...journal.changesOf(keysOf(to))]
  const files: ChangedFile[] = []
  const spokenFor = new Set<string>()
  let diff = ''
  for (const [path, own] of byPathDeepestFirst(changes)) {
    const steps = joined(own)
    const [first, last] = [steps[0], steps.at(-1)]
    if (pace.due) await pace.rest()
    if (!first || !last) continue
    const start: Version = { content: first.before }
    // What someone else changed in between is merged out, where that can be done.
    const outcome = await versions.follow(start, steps)
    const end = 'content' in outcome ? outcome : { content: last.after }
    const isImplied = isFolderPath(path) && spokenFor.has(path) && start.content.kind !== end.content.kind
    if (isImplied || same(start.content, end.content)) continue
    const { action } = rowOf([{ ...first, source: 'tool', effects: [] }], start.content, end.content, 'clean')
    const isStored = (): boolean => [start, end].every((version) => versions.textOf(version))
    const why = 'unknown' in outcome ? outcome.unknown : isStored() ? undefined : 'pruned'
    const counts = why ? { added: 0, removed: 0, why } : await versions.countLines(start, end)
    files.push({ path, action, ...counts, ...(own.some(({ unsure }) => unsure) && { unsure: true }) })
    if (path === diffOf && !why) diff = await versions.diff(start, end)
    for (const folder of foldersAbove(path)) spokenFor.add(folder)
  }
  const gaps = gapsOf([...from, ...to], journal.runsOf(keysOf([...from, ...to])))
  files.sort((a, b) => (a.path < b.path ? -1 : 1))
  return { files, gaps, ...(diffOf !== undefined && { diff }) }
}
