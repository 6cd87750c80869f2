import type { Item } from '../../projection/item.ts'
import { type Attachment, blocksOf, type Message, reasoningOf, textOf } from '../../projection/message.ts'
import { applyOverlay } from '../../projection/overlay.ts'
import type { Projector } from '../../projection/projector.ts'
import type { Overlay } from '../../projection/record.ts'
import { versionsOf } from '../../projection/versions.ts'
import type { Image, List, MessageDetail, Row } from '../contract.ts'

/** A pruned result keeps the seq of its original, and a changed role shows in the type too. */
export function rowOf(item: Item, message: Message): Row {
  const role = message.source.kind === 'tool' ? 'tool' : message.role
  const type = role === 'tool' ? 'tool/result' : `${role}/message`
  return { seq: item.original.seq, messageId: message.id, type, role, text: textOf(message) }
}

/** The history, each message with the item that it comes from. */
export function entriesOf(projector: Projector, limit = 0): { item: Item; message: Message }[] {
  const { messages, items } = projector.history()
  const shown = items.slice(-limit)
  return messages.slice(-limit).map((message, index) => ({ item: shown[index] as Item, message }))
}

export function listOf(projector: Projector, limit: number): List {
  const rows = entriesOf(projector, limit).map(({ item, message }) => rowOf(item, message))
  return { total: projector.history().messages.length, rows }
}

/** A message as its overlay has it, wherever it stands. */
export function currentMessage(projector: Projector, item: Item): Message {
  const overlay = projector.state.overlays.get(item.id)
  return overlay ? applyOverlay(item.message, overlay) : item.message
}

export function detailOf(projector: Projector, item: Item): MessageDetail {
  const message = currentMessage(projector, item)
  const { text, ...row } = rowOf(item, message)
  const reasoning = reasoningOf(message)
  const gone = projector.state.overlays.get(item.id)?.state === 'deleted' && item.kind !== 'result'
  return {
    revision: projector.state.revision,
    ...row,
    reply: gone ? '' : text,
    reasoning,
    hasReasoning: reasoning !== '',
    originalText: textOf(item.message),
    versions: versionsOf(projector.transcript.timeline, item).map(({ seq }) => seq),
  }
}

export const imageOf = ({ attachmentId, mediaType, name }: Attachment, index: number): Image => ({
  index,
  attachmentId,
  mediaType,
  name,
})

/** The images that a message still has. */
export function imagesOf(item: Item, overlay: Overlay | undefined): Image[] {
  const images = overlay?.role ? [] : blocksOf(item.message, 'image').map((block, at) => imageOf(block.attachment, at))
  return images.filter(({ index }) => !overlay?.removedImages?.includes(index))
}

/** An image that a message of the session, or a prompt taken from its inbox, refers to. */
export function findAttachment({ transcript }: Projector, attachmentId: string): Attachment | undefined {
  const queued = transcript.operations.flatMap(({ operation }) => (operation.op === 'mark' ? operation.queued : []))
  return [
    ...transcript.items.flatMap(({ message }) => blocksOf(message, 'image').map(({ attachment }) => attachment)),
    ...queued.flatMap(({ images }) => images),
  ].find((attachment) => attachment.attachmentId === attachmentId)
}
