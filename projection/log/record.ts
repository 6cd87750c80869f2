/**
 * The envelope of a record: JSON text in the `matcher` of a `hook/invoked` event. Users keep these for good, so a field
 * may be added but never changed or dropped. Messages are named by id, because DSH's migrations renumber seqs.
 */
import * as z from 'zod'
import { parseJson } from './json-text.ts'
import { isBlank } from './message.ts'
import { upgradeRecord } from './upgrade.ts'

export const FORMAT = 3

const id = z.string()
const role = z.enum(['user', 'assistant'])
const author = z.enum(['user', 'model'])

/** What the records of several operations hold. */
export const stored = {
  id,
  role,
  author,
  text: z.string().refine((value) => !isBlank(value)),
  /** A place in the timeline. */
  place: z.object({
    /** The message. Null is the root. */
    id: id.nullable(),
    /** The graft that gave it this node, unless DSH logged it there; and those that copied that node, in turn. */
    in: id.optional(),
    via: z.array(id).optional(),
    /** Messages that follow that node. */
    carried: z.array(id).optional(),
  }),
}

const envelope = z.looseObject({ v: z.int().min(1), by: author.default('user'), manifest: z.string().optional() })

export type Role = z.infer<typeof role>
export type Author = z.infer<typeof author>
export type PlaceName = z.infer<typeof stored.place>
export type Envelope = z.infer<typeof envelope>
export type SkipReason = 'malformed' | 'newer-version' | 'missing-message'

export function sealRecord(operation: object, by: Author, manifest?: string): string {
  return JSON.stringify({ v: FORMAT, ...operation, by, manifest })
}

/** With the fields of today's format. `v` stays the format that it was stored in. */
export function openRecord(text: unknown): Envelope | SkipReason {
  const record = envelope.safeParse(parseJson(String(text))).data
  if (!record) return 'malformed'
  if (record.v >= FORMAT) return record.v > FORMAT ? 'newer-version' : record
  const { v, by, manifest } = record
  const fields = upgradeRecord(v, record)
  return fields ? { ...fields, v, by, manifest } : 'malformed'
}
