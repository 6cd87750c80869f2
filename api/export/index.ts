/** The visible conversation as one document, which holds its pictures. */
import { setImmediate as nextTick } from 'node:timers/promises'
import type { z } from 'zod'
import { type Attachment, type Perspective, type SaidMessage, saidIn } from '../../projection/index.ts'
import type { Exported } from '../contract.ts'
import type { exportInput } from '../input.ts'
import { Refusal, refuse } from '../sentences/index.ts'
import type { Picture } from './markdown.ts'

/** In base64 and then in JSON, more would come near the longest string that Node can make. */
const MOST_MEGABYTES = 200

type ReadImage = (attachment: Attachment) => Promise<Uint8Array | undefined>

export async function exportOf(
  view: Perspective,
  input: z.output<typeof exportInput>,
  readImage: ReadImage,
): Promise<Exported | Refusal> {
  const messages = saidIn(view, input.prose)
  const pictures = await picturesOf(input.pictures === false ? [] : messages, readImage)
  if (pictures instanceof Refusal) return pictures
  const summaries = messages.filter(({ kind }) => kind === 'summary').length
  if (input.format === 'json')
    return {
      text: JSON.stringify({ messages: messages.map((message) => jsonOf(message, pictures)) }, null, 2),
      summaries,
    }
  // Loading the Markdown parser would slow every start of DSH.
  const { sectionOf } = await import('./markdown.ts')
  const sections: string[] = []
  for (const message of messages) {
    // Parsing a long conversation in one go would hold up DSH's streams.
    if (sections.push(sectionOf(message, pictures)) % 20 === 0) await nextTick()
  }
  return { text: sections.join('\n'), summaries }
}

async function picturesOf(messages: SaidMessage[], readImage: ReadImage): Promise<Map<string, Picture> | Refusal> {
  const pictures = new Map<string, Picture>()
  let bytes = 0
  for (const { type, attachment } of messages.flatMap(({ attachments }) => attachments)) {
    if (type !== 'image' || !/^image\/(png|jpeg|gif|webp)$/.test(attachment.mediaType)) continue
    const image = await readImage(attachment).catch(() => undefined)
    if (!image) continue
    bytes += image.length
    if (bytes > MOST_MEGABYTES * 1e6) return refuse('export-too-large', MOST_MEGABYTES)
    const { attachmentId, mediaType } = attachment
    pictures.set(attachmentId, { mediaType, data: Buffer.from(image).toString('base64') })
  }
  return pictures
}

const jsonOf = ({ attachments, ...message }: SaidMessage, pictures: ReadonlyMap<string, Picture>): object => ({
  ...message,
  attachments: attachments.map(({ type, attachment }) => attachment.name ?? type),
  images: attachments.flatMap(({ type, attachment: { attachmentId, name = type } }) => {
    const picture = pictures.get(attachmentId)
    return picture ? { name, ...picture } : []
  }),
})
