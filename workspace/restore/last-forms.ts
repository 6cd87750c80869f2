/**
 * A file that a command made can be all that is left of something else: an archive of files that were never captured,
 * or a file that was moved in from elsewhere, under whatever name it has by now. Deleting it would leave neither.
 */
import { posix } from 'node:path'
import { wordsOf } from '../capture/command-line.ts'
import { isFolderPath } from '../content.ts'
import { isArchive } from '../paths.ts'
import type { Contents } from '../store/contents.ts'
import type { FileChange } from '../store/journal.ts'

const nameOf = (path: string): string => posix.basename(path.replace(/\/\*$/, ''))

const isCreation = ({ path, source, before }: FileChange): boolean =>
  source === 'shell' && before.kind === 'absent' && !isFolderPath(path)

/** `changes` are about to be taken out, and are oldest first. Returns why each of those that must not be may not. */
export function lastForms(changes: readonly FileChange[], contents: Contents): Map<number, 'moved-in' | 'last-form'> {
  const risks = new Map<number, 'moved-in' | 'last-form'>()
  const cannotReturn = ({ before }: FileChange): boolean =>
    before.kind === 'unknown' || (before.kind === 'file' && contents.sizeOf(before.hash) === undefined)
  /** Paths that hold such a last form, and those that these same changes made from nothing. */
  const [precious, made] = [new Set<string>(), new Set<string>()]
  const creations: FileChange[][] = []
  for (const run of Map.groupBy(changes, (change) => change.run).values()) {
    const isLoss = (change: FileChange): boolean =>
      precious.has(change.path) || (!made.has(change.path) && cannotReturn(change))
    const harmed = run.filter(isLoss)
    const removed = harmed.filter(({ after, doubt }) => after.kind === 'absent' || doubt === 'removal')
    const harmedNames = [...new Set(harmed.map(({ path }) => nameOf(path)))]
    const removedParts = new Set(removed.flatMap(({ path }) => path.split('/')))
    // A captured file under a new name is the last form of nothing else.
    const captured = new Set(
      run.flatMap(({ path, before }) => (before.kind === 'file' && !precious.has(path) ? [before.hash] : [])),
    )
    const own = run.filter(
      (change) => isCreation(change) && !(change.after.kind === 'file' && captured.has(change.after.hash)),
    )
    creations.push(own)
    for (const group of harmed.length > 0 ? creations : []) {
      const names = wordsOf(group[0]?.command ?? '').map(nameOf)
      const hadToDoWithIt =
        removed.length > 0 && (group === own || names.some((name) => name !== '..' && removedParts.has(name)))
      for (const { id, path } of group) {
        const isNamedAfterIt = harmedNames.some((name) => nameOf(path).startsWith(`${name}.`))
        if (!hadToDoWithIt && !isNamedAfterIt && !(removed.length > 0 && isArchive(path))) continue
        if (!risks.has(id)) risks.set(id, 'last-form')
        precious.add(path)
      }
    }
    for (const { id, path, before, doubt } of run) {
      if (before.kind === 'absent') made.add(path)
      if (doubt !== 'moved-in' && doubt !== 'last-form') continue
      risks.set(id, doubt)
      precious.add(path)
    }
  }
  return risks
}
