/** From an operation to the change that it makes. Nothing here writes, so a change can be weighed before it is stored. */
import { type Item, originOf } from './item.ts'
import { nextOverlay, type Rewrite } from './overlay.ts'
import type { Authored, OperationOf, Overlay } from './record.ts'
import { type Attempt, type Change, type Folded, pendingRewind } from './state.ts'
import { diverge, type Node } from './timeline.ts'

/** Undefined when the operation names a message or an operation that the log does not hold. */
export function changeOf(folded: Folded, { operation, author }: Authored, id: string): Change | undefined {
  const { transcript, state } = folded
  const rewrite = (edit: Rewrite): [Item, Overlay] | undefined => {
    const item = transcript.byId(edit.target)
    if (!item || item.kind === 'standing' || item.kind === 'silent') return undefined
    return [item, nextOverlay(item, item.overlay, edit, author)]
  }
  const rewriteAll = (...edits: Rewrite[]): Change | undefined => {
    const overlays = edits.map(rewrite)
    return overlays.every((pair) => pair !== undefined) ? { overlays } : undefined
  }
  switch (operation.op) {
    case 'edit':
    case 'retract':
    case 'delete':
    case 'remove-image':
      return rewriteAll(operation)
    case 'replace': {
      const rest = operation.rest.map((target): Rewrite => ({ ...operation, op: 'delete', target }))
      return rewriteAll({ ...operation, op: 'edit', part: 'all' }, ...rest)
    }
    case 'restore': {
      const item = transcript.byId(operation.target)
      return item && { overlays: [[item, undefined]] }
    }
    case 'mark':
      return mark(folded, operation, id)
    case 'regenerate': {
      const head = nodeOf(folded, operation.head)
      return head && transcript.byId(operation.target) && { move: { head } }
    }
    case 'select': {
      const node = nodeOf(folded, operation.target)
      return node && { move: { head: transcript.timeline.lastVisitedLeaf(node) } }
    }
    case 'undo':
    case 'redo': {
      const top = state[operation.op].at(-1)
      if (top?.of.id !== operation.of) return undefined
      const endsRewind = operation.op === 'undo' && top.of.operation.op === 'mark' && pendingRewind(folded)
      return endsRewind ? withNotices(folded, top.change, top.of.seq) : top.change
    }
    case 'cancel': {
      const rewind = pendingRewind(folded)
      if (!rewind?.marks.includes(operation.of)) return undefined
      const first = state.undo.find((step) => rewind.marks.includes(step.of.id))
      return first?.change.move && withNotices(folded, { move: { head: first.change.move.head } }, first.of.seq)
    }
    case 'inherit':
      return inherit(folded, operation)
  }
}

function nodeOf({ transcript }: Folded, id: string | null): Node | undefined {
  if (id === null) return transcript.timeline.root
  const item = transcript.byId(id)
  return item && (transcript.timeline.head.find(item) ?? item.node)
}

function mark(folded: Folded, operation: OperationOf<'mark'>, id: string): Change | undefined {
  const node = nodeOf(folded, operation.target)
  if (!node?.item || !node.parent) return undefined
  const earlier = pendingRewind(folded)
  const rewind = {
    marks: [...(earlier?.marks ?? []), id],
    prompt: node.item,
    queued: [...(earlier?.queued ?? []), ...operation.queued],
    cut: earlier?.cut ?? folded.transcript.timeline.head,
    since: 0,
  }
  return { move: { head: node.parent, rewind } }
}

function inherit({ transcript }: Folded, operation: OperationOf<'inherit'>): Change | undefined {
  const head = operation.head === null ? transcript.timeline.root : transcript.byId(operation.head)?.node
  if (!head) return undefined
  const overlays = new Map<Item, Overlay | undefined>(transcript.changed.map((item) => [item, undefined]))
  for (const [id, overlay] of operation.overlays) {
    const item = transcript.byId(id)
    if (item) overlays.set(item, overlay)
  }
  return {
    overlays: [...overlays],
    move: { head, carried: operation.carried.flatMap((id) => transcript.byId(id) ?? []) },
  }
}

/** A report that arrived on a branch that is given up would never be sent again, so it goes along with the head. */
export function withNotices({ transcript }: Folded, change: Change, since: number): Change {
  if (!change.move) return change
  const after = Math.max(since, change.move.head.seq)
  const isNotice = ({ kind, message }: Item): boolean =>
    kind === 'context' && (message.source.form === 'notice' || message.source.form === 'relay')
  const { left } = diverge(transcript.timeline.head, change.move.head)
  return { move: { ...change.move, carried: left.filter((item) => item.seq > after && isNotice(item)).reverse() } }
}

/**
 * The turn that a regenerate redoes, and the summaries that swallowed its prompt after it was first answered. Those
 * give way while the regenerate runs, or the model would be asked to answer a summary.
 */
export function attemptOf(
  { transcript }: Folded,
  operation: OperationOf<'regenerate'>,
  head: Node,
): Pick<Attempt, 'redoes' | 'expands'> {
  const redoes = originOf(transcript.byId(operation.target)?.turn ?? transcript.turn)
  const answeredAt = Math.min(head.children()[0]?.seq ?? Infinity, head.item?.turn.endSeq ?? Infinity)
  let prompt = head
  while (prompt.item?.kind !== 'prompt' && prompt.parent?.item && originOf(prompt.parent.item.turn) === redoes) {
    prompt = prompt.parent
  }
  const expands = prompt.item?.coverings().filter((over) => over.kind === 'summary' && over.seq > answeredAt) ?? []
  return { redoes, expands }
}
