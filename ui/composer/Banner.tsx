import { useState } from 'react'
import { actionsAt } from '../core/actions.ts'
import { dialogsOf } from '../core/dialogs.tsx'
import { Progress } from '../core/files/Progress.tsx'
import { progressOf } from '../core/files/restoring.ts'
import { Icon } from '../core/parts/Icon.tsx'
import { IconButton } from '../core/parts/IconButton.tsx'
import { TextButton } from '../core/parts/TextButton.tsx'
import type { SessionProps } from '../core/plugin.tsx'
import { useSelect, useValue } from '../core/use.ts'
import { takeLostFocus } from '../dsh/composer.ts'
import { Lesson } from './Lesson.tsx'
import { counted, reportOf } from './report.ts'
import { t } from './strings.ts'
import { useRefill } from './useRefill.ts'

/** Shown for a pending rewind, and for as long as any move of the head has left something to tell or to stop. */
export function Banner(props: SessionProps) {
  const { store } = props
  const draftAside = useRefill(props)
  const { state, writable } = useValue(store)
  const progress = useSelect(progressOf(store), Boolean)
  const inDialog = useSelect(dialogsOf(store), (dialogs) => dialogs.length > 0)
  const [open, setOpen] = useState(false)
  if (progress && !inDialog) {
    return (
      <div className="retcon-banner">
        <Progress store={store} />
      </div>
    )
  }
  if (!state) return null
  const { line, details } = reportOf(state, draftAside)
  if (line.length === 0) return null
  const { pending } = state
  const ids = state.parked.filter(({ running }) => running).map(({ id }) => id)

  async function stop(): Promise<void> {
    const answer = await store.call('stop-parked', { ids })
    await store.refresh()
    if (!answer.ok) store.fail(answer.error)
    requestAnimationFrame(takeLostFocus)
  }

  return (
    <div className="retcon-banner">
      <p role="status">
        <Icon name="rewind" />
        <span>
          {pending && <b>{counted('cut', pending.cut.turns) + t('space')}</b>}
          {line.join(t('space'))}
        </span>
      </p>
      <div>
        {writable &&
          actionsAt('banner', { store }).map(({ label, run }) => <TextButton key={label} label={label} run={run} />)}
        {ids.length > 0 && <TextButton label={t('stopWork')} run={stop} />}
        {writable && pending && <Lesson key={pending.id} store={store} rewindId={pending.id} />}
        {details.length > 0 && (
          <IconButton icon="next" label={t('details')} side="top" aria-expanded={open} onClick={() => setOpen(!open)} />
        )}
      </div>
      {open && details.length > 0 && (
        <ul>
          {details.map((detail, index) => (
            <li key={index}>{detail}</li>
          ))}
        </ul>
      )}
    </div>
  )
}
