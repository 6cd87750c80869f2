import type { FilesProgress, Restored, RestoreOutcome } from '../../../api/files/contract.ts'
import { get } from '../http.ts'
import { cellPerStore, type Store, type Writing } from '../store.ts'
import { t } from './strings.ts'

/** Of the restore that this page waits for. Null for a quick one. */
export const progressOf = cellPerStore<FilesProgress['progress']>(null)

async function followProgress(store: Store, signal: AbortSignal): Promise<void> {
  const progress = progressOf(store)
  while (!signal.aborted) {
    const query = { sessionId: store.sessionId, seen: progress.getSnapshot()?.done ?? '' }
    const answer = await get<FilesProgress>('files/progress', query, signal)
    if (!answer.ok || signal.aborted) return
    if (answer.progress) progress.set(answer.progress)
  }
}

type OnLeft = (store: Store, outcome: Restored, write: Writing) => void

/** Follows the latest write if it can move files, whichever control made it. */
export async function followRestore(store: Store, onLeft: OnLeft): Promise<void> {
  const write = store.writing.getSnapshot() as Writing
  const { route, input, answer } = write
  if (!('files' in input) && !['files', 'cancel', 'undo', 'redo'].includes(route)) return
  const answered = new AbortController()
  void followProgress(store, answered.signal)
  const { restored = [], skipped = [], incomplete } = (await answer) as Partial<Restored>
  answered.abort()
  progressOf(store).set(null)
  // Whoever has chosen the paths has seen what is set apart, and what the list cannot show.
  const hasChosen = 'paths' in input
  const left = skipped.filter(({ unsure, kept }) => !kept && !(unsure && hasChosen))
  if (left.length > 0 || (incomplete && !hasChosen)) onLeft(store, { restored, skipped: left, incomplete }, write)
}

/** A notice of what was done or undone, with what became of the files that went along. */
export function withFiles(what: string, isRestore: boolean, outcome: RestoreOutcome | undefined): string {
  if (!outcome) return what
  const { restored, left, mayLack } = outcome
  const done = isRestore ? t(restored === 1 ? 'restoredOne' : 'restoredMany', { n: restored }) : what
  if (left > 0) return t(left === 1 ? 'leftOne' : 'leftMany', { what: done, n: left })
  return mayLack ? t('mayLack', { what: done }) : done
}
