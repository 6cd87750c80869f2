import type { Conversation } from '../sessions/conversation.ts'
import type { Wiring } from '../wiring.ts'
import { StateLog } from './state-log.ts'

/** An attempt repeats a request, so for it the clock starts with its record. */
function lastTimeNote(conversation: Conversation): number | null {
  const { projector } = conversation
  const note = StateLog.of(conversation).timeNotes.findLast(({ seq }) => projector.shows(seq))
  if (!note) return null
  const { attempts, records } = projector.state
  const record = attempts.running && records.applied.findLast(({ id }) => id === attempts.running?.id)
  return Math.max(note.time, record?.time ?? 0)
}

/** DSH tells the time when its last note is some minutes old, and would count a note on a branch that was left. */
export function followDate({ patches, conversations }: Wiring): void {
  patches.onService('sessionProjections.stateOf', (native, session, key) => {
    const state = native(session, key)
    const conversation = key === 'timeContext' && state && conversations.changed(session)
    return conversation ? { ...state, lastInjectionTime: lastTimeNote(conversation) } : state
  })
}
