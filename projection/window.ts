/**
 * What an operation may not do to the model's window. A long conversation is DSH's to compact, so an operation is refused
 * only where that cannot help: for what no summary takes away, and for a history that the summariser could not read.
 * What an operation leaves has to fit the session's model, and each of its attempts the model that it asks.
 */
import { Composition } from './compose/composition.ts'
import { type Message, type Route, textBlock, writtenMessage } from './log/message.ts'
import type { Circumstances } from './ops/operation.ts'
import { type Refusal, refuse } from './ops/refusal.ts'
import type { Projector } from './projector.ts'
import type { Ask, Change } from './state/change.ts'
import { type LoggedMessage, steeredRoute } from './state/logged.ts'
import { diverge, messagesOf } from './state/node.ts'
import { isRemoved } from './state/overlay.ts'
import { Perspective } from './state/perspective.ts'

export interface Budget extends Circumstances {
  /** The tokens of what precedes the messages in a request. */
  overhead(): number
  /** That of the session's model. Undefined before the first request. */
  window: number | undefined
  /** That of a model that an attempt names. */
  windowOf?: ((route: Route) => number | undefined) | undefined
}

/** A request must leave room for the next prompt or the summariser's instruction, or the session is stuck. */
const usableOf = (window: number): number => Math.floor(window * 0.95)

const asksOf = ({ attempt, run }: Change): readonly Ask[] =>
  typeof run === 'object' ? run.asks : attempt ? [attempt.ask] : []

function windowFor({ steering }: Ask, { window = Infinity, windowOf }: Budget): number {
  const route = steeredRoute(steering)
  return (route && windowOf?.(route)) ?? window
}

/** Why what a change brings would not fit: a text alone, with what is always sent, or with the conversation. */
export function sizeRefusal(
  projector: Projector,
  after: Perspective,
  change: Change,
  budget: Budget,
): Refusal | undefined {
  const { price, window } = budget
  if (!window) return undefined
  const before = projector.view
  const usable = usableOf(window)
  const smallest = Math.min(window, ...asksOf(change).map((ask) => windowFor(ask, budget)))
  const sentOf = (view: Perspective, logged: LoggedMessage): number =>
    view.shows(logged) ? price([view.sent(logged)]) : 0
  const brought = new Set([...(change.overlays ?? []).map(([logged]) => logged), ...broughtBy(change)])
  const note = noteTokens(after, budget)
  const noteGrowth = note - noteTokens(before, budget)
  let growth = noteGrowth
  for (const logged of brought) {
    const [now, then] = [sentOf(after, logged), logged === change.adds ? 0 : sentOf(before, logged)]
    if (now > smallest && now > then) return refuse('text-too-large', now, smallest)
    growth += now - then
  }

  const pins = price(pinnedIn(after))
  const lasting = (): number => budget.overhead() + pins + note
  if (noteGrowth > 0 && lasting() > usable) return refuse('window-full', 'note', lasting(), usable)
  if (pins > 0 && pins > price(pinnedIn(before)) && lasting() > usable)
    return refuse('window-full', 'pins', lasting(), usable)
  for (const ask of asksOf(change)) {
    const [told, room] = [toldTokens(ask, budget), usableOf(windowFor(ask, budget))]
    const isTighter = told > 0 || (room < usable && pins + note > 0)
    const cause = told > 0 ? 'instruction' : note > pins ? 'note' : 'pins'
    if (isTighter && lasting() + told > room) return refuse('window-full', cause, lasting() + told, room)
  }

  // An attempt leaves out what it redoes, and DSH compacts before it asks.
  if (growth <= 0 || change.attempt) return undefined
  const tokensOf = ({ messages }: Composition): number => budget.overhead() + price(messages)
  const present = tokensOf(projector.composition())
  const tokens = present + growth > window ? tokensOf(new Composition(after)) : 0
  return tokens > window && tokens > present ? refuse('window-full', 'texts', tokens, window) : undefined
}

/** The messages that a change writes, or fetches from another branch. */
function broughtBy({ adds, move }: Change): LoggedMessage[] {
  const fetched = move?.graft && !move.head.source ? messagesOf(move.head.below(move.graft.onto)) : []
  return adds ? [adds, ...fetched] : fetched
}

const pinnedIn = (view: Perspective): Message[] =>
  view.pinned().flatMap((logged) => (isRemoved(view.layerOf(logged)) || view.isOrphan(logged) ? [] : view.read(logged)))

const noteTokens = ({ note }: Perspective, { price }: Budget): number => (note ? price([note.logged.message]) : 0)

function toldTokens(ask: Ask, { price }: Budget): number {
  const text = [ask.steering.instruction, 'last' in ask ? ask.continues?.text : ''].join('')
  return text ? price([writtenMessage('', 'user', [textBlock(text)])]) : 0
}

/** An attempt may ask a larger model, or be sent without the later turns that it keeps. So what it leaves is weighed too. */
export function expansionRefusal(
  projector: Projector,
  view: Perspective,
  change: Change,
  budget: Budget,
): Refusal | undefined {
  const { summaries } = view.state.surface
  if (summaries.size === 0) return undefined
  const before = projector.composition()
  const { attempt, ...lasting } = change
  const window = attempt && Math.min(...asksOf(change).map((ask) => windowFor(ask, budget)))
  const isLarger = (window ?? 0) > (budget.window ?? Infinity)
  const refusal =
    openingRefusal(before, new Composition(view), budget, window) ??
    (isLarger ? openingRefusal(before, new Composition(new Perspective(view.state, lasting)), budget) : undefined)
  const kept = new Set(view.head === before.view.head ? [] : view.attempt?.keeps)
  if (refusal || kept.size === 0) return refusal
  const redone = diverge(before.view.head, view.head).left.filter((logged) => !kept.has(logged))
  const stale = [...summaries.keys()].filter((summary) => redone.some((logged) => before.view.spans(summary, logged)))
  return openingRefusal(before, new Composition(before.view, stale), budget)
}

/** The two reasons why an operation may not reach behind a summary. */
function openingRefusal(
  before: Composition,
  after: Composition,
  budget: Budget,
  window = budget.window ?? Infinity,
): Refusal | undefined {
  const open = new Set(before.expanded)
  const opened = after.expanded.filter((summary) => !open.has(summary))
  const edited = opened.find((summary) => after.view.ownLayerOf(summary))
  if (edited) return refuse('summary-edited', edited.seq)
  // A summary that is open already counts too: another branch under it can be far longer.
  const outermost = opened[0] ?? after.expanded[0]
  if (!outermost || window === Infinity) return undefined
  const usable = usableOf(window)
  const tokens = budget.overhead() + budget.price(after.messages)
  const overflows = tokens > usable && tokens > budget.overhead() + budget.price(before.messages)
  return overflows ? refuse('window-exceeded', outermost.seq, tokens, usable) : undefined
}
