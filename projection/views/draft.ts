/** What the model is asked when it drafts a summary of a range, or the lesson of a branch that was left. */
import { Composition } from '../compose/composition.ts'
import { readingOrder } from '../compose/order.ts'
import { quote } from '../compose/quote.ts'
import { type Message, textBlock, textOf, writtenMessage } from '../log/message.ts'
import type { Planning } from '../ops/operation.ts'
import { Refusal, refuse } from '../ops/refusal.ts'
import { findTarget, visibleRange } from '../ops/target.ts'

const RULES = 'Write in the language of those messages. Answer with that text alone: no preface, and no tool calls.'

const TASKS = {
  summary:
    'Above is a part of a conversation. Write a summary that can stand in its place. Keep what later work needs: ' +
    'requests, decisions, facts, names, paths and what is still open.',
  lesson:
    'Above is an attempt that was given up. The conversation will go on from before it, without these messages. ' +
    'In a few sentences, note what the attempt found out that is worth keeping: what was tried, what failed and why.',
}

export interface DraftRequest {
  purpose: keyof typeof TASKS
  start?: number | undefined
  end?: number | undefined
}

/** Without ends, a lesson is about what the pending rewind has cut. */
export function draftPrompt(current: Planning, { purpose, ...ends }: DraftRequest): Message | Refusal {
  const { state } = current.view
  const rewind = purpose === 'lesson' ? state.rewind : undefined
  const { start = rewind?.prompt.seq, end = rewind?.cut.nearest((logged) => current.view.exists(logged)).seq } = ends
  if (start === undefined || end === undefined) return refuse('missing-field', start === undefined ? 'start' : 'end')
  const last = findTarget(current.view, { seq: end })
  if (last instanceof Refusal) return last
  const isCut = rewind?.cut.logged === last
  const head = purpose === 'lesson' && !current.view.holds(last) && (isCut ? rewind?.cut : state.timeline.nodeOf(last))
  const view = head ? current.view.at(head) : current.view
  const planning: Planning = {
    ...current,
    view,
    composed: () => new Composition(view),
    order: (ends) => readingOrder(view, ends),
  }
  const range = visibleRange(planning, start, end)
  if (range instanceof Refusal) return range
  const within = new Set(range)
  const opened = [...state.surface.summaries.keys()].filter(
    (summary) => !within.has(summary) && range.some((one) => view.spans(summary, one)),
  )
  const lines = new Composition(view, opened).lines.filter(
    ({ anchor, sources }) => sources.length > 0 && within.has(anchor.original),
  )
  // Text alone, which every model takes.
  const quoted = textOf(writtenMessage('', 'user', quote(lines.map(({ message }) => message))))
  return writtenMessage('draft', 'user', [textBlock(`${quoted}${TASKS[purpose]} ${RULES}`)])
}
