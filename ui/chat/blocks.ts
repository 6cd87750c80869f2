import type { ChangedMessage } from '../../api/contract.ts'
import { isRemoved } from '../core/visibility.ts'
import { type Block, tagOf } from '../dsh/nodes.ts'

function withText(blocks: readonly Block[], tag: 'text' | 'reasoning', text: string | undefined): readonly Block[] {
  if (text === undefined) return blocks
  const others = blocks.filter((block) => tagOf(block) !== tag)
  if (text === '') return others
  const found = blocks.findIndex((block) => tagOf(block) === tag)
  const firstAfterReasoning = others.findLastIndex((block) => tagOf(block) === 'reasoning') + 1
  return others.toSpliced(found >= 0 ? found : firstAfterReasoning, 0, { kind: tag, type: tag, text })
}

type Overlay = Pick<ChangedMessage, 'reply' | 'reasoning' | 'whole' | 'removedImages'> &
  Partial<Pick<ChangedMessage, 'state' | 'removedFiles'>>

/** A message's blocks as the model reads them. */
export function changedBlocks(blocks: readonly Block[], overlay: Overlay | undefined): readonly Block[] {
  if (!overlay) return blocks
  const images = blocks.filter((block) => tagOf(block) === 'image')
  const gone = new Set(overlay.removedImages.map((index) => images[index]))
  const stays = (block: Block) => !gone.has(block) && !(overlay.removedFiles && tagOf(block) === 'file')
  const kept = overlay.whole || isRemoved(overlay) ? [] : blocks.filter(stays)
  return withText(withText(kept, 'reasoning', overlay.reasoning), 'text', overlay.reply)
}
