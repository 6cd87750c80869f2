import { type KeyboardEvent, useLayoutEffect, useMemo, useRef, useState } from 'react'
import type { TreeNode } from '../../api/contract.ts'
import { Dialog } from '../core/parts/Dialog.tsx'
import { List } from '../core/parts/List.tsx'
import { Preview, type Search, SearchBox, useSearch } from '../core/parts/Search.tsx'
import { ErrorLine } from '../core/parts/TextButton.tsx'
import type { Plugin } from '../core/plugin.tsx'
import { useRead } from '../core/read.ts'
import type { Store } from '../core/store.ts'
import { useSelect } from '../core/use.ts'
import { type SessionView, sessionView } from '../dsh/sessions.ts'
import { PointPanel } from './PointPanel.tsx'
import { type Point, pointsOf } from './points.ts'
import { readTree } from './reads.ts'
import { t } from './strings.ts'

const ROW_HEIGHT = 48
const LANE = 14
/** Deeper branches are not indented further. */
const LANES = 6

interface Place {
  point: Point
  index: number
  /** The last row of the visible path, and the last row that parts from it. */
  head: number
  foot: number
}

/** A row's part of the tree: the paths that pass it, and its own dot. The visible path is drawn last, to stand out. */
function Lanes({ point, index, head, foot }: Place) {
  const depth = Math.min(point.depth, LANES)
  const middle = ROW_HEIGHT / 2
  const x = (lane: number) => (lane + 0.5) * LANE
  const line = (lane: number, up = true, down = true) => `M${x(lane)} ${up ? 0 : middle}V${down ? ROW_HEIGHT : middle}`
  const passing = Array.from({ length: depth }, (_, lane) => (lane > 0 || index < foot ? line(lane) : ''))
  const own = line(depth, depth > 0 && !point.parts, point.goesOn)
  const elbow = point.parts ? `M${x(depth - 1)} 0q0 ${middle} ${LANE} ${middle}` : ''
  return (
    <svg width={(depth + 1) * LANE} height={ROW_HEIGHT} aria-hidden="true">
      <path d={passing.join('') + own + elbow} />
      {index <= head && <path data-visible d={line(0, index > 0 || depth > 0, index < head)} />}
      <circle data-visible={depth === 0 || undefined} cx={x(depth)} cy={middle} r={3.5} />
    </svg>
  )
}

function PointLine({ point, search, head }: { point: Point; search: Search | null; head: boolean }) {
  const { prompt, reply, number, depth } = point
  const files = point.end.files.length
  const preview = (node: TreeNode | undefined, missing: string) => (
    <Preview text={node?.preview || missing} excerpt={node && search?.excerptOf(node.seq, node.preview)} />
  )
  return (
    <>
      <code>{number}</code>
      <div data-left={depth > 0 || undefined}>
        {preview(prompt, t(prompt ? 'removed' : 'noPrompt'))}
        {preview(reply, t(reply ? 'removed' : 'noReply'))}
      </div>
      {files > 0 && <small>{t(files === 1 ? 'oneFile' : 'manyFiles', { n: files })}</small>}
      {head && <small data-changed>{t('now')}</small>}
      {depth > 0 && <small data-spoken={!(point.parts || search) || undefined}>{t('otherBranch')}</small>}
    </>
  )
}

interface Props {
  plugin: Plugin
  store: Store
  onClose(): void
}

export function History({ plugin, store, onClose }: Props) {
  const { status: session } = useMemo(() => sessionView(plugin.ctx, store.sessionId) as SessionView, [plugin, store])
  const running = useSelect(session, ({ running }) => running)
  const revision = useSelect(store, ({ state }) => state?.revision)
  // Asked before the dialog opens, so that the host works while the browser restyles the page behind it.
  const tree = useMemo(() => readTree(store), [store, revision, running])
  const { answer } = useRead(() => tree, [tree])
  const points = useMemo(() => (answer?.ok ? pointsOf(answer.nodes) : []), [answer])
  const [query, setQuery] = useState('')
  const [chosen, choose] = useState<string>()
  const search = useSearch(store, query, points)
  const rows = useMemo(() => {
    const matches = (node?: TreeNode) => node && search?.excerptOf(node.seq, node.preview)
    return search ? points.filter(({ prompt, reply }) => matches(prompt) || matches(reply)) : points
  }, [points, search])
  const head = useMemo(() => points.findLastIndex(({ depth }) => depth === 0), [points])
  const foot = useMemo(() => points.findLastIndex(({ depth, parts }) => depth === 1 && parts), [points])
  const anyFiles = useMemo(() => points.some(({ end }) => end.files.length > 0), [points])
  const found = useMemo(() => rows.findIndex(({ key }) => key === chosen), [rows, chosen])
  const cursor = found < 0 ? (search ? 0 : Math.max(0, head)) : found
  const current = rows[cursor]
  const list = useRef<HTMLDivElement>(null)
  const frame = useRef<HTMLDivElement>(null)
  const focus = (selector: string) => frame.current?.querySelector<HTMLElement>(selector)?.focus()

  // Until the tree has come, keys go to the search.
  const loaded = points.length > 0
  useLayoutEffect(() => (query ? undefined : list.current?.focus()), [loaded])

  function onKeyDown(event: KeyboardEvent) {
    if (event.key === 'Enter') {
      event.preventDefault()
      focus('.retcon-panel button')
    } else if (/^(\S|Process|Backspace)$/.test(event.key) && !event.ctrlKey && !event.metaKey) focus('input')
  }

  const status = search?.status(rows.length) ?? (answer?.ok && !loaded ? t('empty') : '')
  return (
    <Dialog size="large" title={t('history')} onClose={onClose}>
      <div ref={frame} className="retcon-browser retcon-history">
        <div className="retcon-toolbar">
          <SearchBox query={query} onChange={setQuery} listRef={list} />
          <p>{t('keys')}</p>
        </div>
        <ErrorLine answer={answer} />
        {status && <p role="status">{status}</p>}
        {current && (
          <div className="retcon-split">
            <List
              listRef={list}
              label={t('turns')}
              rowHeight={ROW_HEIGHT}
              isSelected={(point) => point === current}
              onMove={({ key }) => choose(key)}
              {...{ rows, cursor, onKeyDown }}
            >
              {(point, index) => (
                <>
                  {!search && <Lanes {...{ point, index, head, foot }} />}
                  <PointLine point={point} search={search} head={point === points[head]} />
                </>
              )}
            </List>
            <PointPanel point={current} {...{ plugin, store, anyFiles, onClose }} />
          </div>
        )}
      </div>
    </Dialog>
  )
}
