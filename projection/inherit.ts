import type { OperationOf } from './record.ts'
import type { Folded } from './state.ts'

/**
 * The record that brings a fork in line with its parent. A fork copies a prefix of the log, which can miss a later
 * edit of an early message, or hold a regenerate without its answer.
 */
export function inheritance(parent: Folded, fork: Folded): OperationOf<'inherit'> {
  const holds = (id: string): boolean => fork.transcript.byId(id) !== undefined
  const carried: string[] = []
  let node = parent.transcript.timeline.head
  for (; node.item && node.parent; node = node.parent) {
    if (!holds(node.item.id)) continue
    if (node.item.node === node) break
    // A notice that was carried over: its own node is on the branch that it came from.
    carried.unshift(node.item.id)
  }
  const overlays = [...parent.state.overlays].filter(([id]) => holds(id))
  return { op: 'inherit', head: node.item?.id ?? null, carried, overlays }
}
