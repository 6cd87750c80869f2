import type { Item } from '../projection/item.ts'
import type { Projector } from '../projection/projector.ts'
import type { Target } from './input.ts'
import { Refusal, refuse } from './refusal.ts'

/** The message that a target names, on whatever branch. */
export function findTarget(projector: Projector, { seq, messageId }: Target): Item | Refusal {
  if (seq === undefined && messageId === undefined) return refuse('no-target')
  const bySeq = seq === undefined ? undefined : itemAt(projector, seq)
  const byId = messageId === undefined ? undefined : projector.transcript.byId(messageId)
  const item = bySeq ?? byId
  if (!item || item.kind === 'silent') return refuse('unknown-message', seq ?? messageId ?? '')
  return seq !== undefined && messageId !== undefined && bySeq !== byId ? refuse('two-targets') : item
}

/** The seq of a record also names the message that it changed: dsh-context-surgery's scripts count on that. */
function itemAt({ transcript }: Projector, seq: number): Item | undefined {
  const item = transcript.bySeq(seq)
  if (item) return item.original
  const operation = transcript.operations.find((logged) => logged.seq === seq)?.operation
  const rewrites = operation?.op === 'edit' || operation?.op === 'replace' || operation?.op === 'delete'
  return rewrites ? transcript.byId(operation.target) : undefined
}

/** The message that a target names, if it is part of the visible conversation and operations apply to it. */
export function visibleTarget(projector: Projector, target: Target): Item | Refusal {
  const item = findTarget(projector, target)
  if (item instanceof Refusal) return item
  if (item.kind === 'standing') return refuse('standing-context', item.seq)
  const { outlook, expanded } = projector.history()
  return outlook.shows(item) && !expanded.includes(item) ? item : refuse('not-visible', item.seq)
}

/** Why a visible message cannot take an overlay now, if it cannot. */
export function overlayRefusal({ transcript }: Projector, item: Item): Refusal | undefined {
  const foreign = item.coverings().findLast((over) => over.kind !== 'summary' && over.original !== item)
  if (foreign) return refuse('replaced', item.seq, foreign.seq)
  const running = (item.kind === 'reply' || item.kind === 'result') && item.seq > (transcript.stepStart ?? Infinity)
  return running ? refuse('running-step', item.seq) : undefined
}
