/** DSH's composer, on both generations. Newer hosts give the input slots no owner props, so only the session kit is read. */
import type { ClientContext, SelectorHook } from './types.ts'

interface InputState {
  draft: string
  imageIds?: readonly string[]
  attachmentIds?: readonly string[]
}

interface InputActions {
  setDraft(text: string): void
  addImages?(ids: readonly string[]): boolean
  removeImage?(id: string): void
  addAttachments?(ids: readonly string[]): boolean
  removeAttachment?(id: string): void
}

/** What DSH gives every component in a session's slot. */
export interface InputProps {
  useInput: SelectorHook<InputState>
  inputActions: InputActions
}

type Drafts = readonly { id: string }[]

interface Conversation {
  createDraftImages?(files: readonly File[]): Drafts
  releaseDraftImage?(id: string): void
  createDrafts?(sessionId: string, files: readonly File[]): Drafts
  releaseDraftAttachment?(id: string): void
}

const NONE: readonly string[] = []

/** A selector for `useInput`. */
export const attachedIds = (input: InputState): readonly string[] => input.attachmentIds ?? input.imageIds ?? NONE

export function composerOf(ctx: ClientContext, sessionId: string, actions: InputActions) {
  const conversation = ctx.get('conversation') as Conversation | undefined
  const release = (id: string) =>
    conversation?.releaseDraftAttachment
      ? conversation.releaseDraftAttachment(id)
      : conversation?.releaseDraftImage?.(id)
  return {
    setDraft: (text: string) => actions.setDraft(text),
    /** The ids of the attached files, or null when the composer does not take them. */
    attach(files: readonly File[]): string[] | null {
      const drafts = conversation?.createDrafts?.(sessionId, files) ?? conversation?.createDraftImages?.(files)
      if (!drafts) return null
      const ids = drafts.map((draft) => draft.id)
      if (actions.addAttachments?.(ids) ?? actions.addImages?.(ids)) return ids
      ids.forEach(release)
      return null
    },
    detach(id: string): void {
      if (actions.removeAttachment) actions.removeAttachment(id)
      else actions.removeImage?.(id)
      release(id)
    },
  }
}

/** A textarea on 0.1.0, a Lexical editor later. */
export function focusComposer(): void {
  document.querySelector<HTMLElement>('[data-composer-seat] :is(textarea, [contenteditable="true"])')?.focus()
}
