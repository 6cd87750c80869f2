/** DSH's composer, on both generations. Newer hosts give the input slots no owner props, so it is reached through services. */
import type { Source } from '../cell.ts'
import { SELECTORS } from './names.ts'
import type { ClientContext } from './types.ts'

interface InputState {
  draft: string
  phase: string
  occurrences?: readonly { offset: number; length: number; clipboardText: string }[]
  imageIds?: readonly string[]
  attachmentIds?: readonly string[]
}

interface Input {
  state: Source<InputState>
  setDraft(text: string): void
  addImages?(ids: readonly string[]): void
  removeImage?(id: string): void
  addAttachments?(ids: readonly string[]): void
  removeAttachment?(id: string): void
}

type Drafts = readonly { id: string }[]

interface Conversation {
  input: { for(scope: unknown): Input }
  createDraftImages?(files: readonly File[]): Drafts
  releaseDraftImage?(id: string): void
  createDrafts?(sessionId: string, files: readonly File[]): Drafts
  releaseDraftAttachment?(id: string): void
}

export interface Composer {
  /** The same object for as long as DSH keeps this session's draft in memory. */
  readonly identity: object
  subscribe(listener: () => void): () => void
  /** While it sends, DSH refuses images, and clears the text afterwards. */
  busy(): boolean
  text(): string
  setText(text: string): void
  attachments(): readonly string[]
  /** Takes those out that are not listed, and keeps their files. */
  setAttachments(ids: readonly string[]): void
  /** The id of a new attachment, or undefined on a host that has no known way to make one. */
  create(file: File): string | undefined
  release(id: string): void
}

/** On 0.1.0 the draft holds a reference's label alone. Its clipboard form is what survives as plain text. */
function plainText({ draft, occurrences = [], attachmentIds }: InputState): string {
  if (attachmentIds) return draft
  return occurrences.reduceRight(
    (text, { offset, length, clipboardText }) => text.slice(0, offset) + clipboardText + text.slice(offset + length),
    draft,
  )
}

export function composerOf(ctx: Pick<ClientContext, 'get'>, sessionId: string): Composer {
  const conversation = ctx.get('conversation') as Conversation
  const input = conversation.input.for((ctx.get('sessions') as { scope(id: string): unknown }).scope(sessionId))
  const read = () => input.state.getSnapshot()
  const attachments = () => read().attachmentIds ?? read().imageIds ?? []
  return {
    identity: input,
    subscribe: (listener) => input.state.subscribe(listener),
    busy: () => ['adjudicating', 'submitting'].includes(read().phase),
    text: () => plainText(read()),
    setText: (text) => input.setDraft(text),
    attachments,
    setAttachments(ids) {
      for (const id of attachments()) (input.removeAttachment ?? input.removeImage)?.call(input, id)
      const add = input.addAttachments ?? input.addImages
      add?.call(input, ids)
    },
    create: (file) =>
      (conversation.createDrafts?.(sessionId, [file]) ?? conversation.createDraftImages?.([file]))?.[0]?.id,
    release: (id) => (conversation.releaseDraftAttachment ?? conversation.releaseDraftImage)?.call(conversation, id),
  }
}

/** A textarea on 0.1.0, a Lexical editor later. */
export function focusComposer(): void {
  document.querySelector<HTMLElement>(`${SELECTORS.composerSeat} :is(textarea, [contenteditable="true"])`)?.focus()
}
