import type { Store } from '../core/store.ts'
import { perform } from '../core/write.tsx'
import { cautionFor } from './caution.ts'

/** There the keys take back typing, or would change what lies behind. */
const ELSEWHERE = 'input, textarea, select, [contenteditable="true"], [role="dialog"]'

/** Ctrl or ⌘ with Z undoes the session's last change. With Shift, or Ctrl+Y, it reapplies it. */
export function listenForUndo(store: Store): () => void {
  async function onKeyDown(event: KeyboardEvent): Promise<void> {
    // On a layout without Latin letters, the key's place stands for its letter.
    const letter = /^[a-z]$/i.test(event.key) ? event.key.toUpperCase() : event.code.replace('Key', '')
    const chord = (event.ctrlKey || event.metaKey) && !event.altKey && !event.repeat && !event.defaultPrevented
    if (!chord || (event.target as Element).closest?.(ELSEWHERE)) return
    const snapshot = store.getSnapshot()
    const { state, writable } = snapshot
    const undoes = letter === 'Z' && !event.shiftKey
    const redoes = letter === 'Z' ? event.shiftKey : letter === 'Y' && event.ctrlKey
    if (!writable || !(undoes ? state?.canUndo : redoes && state?.canRedo)) return
    event.preventDefault()
    const route = undoes ? 'undo' : 'redo'
    const input = { operationId: undoes ? state?.lastOperation?.id : undefined }
    const caution = await cautionFor(snapshot, undoes, async () => {
      const answer = await store.preview(route, input)
      return answer.ok && Boolean(answer.preview.returning?.messages)
    })
    await perform(store, route, input, { caution, byKey: true })
  }
  addEventListener('keydown', onKeyDown)
  return () => removeEventListener('keydown', onKeyDown)
}
