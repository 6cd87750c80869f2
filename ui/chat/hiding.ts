import type { Store } from '../core/store.ts'
import { renumber } from '../dsh/figures.ts'
import { isReasoningRow, keyOf, SELECTORS } from '../dsh/names.ts'
import { layoutOf } from './plans.ts'

interface Listener {
  /** Rows came, or the layout changed. */
  onRows(): void
  /** Whether a row's key leads to its node. */
  onKeys(found: boolean): void
}

function setMark(element: HTMLElement, mark: string | undefined | false): void {
  if (!mark) delete element.dataset.retcon
  else if (mark !== element.dataset.retcon) element.dataset.retcon = mark
}

/** Replays the layout onto DSH's rows. A MutationObserver runs before the next paint, so no frame shows a hidden row. */
export function hideRows(root: Element, store: Store, listener: Listener): () => void {
  const layout = layoutOf(store)
  const rowsIn = (element: Element) => element.querySelectorAll<HTMLElement>(SELECTORS.row)

  function replay(rows: Iterable<HTMLElement>): void {
    const { settled, state } = store.getSnapshot()
    const groups = new Set<HTMLElement | null>()
    let found: boolean | undefined
    for (const row of rows) {
      if (!row.isConnected) continue
      const plan = layout.getSnapshot().get(keyOf(row))
      found ||= plan !== undefined
      const hidden = plan?.hidden || (plan?.thoughtless && isReasoningRow(row))
      setMark(row, hidden ? 'hidden' : settled ? plan?.lit && 'lit' : 'waiting')
      renumber(row, state)
      groups.add(row.closest(SELECTORS.group))
    }
    for (const group of groups) {
      if (!group) continue
      const empty = [...rowsIn(group)].every((row) => row.dataset.retcon === 'hidden')
      setMark(group, empty ? 'hidden' : !settled && 'waiting')
      renumber(group, state)
    }
    if (found !== undefined) listener.onKeys(found)
  }

  const observer = new MutationObserver((records) => {
    const rows = records
      .flatMap((record) => [...record.addedNodes])
      .flatMap((node) => (node instanceof HTMLElement ? (node.matches(SELECTORS.row) ? node : [...rowsIn(node)]) : []))
    if (rows.length === 0) return
    replay(rows)
    listener.onRows()
  })

  let replayed: unknown[] = []
  function replayAll(): void {
    const now = [layout.getSnapshot(), store.getSnapshot().settled]
    if (now.every((input, index) => input === replayed[index])) return
    replayed = now
    replay(rowsIn(root))
    listener.onRows()
  }

  observer.observe(root, { childList: true, subtree: true })
  const stops = [layout, store].map((source) => source.subscribe(replayAll))
  replayAll()
  return () => {
    for (const stop of stops) stop()
    observer.disconnect()
    for (const marked of root.querySelectorAll<HTMLElement>('[data-retcon]')) setMark(marked, false)
    for (const row of root.querySelectorAll<HTMLElement>(`${SELECTORS.row}, ${SELECTORS.group}`)) renumber(row, null)
  }
}
