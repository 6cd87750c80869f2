import { type Block, type Message, withContent } from '../../projection/index.ts'

/**
 * The pruner of tool results and the offloading of images read input messages through `deriveEventMessage`. Both crash
 * on null, and both log what they read: the pruner its text, the other the positions of its images. So a changed result
 * shows them no text, and every image keeps its place, marked as offloaded already where the model does not get it.
 */
export function forRepair(stored: Message | null, sent: Message | undefined): Message | undefined {
  if (!stored || stored === sent || (stored.role !== 'user' && stored.role !== 'tool')) return sent
  if (!sent) return withContent(stored, [])
  const isImage = (block: Block): boolean => block.type === 'image'
  const rest = stored.source.kind === 'tool' ? [] : sent.content.filter((block) => !isImage(block))
  const images = stored.content
    .filter(isImage)
    .map((image) => (sent.content.includes(image) ? image : { ...image, offloaded: true }))
  return withContent(sent, [...rest, ...images])
}
