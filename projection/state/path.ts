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

/** Context that follows a prompt is no part of a turn on its own. */
const makesTurn = (view: Perspective, node: Node): boolean =>
  counts(view, node) && (node.logged?.kind !== 'context' || node.logged.opens === true)

/** DSH puts some context before its prompt, and a rewind leaves that context to open the next turn. */
export function opensTurn(view: Perspective, node: Node): boolean {
  if (!node.parent || !makesTurn(view, node)) return false
  const opens = node.logged?.opens
  const { logged: before } = node.parent.nearest((_, one) => makesTurn(view, one))
  return !before || (Boolean(opens) && before.kind !== 'context' && (opens === true || isClosingReply(before)))
}

/** The turns of the visible path. A turn's position is its index plus one. What was replaced before the first is in none. */
export function turnsTo(view: Perspective): Node[][] {
  const turns: Node[][] = []
  for (const node of view.head.path()) {
    if (opensTurn(view, node)) turns.push([])
    turns.at(-1)?.push(node)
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
