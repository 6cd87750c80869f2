import type { OperationName } from '../../api/contract.ts'
import type { Snapshot } from '../core/store.ts'
import { t } from './strings.ts'

/** These can take text from a title or another branch too, which no preview of the next request shows. */
const REMOVING: OperationName[] = ['edit', 'retract', 'delete', 'replace', 'remove-image', 'batch', 'substitute']

/**
 * What a key for undo or reapply would bring back unseen. While a notice or the banner names the change, the user knows.
 * `returnsText` tells whether the model would read something that it does not read now.
 */
export async function cautionFor(
  { state, notice }: Pick<Snapshot, 'state' | 'notice'>,
  undoes: boolean,
  returnsText: () => Promise<boolean>,
): Promise<string | undefined> {
  if (!undoes) {
    const restores = notice?.kind !== 'undone' && (state?.nextRedo?.op === 'restore' || (await returnsText()))
    return restores ? t('comesBackAgain') : undefined
  }
  const last = state?.lastOperation
  if (!last || notice?.kind === 'done' || (last.op === 'mark' && state.pending)) return undefined
  const hasRemoved = REMOVING.includes(last.op) || (await returnsText())
  return hasRemoved ? t('comesBack', { what: t(`did-${last.op}`) }) : undefined
}
