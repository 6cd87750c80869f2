/** From an intent to the operation that carries it out and the conversation that it would leave. Nothing here writes. */
import { Composition } from './compose/composition.ts'
import { readingOrder } from './compose/order.ts'
import { textOf } from './log/message.ts'
import { declarationOf, type Intent, type Operation, requestOf } from './ops/catalogue.ts'
import type { Circumstances, Planning } from './ops/operation.ts'
import { Refusal, refuse } from './ops/refusal.ts'
import type { Projector } from './projector.ts'
import type { Change } from './state/change.ts'
import { originOf } from './state/logged.ts'
import { Perspective } from './state/perspective.ts'
import { diverge } from './state/timeline.ts'

export interface Budget extends Circumstances {
  /** The tokens of what precedes the messages in a request. */
  overhead(): number
  /** The model's window. Undefined before the first request. */
  window: number | undefined
}

export interface Proposal {
  /** Absent when there was nothing to plan. */
  operation: Operation | undefined
  /** Absent when the conversation already is as asked. */
  change: Change | undefined
  /** The conversation as it would be. */
  view: Perspective
}

/** An expansion must leave room for the next prompt or the summariser's instruction, or the session is stuck. */
const USABLE_SHARE = 0.95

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
  const folding = { view, id: budget.newId(), seq: Number.MAX_SAFE_INTEGER, author: budget.author }
  const change = record && declarationOf(op).change(folding, record)
  if (!change || request.idle?.(view, change)) return { operation, change: undefined, view }
  const after = new Perspective(view.state, change)
  return (
    oversized(view, after, change, budget) ??
    expansionRefusal(projector, after, budget) ?? { operation, change, view: after }
  )
}

/** What a proposal would do to the next request, and how many turns it would take out of sight. */
export function previewOf(
  projector: Projector,
  { view }: Proposal,
  budget: Budget,
): { tokens: number; hiddenTurns: number } {
  const turns = new Set(diverge(projector.view.head, view.head).left.map(({ turn }) => originOf(turn)))
  if (view.attempt)
    for (const { turn } of [view.attempt.target, ...(view.attempt.keeps ?? [])]) turns.delete(originOf(turn))
  const tokens = budget.price(new Composition(view).messages) - budget.price(projector.composition().messages)
  return { tokens, hiddenTurns: turns.size }
}

/** No compaction can help a message that is larger than the window by itself. */
function oversized(
  before: Perspective,
  after: Perspective,
  change: Change,
  { price, window }: Budget,
): Refusal | undefined {
  if (!window) return undefined
  for (const [logged] of change.overlays ?? []) {
    const {
      reply = '',
      reasoning = '',
      arguments: calls = {},
    } = after.layerOf(logged) ?? { reply: textOf(logged.message) }
    // No character costs more than a token, so most texts need no pricing.
    if ([reply, reasoning, ...Object.values(calls)].reduce((sum, { length }) => sum + length, 0) <= window) continue
    const tokens = price([after.read(logged)])
    if (tokens <= window) continue
    if (logged === change.adds || tokens > price([before.read(logged)])) return refuse('text-too-large', tokens, window)
  }
  return undefined
}

/** An attempt that keeps the later turns is sent without them, so what it will leave is weighed too. */
function expansionRefusal(projector: Projector, view: Perspective, budget: Budget): Refusal | undefined {
  const { summaries } = view.state.surface
  if (summaries.size === 0) return undefined
  const before = projector.composition()
  const refusal = openingRefusal(before, new Composition(view), budget)
  const kept = new Set(view.head === before.view.head ? [] : view.attempt?.keeps)
  if (refusal || kept.size === 0) return refusal
  const redone = diverge(before.view.head, view.head).left.filter((logged) => !kept.has(logged))
  const stale = [...summaries.keys()].filter((summary) => redone.some((logged) => summary.spans(logged)))
  return openingRefusal(before, new Composition(before.view, stale), budget)
}

/** The two reasons why an operation may not reach behind a summary. */
function openingRefusal(before: Composition, after: Composition, budget: Budget): Refusal | undefined {
  const open = new Set(before.expanded)
  const opened = after.expanded.filter((summary) => !open.has(summary))
  const edited = opened.find((summary) => after.view.ownLayerOf(summary))
  if (edited) return refuse('summary-edited', edited.seq)
  // A summary that is open already counts too: another branch under it can be far longer.
  const outermost = opened[0] ?? after.expanded[0]
  if (!outermost || !budget.window) return undefined
  const window = Math.floor(budget.window * USABLE_SHARE)
  const tokens = budget.overhead() + budget.price(after.messages)
  const overflows = tokens > window && tokens > budget.overhead() + budget.price(before.messages)
  return overflows ? refuse('window-exceeded', outermost.seq, tokens, window) : undefined
}
