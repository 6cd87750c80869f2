import { Checkbox } from '@deepseek-ai/dsh-client-ui-primitives'
import { type KeyboardEvent, type MouseEvent, useLayoutEffect, useMemo, useRef, useState } from 'react'
import type { DialogProps } from '../core/dialogs.tsx'
import { Dialog } from '../core/parts/Dialog.tsx'
import { List } from '../core/parts/List.tsx'
import { SearchBox, useSearch } from '../core/parts/Search.tsx'
import { ErrorLine, TextButton } from '../core/parts/TextButton.tsx'
import type { Plugin } from '../core/plugin.tsx'
import { useSelect, useToggles } from '../core/use.ts'
import { type SessionView, sessionView } from '../dsh/sessions.ts'
import { foldedRows, type HistoryRow, rowOf } from './folds.ts'
import { FoldLine, Lanes, matchIn, PointLine, ROW_HEIGHT, titleOf } from './lines.tsx'
import { PointPanel } from './PointPanel.tsx'
import { useTree } from './reads.ts'
import { t } from './strings.ts'

export function History({ plugin, store, onClose }: DialogProps & { plugin: Plugin }) {
  const { status: session } = useMemo(() => sessionView(plugin.ctx, store.sessionId) as SessionView, [plugin, store])
  const running = useSelect(session, ({ running }) => running)
  const [discarded, showDiscarded] = useState(false)
  const { answer, nodes, points, partial } = useTree(store, { discarded, running, endFirst: true })
  const [query, setQuery] = useState('')
  const [chosen, choose] = useState<string>()
  const [opened, toggle] = useToggles()
  const search = useSearch(store, partial ? '' : query, points)
  const rows = useMemo(() => {
    if (!search) return foldedRows(points, opened)
    return points.filter(({ prompt, reply }) => matchIn(search, prompt) ?? matchIn(search, reply)).map(rowOf)
  }, [points, search, opened])
  const now = useMemo(() => points.findLast(({ depth }) => depth === 0), [points])
  const head = useMemo(() => rows.findLastIndex(({ depth }) => depth === 0), [rows])
  const foot = useMemo(() => rows.findLastIndex(({ depth, parts }) => depth === 1 && parts), [rows])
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
  // A button of the panel goes with the version that it has discarded.
  useLayoutEffect(() => (document.activeElement === document.body ? list.current?.focus() : undefined), [points])

  function onMove({ key, fold }: HistoryRow, event: KeyboardEvent | MouseEvent): void {
    choose(key)
    if (fold && event.type === 'click') toggle(key)
  }

  function onKeyDown(event: KeyboardEvent) {
    if (event.key === 'Enter') {
      event.preventDefault()
      if (current?.fold) toggle(current.key)
      else focus('.retcon-panel button')
    } else if (/^(\S|Process|Backspace)$/.test(event.key) && !event.ctrlKey && !event.metaKey) focus('input')
  }

  const status = search?.status(rows.length) ?? (answer?.ok && !loaded ? t('empty') : '')
  return (
    <Dialog size="large" title={t('history')} onClose={onClose}>
      <div ref={frame} className="retcon-browser retcon-history">
        <div className="retcon-toolbar">
          <SearchBox query={query} onChange={setQuery} listRef={list} />
          <p>{t('keys')}</p>
          <Checkbox label={t('showDiscarded')} checked={discarded} onChange={showDiscarded} />
        </div>
        <ErrorLine answer={answer} />
        {status && <p role="status">{status}</p>}
        {current && (
          <div className="retcon-split">
            <List
              listRef={list}
              label={t('turns')}
              rowHeight={ROW_HEIGHT}
              isSelected={(row) => row === current}
              {...{ rows, partial, cursor, onMove, onKeyDown }}
            >
              {(row, index) => (
                <>
                  {!search && <Lanes {...{ row, index, head, foot }} />}
                  {row.point && <PointLine point={row.point} search={search} head={row.point === now} />}
                  {row.fold && <FoldLine fold={row.fold} />}
                </>
              )}
            </List>
            {current.point && <PointPanel point={current.point} {...{ plugin, store, nodes, anyFiles, onClose }} />}
            {current.fold && (
              <section className="retcon-panel" aria-label={t('details')}>
                <header>
                  <b>{titleOf(current.fold)}</b>
                </header>
                <div className="retcon-buttons">
                  <TextButton
                    variant="outline"
                    label={t(current.fold.isOpen ? 'fold' : 'unfold')}
                    run={() => toggle(current.key)}
                  />
                </div>
              </section>
            )}
          </div>
        )}
      </div>
    </Dialog>
  )
}
