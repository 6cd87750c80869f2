import type { Store } from '../store.ts'
import { useValue } from '../use.ts'
import { progressOf } from './restoring.ts'
import { t } from './strings.ts'

/** Without numbers until the host reports some. */
export function Progress({ store }: { store: Store }) {
  const progress = useValue(progressOf(store))
  return (
    <label className="retcon-progress">
      {t('restoring')} {progress && `${progress.done} / ${progress.total}`}
      <progress value={progress?.done} max={progress?.total} />
    </label>
  )
}
