/** Which prompts "Replay later prompts" offers for a point, and the run that sends the chosen ones. */
import type { TreeNode } from '../../api/contract.ts'
import type { Write } from '../core/write.tsx'
import { type Point, pointsAfter } from './points.ts'

export interface Replay {
  /**
   * `inPlace`: they follow on the visible path, and their new answers make a new branch from the first on.
   * Otherwise they are on another branch, and are sent at the end of the conversation.
   */
  inPlace: boolean
  /** The point's own prompt, where it can be sent too. */
  own?: TreeNode
  later: TreeNode[]
}

/** A removed prompt has no preview, and is not sent. */
const promptsOf = (points: readonly Point[]): TreeNode[] =>
  points.flatMap(({ prompt }) => (prompt?.preview ? prompt : []))

export function replayAt(point: Point): Replay {
  const [own] = promptsOf([point])
  const later = promptsOf(pointsAfter(point))
  if (point.depth > 0 || later.length > 0) return { inPlace: point.depth === 0, own, later }
  // After a resend, the later prompts are on the version that it took the place of.
  const replaced = point.versions.findLast((other) => other !== point && other.next)
  return { inPlace: false, later: replaced ? promptsOf(pointsAfter(replaced)) : [] }
}

export function runOf({ inPlace }: Replay, prompts: readonly TreeNode[]): Write | undefined {
  const [first] = prompts
  if (!first) return undefined
  if (inPlace) return ['regenerate', { node: first.node, scope: 'turn', replayLater: true }]
  return ['replay', { prompts: prompts.map(({ seq }) => seq) }]
}
