import { findAttachment } from '../projection/index.ts'
import { attachmentInput } from './input.ts'
import { inSession } from './route.ts'
import { refuse } from './sentences/index.ts'

/** The bytes of an image or a file. They are streamed, since DSH sets a file no limit. */
export const attachment = inSession(attachmentInput, async ({ projector }, { attachmentId }, { host }) => {
  const block = findAttachment(projector.view, attachmentId)
  const chunks = block && host.readAttachment(block)
  // Once the answer has begun, it can no longer say that the file is gone.
  const first = await chunks?.next().catch(() => undefined)
  if (!chunks || !first) return refuse('unknown-attachment')
  const bytes = new ReadableStream<Uint8Array>({
    start: (stream) => void (first.done || stream.enqueue(first.value)),
    async pull(stream) {
      const next = await chunks.next()
      if (next.done) stream.close()
      else stream.enqueue(next.value)
    },
    cancel: async () => void (await chunks.return()),
  })
  return { bytes }
})

/** An image as dsh-time-weaver served it. */
export const image = inSession(attachmentInput, async ({ projector }, { attachmentId }, { host }) => {
  const block = findAttachment(projector.view, attachmentId)
  const stored = block?.type === 'image' && block.attachment
  const bytes = stored && (await host.readImage(stored))
  if (!bytes) return refuse('unknown-image')
  return { mediaType: stored.mediaType, name: stored.name, data: Buffer.from(bytes).toString('base64') }
})
