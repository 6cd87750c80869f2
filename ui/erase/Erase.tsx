import { Checkbox } from '@deepseek-ai/dsh-client-ui-primitives'
import { useEffect, useRef, useState } from 'react'
import type { Answer, Erasure } from '../../api/contract.ts'
import { post } from '../core/http.ts'
import { Confirm, Dialog } from '../core/parts/Dialog.tsx'
import { SoughtField } from '../core/parts/SoughtField.tsx'
import { ErrorLine, TextButton } from '../core/parts/TextButton.tsx'
import { count } from '../core/strings.ts'
import { useToggles, useValue } from '../core/use.ts'
import { erase, progress, readStatus, status } from './erasing.ts'
import { Copies, nameOf, Unchanged, Unfinished } from './Findings.tsx'
import { t } from './strings.ts'

/** Enter only searches. The one button that erases works for the text whose findings are on screen. */
export function Erase({ query, onClose }: { query: string; onClose(): void }) {
  const [sought, setSought] = useState({ find: query, matchCase: false })
  const [found, setFound] = useState<Answer<Erasure>>()
  const [spared, toggle, spareNone] = useToggles()
  const [phase, setPhase] = useState<'search' | 'erase'>()
  const [refusal, setRefusal] = useState<Answer<object>>()
  const searching = useRef<AbortController>()
  const reported = useValue(progress)
  const { unfinished } = useValue(status)
  useEffect(() => void readStatus(), [])
  useEffect(() => () => searching.current?.abort(), [])

  const sessions = found?.ok ? found.sessions : []
  const chosen = sessions.filter(({ sessionId }) => !spared.has(sessionId))
  const places = chosen.reduce((sum, session) => sum + session.count, 0)
  const hasMore = found?.ok && spared.size === 0 && found.copies.count + unfinished.length > 0

  function change(part: Partial<typeof sought>) {
    if (phase === 'erase') return
    searching.current?.abort()
    setSought({ ...sought, ...part })
    for (const reset of [setFound, setPhase, setRefusal]) reset(undefined)
  }

  async function search() {
    if (phase) return
    change({})
    progress.set(null)
    setPhase('search')
    searching.current = new AbortController()
    const { signal } = searching.current
    const answer = await post<Erasure>('erase', { ...sought, dryRun: true }, {}, signal)
    if (signal.aborted) return
    setFound(answer)
    spareNone()
    setPhase(undefined)
  }

  async function confirm() {
    progress.set(null)
    setPhase('erase')
    const answer = await erase({
      ...sought,
      sessions: spared.size > 0 ? chosen.map(({ sessionId }) => sessionId) : undefined,
    })
    if (answer.ok || answer.code === 'erase-unfinished') return onClose()
    setRefusal(answer.code === 'unreachable' ? { ...answer, error: t('cutShort') } : answer)
    setPhase(undefined)
  }

  const summary =
    sessions.length > 0 ? t('places', { n: count(places), sessions: count(chosen.length) }) : t('inNoSession')
  const footer = (
    <>
      <p role="status">
        {phase ? (
          <label className="retcon-progress">
            {t(`doing-${reported?.phase ?? 'search'}`)}{' '}
            {reported && `${count(reported.done)} / ${count(reported.total)}`}
            <progress value={reported?.done} max={reported?.total} />
          </label>
        ) : (
          found?.ok && summary
        )}
      </p>
      <Confirm
        label={t('erase')}
        disabled={!!phase || !(chosen.length > 0 || hasMore)}
        run={confirm}
        canCancel={phase !== 'erase'}
        onCancel={onClose}
      />
    </>
  )
  return (
    <Dialog size="wide" title={t('erase')} footer={footer} onClose={() => phase === 'erase' || onClose()}>
      <p>{t('eraseHelp')}</p>
      <div className="retcon-search-form">
        <SoughtField
          label={t('text')}
          value={sought.find}
          readOnly={phase === 'erase'}
          onChange={(find) => change({ find })}
          onEnter={search}
        />
        <Checkbox label={t('matchCase')} checked={sought.matchCase} onChange={(matchCase) => change({ matchCase })} />
        <TextButton variant="outline" label={t('search')} disabled={!!phase} run={search} />
      </div>
      <div className="retcon-findings" tabIndex={found?.ok ? 0 : undefined}>
        <Unfinished unfinished={unfinished} />
        {sessions.length > 0 && (
          <section>
            <h3>{t('sessions')}</h3>
            {sessions.map((session) => (
              <div key={session.sessionId} className="retcon-holder">
                <Checkbox
                  label={nameOf(session)}
                  checked={!spared.has(session.sessionId)}
                  onChange={() => phase || toggle(session.sessionId)}
                />
                <small>
                  {session.atWork && t('atWork')} ×{count(session.count)}
                </small>
              </div>
            ))}
          </section>
        )}
        {found?.ok && <Copies copies={found.copies} />}
        {found?.ok && <Unchanged unchanged={found.unchanged} />}
      </div>
      <ErrorLine answer={refusal ?? found} />
    </Dialog>
  )
}
