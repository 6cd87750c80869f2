import { keyOf, SELECTORS } from '../dsh/names.ts'
import { type ChatNode, isOwnNotice, seqOf, standsInFor } from '../dsh/nodes.ts'
import type { SessionView } from '../dsh/sessions.ts'
import type { Snapshot, Store } from '../store.ts'

function inRanges(ranges: readonly [number, number][], seq: number): boolean {
  let [low, high] = [0, ranges.length]
  while (low < high) {
    const middle = (low + high) >> 1
    const [from, to] = ranges[middle] as [number, number]
    if (seq < from) high = middle
    else if (seq >= to) low = middle + 1
    else return true
  }
  return false
}

export function isHidden(node: ChatNode, { state, changes }: Snapshot): boolean {
  if (isOwnNotice(node)) return true
  if (!state || !inRanges(state.hidden, node.anchorSeq)) return false
  return changes.get(seqOf(standsInFor(node)) ?? -1)?.state !== 'edited'
}

interface Listener {
  /** Rows came, or the state changed. */
  onRows(): void
  /** Whether a row's key leads to its node. */
  onKeys(found: boolean): void
}

/** Replays the state onto DSH's rows. A MutationObserver runs before the next paint, so no frame shows a hidden row. */
export function hideRows(root: Element, store: Store, view: SessionView, listener: Listener): () => void {
  const rowsIn = (element: Element) => element.querySelectorAll<HTMLElement>(SELECTORS.row)

  function replay(rows: Iterable<HTMLElement>): void {
    const snapshot = store.getSnapshot()
    const nodes = view.chat()?.nodes
    let found: boolean | undefined
    for (const row of rows) {
      if (!row.isConnected) continue
      const node = nodes?.get(keyOf(row))
      found ||= node !== undefined
      const mark = node && isHidden(node, snapshot) ? 'hidden' : snapshot.settled ? undefined : 'waiting'
      if (mark === row.dataset.retcon) continue
      if (mark) row.dataset.retcon = mark
      else delete row.dataset.retcon
    }
    if (found !== undefined) listener.onKeys(found)
  }

  const observer = new MutationObserver((records) => {
    const rows = new Set<HTMLElement>()
    let added = false
    for (const record of records) {
      // A row's anchor moves when its step ends.
      const changed = (record.target as Element).closest<HTMLElement>(SELECTORS.row)
      if (changed) rows.add(changed)
      else
        for (const node of record.addedNodes) {
          if (!(node instanceof HTMLElement)) continue
          for (const row of node.matches(SELECTORS.row) ? [node] : rowsIn(node)) {
            rows.add(row)
            added = true
          }
        }
    }
    replay(rows)
    if (added) listener.onRows()
  })

  let replayed: Snapshot | undefined
  function replayAll(): void {
    const snapshot = store.getSnapshot()
    if (snapshot.state === replayed?.state && snapshot.settled === replayed.settled) return
    replayed = snapshot
    replay(rowsIn(root))
    listener.onRows()
  }

  observer.observe(root, { childList: true, subtree: true })
  const stop = store.subscribe(replayAll)
  replayAll()
  return () => {
    stop()
    observer.disconnect()
    for (const row of rowsIn(root)) delete row.dataset.retcon
  }
}
