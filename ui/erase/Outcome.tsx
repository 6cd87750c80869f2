import { Dialog } from '../core/parts/Dialog.tsx'
import { TextButton } from '../core/parts/TextButton.tsx'
import { count } from '../core/strings.ts'
import { useValue } from '../core/use.ts'
import { outcome } from './erasing.ts'
import { Copies, Unchanged, Unfinished } from './Findings.tsx'
import { t } from './strings.ts'

export function Outcome() {
  const status = useValue(outcome)
  if (!status) return null
  const { last, unfinished } = status
  const left = new Set(unfinished.map(({ sessionId }) => sessionId))
  const erased = last?.sessions.filter(({ sessionId }) => !left.has(sessionId)) ?? []
  const places = erased.reduce((sum, session) => sum + session.count, 0)
  const close = () => outcome.set(null)
  const footer = <TextButton autoFocus variant="primary" label={t('done')} run={close} />
  return (
    <Dialog size="wide" title={t(left.size > 0 ? 'notErased' : 'erased')} footer={footer} onClose={close}>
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
