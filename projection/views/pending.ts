import { isFailure, pathNamedBy } from '../log/file-tools.ts'
import { type BlockOf, blocksOf, textOf } from '../log/message.ts'
import { resent } from '../ops/rewind.ts'
import type { LoggedMessage } from '../state/logged.ts'
import { diverge } from '../state/node.ts'
import type { Image } from '../state/overlay.ts'
import { turnsWith } from '../state/path.ts'
import type { Perspective } from '../state/perspective.ts'
import { type AttachmentBlock, attachmentsIn, queuedAttachments } from './attachments.ts'

/** What the cut turns changed outside the conversation. */
export interface Effects {
  files: string[]
}

export interface PendingAttachment {
  attachmentId: string
  name?: string | undefined
  /** Only an image has one. */
  mediaType?: string | undefined
  queued: boolean
}

export interface Pending {
  /** The rewind's operation id: the same over reloads and restarts. */
  id: string
  seq: number
  messageId: string
  node: string
  /** The prompt as edited. */
  text: string
  images: Image[]
  /** Prompts taken from the inbox. */
  queued: string[]
  /** The images and files of the prompt and of the queued ones, in their order. */
  attachments: PendingAttachment[]
  /** The sessions that the prompt mentions. DSH logs only `@label` in its text. */
  sessions: { sessionId: string; label: string }[]
  cut: { messages: number; turns: number }
  effects: Effects
}

const pendingAttachment = ({ type, attachment }: AttachmentBlock, queued: boolean): PendingAttachment => ({
  attachmentId: attachment.attachmentId,
  name: attachment.name,
  mediaType: type === 'image' ? attachment.mediaType : undefined,
  queued,
})

export function pendingOf(view: Perspective): Pending | null {
  const { rewind, messages } = view.state
  if (!rewind) return null
  const { queued } = rewind
  const prompt = rewind.prompt.logged as LoggedMessage
  const { message, images } = resent(view, rewind.prompt, rewind.cut)
  const cut = diverge(rewind.cut, view.head).left.reverse()
  const own = attachmentsIn(message?.content ?? [])
  const spoken = cut.filter((logged) => (logged.kind === 'prompt' || logged.kind === 'reply') && view.exists(logged))
  // A turn that was deleted whole had already left the count under DSH's composer.
  const counted = spoken.filter((logged) => view.layerOf(logged)?.state !== 'deleted')
  return {
    id: rewind.records.at(-1) ?? '',
    seq: prompt.seq,
    messageId: prompt.id,
    node: view.state.timeline.idOf(rewind.prompt),
    text: message ? textOf(message) : '',
    images,
    queued: queued.map(({ text }) => text),
    attachments: [
      ...own.map((block) => pendingAttachment(block, false)),
      ...queuedAttachments(queued).map((block) => pendingAttachment(block, true)),
    ],
    sessions: messages
      .contextOf(prompt)
      .flatMap(({ stored }) => stored.source.references ?? [])
      .map(({ sessionId, label }) => ({ sessionId, label })),
    cut: {
      messages: spoken.length,
      turns: turnsWith(view.at(rewind.cut), counted).length,
    },
    effects: { files: filesWritten(cut) },
  }
}

/** What a shell command writes cannot be told from the log. */
function filesWritten(cut: readonly LoggedMessage[]): string[] {
  const files = new Set<string>()
  let calls: BlockOf<'tool-call'>[] = []
  for (const { kind, message } of cut) {
    if (kind === 'reply') calls = blocksOf(message, 'tool-call')
    const call = kind === 'result' && !isFailure(message) && calls.find(({ id }) => id === message.source.callId)
    const path = call && pathNamedBy(call)
    if (path) files.add(path)
  }
  return [...files]
}
