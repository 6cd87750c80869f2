import type { LogEvent, LogEventOf } from '../log/event.ts'
import { FORMAT, type SkipReason } from '../log/record.ts'
import { Perspective } from '../state/perspective.ts'
import type { SessionState } from '../state/session.ts'
import { UndoStep } from '../state/undo.ts'
import { declarationOf, decodeRecord } from './catalogue.ts'
import { legacyChange } from './legacy.ts'

/** Folds a batch of events into a session's state. A record that cannot be applied is skipped and reported. */
export function fold(state: SessionState, events: Iterable<LogEvent>): void {
  for (const event of events) {
    if (event.type !== 'record' && event.type !== 'legacy') state.follow(event)
    else {
      const reason = event.type === 'record' ? foldRecord(state, event) : foldLegacy(state, event)
      if (reason) state.records.skip(event.seq, reason)
    }
  }
  state.commit()
}

function foldRecord(state: SessionState, { seq, id, time, text }: LogEventOf<'record'>): SkipReason | undefined {
  if (state.records.voided.has(id)) {
    // It still counts, since the revision only grows.
    state.apply(seq, {})
    return
  }
  const record = decodeRecord(text)
  if (typeof record === 'string') return record
  const { format, ...authored } = record
  const { operation, author } = authored
  if (format === FORMAT) state.followers.release()
  const declared = declarationOf(operation.op)
  const change = declared.change({ view: new Perspective(state), id, seq, time, author }, operation)
  if (!change) return 'missing-message'
  const applied = { id, seq, time, ...authored }
  const inverse = state.apply(seq, change, id)
  state.records.add(applied)
  if (declared.settle) declared.settle(state, applied, inverse, operation)
  else state.undo.push(new UndoStep(applied, inverse, applied, state.revision))
}

function foldLegacy(state: SessionState, { seq, data }: LogEventOf<'legacy'>): SkipReason | undefined {
  const change = legacyChange(new Perspective(state), data)
  if (typeof change === 'string') return change
  state.apply(seq, change)
}
