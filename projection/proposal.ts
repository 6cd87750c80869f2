/** From an intent to the operation that carries it out and the conversation that it would leave. Nothing here writes. */
import { Composition } from './compose/composition.ts'
import { readingOrder } from './compose/order.ts'
import { declarationOf, type Intent, type Operation, requestOf } from './ops/catalogue.ts'
import type { Circumstances, Planning } from './ops/operation.ts'
import { Refusal } from './ops/refusal.ts'
import { rangeRefusal } from './ops/target.ts'
import type { Projector } from './projector.ts'
import type { Change } from './state/change.ts'
import { diverge } from './state/node.ts'
import { turnsWith } from './state/path.ts'
import { Perspective } from './state/perspective.ts'
import { type Returning, returningIn } from './views/returning.ts'
import { type Budget, expansionRefusal, sizeRefusal } from './window.ts'

export interface Proposal {
  /** Absent when there was nothing to plan. */
  operation: Operation | undefined
  /** Absent when the conversation already is as asked. */
  change: Change | undefined
  /** The conversation as it would be. */
  view: Perspective
}

export function planningOf(projector: Projector, circumstances: Circumstances): Planning {
  const { view } = projector
  return { ...circumstances, view, composed: () => projector.composition(), order: (ends) => readingOrder(view, ends) }
}

export function propose(projector: Projector, intent: Intent, budget: Budget): Proposal | Refusal {
  const planning = planningOf(projector, budget)
  const { view } = planning
  const { op, ...input } = intent
  const request = requestOf(op)
  const record = request.plan(planning, input)
  if (record instanceof Refusal) return record
  const operation = record && ({ op, ...record } as Operation)
  const folding = { view, id: budget.newId(), seq: Number.MAX_SAFE_INTEGER, time: 0, author: budget.author }
  const change = record && declarationOf(op).change(folding, record)
  if (!change || request.idle?.(view, change)) return { operation, change: undefined, view }
  const after = new Perspective(view.state, change)
  const refusal = request.bringsBack
    ? undefined
    : (rangeRefusal(view, after) ?? sizeRefusal(projector, after, change, budget))
  return refusal ?? expansionRefusal(projector, after, change, budget) ?? { operation, change, view: after }
}

/** What a proposal would do to the next request, and how many turns it would take out of sight. */
export function previewOf(
  projector: Projector,
  { view, operation }: Proposal,
  budget: Budget,
): { tokens: number; hiddenTurns: number; returning?: Returning } {
  const before = projector.view
  const { target, keeps = [] } = view.attempt ?? {}
  const kept = new Set([target, ...keeps])
  const left = diverge(before.head, view.head).left.filter((logged) => before.exists(logged))
  const turns = turnsWith(before, left).filter((turn) => !turn.some(({ logged }) => kept.has(logged)))
  const [now, then] = [projector.composition(), new Composition(view)]
  const tokens = budget.price(then.messages) - budget.price(now.messages)
  const retraces = operation?.op === 'undo' || operation?.op === 'redo'
  return {
    tokens,
    hiddenTurns: turns.length,
    ...(retraces && { returning: returningIn(now.sent, then.sent, view.note?.logged) }),
  }
}
