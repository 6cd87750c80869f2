import { createElement, Fragment } from 'react'
import { SLOTS } from './names.ts'
import type { NodeProps, RenderSlot, TailData, Turn } from './nodes.ts'

/** A tail whose cards, such as the changed files, are those of `turns`. */
export function withCardsOf(props: NodeProps<TailData>, turns: readonly Turn[]): NodeProps<TailData> {
  const own = props.node.location.turn
  const render = props.renderSlot
  const renderSlot: RenderSlot = (name, owner, options) => {
    if (name !== SLOTS.turnCards) return render(name, owner, options)
    const cardsOf = (turn: Turn) => (turn.turn === own?.turn ? owner : { ...owner, turn, seq: turn.end?.seq })
    return turns.map((turn) => createElement(Fragment, { key: turn.turn }, render(name, cardsOf(turn))))
  }
  return { ...props, renderSlot }
}
