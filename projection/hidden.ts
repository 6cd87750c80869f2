/**
 * Which rows the screen hides. DSH orders rows by seq and a path is in log order, so ranges of seqs are enough. Rows
 * that are no message, such as a tool call, a command or an error, belong to whatever was the head when they came.
 */
import type { Item } from './item.ts'
import { isRemoved } from './overlay.ts'
import type { Projector } from './projector.ts'

export type Range = [from: number, to: number]

export function hiddenRanges(projector: Projector): Range[] {
  const { transcript } = projector
  const { outlook, expanded } = projector.history()
  const losesCalls = (item: Item | undefined): boolean => item?.kind === 'reply' && !!outlook.overlayOf(item)?.role
  const row = ({ seq }: Item): Range => [seq, seq + 1]

  const ranges: Range[] = expanded.map(row)
  const stints = transcript.timeline.moves.map(({ seq, head }) => ({ from: seq, shown: head.item?.onPath ?? true }))
  let step: Item | undefined
  for (const item of transcript.items) {
    if (item.isNotice) ranges.push(row(item))
    if (!item.node) continue
    if (item.kind !== 'result') step = item
    const overlay = outlook.overlayOf(item)
    const hasCalls = step?.message.content.some((block) => block.type === 'tool-call')
    if (hasCalls && losesCalls(step)) {
      // The rows of the calls go, and the rewritten step's own row stays.
      stints.push({ from: item.from, shown: item.onPath && item === step }, { from: item.seq + 1, shown: false })
    } else stints.push({ from: item.from, shown: item.onPath })
    const removed = isRemoved(overlay) || (item.prompt && isRemoved(outlook.overlayOf(item.prompt)))
    if (removed && item.kind !== 'result') ranges.push([item.from, item.seq + 1])
  }
  for (const summary of transcript.summaries) if (isRemoved(outlook.overlayOf(summary))) ranges.push(row(summary))
  for (const { from, to, retried } of transcript.failures) if (retried) ranges.push([from, to])

  stints.sort((a, b) => a.from - b.from)
  for (const [index, { from, shown }] of stints.entries()) {
    if (!shown) ranges.push([from, stints[index + 1]?.from ?? transcript.boundary])
  }
  return merged(ranges)
}

function merged(ranges: Range[]): Range[] {
  const result: Range[] = []
  for (const [from, to] of ranges.filter(([from, to]) => from < to).sort((a, b) => a[0] - b[0])) {
    const last = result.at(-1)
    if (last && from <= last[1]) last[1] = Math.max(last[1], to)
    else result.push([from, to])
  }
  return result
}
