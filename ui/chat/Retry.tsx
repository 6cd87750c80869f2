import type { ModelChoice } from '../../api/contract.ts'
import { useModels } from '../core/models.ts'
import { MoreActions } from '../core/parts/MoreActions.tsx'
import { TextButton } from '../core/parts/TextButton.tsx'
import type { Store } from '../core/store.ts'
import { useSelect } from '../core/use.ts'
import { perform } from '../core/write.tsx'
import { t } from './strings.ts'

interface Props {
  store: Store
  /** DSH's turn. Without one, the attempt that failed is made again as it was asked. */
  turn?: number
  /** The seq of a reply that was cut off. */
  unfinished?: number | undefined
}

/** Under an error, or a turn without a reply. */
export function Retry({ store, turn, unfinished }: Props) {
  const models = useModels(store, { fresh: true })
  const continues = useSelect(store, ({ state }) => turn === undefined && state?.failures[0]?.continued)
  if (!useSelect(store, (snapshot) => snapshot.writable)) return null
  const retry = ({ provider, model }: Partial<ModelChoice> = {}) =>
    perform(store, turn === undefined ? 'retry' : 'regenerate', { turn, provider, model })
  const withOthers = () =>
    models.map((one) => ({ icon: 'regenerate' as const, label: one.name, run: () => retry(one) }))
  return (
    <div className="retcon-retry">
      {unfinished !== undefined && (
        <TextButton
          variant="outline"
          label={t('continue')}
          run={() => perform(store, 'continue', { seq: unfinished, keepLater: true })}
        />
      )}
      <TextButton variant="outline" label={t(continues ? 'continue' : 'regenerate')} run={() => retry()} />
      {models.length > 1 && <MoreActions label={t('otherModel')} actions={withOthers} />}
    </div>
  )
}

/** The rows of a failed attempt are all hidden, so that its error can stand where the attempt was made. */
export function FailedAttempt({ store }: { store: Store }) {
  const { failures: [failure] = [], run } = useSelect(store, ({ state }) => state) ?? {}
  // The line of a run that was stopped says so, and resumes it.
  if (!failure || (failure.error === null && run)) return null
  const { error, continued, reworded } = failure
  const empty = continued ? 'addedNothing' : 'attemptEmpty'
  return (
    <div className="retcon-failure">
      <p className={error === null ? undefined : 'retcon-error'} role="status">
        {error === null ? t('attemptStopped') : error ? t('attemptFailed', { error }) : t(empty)}
      </p>
      {reworded && <p>{t('wordingKept')}</p>}
      <Retry store={store} />
    </div>
  )
}
