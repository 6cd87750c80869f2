/** DSH's composer. Its slots get no props from it, so it is reached through services. */
import { type Chip, type PlacedChip, placeChips } from './chips.ts'
import { SELECTORS } from './names.ts'
import type { ClientContext, Source } from './types.ts'

interface InputState {
  draft: string
  phase: string
  occurrences?: readonly PlacedChip[]
  attachmentIds: readonly string[]
}

interface Input {
  state: Source<InputState>
  setDraft(draft: { text: string; references: PlacedChip[] }): void
  addAttachments(ids: readonly string[]): void
  removeAttachment(id: string): void
  submit(...how: unknown[]): void
}

interface Conversation {
  input: { for(scope: unknown): Input }
  createDrafts(sessionId: string, files: readonly File[]): readonly { id: string }[]
  resolveDraftAttachments(ids: readonly string[]): readonly { file: File }[]
  releaseDraftAttachment(id: string): void
  fileUploads: Source<Record<string, { status: string } | undefined>>
}

export type Composer = ReturnType<typeof composerOf>

/** DSH refuses to send while a file uploads. A small one is waited for; a larger one shows DSH's own progress. */
const QUICK_UPLOAD_BYTES = 2 ** 20

/** Resolves once `holds` is true of what `source` reports changes of. */
export function when(source: Pick<Source<unknown>, 'subscribe'>, holds: () => boolean): Promise<void> {
  return new Promise((resolve) => {
    if (holds()) return resolve()
    const stop = source.subscribe(() => {
      if (!holds()) return
      stop()
      resolve()
    })
  })
}

/** DSH keeps a composer for each session that some part of the page holds. */
export const sessionsWithComposer = (ctx: ClientContext): string[] => [
  ...(ctx.get('sessions') as { scopes: Map<string, unknown> }).scopes.keys(),
]

export function composerOf(ctx: Pick<ClientContext, 'get'>, sessionId: string) {
  const conversation = ctx.get('conversation') as Conversation
  const input = conversation.input.for((ctx.get('sessions') as { scope(id: string): unknown }).scope(sessionId))
  const read = () => input.state.getSnapshot()
  const attachments = () => read().attachmentIds
  return {
    /** The same object for as long as DSH keeps this session's draft in memory. */
    identity: input as object,
    subscribe: (listener: () => void) => input.state.subscribe(listener),
    /** While it sends, DSH refuses attachments, and clears the text afterwards. */
    busy: () => ['adjudicating', 'submitting'].includes(read().phase),
    /** With each chip as its `clipboardText`. */
    text: () => read().draft,
    chips: (): readonly Chip[] => read().occurrences ?? [],
    /** Wherever the text of one of `chips` stands, it becomes that chip. */
    setText: (text: string, chips: readonly Chip[]) => input.setDraft({ text, references: placeChips(text, chips) }),
    attachments,
    /** Takes those out that are not listed, and keeps their files. */
    setAttachments(ids: readonly string[]) {
      for (const id of attachments()) input.removeAttachment(id)
      input.addAttachments(ids)
    },
    /** The id of a new attachment. With `uploaded`, a file of any size is then ready to be sent. */
    async create(file: File, uploaded?: boolean) {
      const id = conversation.createDrafts(sessionId, [file])[0]?.id
      const uploads = conversation.fileUploads
      if (id && (uploaded || file.size <= QUICK_UPLOAD_BYTES)) {
        await when(uploads, () => uploads.getSnapshot()[id]?.status !== 'uploading')
      }
      return id
    },
    filesOf: (ids: readonly string[]) => conversation.resolveDraftAttachments(ids).map(({ file }) => file),
    /** Each send asks `wait` first, and a promise puts it off or calls it off. Returns what ends this. */
    holdSends(wait: () => Promise<boolean> | undefined) {
      const native = input.submit
      let waiting = false
      input.submit = (...how) => {
        const ready = wait()
        if (!ready) return native.apply(input, how)
        if (!waiting) void ready.then((goesOn) => goesOn && native.apply(input, how))
        waiting = true
      }
      return () => {
        input.submit = native
      }
    },
    release: (id: string) => conversation.releaseDraftAttachment(id),
  }
}

/**
 * Puts the caret at the end of the composer, if the control that had the focus is gone. Someone at work elsewhere on
 * the page is left alone.
 */
export function takeLostFocus(): void {
  const focused = document.activeElement
  if (focused?.getClientRects().length && !focused.matches('body, .retcon-notice')) return
  const field = document.querySelector<HTMLElement>(SELECTORS.composerField)
  field?.focus()
  // In DSH's editor the caret starts at the beginning.
  const line = field?.lastElementChild
  if (line) getSelection()?.collapse(line, line.childNodes.length)
}
