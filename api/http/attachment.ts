import { findAttachment } from '../../projection/index.ts'
import { imageInput } from '../input.ts'
import { refuse } from '../sentences/index.ts'
import type { Service } from '../service.ts'
import type { Route } from './route.ts'
import { reading } from './routes.ts'

/** The bytes of an image or a file. They are streamed, since DSH sets a file no limit. */
export function attachmentRoute(service: Service): Route {
  return reading(service, imageInput, async ({ projector }, { attachmentId }) => {
    const block = findAttachment(projector.view, attachmentId)
    const chunks = block && service.host.readAttachment(block)
    // Once the answer has begun, it can no longer say that the file is gone.
    const first = await chunks?.next().catch(() => undefined)
    if (!chunks || !first) return refuse('unknown-attachment')
    return new ReadableStream({
      start: (stream) => void (first.done || stream.enqueue(first.value)),
      async pull(stream) {
        const next = await chunks.next()
        if (next.done) stream.close()
        else stream.enqueue(next.value)
      },
      cancel: async () => void (await chunks.return()),
    })
  })
}
