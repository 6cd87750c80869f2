import { find } from '../../projection/index.ts'
import { StoredConversation } from '../sessions/conversation.ts'
import { isObject, type Json } from './content.ts'
import type { Mask } from './mask.ts'
import type { LogReader } from './reader.ts'

const JOINS = /"op":"(continue|substitute)"/

const isJoining = (row: Json): boolean => isObject(row) && isObject(row.data) && JOINS.test(String(row.data.matcher))

/**
 * How often a masked log still reads as the text. Continue and find and replace put a message together from pieces, of
 * which none need hold the whole of it.
 */
export function countJoined(rows: readonly Json[], mask: Mask, reader: LogReader): number {
  if (!rows.some(isJoining)) return 0
  try {
    const { header, events } = reader.open(rows)
    return find(new StoredConversation(header, events).projector.view, mask.needle).total
  } catch {
    // Nobody reads a log that DSH does not open.
    return 0
  }
}
