/** From an intent to the operation that carries it out, or to the reason why none does. Pure. */
import { type Item, originOf, type Turn } from '../projection/item.ts'
import { blocksOf, isBlank } from '../projection/message.ts'
import { isRemoved, roleOf } from '../projection/overlay.ts'
import type { Projector } from '../projection/projector.ts'
import type { Operation, QueuedPrompt } from '../projection/record.ts'
import { isSigned } from '../projection/signature.ts'
import { pendingRewind } from '../projection/state.ts'
import type { Intent, IntentOf } from './input.ts'
import { Refusal, refuse } from './refusal.ts'
import { findTarget, overlayRefusal, visibleTarget } from './target.ts'

export interface Setting {
  placeholder: string
  /** The prompts that wait in the inbox. */
  queued: QueuedPrompt[]
}

/** Undefined when the conversation already is as the intent asks. */
export function plan(projector: Projector, intent: Intent, setting: Setting): Operation | Refusal | undefined {
  switch (intent.op) {
    case 'edit':
    case 'retract':
    case 'delete':
    case 'remove-image': {
      const item = visibleTarget(projector, intent)
      if (item instanceof Refusal) return item
      return overlayRefusal(projector, item) ?? planRewrite(projector, item, intent, setting.placeholder)
    }
    case 'replace':
      return planReplace(projector, intent, setting.placeholder)
    case 'restore': {
      const item = findTarget(projector, intent)
      if (item instanceof Refusal) return item
      return projector.state.overlays.has(item.id) ? { op: 'restore', target: item.id } : refuse('unchanged', item.seq)
    }
    case 'mark': {
      const item = visibleTarget(projector, intent)
      if (item instanceof Refusal) return item
      const target = nodeBehind(item)
      if (target.kind !== 'prompt' || !target.node) return refuse('not-a-prompt', item.seq)
      return { op: 'mark', target: target.id, queued: setting.queued }
    }
    case 'regenerate':
      return planRegenerate(projector, intent)
    case 'select': {
      const item = findTarget(projector, intent)
      if (item instanceof Refusal) return item
      const target = nodeBehind(item)
      if (!target.node) return refuse('not-in-a-turn', item.seq)
      return target.onPath ? undefined : { op: 'select', target: target.id }
    }
    case 'cancel': {
      const of = pendingRewind(projector)?.marks.at(-1)
      return of ? { op: 'cancel', of } : refuse('nothing-to-cancel')
    }
    case 'undo':
    case 'redo': {
      const of = projector.state[intent.op].at(-1)?.of.id
      if (!of) return refuse(`nothing-to-${intent.op}`)
      const superseded = intent.op === 'undo' && (intent.operationId ?? of) !== of
      return superseded ? refuse('not-the-latest') : { op: intent.op, of }
    }
  }
}

/** Another plugin's replacement of one message moves with that message. */
function nodeBehind(item: Item): Item {
  const [only, ...more] = item.covers ?? []
  return only && more.length === 0 && item.kind !== 'summary' ? nodeBehind(only) : item
}

function planRewrite(
  projector: Projector,
  item: Item,
  intent: IntentOf<'edit' | 'retract' | 'delete' | 'remove-image'>,
  placeholder: string,
): Operation | Refusal {
  const overlay = projector.state.overlays.get(item.id)
  const base = { target: item.id, placeholder }
  if (intent.op === 'delete') return { op: 'delete', ...base }
  if (intent.op === 'retract') return { op: 'retract', ...base, placeholder: intent.placeholder ?? placeholder }
  if (intent.op === 'remove-image') {
    const { index } = intent
    const held =
      !overlay?.role && index < blocksOf(item.message, 'image').length && !overlay?.removedImages?.includes(index)
    return held ? { op: 'remove-image', ...base, index } : refuse('no-such-image', item.seq, index)
  }
  const role = roleOf(item, overlay)
  const changesRole = intent.role !== undefined && intent.role !== role && item.kind !== 'result'
  const { text, part = changesRole ? 'all' : 'reply' } = intent
  if (changesRole && part !== 'all') return refuse('role-needs-all')
  if (part === 'thinking') {
    if (isRemoved(overlay)) return refuse('removed', item.seq)
    if (role !== 'assistant') return refuse('not-a-reply', item.seq)
    if (isSigned(item.message)) return refuse('signed-reasoning')
  } else if (isBlank(text)) return refuse('blank-text')
  return { op: 'edit', ...base, part, text, ...(part === 'all' && { role: intent.role ?? role }) }
}

function planReplace(projector: Projector, intent: IntentOf<'replace'>, placeholder: string): Operation | Refusal {
  const start = findTarget(projector, { seq: intent.start })
  if (start instanceof Refusal) return start
  const end = findTarget(projector, { seq: intent.end })
  if (end instanceof Refusal) return end
  if (isBlank(intent.text)) return refuse('blank-text')
  const { transcript } = projector
  const { outlook, expanded } = projector.history()
  const hidden = [start, end].find((item) => !outlook.shows(item) || expanded.includes(item))
  if (hidden) return refuse('not-visible', hidden.seq)

  // A range runs in the order that the model reads. An end that lies behind a summary opens that summary.
  const opened = [...expanded, ...[start, end].flatMap((item) => item.coverings())].filter((item) => item.basis)
  const open = (item: Item): Item[] => (opened.includes(item) ? (item.covers ?? []).flatMap(open) : [item.original])
  const order = transcript.surface.flatMap(open).filter((item) => item.kind !== 'silent' && outlook.shows(item))
  const [from, to] = [order.indexOf(start), order.indexOf(end)]
  if (from < 0 || to < from) {
    return overlayRefusal(projector, start) ?? overlayRefusal(projector, end) ?? refuse('bad-range', start.seq, end.seq)
  }
  const range = order.slice(from, to + 1).filter((item) => item.kind !== 'standing')
  const [first, ...rest] = range
  if (!first) return refuse('standing-context', start.seq)
  if (first.kind === 'result') return refuse('range-at-result', first.seq)
  const refusal = range.map((item) => overlayRefusal(projector, item)).find(Boolean)
  const { role, text } = intent
  return refusal ?? { op: 'replace', target: first.id, rest: rest.map((item) => item.id), role, text, placeholder }
}

function planRegenerate(projector: Projector, intent: IntentOf<'regenerate'>): Operation | Refusal {
  const turn = turnToRedo(projector, intent)
  if (turn instanceof Refusal) return turn
  const path = projector.transcript.timeline.head.path()
  const nodes = path.filter(({ item }) => item && turn && originOf(item.turn) === originOf(turn))
  const last = nodes.at(-1)
  if (!last?.item) return refuse('nothing-to-regenerate')
  const isReply = ({ item }: { item: Item | undefined }): boolean => item?.kind === 'reply'
  // A turn that does not end on a reply has failed or was stopped, and goes on from where it is.
  const redone = intent.scope === 'turn' ? nodes.find(isReply) : [last].find(isReply)
  return { op: 'regenerate', target: last.item.id, head: (redone?.parent ?? last).item?.id ?? null }
}

function turnToRedo(projector: Projector, intent: IntentOf<'regenerate'>): Turn | Refusal | undefined {
  const { transcript } = projector
  if (intent.seq === undefined && intent.messageId === undefined) {
    if (intent.turn === undefined) return transcript.timeline.head.item?.turn
    return transcript.turns.findLast(({ number }) => number === intent.turn)
  }
  const item = visibleTarget(projector, intent)
  if (item instanceof Refusal) return item
  const target = nodeBehind(item)
  return target.node ? target.turn : refuse('not-in-a-turn', item.seq)
}
