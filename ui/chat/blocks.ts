import type { Change } from '../../api/contract.ts'
import { type Block, tagOf } from '../dsh/nodes.ts'

function withText(blocks: readonly Block[], tag: 'text' | 'reasoning', text: string | undefined): readonly Block[] {
  if (text === undefined) return blocks
  const others = blocks.filter((block) => tagOf(block) !== tag)
  if (text === '') return others
  const found = blocks.findIndex((block) => tagOf(block) === tag)
  const firstAfterReasoning = others.findLastIndex((block) => tagOf(block) === 'reasoning') + 1
  return others.toSpliced(found >= 0 ? found : firstAfterReasoning, 0, { kind: tag, type: tag, text })
}

/** A message's blocks as the model reads them. */
export function changedBlocks(blocks: readonly Block[], change: Change | undefined): readonly Block[] {
  if (!change) return blocks
  const images = blocks.filter((block) => tagOf(block) === 'image')
  const removed = new Set(change.removedImages.map((index) => images[index]))
  const kept = change.whole || change.state !== 'edited' ? [] : blocks.filter((block) => !removed.has(block))
  return withText(withText(kept, 'reasoning', change.reasoning), 'text', change.reply)
}
