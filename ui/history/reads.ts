import { useMemo } from 'react'
import type { MessageDetail, TreeNode } from '../../api/contract.ts'
import { useRead } from '../core/read.ts'
import type { Store } from '../core/store.ts'
import { useSelect } from '../core/use.ts'
import { masked } from '../dsh/secrets.ts'
import { type Point, pointsOf } from './points.ts'

const NO_NODES: TreeNode[] = []

/** Every branch. It is read again after each operation, and when `running` changes. */
export function useTree(store: Store, { discarded = false, running = false } = {}) {
  const revision = useSelect(store, ({ state }) => state?.revision)
  // Asked before the dialog opens, so that the host works while the browser restyles the page behind it.
  const tree = useMemo(
    () => store.read<{ nodes: TreeNode[] }>('tree', { discarded: Number(discarded) }),
    [store, revision, running, discarded],
  )
  const { answer } = useRead(() => tree, [tree])
  const nodes = answer?.ok ? answer.nodes : NO_NODES
  return { answer, nodes, points: useMemo(() => pointsOf(nodes), [nodes]) }
}

/** A point's prompt and reply in full. Where the host does not answer, the preview stands. */
export function textsOf(store: Store, { prompt, reply }: Point): Promise<[string, string]> {
  async function whole(node?: TreeNode): Promise<string> {
    const answer = node && (await store.read<MessageDetail>('message', { node: node.node }))
    return masked(answer?.ok ? answer.reply : (node?.preview ?? ''))
  }
  return Promise.all([whole(prompt), whole(reply)])
}
