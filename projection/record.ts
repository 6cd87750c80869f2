/**
 * The stored form of an operation: JSON text in the `matcher` of a `hook/invoked` event. Users keep these for good,
 * so a field may be added here but never changed or dropped. Messages are named by id, because DSH's migrations
 * renumber seqs.
 */
import { z } from 'zod'
import { isBlank } from './message.ts'

export const RECORD_VERSION = 1

const id = z.string()
const text = z.string().refine((value) => !isBlank(value))
const role = z.enum(['user', 'assistant'])
const author = z.enum(['user', 'model'])
const attachment = z.looseObject({ attachmentId: z.string(), mediaType: z.string(), name: z.string().optional() })

const overlay = z.object({
  state: z.enum(['edited', 'retracted', 'deleted']),
  author,
  /** As configured when the change was made. It fills whatever gap the change leaves. */
  placeholder: text,
  reply: text.optional(),
  /** Empty when removed. */
  reasoning: z.string().optional(),
  /** Set when the message is rewritten whole: it is then `reply` alone, in this role. */
  role: role.optional(),
  /** Positions among the original's images. */
  removedImages: z.array(z.int()).optional(),
})

const operation = z.discriminatedUnion('op', [
  z.object({
    op: z.literal('edit'),
    target: id,
    part: z.enum(['reply', 'thinking', 'all']),
    text: z.string(),
    role: role.optional(),
    placeholder: text,
  }),
  z.object({ op: z.literal(['retract', 'delete']), target: id, placeholder: text }),
  z.object({ op: z.literal('replace'), target: id, rest: z.array(id), role, text, placeholder: text }),
  z.object({ op: z.literal('remove-image'), target: id, index: z.int(), placeholder: text }),
  z.object({ op: z.literal(['restore', 'select']), target: id }),
  z.object({
    op: z.literal('mark'),
    target: id,
    queued: z.array(z.object({ text: z.string(), images: z.array(attachment) })),
  }),
  /** `head` is where the new turn goes on from; `target` is the last message of the turn that is redone. */
  z.object({ op: z.literal('regenerate'), target: id, head: id.nullable() }),
  /** `of` is the operation's id, so that a skipped record cannot make these take back another one. */
  z.object({ op: z.literal(['undo', 'redo', 'cancel']), of: id }),
  z.object({
    op: z.literal('inherit'),
    head: id.nullable(),
    carried: z.array(id),
    overlays: z.array(z.tuple([id, overlay])),
  }),
])

const envelope = z.object({ v: z.int().min(1), by: author.default('user') })

export type Role = z.infer<typeof role>
export type Author = z.infer<typeof author>
export type Overlay = z.infer<typeof overlay>
export type Operation = z.infer<typeof operation>
export type OperationOf<T extends Operation['op']> = Operation & { op: T }
export type QueuedPrompt = OperationOf<'mark'>['queued'][number]
export type SkipReason = 'malformed' | 'newer-version' | 'missing-message'

export interface Authored {
  operation: Operation
  author: Author
}

export function encodeRecord({ operation, author }: Authored): string {
  return JSON.stringify({ v: RECORD_VERSION, ...operation, by: author })
}

export function decodeRecord(stored: unknown): Authored | SkipReason {
  let json: unknown
  try {
    json = JSON.parse(String(stored))
  } catch {
    return 'malformed'
  }
  const header = envelope.safeParse(json).data
  if (!header) return 'malformed'
  if (header.v > RECORD_VERSION) return 'newer-version'
  const parsed = operation.safeParse(json).data
  if (!parsed || (parsed.op === 'edit' && parsed.part !== 'thinking' && isBlank(parsed.text))) return 'malformed'
  return { operation: parsed, author: header.by }
}
