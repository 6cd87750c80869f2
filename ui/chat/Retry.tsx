import type { ModelChoice } from '../../api/contract.ts'
import { useModels } from '../core/models.ts'
import { MoreActions } from '../core/parts/MoreActions.tsx'
import { TextButton } from '../core/parts/TextButton.tsx'
import type { Store } from '../core/store.ts'
import { useSelect } from '../core/use.ts'
import { perform } from '../core/write.tsx'
import { t } from './strings.ts'

/** Under an error: DSH's `turn` again, or without one the attempt that failed, as it was asked. */
export function Retry({ store, turn }: { store: Store; turn?: number }) {
  const models = useModels(store, { fresh: true })
  if (!useSelect(store, (snapshot) => snapshot.writable)) return null
  const retry = ({ provider, model }: Partial<ModelChoice> = {}) =>
    perform(store, turn === undefined ? 'retry' : 'regenerate', { turn, provider, model })
  const withOthers = () =>
    models.map((one) => ({ icon: 'regenerate' as const, label: one.name, run: () => retry(one) }))
  return (
    <div className="retcon-retry">
      <TextButton variant="outline" label={t('regenerate')} run={() => retry()} />
      {models.length > 1 && <MoreActions label={t('otherModel')} actions={withOthers} />}
    </div>
  )
}

/** The rows of a failed attempt are all hidden, so that its error can stand where the attempt was made. */
export function FailedAttempt({ store }: { store: Store }) {
  const error = useSelect(store, ({ state }) => state?.failures[0]?.error)
  if (error === undefined) return null
  return (
    <div className="retcon-failure">
      <p className={error === null ? undefined : 'retcon-error'} role="status">
        {error === null ? t('attemptStopped') : error ? t('attemptFailed', { error }) : t('attemptEmpty')}
      </p>
      <Retry store={store} />
    </div>
  )
}
