import type { Item } from './item.ts'
import { type Block, blocksOf, bodyOf, isBlank, type Message, userMessage, withBody } from './message.ts'
import type { Author, OperationOf, Overlay, Role } from './record.ts'

export type Rewrite = OperationOf<'edit' | 'retract' | 'delete' | 'remove-image'>

/** The role that a message speaks in, under an overlay if one is given. A tool result is the user's. */
export const roleOf = (item: Item, overlay?: Overlay): Role =>
  overlay?.role ?? (item.message.role === 'assistant' ? 'assistant' : 'user')

/**
 * The overlay that an operation leaves on a message. It builds on the one before, so that editing a retracted or
 * deleted message brings back none of its reasoning, images or tool calls: only restore and undo do that.
 */
export function nextOverlay(item: Item, before: Overlay | undefined, operation: Rewrite, author: Author): Overlay {
  const { placeholder } = operation
  const edited: Overlay = { ...before, state: 'edited', author, placeholder }
  switch (operation.op) {
    case 'delete':
      return { state: 'deleted', author, placeholder, reply: placeholder, role: roleOf(item) }
    case 'retract': {
      const removedImages = blocksOf(item.message, 'image').map((_, index) => index)
      return { ...edited, state: 'retracted', reply: placeholder, reasoning: '', removedImages }
    }
    case 'remove-image':
      return { ...edited, removedImages: [...(before?.removedImages ?? []), operation.index].sort((a, b) => a - b) }
    case 'edit':
      if (operation.part === 'reply') return { ...edited, reply: operation.text }
      if (operation.part === 'thinking') return { ...edited, reasoning: isBlank(operation.text) ? '' : operation.text }
      return {
        state: 'edited',
        author,
        placeholder,
        reply: operation.text,
        role: item.kind === 'result' ? 'user' : (operation.role ?? roleOf(item, before)),
      }
  }
}

export const isRemoved = (overlay: Overlay | undefined): boolean => overlay !== undefined && overlay.state !== 'edited'

/** Whether two overlays make the model read the same. */
export function sameOverlay(a: Overlay | undefined, b: Overlay | undefined): boolean {
  if (a === b || !a || !b) return a === b
  const fields = ['state', 'placeholder', 'reply', 'reasoning', 'role'] as const
  return fields.every((field) => a[field] === b[field]) && String(a.removedImages) === String(b.removedImages)
}

/** A message as its overlay has it. Blocks that stay keep their identity, which is how their signatures are found. */
export function applyOverlay(message: Message, overlay: Overlay): Message {
  let body = overlay.role ? [] : withoutImages(bodyOf(message), overlay.removedImages ?? [])
  if (overlay.reply !== undefined) body = withText(body, overlay.reply)
  if (overlay.reasoning !== undefined) body = withReasoning(body, overlay.reasoning)
  const keepsRole = !overlay.role || overlay.role === message.role || message.source.kind === 'tool'
  if (keepsRole) return withBody(message, body)
  if (overlay.role === 'user') return userMessage(message.id, body)
  const source = { kind: 'model', provider: 'dsh-retcon', model: 'dsh-retcon' }
  return { id: message.id, role: 'assistant', content: body, source }
}

function withoutImages(body: readonly Block[], removed: readonly number[]): readonly Block[] {
  const images = body.filter((block) => block.type === 'image')
  return body.filter((block) => block.type !== 'image' || !removed.includes(images.indexOf(block)))
}

function withText(body: readonly Block[], text: string): readonly Block[] {
  const at = body.findIndex((block) => block.type === 'text' || block.type === 'tool-call')
  const rest: Block[] = body.filter((block) => block.type !== 'text')
  return rest.toSpliced(at < 0 ? rest.length : at, 0, { type: 'text', text })
}

export function withReasoning(body: readonly Block[], text: string): readonly Block[] {
  const rest = body.filter((block) => block.type !== 'reasoning')
  return text ? [{ type: 'reasoning', text }, ...rest] : rest
}
