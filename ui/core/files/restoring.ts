import type { FilesProgress, Restored } from '../../../api/files/contract.ts'
import { get } from '../http.ts'
import { cellPerStore, type Store, type Writing } from '../store.ts'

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

/** Follows the latest write if it can move files, whichever control made it. */
export async function followRestore(store: Store, onSkipped: (outcome: Restored) => void): Promise<void> {
  const { route, input, answer } = store.writing.getSnapshot() as Writing
  if (!('files' in input) && !['files', 'cancel', 'undo', 'redo'].includes(route)) return
  const answered = new AbortController()
  void followProgress(store, answered.signal)
  const outcome = (await answer) as Partial<Restored>
  answered.abort()
  progressOf(store).set(null)
  if (outcome.skipped?.length) onSkipped(outcome as Restored)
}
