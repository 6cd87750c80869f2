import type { TreeNode } from '../contract.ts'
import type { Sentences } from '../sentences/index.ts'

const MOST_TURNS = 50
const MOST_OTHERS = 50

function lineOf({ seq, role, version, versions, label, preview }: TreeNode): string {
  const parts = [`[${seq}]`, role === 'user' ? 'YOU' : 'AI', versions > 1 && `${version}/${versions}`]
  return [...parts, label !== null && `“${label}”`, preview].filter(Boolean).join(' ')
}

/** The last turns by their numbers, and then the newest of what is on other branches, each message once. */
export function turnsText({ nodes }: { nodes: TreeNode[] }, { command }: Sentences): string {
  const visible = nodes.filter((node) => node.visible)
  const count = visible.at(-1)?.position ?? 0
  const shown = visible.filter(({ position }) => position > count - MOST_TURNS)
  const listed = new Set(visible.map(({ seq }) => seq))
  const others = nodes.filter(
    ({ seq, visible, label }) => !visible && (label !== null || !listed.has(seq)) && listed.add(seq),
  )
  const otherLines = others.slice(-MOST_OTHERS).map(lineOf)
  return [
    command.turns(Math.min(count, MOST_TURNS), count),
    ...shown.map((node) => `t${node.position} ${lineOf(node)}`),
    ...(others.length > 0 ? [command.otherBranches(otherLines.length, others.length), ...otherLines] : []),
  ].join('\n')
}
