/** What the host's state says of one seq. */

import type { ChangedMessage } from '../../api/contract.ts'
import { inRanges } from '../dsh/ranges.ts'
import type { Snapshot } from './store.ts'

export const isRemoved = (change: Partial<Pick<ChangedMessage, 'state'>> | undefined): boolean =>
  change?.state === 'retracted' || change?.state === 'deleted'

/** Whether a message was removed, or lies on a branch that was left. */
export function isGone({ state, changes, placed }: Snapshot, seq: number): boolean {
  const change = changes.get(seq)
  if (change) return isRemoved(change) && change.kind !== 'result'
  return !placed.has(seq) && inRanges(state?.hidden, seq)
}
