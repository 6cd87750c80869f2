import { useMemo, useState } from 'react'
import { closeDialogs, type DialogProps } from '../core/dialogs.tsx'
import { wordDiff } from '../core/diff.ts'
import { Changes } from '../core/files/Changes.tsx'
import { ModelName } from '../core/models.ts'
import { Choice } from '../core/parts/Choice.tsx'
import { Dialog } from '../core/parts/Dialog.tsx'
import { Marked } from '../core/parts/Marked.tsx'
import { ErrorLine, TextButton } from '../core/parts/TextButton.tsx'
import type { Plugin } from '../core/plugin.tsx'
import { useRead } from '../core/read.ts'
import { useSelect } from '../core/use.ts'
import { perform } from '../core/write.tsx'
import { masked } from '../dsh/secrets.ts'
import { Evidence } from './Evidence.tsx'
import { type Point, pointAt } from './points.ts'
import { textsOf, useTree } from './reads.ts'
import { t } from './strings.ts'

interface Props extends DialogProps {
  plugin: Plugin
  /** Their nodes, in the order of their pager. */
  versions: string[]
  current: number
}

export function Compare({ plugin, store, versions, current, onClose }: Props) {
  const writable = useSelect(store, (snapshot) => snapshot.writable)
  const made = useSelect(store, ({ state }) => state?.pagers.find(({ nodes }) => nodes[0] === versions[0])?.made)
  const [shown, show] = useState(current > 0 ? [current - 1, current] : [0, 1])
  const { answer, points: all } = useTree(store)
  const points = useMemo(() => versions.map((node) => pointAt(all, { node })), [all, versions])
  const { answer: compared, fresh } = useRead(async () => {
    const [left, right] = await Promise.all(shown.map((at) => points[at] && textsOf(store, points[at])))
    return ([0, 1] as const).map((part) => wordDiff(left?.[part] ?? '', right?.[part] ?? ''))
  }, [points, shown])
  const [prompts = [], replies = []] = (fresh && compared) || []
  const [left, right] = shown.map((at) => points[at]?.end)
  const hasFiles = [left, right].some((end) => end?.files.length)
  const options = Object.fromEntries(versions.map((_, at) => [at, t('versionOf', { n: at + 1, of: versions.length })]))

  async function choose({ end }: Point): Promise<void> {
    closeDialogs(store)
    const { ok } = await perform(store, 'select', { node: end.node }, { verb: t('use'), withFiles: true })
    if (ok) await plugin.showInChat(store, end.seq)
  }

  return (
    <Dialog size="large" title={t('compare')} onClose={onClose}>
      <ErrorLine answer={answer} />
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls */}
      <div className="retcon-browser retcon-compare" tabIndex={0} data-modal-autofocus>
        {shown.map((at, side) => {
          const point = points[at]
          const without = side ? 'removed' : 'added'
          return (
            <section key={side} aria-label={t(side ? 'rightSide' : 'leftSide')}>
              <header>
                <Choice
                  label={t('version')}
                  value={String(at)}
                  options={options}
                  onChange={(at) => show(shown.with(side, Number(at)))}
                />
                {point?.end.model && (
                  <small>
                    <ModelName store={store} model={point.end.model} />
                  </small>
                )}
                {point?.depth === 0 ? (
                  <small data-changed>{t('inUse')}</small>
                ) : (
                  writable && point && <TextButton variant="outline" label={t('use')} run={() => choose(point)} />
                )}
              </header>
              <div>
                {prompts.some(({ kind }) => kind !== 'same') && (
                  <article data-prompt>
                    <Marked pieces={prompts} without={without} />
                  </article>
                )}
                {made?.[at]?.instruction && <p>{t('instruction', { text: masked(made[at].instruction) })}</p>}
                {point && <Evidence store={store} node={point.end.node} />}
                {point && hasFiles && <Changes store={store} target={{ node: point.end.node }} />}
              </div>
              <article>{point && !point.reply ? t('noReply') : <Marked pieces={replies} without={without} />}</article>
            </section>
          )
        })}
        {hasFiles && left && right && (
          <aside aria-label={t('filesBetween')}>
            <h3>{t('filesBetween')}</h3>
            <Changes store={store} target={{ node: right.node }} against={left.node} />
          </aside>
        )}
      </div>
    </Dialog>
  )
}
