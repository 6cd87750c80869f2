import { useState } from 'react'
import type { TreeNode } from '../../api/contract.ts'
import { actionsAt } from '../core/actions.ts'
import { type DialogProps, openDialog } from '../core/dialogs.tsx'
import { language } from '../core/language.ts'
import { ModelName } from '../core/models.ts'
import { outlookOf } from '../core/outlook.ts'
import { TextButton } from '../core/parts/TextButton.tsx'
import type { Plugin } from '../core/plugin.tsx'
import { PAUSE, useRead } from '../core/read.ts'
import { t as common, count } from '../core/strings.ts'
import { useSelect } from '../core/use.ts'
import { perform, type Write } from '../core/write.tsx'
import { masked } from '../dsh/secrets.ts'
import { Compare } from './Compare.tsx'
import { type Point, versionsAt } from './points.ts'
import { textsOf } from './reads.ts'
import { t } from './strings.ts'

interface Move {
  label: string
  /** Names it in the question about files, where the route's own verb does not. */
  verb?: string
  write: Write
}

/** The moves that History alone offers. The first is the panel's main button. */
function ownMoves({ prompt, end, depth }: Point): Move[] {
  const moves: Move[] = depth > 0 ? [{ label: t('switch'), write: ['select', { node: end.node }] }] : []
  return prompt ? [...moves, { label: t('rewind'), write: ['mark', { node: prompt.node, anyBranch: true }] }] : moves
}

/** A turn of another branch takes clicks to reach, so bringing it with its files has a button that needs no question. */
function withFiles({ label: verb, write: [route, input] }: Move, n: number): Move[] {
  if (route !== 'pick' || n === 0) return []
  return [
    { label: common(n === 1 ? 'withFile' : 'withFiles', { verb, n }), verb, write: [route, { ...input, files: true }] },
  ]
}

interface Props extends DialogProps {
  plugin: Plugin
  nodes: readonly TreeNode[]
  point: Point
  /** Some turn has changed a file. */
  anyFiles: boolean
}

/** What can be done with one point, what a move would do, and what was said and changed there. */
export function PointPanel({ plugin, store, nodes, point, anyFiles, onClose }: Props) {
  const { prompt, reply, end } = point
  const writable = useSelect(store, (snapshot) => snapshot.writable)
  const visible = point.depth === 0
  const { seq, node: start } = prompt ?? end
  const choices = [prompt, reply].filter((one): one is TreeNode => !!one && one.versions > 1 && one.version > 0)
  const choice = choices.at(-1)
  const isAlternative = !end.discarded && (!visible || choices.length > 0)
  const turn = { store, start, target: { node: end.node }, visible, isAlternative, anyFiles }
  const offered = writable ? actionsAt('turn', turn) : []
  const files = useSelect(store, ({ state }) => (state?.files.unavailable ? 0 : end.files.length))
  const turnMoves = offered.flatMap(({ label, write }) => (write ? { label, verb: label, write } : []))
  const moves = writable ? [...ownMoves(point), ...turnMoves.flatMap((move) => [move, ...withFiles(move, files)])] : []
  // The preview is of the move under the pointer or the focus.
  const [pointed, setPointed] = useState<{ point: Point; at: number }>()
  const previewed = moves[pointed?.point === point ? pointed.at : 0]

  const texts = useRead(() => textsOf(store, point), [point], PAUSE)
  const [asked, answered] = (texts.fresh && texts.answer) || [prompt, reply].map((node) => masked(node?.preview ?? ''))
  const tried = useRead(
    () => previewed && store.preview(previewed.write[0], previewed.write[1]),
    [point, previewed?.label],
    PAUSE,
  )
  const outcome = tried.fresh ? tried.answer : undefined
  const outlook = outcome?.ok ? outlookOf(outcome.preview) : outcome?.error

  /** A modal dialog would keep the focus from the composer and the chat. */
  const leaving = (then: () => unknown) => () => {
    onClose()
    then()
  }
  function compare(choice: TreeNode): void {
    const versions = versionsAt(nodes, choice)
    openDialog(store, (onClose) => <Compare {...{ plugin, store, versions, onClose }} current={choice.version - 1} />)
  }

  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls
    <section className="retcon-panel" tabIndex={0} aria-label={t('details')}>
      <header>
        <b>{t('turn', { n: count(end.position) })}</b>
        {choices.map(({ node, role, version, versions }) => (
          <small key={node}>
            {t(role === 'user' && choices.length > 1 ? 'promptOf' : 'versionOf', { n: version, of: versions })}
          </small>
        ))}
        {end.model && (
          <small>
            <ModelName store={store} model={end.model} />
          </small>
        )}
        <time>
          {new Date(end.time).toLocaleString(language.getSnapshot(), { dateStyle: 'medium', timeStyle: 'short' })}
        </time>
      </header>
      <div className="retcon-buttons">
        {moves.map(({ label, verb, write: [route, input] }, at) => (
          <TextButton
            key={label}
            variant={at === 0 ? 'primary' : 'outline'}
            label={label}
            onPoint={() => setPointed({ point, at })}
            run={leaving(() => perform(store, route, input, { previewed: true, verb }))}
          />
        ))}
      </div>
      <div className="retcon-buttons" data-quiet>
        {offered.map(({ label, write, run }) => !write && <TextButton key={label} label={label} run={run} />)}
        {choice && <TextButton label={t('compare')} run={() => compare(choice)} />}
        {visible && <TextButton label={t('showInChat')} run={leaving(() => plugin.showInChat(store, seq))} />}
      </div>
      <p role="status">
        {outlook && <b>{t('previewOf', { action: previewed?.label ?? '' })}</b>}
        {outlook}
      </p>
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
