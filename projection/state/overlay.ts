/**
 * An overlay is all that operations have done to one message. Each change of its wording, a removal included, is a
 * layer over the earlier ones, so the latest can be taken back alone and a deleted message returns as it last read.
 */
import * as z from 'zod'
import {
  type Block,
  type BlockOf,
  blocksOf,
  type Message,
  textOf,
  withContent,
  withReasoning,
  withText,
  writtenMessage,
} from '../log/message.ts'
import { type Role, stored } from '../log/record.ts'
import type { LoggedMessage } from './logged.ts'

export const DEFAULT_PLACEHOLDER = '.'

/** A layer says all that differs from the original, so only one of a message's layers applies. */
const layerSchema = z.object({
  state: z.enum(['edited', 'retracted', 'deleted']),
  author: stored.author,
  /** As configured when the change was made. It fills whatever gap the change leaves. */
  placeholder: stored.text,
  reply: stored.text.optional(),
  /** Empty when removed. */
  reasoning: z.string().optional(),
  /** Set when the message is rewritten whole: it is then `reply` alone, in this role. */
  role: stored.role.optional(),
  /** Positions among the original's images. */
  removedImages: z.array(z.int()).optional(),
  removedFiles: z.literal(true).optional(),
  /** JSON text, by the id of the call. */
  arguments: z.record(z.string(), z.string()).optional(),
  /** By the id of the attachment. */
  names: z.record(z.string(), z.string()).optional(),
  /** On a prompt: the context that it no longer mentions. */
  without: z.array(stored.id).optional(),
  /** Part of a replaced range. The layer applies only on a path that holds the `ends`. */
  range: z.object({ id: stored.id, ends: z.array(stored.id) }).optional(),
  /** This summary and the older ones were changed alike, so the layer does not make them stale. */
  alike: stored.id.optional(),
  /** On a result: `reply` says that it was cleared, and is read with what its call is now about. */
  cleared: z.literal(true).optional(),
})

export const overlaySchema = z.object({
  /** Oldest first. */
  layers: z.array(layerSchema),
  /** A message that a record wrote exists while this is set. */
  inserted: z.literal(true).optional(),
  /** It is sent again after a summary that covers it. */
  pinned: z.literal(true).optional(),
  /** Summaries that keep a change which was made alike in this message, and has been taken back here. */
  opens: z.array(stored.id).optional(),
})

export type Layer = z.infer<typeof layerSchema>
export type Overlay = z.infer<typeof overlaySchema>

export const NO_OVERLAY: Overlay = { layers: [] }

/** The role that a message speaks in, under a layer if one is given. A tool result is the user's. */
export const roleOf = (logged: LoggedMessage, layer?: Layer): Role =>
  layer?.role ?? (logged.stored.role === 'assistant' ? 'assistant' : 'user')

export const isRemoved = (layer: Layer | undefined): boolean => layer !== undefined && layer.state !== 'edited'

const WORDING = ['state', 'placeholder', 'reply', 'reasoning', 'role', 'removedFiles'] as const
const LISTS = ['removedImages', 'arguments', 'names', 'without'] as const

/** Whether two layers make the model read the same. */
export function sameLayer(a: Layer | undefined, b: Layer | undefined): boolean {
  if (a === b || !a || !b) return a === b
  return (
    WORDING.every((key) => a[key] === b[key]) && LISTS.every((key) => JSON.stringify(a[key]) === JSON.stringify(b[key]))
  )
}

/** Whether a layer would leave a message just as another has it, or as its original is. */
export function addsNothing({ message }: LoggedMessage, layer: Layer, before: Layer | undefined): boolean {
  if (layer.state !== (before?.state ?? 'edited') || String(layer.without ?? '') !== String(before?.without ?? ''))
    return false
  if (layer.state === 'deleted') return true
  if (layer.reply !== undefined && layer.reply !== (before?.reply ?? textOf(message))) return false
  const [now, then] = [applyLayer(message, layer), applyLayer(message, before)]
  return now.role === then.role && JSON.stringify(now.content) === JSON.stringify(then.content)
}

export function applyLayer(message: Message, layer: Layer | undefined): Message {
  if (!layer) return message
  let body = layer.role ? [] : keptBlocks(message.content, layer)
  if (layer.reply !== undefined) body = withText(body, layer.reply)
  if (layer.reasoning !== undefined) body = withReasoning(body, layer.reasoning)
  const keepsRole = !layer.role || layer.role === message.role || message.source.kind === 'tool'
  return keepsRole ? withContent(message, body) : writtenMessage(message.id, layer.role as Role, body)
}

function keptBlocks(body: readonly Block[], layer: Layer): readonly Block[] {
  if (!(layer.removedImages || layer.removedFiles || layer.arguments || layer.names)) return body
  let images = 0
  return body.flatMap((block) => {
    if (block.type === 'image') return layer.removedImages?.includes(images++) ? [] : renamed(block, layer)
    if (block.type === 'file') return layer.removedFiles ? [] : renamed(block, layer)
    const changed = block.type === 'tool-call' && layer.arguments && Object.hasOwn(layer.arguments, block.id)
    return changed ? { ...block, arguments: layer.arguments?.[block.id] as string } : block
  })
}

function renamed<Attached extends BlockOf<'image' | 'file'>>(block: Attached, layer: Layer | undefined): Attached {
  const name = layer?.names?.[block.attachment.attachmentId]
  return name === undefined ? block : { ...block, attachment: { ...block.attachment, name } }
}

export interface Image {
  /** Position among the images of the original message; `/remove-image` takes it. */
  index: number
  attachmentId: string
  mediaType: string
  name?: string | undefined
}

export function imagesOf({ message }: LoggedMessage, layer: Layer | undefined): Image[] {
  if (layer?.role) return []
  return blocksOf(message, 'image').flatMap((block, index) => {
    const { attachmentId, mediaType, name } = renamed(block, layer).attachment
    return layer?.removedImages?.includes(index) ? [] : { index, attachmentId, mediaType, name }
  })
}
