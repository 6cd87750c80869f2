import { diffArrays } from 'diff'

export interface Piece {
  kind: 'same' | 'removed' | 'added'
  text: string
}

/** Past this many changed words a diff is slow to compute and no help to read. */
const MAX_CHANGES = 1500

export function wordDiff(before: string, after: string): Piece[] {
  // Chinese has no spaces between its words.
  const segmenter = new Intl.Segmenter('zh', { granularity: 'word' })
  const words = (text: string) => Array.from(segmenter.segment(text.replace(/\r\n?/g, '\n')), (word) => word.segment)
  const parts = diffArrays(words(before), words(after), { maxEditLength: MAX_CHANGES }) ?? [
    { removed: true, added: false, value: [before] },
    { removed: false, added: true, value: [after] },
  ]

  const pieces: Piece[] = []
  let [removed, added] = ['', '']
  const flush = () => {
    if (removed) pieces.push({ kind: 'removed', text: removed })
    if (added) pieces.push({ kind: 'added', text: added })
    removed = added = ''
  }
  for (const [index, part] of parts.entries()) {
    const text = part.value.join('')
    // A rewritten phrase reads better whole than cut at each space that both texts happen to share.
    const bridge = !part.removed && !part.added && text === ' ' && index > 0 && index < parts.length - 1
    if (part.removed || bridge) removed += text
    if (part.added || bridge) added += text
    if (part.removed || part.added || bridge) continue
    flush()
    pieces.push({ kind: 'same', text })
  }
  flush()
  return pieces
}
