import type { Composition } from '../compose/composition.ts'
import { reasoningOf } from '../log/message.ts'
import type { Author, SkipReason } from '../log/record.ts'
import type { ShownName } from '../ops/catalogue.ts'
import type { Line, LoggedMessage, Steering, Turn } from '../state/logged.ts'
import { messagesOf, type Node } from '../state/node.ts'
import { turnsTo } from '../state/path.ts'
import type { Perspective } from '../state/perspective.ts'
import type { UndoStep } from '../state/undo.ts'
import { type ChangedMessage, changesOf } from './changes.ts'
import { preview } from './excerpt.ts'
import { hiddenRanges, type Range } from './hidden.ts'
import { INSTRUCTION_LENGTH, type Pager, pagersOf } from './pagers.ts'
import { type Pending, pendingOf } from './pending.ts'
import { type PlacedMessage, placedOf } from './placed.ts'
import { rowOrder } from './row-order.ts'

/** An attempt that came to nothing. Its own rows are hidden, and `/retry` makes it again. */
export interface FailedAttempt extends Omit<Steering, 'source'> {
  /** The message after which its error stands. */
  seq: number
  turn: number
  /** Empty when it brought no text, null when the user stopped it. */
  error: string | null
  /** It was asked with a new wording. */
  reworded?: true | undefined
}

/** A step of undo, and the revision that making, undoing or redoing it led to. */
export interface NamedStep {
  id: string
  op: ShownName
  author: Author
  revision: number
  isRun?: true
}

/** `count` of DSH's turns, from the number `turn` on, have the positions from `position` on. */
export interface Positions {
  turn: number
  position: number
  count: number
}

export interface RunState {
  id: string
  kind: 'replay' | 'tries'
  done: number
  total: number
  running: boolean
}

/** A record that the fold skipped. */
export interface Problem {
  seq: number
  reason: SkipReason
}

export interface ConversationState {
  /** Grows with each operation, not with messages. */
  revision: number
  pending: Pending | null
  canUndo: boolean
  canRedo: boolean
  /** What Undo would take back, and what Redo would repeat. */
  lastOperation: NamedStep | null
  nextRedo: NamedStep | null
  /** Sorted, disjoint and finite. A row is hidden when `from <= anchorSeq < to`. */
  hidden: Range[]
  /** Ranges of seqs in the order in which their rows are drawn. Empty while that is the order of the log. */
  order: Range[]
  changes: ChangedMessage[]
  placed: PlacedMessage[]
  /** The seqs of the visible messages that are pinned. */
  pinned: number[]
  note: { text: string; depth: number } | null
  pagers: Pager[]
  /** Empty until the first operation, when a turn's position is its number. */
  positions: Positions[]
  turnCount: number
  /** Null when nothing is left of one. */
  run: RunState | null
  failures: FailedAttempt[]
  /** The replies whose reasoning cannot be edited, and those whose reasoning is no longer sent. */
  signed: Range[]
  unsent: Range[]
  problems: readonly Problem[]
}

export function stateOf(composition: Composition): ConversationState {
  const { view } = composition
  const { revision, undo, records, messages } = view.state
  const { last, next } = undo
  const run = view.state.runs.current
  const turns = revision > 0 ? turnsTo(view) : []
  const replies = messages.all.filter(({ kind }) => kind === 'reply')
  const unsent = new Set(composition.sent.filter((line) => losesReasoning(view, line)).map(({ anchor }) => anchor))
  return {
    revision,
    pending: pendingOf(view),
    canUndo: last !== undefined,
    canRedo: next !== undefined,
    lastOperation: last ? stepOf(last) : null,
    nextRedo: next ? stepOf(next) : null,
    hidden: revision > 0 ? hiddenRanges(composition) : [],
    order: rowOrder(view),
    changes: changesOf(view),
    placed: placedOf(view),
    pinned: view.pinned().map(({ seq }) => seq),
    note: view.note && { text: view.note.text, depth: view.note.depth },
    pagers: pagersOf(view),
    positions: positionsOf(turns),
    turnCount: revision > 0 ? turns.length : view.state.turns.all.length,
    run: run ? { id: run.id, kind: run.kind, done: run.done, total: run.asks.length, running: run.running } : null,
    failures: failuresOf(view),
    signed: runsOf(replies, ({ replay }) => replay.binds !== 'nothing'),
    unsent: runsOf(replies, (reply) => unsent.has(reply)),
    problems: records.skipped,
  }
}

function losesReasoning(view: Perspective, { anchor, message }: Line): boolean {
  if (message === anchor.message || anchor.replay.binds === 'nothing' || message.id !== anchor.id) return false
  return reasoningOf(view.read(anchor)) !== ''
}

function failuresOf({ state, head }: Perspective): FailedAttempt[] {
  const attempt = state.failedAttempt
  if (!attempt) return []
  const { ask, steering, target } = attempt
  const { source: _, ...asked } = steering
  const instruction = state.sideEdits.instructionOf(steering)
  // A replay was to go at the head.
  const before = attempt.redoes ? target : (head.logged ?? target)
  return [
    {
      seq: before.seq,
      turn: before.turn.number,
      error: state.turns.breakdowns.at(-1)?.error ?? null,
      ...asked,
      instruction: instruction && preview(instruction, INSTRUCTION_LENGTH),
      reworded: ('last' in ask && (ask.wording ?? ask.continues?.text) !== undefined) || undefined,
    },
  ]
}

/** DSH's turns on the visible path, in runs whose positions count on as their numbers do. */
function positionsOf(turns: readonly Node[][]): Positions[] {
  const runs: Positions[] = []
  const seen = new Set<Turn>()
  for (const [index, nodes] of turns.entries()) {
    for (const { turn, firstWording } of messagesOf(nodes)) {
      if (!firstWording.isLogged || seen.has(turn)) continue
      seen.add(turn)
      const last = runs.at(-1)
      if (last && last.turn + last.count === turn.number && last.position + last.count === index + 1) last.count += 1
      else runs.push({ turn: turn.number, position: index + 1, count: 1 })
    }
  }
  return runs
}

const stepOf = ({ of, revision, isRun }: UndoStep): NamedStep => ({
  id: of.id,
  op: of.operation.op as ShownName,
  author: of.author,
  revision,
  ...(isRun && { isRun }),
})

/** The seqs of those that qualify, as ranges that do not grow with their number. */
export function runsOf(messages: readonly LoggedMessage[], qualifies: (logged: LoggedMessage) => boolean): Range[] {
  const runs: Range[] = []
  let open: Range | undefined
  for (const logged of messages) {
    if (!qualifies(logged)) open = undefined
    else if (open) open[1] = logged.seq + 1
    else {
      open = [logged.seq, logged.seq + 1]
      runs.push(open)
    }
  }
  return runs
}
