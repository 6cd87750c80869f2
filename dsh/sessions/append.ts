import { randomUUID } from 'node:crypto'
import { type Authored, encodeRecord } from '../../projection/index.ts'
import { PLUGIN } from '../sources.ts'
import type { LiveConversation } from './conversation.ts'

/** DSH's migrations refuse a whole session whose `hook/invoked` has any other keys. */
export function appendRecord({ session, projector }: LiveConversation, record: Authored): { id: string; seq: number } {
  const id = randomUUID()
  const { seq } = session.append('hook/invoked', {
    turn: projector.state.turns.current.number,
    point: PLUGIN,
    dialect: 'codex',
    handlerId: id,
    matcher: encodeRecord(record),
  })
  return { id, seq }
}
