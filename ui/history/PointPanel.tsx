import { useState } from 'react'
import type { Preview } from '../../api/contract.ts'
import { actionsAt } from '../core/actions.ts'
import { openDialog } from '../core/dialogs.tsx'
import { ModelName } from '../core/models.ts'
import { ErrorLine, TextButton } from '../core/parts/TextButton.tsx'
import type { Plugin } from '../core/plugin.tsx'
import { PAUSE, useRead } from '../core/read.ts'
import type { Store } from '../core/store.ts'
import { count } from '../core/strings.ts'
import { useSelect } from '../core/use.ts'
import { perform } from '../core/write.tsx'
import { masked } from '../dsh/secrets.ts'
import { showInChat } from '../dsh/view.ts'
import { Compare } from './Compare.tsx'
import type { Point } from './points.ts'
import { textsOf } from './reads.ts'
import { t } from './strings.ts'

function sentencesOf({ hiddenTurns, stopsTurn, tokens, jobs }: Preview): string {
  return [
    stopsTurn && t('stops'),
    hiddenTurns > 0 && t(hiddenTurns === 1 ? 'hidesOne' : 'hides', { n: count(hiddenTurns) }),
    tokens !== 0 && t(tokens < 0 ? 'smaller' : 'larger', { n: count(Math.abs(tokens)) }),
    jobs.length > 0 && t('leaves', { names: jobs.map(({ label }) => label).join(', ') }),
  ]
    .filter(Boolean)
    .join(' ')
    .replaceAll('。 ', '。')
}

interface Props {
  plugin: Plugin
  store: Store
  point: Point
  /** Some turn has changed a file. */
  anyFiles: boolean
  onClose(): void
}

/** The way to one point, what taking it would do, and what was said and changed there. */
export function PointPanel({ plugin, store, point, anyFiles, onClose }: Props) {
  const { prompt, reply, end, number, versions } = point
  const writable = useSelect(store, (snapshot) => snapshot.writable)
  const visible = point.depth === 0
  const { seq: start } = prompt ?? end
  const moves = [
    ...(visible ? [] : [{ route: 'select' as const, label: t('switch'), input: { seq: end.seq } }]),
    ...(prompt ? [{ route: 'mark' as const, label: t('rewind'), input: { seq: prompt.seq, anyBranch: true } }] : []),
  ].filter(() => writable)
  // The preview is of the move under the pointer or the focus.
  const [pointed, setPointed] = useState<{ point: Point; at: number }>()
  const previewed = moves[pointed?.point === point ? pointed.at : 0]

  const texts = useRead(() => textsOf(store, point), [point], PAUSE)
  const [asked, answered] = (texts.fresh && texts.answer) || [prompt, reply].map((node) => masked(node?.preview ?? ''))
  const tried = useRead(
    () => previewed && store.preview(previewed.route, previewed.input),
    [point, previewed?.route],
    PAUSE,
  )
  const outcome = tried.fresh ? tried.answer : undefined
  const preview = outcome?.ok ? outcome.preview : undefined

  /** A modal dialog would keep the focus from the composer and the chat. */
  const leaving = (then: () => unknown) => () => {
    onClose()
    then()
  }
  const turn = { store, seq: start, target: { seq: end.seq }, visible, inHistory: true, anyFiles }
  const pager = { versions: versions.map(({ end }) => end.seq), current: versions.indexOf(point) }

  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls
    <section className="retcon-panel" tabIndex={0} aria-label={t('details')}>
      <header>
        <b>{t('turn', { n: count(number) })}</b>
        {versions.length > 1 && <small>{t('versionOf', { n: pager.current + 1, of: versions.length })}</small>}
        {end.model && (
          <small>
            <ModelName store={store} model={end.model} />
          </small>
        )}
      </header>
      <div className="retcon-buttons">
        {moves.map(({ route, label, input }, at) => (
          <TextButton
            key={route}
            variant={at === 0 ? 'primary' : 'outline'}
            label={label}
            onPoint={() => setPointed({ point, at })}
            run={leaving(() => perform(store, route, input, { previewed: true }))}
          />
        ))}
        {writable &&
          actionsAt('turn', turn).map(({ label, run }) => (
            <TextButton key={label} variant="outline" label={label} run={run} />
          ))}
        {versions.length > 1 && (
          <TextButton
            label={t('compare')}
            run={() => openDialog(store, (close) => <Compare store={store} {...pager} onClose={close} />)}
          />
        )}
        {visible && (
          <TextButton label={t('showInChat')} run={leaving(() => showInChat(plugin.ctx, store.sessionId, start))} />
        )}
      </div>
      <ErrorLine answer={outcome} />
      <p role="status">{preview && sentencesOf(preview)}</p>
      {asked && <article data-prompt>{asked}</article>}
      {answered && <article>{answered}</article>}
      {end.files.length > 0 && (
        <>
          <b>{t('changedFiles')}</b>
          <pre>{end.files.join('\n')}</pre>
        </>
      )}
    </section>
  )
}
