/** From the nodes of `/tree` to the rows of History. */
import type { TreeNode } from '../../api/contract.ts'

/** A prompt with one of its replies. A turn that failed has no reply, and one that a report started has no prompt. */
export interface Point {
  key: string
  prompt?: TreeNode
  reply?: TreeNode
  /** The reply, or else the prompt. */
  end: TreeNode
  /** 0 on the visible path. A branch that was left lies one deeper than the path that it parts from. */
  depth: number
  /** It is the first point of a branch that was left. */
  parts: boolean
  /** Some path goes on below it. */
  goesOn: boolean
  /** The point that follows it: on the visible path, or else on its newest branch. */
  next?: Point
  /** The points at the same place, oldest first, itself included. */
  versions: Point[]
}

/**
 * The visible path runs down the left. Each other branch stands whole, and indented, just before the point that took
 * its place. It does not recurse: a path can be thousands of turns long.
 */
export function pointsOf(nodes: readonly TreeNode[]): Point[] {
  const children = Map.groupBy(nodes, ({ parentNode }) => parentNode)
  // The nodes may be the last turns alone.
  const top = nodes[0]?.parentNode ?? null

  function pointsUnder(parent?: Point): Point[] {
    const versions: Point[] = []
    const add = (end: TreeNode, prompt?: TreeNode) => {
      const reply = end === prompt ? undefined : end
      versions.push({ key: end.node, prompt, reply, end, depth: 0, parts: false, goesOn: false, versions })
    }
    for (const node of children.get(parent?.end.node ?? top) ?? []) {
      if (node.role === 'assistant') {
        // A prompt's replies are points beside it, not under it.
        if (!parent || parent.reply) add(node)
        continue
      }
      const next = children.get(node.node) ?? []
      const replies = next.filter(({ role }) => role === 'assistant')
      for (const reply of replies) add(reply, node)
      const unanswered = node.visible ? !replies.some(({ visible }) => visible) : replies.length === 0
      if (unanswered || replies.length < next.length) add(node, node)
    }
    return versions
  }

  const points: Point[] = []
  const waiting: Point[] = []
  function queue(parent?: Point): void {
    const depth = parent?.depth ?? 0
    const versions = pointsUnder(parent)
    const main = depth === 0 ? versions.find(({ end }) => end.visible) : versions.at(-1)
    if (parent) Object.assign(parent, { goesOn: versions.length > 0, next: main })
    if (main) waiting.push(Object.assign(main, { depth }))
    for (const point of versions.toReversed()) {
      if (point !== main) waiting.push(Object.assign(point, { depth: depth + 1, parts: true }))
    }
  }
  queue()
  for (let point = waiting.pop(); point; point = waiting.pop()) {
    points.push(point)
    queue(point)
  }
  return points
}

/** The point of a node or a seq. A prompt stands for its reply in use, or else for its newest. */
export function pointAt(points: readonly Point[], target: { node: string } | { seq: number }): Point | undefined {
  const isNamed = (one?: TreeNode) => ('node' in target ? one?.node === target.node : one?.seq === target.seq)
  const named = points.filter(({ prompt, reply }) => isNamed(prompt) || isNamed(reply))
  return named.find(({ depth }) => depth === 0) ?? named.toSorted((a, b) => a.end.seq - b.end.seq).at(-1)
}

/** The points that follow one, to the end of its branch. */
export function pointsAfter(point: Point): Point[] {
  const later: Point[] = []
  for (let next = point.next; next; next = next.next) later.push(next)
  return later
}

/** The versions that a node is one of, as its pager numbers them. */
export const versionsAt = (nodes: readonly TreeNode[], { parentNode }: TreeNode): string[] =>
  nodes
    .filter((one) => one.parentNode === parentNode && one.version > 0)
    .sort((a, b) => a.version - b.version)
    .map(({ node }) => node)
