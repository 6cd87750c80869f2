import { Button } from '@deepseek-ai/dsh-client-ui-primitives'
import { type ReactNode, useLayoutEffect, useRef, useState } from 'react'
import type { Plugin } from '../plugin.tsx'
import { Icon } from '../shared/Icon.tsx'
import { IconButton } from '../shared/IconButton.tsx'
import { useSelect } from '../shared/use.ts'
import type { Notice, Store } from '../store.ts'
import { t } from './strings.ts'

function Line({
  warns,
  text,
  onClose,
  children,
}: {
  warns?: boolean
  text: string
  onClose(): void
  children?: ReactNode
}) {
  return (
    <div className="retcon-notice" role={warns ? 'alert' : undefined}>
      {warns && <Icon name="warning" />}
      <span>{text}</span>
      {children}
      <IconButton icon="close" label={t('dismiss')} side="top" onClick={onClose} />
    </div>
  )
}

/** Stays until it is dismissed, or its text changes. */
function Warning({ text }: { text: string }) {
  const [dismissed, setDismissed] = useState('')
  return text && text !== dismissed ? <Line warns text={text} onClose={() => setDismissed(text)} /> : null
}

function Outcome({ store, notice }: { store: Store; notice: Notice }) {
  const canRedo = useSelect(store, (snapshot) => snapshot.state?.canRedo)
  const close = () => store.dismiss()
  if (notice.kind === 'error') return <Line warns text={notice.text} onClose={close} />
  const done = notice.kind === 'done'
  const what = done ? t(`did-${notice.op}`) : t('did-undo')
  const reverse = () => (done ? store.perform('undo', { operationId: notice.operationId }) : store.perform('redo'))
  return (
    <Line text={done && notice.author === 'model' ? t('byModel', { what }) : what} onClose={close}>
      {(done || canRedo) && (
        <Button size="sm" onClick={(event) => event.detail < 2 && reverse()}>
          {t(done ? 'undo' : 'redo')}
        </Button>
      )}
    </Line>
  )
}

export function Notices({ plugin, store }: { plugin: Plugin; store: Store }) {
  const root = useRef<HTMLDivElement>(null)
  const notice = useSelect(store, (snapshot) => snapshot.notice)
  const problems = useSelect(store, (snapshot) => snapshot.state?.problems) ?? []
  const missing = useSelect(plugin.hooks.missing, (names) => names)

  // The button that was pressed may have gone with its row. From here, Tab leads to Undo.
  useLayoutEffect(() => {
    if (notice && document.activeElement?.closest('[data-retcon="hidden"]'))
      root.current?.focus({ preventScroll: true })
  }, [notice])

  const reasons = [...new Set(problems.map((problem) => t(problem.reason)))].join(t('separator'))
  return (
    <div ref={root} className="retcon-notices" aria-live="polite" tabIndex={-1}>
      <Warning text={missing.length > 0 ? t('missingHooks', { names: missing.join(', ') }) : ''} />
      <Warning
        text={reasons && t(problems.length === 1 ? 'skippedOne' : 'skipped', { count: problems.length, reasons })}
      />
      {notice && <Outcome store={store} notice={notice} />}
    </div>
  )
}
