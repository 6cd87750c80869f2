import { randomUUID } from 'node:crypto'
import { type Authored, encodeRecord } from '../projection/record.ts'
import { PLUGIN } from './compat/index.ts'
import type { LiveConversation } from './conversation.ts'

/** Returns the record's seq. DSH's migrations refuse a whole session whose `hook/invoked` has any other keys. */
export function appendRecord({ session, projector }: LiveConversation, record: Authored): number {
  return session.append('hook/invoked', {
    turn: projector.transcript.turn.number,
    point: PLUGIN,
    dialect: 'codex',
    handlerId: randomUUID(),
    matcher: encodeRecord(record),
  }).seq
}
