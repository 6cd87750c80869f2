import { useEffect } from 'react'
import { Dialog } from '../core/parts/Dialog.tsx'
import { TextButton } from '../core/parts/TextButton.tsx'
import type { SessionProps } from '../core/plugin.tsx'
import { count } from '../core/strings.ts'
import { useValue } from '../core/use.ts'
import { unshelve } from './attachments.ts'
import { outcome, status } from './erasing.ts'
import { Copies, Unchanged, Unfinished } from './Findings.tsx'
import { t } from './strings.ts'

export function Outcome({ plugin, sessionId }: SessionProps) {
  useEffect(() => void unshelve(plugin.ctx, sessionId), [plugin, sessionId])
  const subject = useValue(outcome)
  const { last: latest, unfinished } = useValue(status)
  const last = subject === 'own' ? latest : null
  if (!subject || (!last && unfinished.length === 0)) return null
  const left = new Set(last?.unfinished.map(({ sessionId }) => sessionId))
  const erased = last?.sessions.filter(({ sessionId }) => !left.has(sessionId)) ?? []
  const places = erased.reduce((sum, session) => sum + session.count, 0)
  const close = () => outcome.set(null)
  const footer = <TextButton autoFocus variant="primary" label={t('done')} run={close} />
  return (
    <Dialog size="wide" title={t(last && left.size === 0 ? 'erased' : 'notErased')} footer={footer} onClose={close}>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls */}
      <div className="retcon-findings" tabIndex={0}>
        <Unfinished unfinished={unfinished} />
        {last && <p>{t('placesErased', { n: count(places), sessions: count(erased.length) })}</p>}
        {last && !left.has(null) && <Copies isDone copies={last.copies} />}
        {last && <Unchanged unchanged={last.unchanged} />}
      </div>
    </Dialog>
  )
}
