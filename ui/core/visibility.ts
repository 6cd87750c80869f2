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

/** The seq of DSH's row that a message is drawn in or after. It is -1 before the first row. */
export function rowOf({ changes, placed }: Snapshot, seq: number): number {
  return placed.has(seq) ? (placed.get(seq)?.after ?? -1) : (changes.get(seq)?.row ?? seq)
}

/** The seq of the message that one of DSH's rows now shows: a new wording has no row of its own. */
export const drawnIn = ({ rewordings }: Snapshot, row: number): number => rewordings.get(row) ?? row
