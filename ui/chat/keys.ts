import type { OperationName } from '../../api/contract.ts'
import type { Snapshot, Store } from '../core/store.ts'
import { perform } from '../core/write.tsx'
import { t } from './strings.ts'

/** There the keys take back typing, or would change what lies behind. */
const ELSEWHERE = 'input, textarea, select, [contenteditable="true"], [role="dialog"]'

/** Undoing one of these sends text to the model again, and may change nothing that is on screen. */
const REMOVING: OperationName[] = [
  'edit',
  'retract',
  'delete',
  'replace',
  'remove-image',
  'batch',
  'substitute',
  'clear-results',
  'drop',
  'mark',
]

/** What the key would bring back unseen. While a notice or the banner names the change, the user knows. */
function cautionFor({ state, notice }: Snapshot, undoes: boolean): string | undefined {
  if (!undoes) {
    const restores = state?.nextRedo?.op === 'restore' && notice?.kind !== 'undone'
    return restores ? t('comesBackAgain') : undefined
  }
  const last = state?.lastOperation
  const isNamed = notice?.kind === 'done' || (last?.op === 'mark' && state?.pending)
  const removed = last && (REMOVING.includes(last.op) || (last.op === 'note' && !state?.note))
  return removed && !isNamed ? t('comesBack', { what: t(`did-${last.op}`) }) : undefined
}

/** Ctrl or ⌘ with Z undoes the session's last change. With Shift, or Ctrl+Y, it reapplies it. */
export function listenForUndo(store: Store): () => void {
  function onKeyDown(event: KeyboardEvent): void {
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
    const last = undoes ? state?.lastOperation : undefined
    const caution = cautionFor(snapshot, undoes)
    void perform(store, undoes ? 'undo' : 'redo', { operationId: last?.id }, { caution, byKey: true })
  }
  addEventListener('keydown', onKeyDown)
  return () => removeEventListener('keydown', onKeyDown)
}
