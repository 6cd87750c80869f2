import { Toast } from '@deepseek-ai/dsh-client-ui-primitives'
import { useEffect, useRef, useState } from 'react'
import { Dialogs } from '../core/dialogs.tsx'
import { withFiles } from '../core/files/restoring.ts'
import { Icon } from '../core/parts/Icon.tsx'
import { IconButton } from '../core/parts/IconButton.tsx'
import { once } from '../core/parts/once.ts'
import type { Plugin } from '../core/plugin.tsx'
import type { Notice, Store } from '../core/store.ts'
import { useSelect, useValue } from '../core/use.ts'
import { perform } from '../core/write.tsx'
import { Stranded } from './Stranded.tsx'
import { t } from './strings.ts'

const SHOWN_MS = 10_000

/** DSH's toast would fade from under the mouse and the focus, so it is told to stay, and is taken away from here. */
const TOAST_HOLD_MS = 2 ** 30

/** Stays until it is dismissed, or its text changes. */
function Warning({ text }: { text: string }) {
  const [dismissed, setDismissed] = useState('')
  if (!text || text === dismissed) return null
  return (
    <div className="retcon-warning" role="alert">
      <Icon name="warning" />
      <span>{text}</span>
      <IconButton icon="close" label={t('dismiss')} side="top" onClick={() => setDismissed(text)} />
    </div>
  )
}

function contentOf(store: Store, notice: Notice): { text: string; label: string; run(): unknown } {
  const files = store.getSnapshot().state?.files.last
  if (notice.kind === 'done') {
    const what = withFiles(t(`did-${notice.op}`), notice.op === 'files', files)
    const run = () => perform(store, 'undo', { operationId: notice.operationId })
    return { text: notice.author === 'model' ? t('byModel', { what }) : what, label: t('undo'), run }
  }
  if (notice.kind === 'undone') {
    const text = withFiles(t('undid', { what: t(`did-${notice.op}`) }), false, files)
    return { text, label: t('redo'), run: () => perform(store, 'redo') }
  }
  return { text: notice.text, label: t('dismiss'), run: () => store.dismiss() }
}

/** An error stays. Anything else goes by itself, since the keys and the Context tab undo later too. */
function NoticeToast({ store, notice }: { store: Store; notice: Notice }) {
  const line = useRef<HTMLSpanElement>(null)
  useEffect(() => {
    // The button that was pressed may have gone with its row. From here, Tab leads to Undo.
    // Moving the focus styles the page at once, so it waits for the frame, which has to do that anyway.
    requestAnimationFrame(() => {
      const focused = document.activeElement
      if (focused === document.body || focused?.closest('[data-retcon="hidden"]')) line.current?.focus()
    })
    if (notice.kind === 'error') return
    const isInUse = () => line.current?.parentElement?.querySelector('button:is(:hover, :focus-visible)')
    const timer = setInterval(() => isInUse() || store.dismiss(), SHOWN_MS)
    return () => clearInterval(timer)
  }, [store, notice])

  const { text, label, run } = contentOf(store, notice)
  return (
    <Toast
      holdMs={TOAST_HOLD_MS}
      icon={notice.kind === 'error' ? <Icon name="warning" /> : undefined}
      text={
        <span ref={line} className="retcon-notice" data-kind={notice.kind} tabIndex={-1}>
          {text}
        </span>
      }
      actions={[{ label, onClick: once(run) }]}
      onDone={() => store.dismiss()}
    />
  )
}

/** What stands above the composer, and what floats over the page: the notice and the dialogs. */
export function Notices({ plugin, store }: { plugin: Plugin; store: Store }) {
  const notice = useSelect(store, (snapshot) => snapshot.notice)
  const problems = useSelect(store, (snapshot) => snapshot.state?.problems) ?? []
  const missing = useValue(plugin.hooks.missing)
  const reasons = [...new Set(problems.map((problem) => t(problem.reason)))].join(t('separator'))
  return (
    <div className="retcon-notices">
      <Warning text={missing.length > 0 ? t('missingHooks', { names: missing.join(', ') }) : ''} />
      <Warning
        text={reasons && t(problems.length === 1 ? 'skippedOne' : 'skipped', { count: problems.length, reasons })}
      />
      <Stranded store={store} />
      {notice && <NoticeToast store={store} notice={notice} />}
      <Dialogs store={store} />
    </div>
  )
}
