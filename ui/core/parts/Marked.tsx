import type { Piece } from '../diff.ts'

const TAGS = { same: 'span', removed: 'del', added: 'ins' } as const

/** A word diff. One side of a comparison leaves out what only the other has. */
export function Marked({ pieces, without }: { pieces: Piece[]; without?: Piece['kind'] }) {
  return pieces.map(({ kind, text }, index) => {
    const Tag = TAGS[kind]
    return kind !== without && <Tag key={index}>{text}</Tag>
  })
}
