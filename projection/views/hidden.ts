/**
 * Which of DSH's rows the screen hides. DSH gives each row a seq, so ranges of seqs are enough. Rows that are no message,
 * such as a tool call, a command or an error, belong to whatever was the head when they came.
 */
import type { Composition } from '../compose/composition.ts'
import type { LoggedMessage, Turn } from '../state/logged.ts'
import { isRemoved } from '../state/overlay.ts'
import type { Perspective } from '../state/perspective.ts'

export type Range = [from: number, to: number]

/** From this seq on, rows are shown or not. */
interface Switch {
  from: number
  shown: boolean
}

const rowOf = ({ seq }: LoggedMessage): Range => [seq, seq + 1]

/** The visible messages that are drawn in the row of another, by that one: a new wording has no row of its own. */
export function rewordingsIn(view: Perspective): Map<LoggedMessage, LoggedMessage> {
  const reworded = [...view.moved.keys()].filter((logged) => logged.written && logged.firstWording.isLogged)
  return new Map(reworded.map((logged) => [logged.firstWording, logged]))
}

export function hiddenRanges({ view, expanded }: Composition): Range[] {
  const { messages, timeline, turns, surface } = view.state
  const rewordings = rewordingsIn(view)
  const ranges: Range[] = expanded.map(rowOf)
  const switches: Switch[] = timeline.moves.map(({ seq, head }) => {
    const { logged } = head.nearest(({ inserted }) => !inserted)
    return { from: seq, shown: !logged || view.holds(logged) }
  })
  const shownTurns = new Set<Turn>()
  for (const logged of messages.all) {
    if (logged.isNotice || (logged.written && !view.holds(logged))) ranges.push(rowOf(logged))
    if (!logged.isLogged) continue
    const drawn = rewordings.get(logged) ?? logged
    // A reply that is being continued stays until its new version is there.
    const shown = view.holds(drawn) || logged === view.attempt?.continues?.reply
    if (shown && logged.turn.steering) shownTurns.add(logged.turn)
    const step = logged.kind === 'result' ? logged.owner : logged
    const lostCalls = step && view.layerOf(step)?.role && step.stored.content.some(({ type }) => type === 'tool-call')
    switches.push({ from: logged.from, shown: shown && (!lostCalls || logged === step) })
    // The rows of those calls go, and so does what came after an earlier wording.
    if (lostCalls || drawn !== logged) switches.push({ from: logged.seq + 1, shown: false })
    if (logged.kind !== 'result' && (isRemoved(view.layerOf(drawn)) || view.isOrphan(drawn)))
      ranges.push([logged.from, logged.seq + 1])
  }
  for (const attempt of view.state.attempts.all) {
    if (attempt.turn)
      switches.push({ from: attempt.turn.startSeq, shown: attempt === view.attempt || shownTurns.has(attempt.turn) })
  }
  // A summary is in no branch, so its row shows for as long as it is sent, wherever the head was when it was made.
  const summaries = [...surface.summaries.keys()]
  const sent = summaries.filter((summary) => !expanded.includes(summary) && !isRemoved(view.layerOf(summary)))
  ranges.push(...summaries.map(rowOf), ...spentErrors(view, shownTurns))

  switches.sort((a, b) => a.from - b.from)
  for (const [index, { from, shown }] of switches.entries()) {
    if (!shown) ranges.push([from, switches[index + 1]?.from ?? Math.max(turns.boundary, endOf(turns.current))])
  }
  return merged(ranges).flatMap((range) => without(range, sent))
}

const endOf = ({ endSeq, steering }: Turn): number => (steering && endSeq < Infinity ? endSeq + 1 : 0)

/** The page draws an attempt's error where the attempt was made. Any other shows until a retry takes its place. */
function spentErrors({ state, attempt: running }: Perspective, shownTurns: ReadonlySet<Turn>): Range[] {
  const { breakdowns, current } = state.turns
  const attempts = Map.groupBy(state.attempts.all, ({ start }) => start.nearest(({ inserted }) => !inserted).logged)
  return breakdowns.flatMap(({ turn, head, from, to }): Range[] => {
    const retried = attempts.get(head.nearest(({ inserted }) => !inserted).logged)?.some((attempt) => {
      const stands = attempt === running || (attempt.turn === current && current.ending === 'abandoned')
      return attempt.seq > from && (stands || (attempt.turn !== undefined && shownTurns.has(attempt.turn)))
    })
    return turn.ending === 'abandoned' || retried ? [[from, to]] : []
  })
}

export function merged(ranges: Range[]): Range[] {
  const result: Range[] = []
  for (const [from, to] of ranges.filter(([from, to]) => from < to).sort((a, b) => a[0] - b[0])) {
    const last = result.at(-1)
    if (last && from <= last[1]) last[1] = Math.max(last[1], to)
    else result.push([from, to])
  }
  return result
}

/** What is left of a range without the rows of these messages, which are in log order. */
function without([from, to]: Range, messages: readonly LoggedMessage[]): Range[] {
  const seqs = messages.flatMap(({ seq }) => (from <= seq && seq < to ? seq : []))
  const pieces = [from - 1, ...seqs].map((seq, index): Range => [seq + 1, seqs[index] ?? to])
  return pieces.filter(([start, end]) => start < end)
}
