/** From what a request or a record names to a message or a node. */
import type { PlaceName } from '../log/record.ts'
import type { LoggedMessage } from '../state/logged.ts'
import { lastUpTo } from '../state/messages.ts'
import type { Node } from '../state/node.ts'
import { turnAround, turnsTo } from '../state/path.ts'
import type { Perspective } from '../state/perspective.ts'
import type { SessionState } from '../state/session.ts'
import type { Destination } from '../state/timeline.ts'
import { Versions } from '../state/versions.ts'
import { plain, type Target } from './fields.ts'
import type { Planning } from './operation.ts'
import { Refusal, refuse } from './refusal.ts'

export const hasTarget = ({ seq, messageId, node, label, turnAt }: Target): boolean =>
  [seq, messageId, node, label, turnAt].some((name) => name !== undefined)

/** Names of points differ by more than letter case, width and spacing. */
const sameLabel = (a: string, b: string): boolean => plain(a).replace(/\s+/g, ' ') === plain(b).replace(/\s+/g, ' ')

export const labelled = ({ state }: Perspective, label: string): Node | undefined =>
  [...state.labels.all].find(([, name]) => sameLabel(name, label))?.[0]

/** The node that a target names as such, if it does. */
function nodeNamedBy(view: Perspective, { node, label, turnAt }: Target): Node | Refusal | undefined {
  if (node === undefined && label === undefined && turnAt === undefined) return undefined
  const { timeline, messages } = view.state
  const promptOf = (turn: readonly Node[] = []): Node | undefined =>
    turn.find(({ logged }) => logged?.kind === 'prompt' && view.exists(logged)) ?? turn[0]
  const [first, ...more] = [
    node !== undefined && (timeline.byId(node, messages) ?? refuse('unknown-message', node)),
    label !== undefined && (labelled(view, label) ?? refuse('unknown-label', label)),
    turnAt !== undefined && (promptOf(turnsTo(view)[turnAt - 1]) ?? refuse('unknown-turn', turnAt)),
  ].filter((named) => named !== false)
  return more.some((other) => other !== first) ? refuse('two-targets') : first
}

/** The message that a target names, on whatever branch. */
export function findTarget(view: Perspective, target: Target): LoggedMessage | Refusal {
  if (!hasTarget(target)) return refuse('no-target')
  const { seq, messageId } = target
  const node = nodeNamedBy(view, target)
  if (node instanceof Refusal) return node
  const named = [
    ...(seq === undefined ? [] : [messageAt(view.state, seq)]),
    ...(messageId === undefined ? [] : [view.state.messages.byId(messageId)]),
    ...(node ? [node.logged] : []),
  ]
  const logged = named.find(Boolean)
  if (!logged || logged.kind === 'silent') return refuse('unknown-message', seq ?? messageId ?? '')
  return named.some((other) => other !== logged) ? refuse('two-targets') : logged
}

/** The seq of a record also names the message that it changed: dsh-context-surgery's scripts count on that. */
function messageAt({ messages, records }: SessionState, seq: number): LoggedMessage | undefined {
  const logged = messages.bySeq(seq)
  if (logged) return logged.original
  const applied = lastUpTo(records.applied, seq)
  const rewrites = applied?.seq === seq && ['edit', 'replace', 'delete'].includes(applied.operation.op)
  return rewrites ? messages.byId(applied.operation.target ?? '') : undefined
}

/** The node that a target names, on whatever branch. */
export function targetNode(view: Perspective, target: Target): Node | Refusal {
  const logged = findTarget(view, target)
  if (logged instanceof Refusal) return logged
  if (!view.exists(logged)) return refuse('not-visible', logged.seq)
  return nodeNamedBy(view, target) ?? nearestNode(view, logged) ?? refuse('not-in-a-turn', logged.seq)
}

/** A message's visible node, else the one that a visible pager offers, else the one last visited. */
function nearestNode(view: Perspective, named: LoggedMessage): Node | undefined {
  const { timeline } = view.state
  const logged = standingFor(named)
  if (view.holds(logged)) return timeline.nodeOf(logged)
  const offered = timeline.hasGrafts ? new Versions(view).choicesTo(view.head).flatMap(({ versions }) => versions) : []
  const nodes = timeline.nodesOf(logged)
  const end = timeline.lastVisited((visited) => nodes.some((node) => node.leadsTo(visited)))
  return offered.findLast((node) => node.logged === logged) ?? nodes.find((node) => !end || node.leadsTo(end))
}

/** Another plugin's replacement of one message moves with that message. */
function standingFor(logged: LoggedMessage): LoggedMessage {
  const [only, ...more] = logged.covers ?? []
  return only && more.length === 0 && logged.kind !== 'summary' ? standingFor(only) : logged
}

/** The end of the branch that a node is seen on: the head, or else the end that was shown last. */
export const branchEnd = (view: Perspective, node: Node): Node =>
  node.leadsTo(view.head) ? view.head : new Versions(view).lastEnd(node)

/** The nodes of the turn that a node is in, as its own branch has them. */
export function turnOf(view: Perspective, node: Node): Node[] {
  const end = branchEnd(view, node)
  return turnAround(view.at(end), node, end).filter(({ logged }) => logged && view.exists(logged))
}

const isVisible = ({ view, composed }: Planning, logged: LoggedMessage): boolean =>
  view.shows(logged) && !(logged.kind === 'summary' && composed().expanded.includes(logged))

/** The message that a target names, if it is part of the visible conversation and operations apply to it. */
export function visibleTarget(planning: Planning, target: Target): LoggedMessage | Refusal {
  const logged = findTarget(planning.view, target)
  if (logged instanceof Refusal) return logged
  if (logged.kind === 'standing') return refuse('standing-context', logged.seq)
  return isVisible(planning, logged) ? logged : refuse('not-visible', logged.seq)
}

export function visibleNode(planning: Planning, target: Target): Node | Refusal {
  const logged = visibleTarget(planning, target)
  const node = logged instanceof Refusal ? logged : targetNode(planning.view, target)
  return node instanceof Refusal || node.leadsTo(planning.view.head) ? node : refuse('not-visible', node.seq)
}

/** Why a message cannot take an overlay now, if it cannot. */
export function overlayRefusal({ state }: Perspective, logged: LoggedMessage): Refusal | undefined {
  const foreign = logged.foreignReplacement
  if (foreign) return refuse('replaced', logged.seq, foreign.seq)
  const ofStep = logged.isLogged && (logged.kind === 'reply' || logged.kind === 'result')
  return ofStep && logged.seq > (state.turns.stepStart ?? Infinity) ? refuse('running-step', logged.seq) : undefined
}

/** A range holds only on a path that has all of it, so a move that leaves a part would bring back what that replaced. */
export function rangeRefusal(before: Perspective, after: Perspective): Refusal | undefined {
  if (before.head === after.head) return undefined
  const kept = new Set(after.attempt?.keeps)
  const stays = (logged: LoggedMessage | undefined): boolean =>
    logged !== undefined && (after.holds(logged) || kept.has(logged))
  for (const { logged } of before.stamps()) {
    const range = before.layerOf(logged)?.range
    if (!range || !stays(logged) || range.ends.every((id) => stays(before.state.messages.byId(id)))) continue
    if (logged.kind === 'summary') return refuse('summary-edited', logged.seq)
    return refuse('removed', (before.rangeOf(logged).find((one) => before.isReplaced(one)) ?? logged).seq)
  }
  return undefined
}

export function changeableTarget(planning: Planning, target: Target): LoggedMessage | Refusal {
  const logged = visibleTarget(planning, target)
  return logged instanceof Refusal ? logged : (overlayRefusal(planning.view, logged) ?? logged)
}

/** The node that a record names by its message: the visible one. Null is the root. */
export function namedNode({ state: { messages, timeline } }: Perspective, id: string | null): Node | undefined {
  const logged = id === null ? undefined : messages.byId(id)
  return id === null ? timeline.root : logged && timeline.nodeOf(logged)
}

/** The node that a record names as such. */
export const placeNamed = ({ state }: Perspective, name: PlaceName): Node | undefined =>
  state.timeline.resolve(name, state.messages)

export function destinationNamed(view: Perspective, name: PlaceName): Destination | undefined {
  const head = placeNamed(view, name)
  return head && { head, along: name.carried?.flatMap((id) => view.state.messages.byId(id) ?? []) }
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
  if (!hasTarget(input)) return { node: view.head }
  const node = targetNode(view, input)
  return node instanceof Refusal ? node : { target: node.logged, node: node.parent ?? node }
}
