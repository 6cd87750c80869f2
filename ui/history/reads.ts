import { useEffect, useMemo, useState } from 'react'
import type { MessageDetail, TreeNode } from '../../api/contract.ts'
import { useRead } from '../core/read.ts'
import type { Store } from '../core/store.ts'
import { useSelect } from '../core/use.ts'
import { masked } from '../dsh/secrets.ts'
import { type Point, pointsOf } from './points.ts'

const NO_NODES: TreeNode[] = []

/** They fill a list, and the whole tree takes a moment only when it has several times as many. */
const LAST_TURNS = 20
const LONG = 100

/**
 * Every branch. It is read again after each operation, and when `running` changes. With `endFirst` the last turns of a
 * long conversation come ahead of the rest, and are `partial` until that is there.
 */
export function useTree(store: Store, { discarded = false, running = false, endFirst = false } = {}) {
  const revision = useSelect(store, ({ state }) => state?.revision)
  const { turnCount = Number.POSITIVE_INFINITY } = store.getSnapshot().state ?? {}
  const [last, setLast] = useState(endFirst && turnCount > LONG ? LAST_TURNS : 0)
  // Asked before the dialog opens, so that the host works while the browser restyles the page behind it.
  const tree = useMemo(
    () => store.read<{ nodes: TreeNode[] }>('tree', { discarded: Number(discarded), last }),
    [store, revision, running, discarded, last],
  )
  const { answer } = useRead(() => tree, [tree])
  // After their frame, which the host's work on the rest would slow.
  useEffect(() => {
    if (answer) requestAnimationFrame(() => setTimeout(() => setLast(0)))
  }, [answer])
  const nodes = answer?.ok ? answer.nodes : NO_NODES
  return { answer, nodes, partial: Boolean(nodes[0]?.parentNode), points: useMemo(() => pointsOf(nodes), [nodes]) }
}

/** A point's prompt and reply in full. Where the host does not answer, the preview stands. */
export function textsOf(store: Store, { prompt, reply }: Point): Promise<[string, string]> {
  async function whole(node?: TreeNode): Promise<string> {
    const answer = node && (await store.read<MessageDetail>('message', { node: node.node }))
    return masked(answer?.ok ? answer.reply : (node?.preview ?? ''))
  }
  return Promise.all([whole(prompt), whole(reply)])
}
