import { useMemo, useState } from 'react'
import { closeDialogs } from '../core/dialogs.tsx'
import { wordDiff } from '../core/diff.ts'
import { ModelName } from '../core/models.ts'
import { Dialog } from '../core/parts/Dialog.tsx'
import { Marked } from '../core/parts/Marked.tsx'
import { ErrorLine, TextButton } from '../core/parts/TextButton.tsx'
import { useRead } from '../core/read.ts'
import type { Store } from '../core/store.ts'
import { useSelect } from '../core/use.ts'
import { perform } from '../core/write.tsx'
import { pointAt, pointsOf } from './points.ts'
import { readTree, textsOf } from './reads.ts'
import { t } from './strings.ts'

interface Props {
  store: Store
  versions: number[]
  current: number
  onClose(): void
}

export function Compare({ store, versions, current, onClose }: Props) {
  const writable = useSelect(store, (snapshot) => snapshot.writable)
  const made = useSelect(store, ({ state }) => state?.pagers.find((pager) => pager.versions[0] === versions[0])?.made)
  const [shown, show] = useState(current > 0 ? [current - 1, current] : [0, 1])
  const { answer } = useRead(() => readTree(store), [])
  const points = useMemo(() => {
    const all = answer?.ok ? pointsOf(answer.nodes) : []
    return versions.map((seq) => pointAt(all, seq))
  }, [answer, versions])
  const { answer: compared, fresh } = useRead(async () => {
    const [left, right] = await Promise.all(shown.map((at) => points[at] && textsOf(store, points[at])))
    return ([0, 1] as const).map((part) => wordDiff(left?.[part] ?? '', right?.[part] ?? ''))
  }, [points, shown])
  const [prompts = [], replies = []] = (fresh && compared) || []

  function choose(seq?: number) {
    closeDialogs(store)
    void perform(store, 'select', { seq })
  }

  return (
    <Dialog size="large" title={t('compare')} onClose={onClose}>
      <ErrorLine answer={answer} />
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls */}
      <div className="retcon-browser retcon-compare" tabIndex={0} data-modal-autofocus>
        {shown.map((at, side) => (
          <section key={side} aria-label={t(side ? 'rightSide' : 'leftSide')}>
            <header>
              <select
                className="retcon-choice"
                aria-label={t('version')}
                value={at}
                onChange={(event) => show(shown.with(side, Number(event.target.value)))}
              >
                {versions.map((seq, n) => (
                  <option key={seq} value={n}>
                    {t('versionOf', { n: n + 1, of: versions.length })}
                  </option>
                ))}
              </select>
              {points[at]?.end.model && (
                <small>
                  <ModelName store={store} model={points[at].end.model} />
                </small>
              )}
              {points[at]?.depth === 0 ? (
                <small data-changed>{t('inUse')}</small>
              ) : (
                writable && answer && <TextButton variant="outline" label={t('use')} run={() => choose(versions[at])} />
              )}
            </header>
            <div>
              {prompts.some(({ kind }) => kind !== 'same') && (
                <article data-prompt>
                  <Marked pieces={prompts} without={side ? 'removed' : 'added'} />
                </article>
              )}
              {made?.[at]?.instruction && <p>{t('instruction', { text: made[at].instruction })}</p>}
            </div>
            <article>
              {answer && !points[at]?.reply ? (
                t('noReply')
              ) : (
                <Marked pieces={replies} without={side ? 'removed' : 'added'} />
              )}
            </article>
          </section>
        ))}
      </div>
    </Dialog>
  )
}
