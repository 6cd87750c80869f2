import { useMemo } from 'react'
import { type Piece, wordDiff } from '../diff.ts'

const TAGS = { same: 'span', removed: 'del', added: 'ins' } as const

/**
 * A word diff, since DSH's `DiffBlock` marks whole lines, and in prose a line is a paragraph. One side of a comparison
 * leaves out what only the other has.
 */
export function Marked({ pieces, without }: { pieces: Piece[]; without?: Piece['kind'] }) {
  return pieces.map(({ kind, text }, index) => {
    const Tag = TAGS[kind]
    return kind !== without && <Tag key={index}>{text}</Tag>
  })
}

/** Both sides of a word diff, in one paragraph. */
export function WordDiff({ before, after }: { before: string; after: string }) {
  const pieces = useMemo(() => wordDiff(before, after), [before, after])
  return (
    <p>
      <Marked pieces={pieces} />
    </p>
  )
}
