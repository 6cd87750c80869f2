/** Turns, as a reader counts them. They follow from the path alone, so they hold for every kind of node. */
import { blocksOf } from '../log/message.ts'
import type { LoggedMessage } from './logged.ts'
import type { Node } from './node.ts'
import type { Perspective } from './perspective.ts'

/** Whether a reader sees a node, if only as removed. */
export const counts = (view: Perspective, node: Node): boolean =>
  node.logged !== undefined && view.exists(node.logged) && !view.ofBranch(node).isReplaced(node.logged)

export const isClosingReply = (logged: LoggedMessage): boolean =>
  logged.kind === 'reply' && blocksOf(logged.message, 'tool-call').length === 0

/** DSH puts some context before its prompt, and a rewind leaves that context to open the next turn. */
export function opensTurn(view: Perspective, node: Node): boolean {
  const opens = node.logged?.opens
  if (!opens || !node.parent || !counts(view, node)) return false
  const { logged: before } = node.parent.nearest(
    (logged, one) => counts(view, one) && (logged.kind !== 'context' || logged.opens === true),
  )
  return !before || (before.kind !== 'context' && (opens === true || isClosingReply(before)))
}

/** The turns of the visible path. A turn's position is its index plus one. */
export function turnsTo(view: Perspective): Node[][] {
  const turns: Node[][] = []
  let turn: Node[] = []
  for (const node of view.head.path()) {
    if (opensTurn(view, node) && turns.length > 0) turn = []
    if (turn !== turns.at(-1) && counts(view, node)) turns.push(turn)
    turn.push(node)
  }
  return turns
}

/** The nodes of the turn that a node is in, on the path to `end`. */
export function turnAround(view: Perspective, node: Node, end: Node): Node[] {
  const first = node.nearest((_, one) => opensTurn(view, one))
  const later = end.below(node)
  const next = later.findIndex((one) => opensTurn(view, one))
  return [...node.below(first.parent), ...(next < 0 ? later : later.slice(0, next))]
}

export function turnsWith(view: Perspective, messages: readonly LoggedMessage[]): Node[][] {
  const among = new Set<LoggedMessage | undefined>(messages)
  return among.size > 0 ? turnsTo(view).filter((turn) => turn.some(({ logged }) => among.has(logged))) : []
}
