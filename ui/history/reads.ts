import type { MessageDetail, TreeNode } from '../../api/contract.ts'
import type { Store } from '../core/store.ts'
import { masked } from '../dsh/secrets.ts'
import type { Point } from './points.ts'

export const readTree = (store: Store) => store.read<{ nodes: TreeNode[] }>('tree')

/** A point's prompt and reply in full. Where the host does not answer, the preview stands. */
export function textsOf(store: Store, { prompt, reply }: Point): Promise<[string, string]> {
  async function whole(node?: TreeNode): Promise<string> {
    const answer = node && (await store.read<MessageDetail>('message', { seq: node.seq }))
    return masked(answer?.ok ? answer.reply : (node?.preview ?? ''))
  }
  return Promise.all([whole(prompt), whole(reply)])
}
