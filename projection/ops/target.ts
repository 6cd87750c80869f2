import type { LoggedMessage } from '../state/logged.ts'
import { lastUpTo } from '../state/messages.ts'
import type { Perspective } from '../state/perspective.ts'
import type { SessionState } from '../state/session.ts'
import type { Node } from '../state/timeline.ts'
import type { Target } from './fields.ts'
import type { Planning } from './operation.ts'
import { Refusal, refuse } from './refusal.ts'

/** The message that a target names, on whatever branch. */
export function findTarget({ state }: Perspective, { seq, messageId }: Target): LoggedMessage | Refusal {
  if (seq === undefined && messageId === undefined) return refuse('no-target')
  const bySeq = seq === undefined ? undefined : messageAt(state, seq)
  const byId = messageId === undefined ? undefined : state.messages.byId(messageId)
  const logged = bySeq ?? byId
  if (!logged || logged.kind === 'silent') return refuse('unknown-message', seq ?? messageId ?? '')
  return seq !== undefined && messageId !== undefined && bySeq !== byId ? refuse('two-targets') : logged
}

/** The seq of a record also names the message that it changed: dsh-context-surgery's scripts count on that. */
function messageAt({ messages, records }: SessionState, seq: number): LoggedMessage | undefined {
  const logged = messages.bySeq(seq)
  if (logged) return logged.original
  const applied = lastUpTo(records.applied, seq)
  const rewrites = applied?.seq === seq && ['edit', 'replace', 'delete'].includes(applied.operation.op)
  return rewrites ? messages.byId(applied.operation.target ?? '') : undefined
}

export const isVisible = ({ view, composed }: Planning, logged: LoggedMessage): boolean =>
  view.shows(logged) && !(logged.kind === 'summary' && composed().expanded.includes(logged))

/** The message that a target names, if it is part of the visible conversation and operations apply to it. */
export function visibleTarget(planning: Planning, target: Target): LoggedMessage | Refusal {
  const logged = findTarget(planning.view, target)
  if (logged instanceof Refusal) return logged
  if (logged.kind === 'standing') return refuse('standing-context', logged.seq)
  return isVisible(planning, logged) ? logged : refuse('not-visible', logged.seq)
}

/** Why a message cannot take an overlay now, if it cannot. */
export function overlayRefusal({ state }: Perspective, logged: LoggedMessage): Refusal | undefined {
  const foreign = logged.coverings().findLast((over) => over.kind !== 'summary' && over.original !== logged)
  if (foreign) return refuse('replaced', logged.seq, foreign.seq)
  const ofStep = logged.inTimeline && (logged.kind === 'reply' || logged.kind === 'result')
  return ofStep && logged.seq > (state.turns.stepStart ?? Infinity) ? refuse('running-step', logged.seq) : undefined
}

export function changeableTarget(planning: Planning, target: Target): LoggedMessage | Refusal {
  const logged = visibleTarget(planning, target)
  return logged instanceof Refusal ? logged : (overlayRefusal(planning.view, logged) ?? logged)
}

/** The node that a message moves with. Another plugin's replacement of one message moves with that message. */
export function nodeBehind(view: Perspective, logged: LoggedMessage): Node | undefined {
  const [only, ...more] = logged.ties?.covers ?? []
  return only && more.length === 0 && logged.kind !== 'summary'
    ? nodeBehind(view, only)
    : view.state.timeline.nodeOf(logged)
}

/** The node that a record names. Null is the root. */
export function namedNode({ state: { messages, timeline } }: Perspective, id: string | null): Node | undefined {
  const logged = id === null ? undefined : messages.byId(id)
  return id === null ? timeline.root : logged && timeline.nodeOf(logged)
}

/** The messages from one seq to another in the order that the model reads, less standing context. */
export function visibleRange(planning: Planning, startSeq: number, endSeq: number): LoggedMessage[] | Refusal {
  const { view } = planning
  const start = findTarget(view, { seq: startSeq })
  if (start instanceof Refusal) return start
  const end = findTarget(view, { seq: endSeq })
  if (end instanceof Refusal) return end
  const hidden = [start, end].find((logged) => !isVisible(planning, logged))
  if (hidden) return refuse('not-visible', hidden.seq)
  const order = planning.order([start, end])
  const [from, to] = [order.indexOf(start), order.indexOf(end)]
  if (from < 0 || to < from) {
    return overlayRefusal(view, start) ?? overlayRefusal(view, end) ?? refuse('bad-range', start.seq, end.seq)
  }
  // An end that stands for an earlier range stands for all of it.
  const replaced = new Set(view.rangeOf(end))
  const last = order.findLastIndex((logged) => logged === end || replaced.has(logged))
  const range = order.slice(from, last + 1).filter(({ kind }) => kind !== 'standing')
  return range.length > 0 ? range : refuse('standing-context', start.seq)
}

/** The place just before a target on its branch. Without a target, the head. */
export function placeBefore(view: Perspective, input: Target): { target?: LoggedMessage; node: Node } | Refusal {
  if (input.seq === undefined && input.messageId === undefined) return { node: view.head }
  const target = findTarget(view, input)
  if (target instanceof Refusal) return target
  const node = nodeBehind(view, target)?.parent
  return node ? { target, node } : refuse('not-in-a-turn', target.seq)
}
