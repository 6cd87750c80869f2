/**
 * The fold: the only code that changes a session's state, and it reads nothing but the log. That is why a live
 * session and a reloaded one cannot differ.
 *
 * A batch of entries takes one `produce`, since each copies the Maps that it touches. An ordinary event takes none.
 */
import { enableArrayMethods, enableMapSet, Immer } from 'immer'
import { attemptOf, changeOf, withNotices } from './change.ts'
import type { Entry, EntryOf } from './entry.ts'
import { legacyChange } from './legacy.ts'
import { isBlank, textOf } from './message.ts'
import { decodeRecord } from './record.ts'
import { type Change, type Folded, pendingRewind, type State, Undoable } from './state.ts'
import { diverge } from './timeline.ts'
import type { Logged } from './transcript.ts'

enableMapSet()
enableArrayMethods()
// Freezing would walk every overlay after each operation.
const immer = new Immer({ autoFreeze: false })

export function fold({ transcript, state }: Folded, entries: Iterable<Entry>): State {
  return immer.produce(state, (draft: State) => {
    const drafted = { transcript, state: draft }
    for (const entry of entries) step(drafted, entry)
  })
}

export function foldOne(folded: Folded, entry: Entry): State {
  if (entry.type === 'record' || entry.type === 'legacy' || folded.transcript.attempt) return fold(folded, [entry])
  step(folded, entry)
  return folded.state
}

function step(folded: Folded, entry: Entry): void {
  const { transcript } = folded
  switch (entry.type) {
    case 'message':
      // A prompt ahead of the notice: the regenerate never started, and the prompt follows the old reply.
      if (entry.kind === 'prompt' && transcript.attempt && !noticeArrived(folded)) endAttempt(folded, entry.seq, false)
      transcript.append(entry)
      break
    case 'replacement':
      transcript.replace(entry)
      break
    case 'record':
      foldRecord(folded, entry)
      break
    case 'legacy': {
      const change = legacyChange(folded, entry.data)
      if (typeof change === 'string') transcript.skipped.push({ seq: entry.seq, reason: change })
      else apply(folded, entry.seq, change)
      break
    }
    case 'turn-start': {
      const { attempt } = transcript
      const expands = attempt?.expands ?? NONE
      transcript.startTurn({ number: entry.turn, redoes: attempt?.redoes, expands, endSeq: Infinity })
      break
    }
    case 'turn-end':
      endTurn(folded, entry)
      break
    case 'step-start':
    case 'step-end':
      transcript.stepStart = entry.type === 'step-start' ? entry.seq : undefined
      break
    case 'compaction-start':
      transcript.compaction = { id: entry.id, seq: entry.seq, head: transcript.timeline.head }
      break
    case 'compaction-end':
      transcript.compaction = undefined
      break
    case 'effect':
      transcript.effects.push({ effect: entry.effect, head: transcript.timeline.head })
      break
    case 'resume':
      transcript.compaction = undefined
      transcript.stepStart = undefined
      endAttempt(folded, entry.seq, false)
      break
  }
}

const NONE = [] as const

/** Makes a change and returns its inverse. */
function apply(folded: Folded, seq: number, change: Change): Change {
  const { transcript, state } = folded
  state.revision += 1
  transcript.reshapedAt = seq
  const overlays = change.overlays?.map(([item, overlay]) => {
    const before = item.overlay
    if (overlay) state.overlays.set(item.id, overlay)
    else state.overlays.delete(item.id)
    transcript.noteOverlay(item, seq, overlay)
    return [item, before] as const
  })
  if (!change.move) return { overlays }
  const move = { head: transcript.timeline.head, rewind: pendingRewind(folded) }
  transcript.timeline.moveHead(seq, change.move.head, change.move.carried ?? NONE)
  state.rewind = change.move.rewind && { ...change.move.rewind, since: seq }
  transcript.attempt = undefined
  return { overlays, move }
}

function foldRecord(folded: Folded, { seq, id, time, text }: EntryOf<'record'>): void {
  const { transcript, state } = folded
  const record = decodeRecord(text)
  const change = typeof record === 'string' ? undefined : changeOf(folded, record, id)
  if (typeof record === 'string' || !change) {
    transcript.skipped.push({ seq, reason: typeof record === 'string' ? record : 'missing-message' })
    return
  }
  const { operation, author } = record
  const logged: Logged = { id, seq, time, operation, author }
  const marks = operation.op === 'cancel' ? (pendingRewind(folded)?.marks ?? NONE) : NONE
  const inverse = apply(folded, seq, change)
  transcript.operations.push(logged)
  switch (operation.op) {
    case 'undo':
    case 'redo': {
      const top = state[operation.op].pop()
      if (top) state[operation.op === 'undo' ? 'redo' : 'undo'].push(new Undoable(top.of, inverse))
      return
    }
    case 'cancel': {
      const [first] = marks.flatMap((mark) => withdraw(state, mark))
      if (first) state.redo.push(new Undoable(first, inverse))
      return
    }
    case 'inherit':
      state.undo = []
      break
    case 'select':
      break
    default:
      state.undo.push(new Undoable(logged, inverse))
  }
  if (state.redo.length > 0) state.redo = []
  if (operation.op !== 'regenerate') return
  const { head } = transcript.timeline
  transcript.attempt = { id, seq, fallback: inverse, ...attemptOf(folded, operation, head) }
  for (const failure of transcript.failures) {
    if (failure.head === head || failure.head === inverse.move?.head) failure.retried = true
  }
}

/** Takes an operation off the undo stack, wherever it stands. */
function withdraw(state: State, id: string): Logged[] {
  const at = state.undo.findLastIndex((step) => step.of.id === id)
  return at < 0 ? [] : state.undo.splice(at, 1).map((step) => step.of)
}

function noticeArrived({ transcript }: Folded): boolean {
  return (transcript.lastNotice?.seq ?? -1) > (transcript.attempt?.seq ?? Infinity)
}

function endTurn(folded: Folded, { seq, outcome }: EntryOf<'turn-end'>): void {
  const { transcript } = folded
  transcript.turn.endSeq = seq
  transcript.stepStart = undefined
  const { attempt } = transcript
  const { head } = transcript.timeline
  if (attempt) {
    const made = diverge(attempt.fallback.move?.head ?? head, head).entered
    const answered = made.some((item) => item.kind === 'reply' && !isBlank(textOf(item.message)))
    endAttempt(folded, seq, answered && outcome !== 'failed')
  }
  if (outcome === 'completed') return
  transcript.failures.push({ from: transcript.boundary, to: seq + 1, head: transcript.timeline.head, retried: false })
}

function endAttempt(folded: Folded, seq: number, succeeded: boolean): void {
  const { transcript, state } = folded
  const { attempt } = transcript
  if (!attempt) return
  transcript.attempt = undefined
  if (succeeded) {
    if (attempt.expands.length > 0) transcript.reshapedAt = seq
    return
  }
  withdraw(state, attempt.id)
  apply(folded, seq, withNotices(folded, attempt.fallback, attempt.seq))
}
