/** A text that no string of a log holds whole: a reply was cut off inside it, or the plugin has put it together. */
import { find, type Perspective, type Pieces, piecesOf, seamsOf } from '../../projection/index.ts'
import { StoredConversation } from '../sessions/conversation.ts'
import { isObject, type Json, type JsonObject, parsed } from './content.ts'
import type { Mask } from './mask.ts'
import type { LogReader } from './reader.ts'
import { maskRows } from './rows.ts'

const JOINS = /"op":"(continue|substitute)"/

const dataIn = (rows: readonly Json[]): JsonObject[] =>
  rows.flatMap((row) => (isObject(row) && isObject(row.data) ? [row.data] : []))

const isJoining = ({ matcher }: JsonObject): boolean => typeof matcher === 'string' && JOINS.test(matcher)

/** Undefined for a log that joins nothing, and for one that DSH does not open, which nobody reads. */
function folded(rows: readonly Json[], reader: LogReader): Perspective | undefined {
  if (!dataIn(rows).some(isJoining)) return undefined
  try {
    const { header, events } = reader.open(structuredClone(rows))
    return new StoredConversation(header, events).projector.view
  } catch {
    return undefined
  }
}

/** The last text of a reply that the user's Stop or the limit of tokens has ended. */
function cutText({ interrupted, stream, message }: JsonObject): string | undefined {
  const isCut = interrupted || (Array.isArray(stream) && JSON.stringify(stream.at(-1) ?? '').includes('"max-tokens"'))
  const last = isCut && isObject(message) && Array.isArray(message.content) ? message.content.at(-1) : undefined
  return isObject(last) && typeof last.text === 'string' ? last.text : undefined
}

/** A join is worked out from its two texts at each reading, and later replacements count on where it fell. */
function fixSeams(rows: readonly Json[], view: Perspective): void {
  const seams = seamsOf(view)
  for (const data of dataIn(rows).filter(isJoining)) {
    const record = parsed(String(data.matcher))
    const own = isObject(record) && record.op === 'continue' && seams.get(String(record.target))
    if (own) data.matcher = JSON.stringify({ ...record, seams: own })
  }
}

/** Like `maskRows`, which knows only whole texts. */
export function maskWithPieces(rows: readonly Json[], mask: Mask, reader: LogReader): number {
  const view = folded(rows, reader)
  const pieces: Pieces = view ? piecesOf(view, mask.needle) : new Map()
  for (const text of dataIn(rows).flatMap((data) => cutText(data) ?? [])) {
    const spans = mask.spansBeforeCut(text)
    if (spans.length > 0) pieces.set(text, [...(pieces.get(text) ?? []), ...spans])
  }
  const count = maskRows(rows, mask.with(pieces))
  if (view && count > 0) fixSeams(rows, view)
  return count
}

/** How often a masked log still reads as the text. */
export function countJoined(rows: readonly Json[], mask: Mask, reader: LogReader): number {
  const view = folded(rows, reader)
  return view ? find(view, mask.needle).total : 0
}
