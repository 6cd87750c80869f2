import { type KeyboardEvent, type MouseEvent, useMemo, useRef, useState } from 'react'
import { flushSync } from 'react-dom'
import type { ContextView, MessageDetail } from '../../api/contract.ts'
import { List } from '../core/parts/List.tsx'
import { useSearch } from '../core/parts/Search.tsx'
import type { Plugin } from '../core/plugin.tsx'
import type { Store } from '../core/store.ts'
import { useSelect, useValue } from '../core/use.ts'
import { perform, type Write } from '../core/write.tsx'
import { type Action, applies, writeOn } from './actions.ts'
import { type EditAction, type Editing, editorOf, initialOf, stampOf } from './editing.ts'
import { Line } from './Line.tsx'
import { Panel } from './Panel.tsx'
import { isSent, keyOf, type ListRow, previewOf, rowsOf, tokensOf } from './rows.ts'
import { type Selection, stretch, tickAll, toggled } from './selection.ts'
import { t } from './strings.ts'
import { type Filter, Toolbar, UNFILTERED } from './Toolbar.tsx'
import { Usage } from './Usage.tsx'

export function Browser({ plugin, store, view }: { plugin: Plugin; store: Store; view: ContextView }) {
  const writable = useSelect(store, (snapshot) => snapshot.writable)
  const [filter, setFilter] = useState(UNFILTERED)
  const [selection, select] = useState<Selection>({})
  const editor = editorOf(store)
  const editing = useValue(editor)
  const list = useRef<HTMLDivElement>(null)
  const panel = useRef<HTMLElement>(null)
  const { section, query, bySize } = filter

  const search = useSearch(store, query, view)
  const excerptOf = ({ message }: ListRow) => message && search?.excerptOf(message.seq, previewOf(message))
  const all = useMemo(() => rowsOf(view, section), [view, section])
  const rows = useMemo(() => {
    const found = search ? all.filter(excerptOf) : all
    return bySize && section === 'messages'
      ? found.toSorted((a, b) => tokensOf(b.message) - tokensOf(a.message))
      : found
  }, [all, search, bySize])
  const largest = useMemo(() => view.entries.reduce((most, entry) => Math.max(most, entry.tokens), 1), [view])
  const inOrder = section === 'messages' && !search && !bySize

  const found = rows.findIndex(({ key }) => key === selection.key)
  const cursor = found < 0 ? Math.min(selection.index ?? -1, rows.length - 1) : found
  const current = rows[cursor]
  const ticked = all.flatMap(({ key, message }) => (message && selection.ticked?.has(key) ? message : []))
  const pointed = current?.message ? [current.message] : []
  const messages = editing?.entries ?? (ticked.length > 0 ? ticked : pointed)
  const highlighted = new Set(editing || ticked.length > 0 ? messages.map(keyOf) : [current?.key])
  const open = editing !== null || ticked.length > 0 || (selection.open === true && found >= 0)

  function show(next: Filter, selection: Selection) {
    flushSync(() => {
      setFilter(next)
      select(selection)
    })
    list.current?.focus()
  }

  function move(row: ListRow, event: KeyboardEvent | MouseEvent) {
    const place = { key: row.key, index: rows.indexOf(row) }
    const clicked = event.type === 'click'
    // Ticks that were set one by one are not lost to a click beside the box.
    const ticking = ticked.length > 0 && !selection.anchor
    if (event.shiftKey || selection.extending) {
      const anchor = selection.anchor ?? current?.key ?? row.key
      const ticked = stretch(rows, [anchor, row.key], inOrder ? view.entries : undefined)
      select({ ...place, anchor, ticked, extending: selection.extending })
    } else if (
      clicked &&
      (ticking || event.ctrlKey || event.metaKey || 'tick' in (event.target as HTMLElement).dataset)
    ) {
      select({ ...place, ticked: toggled(selection, row) })
    } else select({ ...place, open: selection.open || clicked, ticked: ticking ? selection.ticked : undefined })
  }

  function close() {
    const [first] = messages
    if (!editing || ticked.length > 0)
      select({ key: first && ticked.length > 0 ? keyOf(first) : current?.key, index: cursor })
    editor.set(null)
    list.current?.focus()
  }

  /** The button that was pressed goes with the change, so the list takes the focus. */
  async function apply([route, input]: Write) {
    list.current?.focus()
    const { ok } = await perform(store, route, input)
    if (ok && ticked.length > 0) select({ key: current?.key, index: cursor })
  }

  async function edit(action: EditAction, entries: Editing['entries'], callId?: string) {
    const [first] = entries
    let initial = ''
    if (action !== 'insert' && action !== 'replace') {
      const whole = await store.read<MessageDetail>('message', { seq: first.seq })
      if (!whole.ok) return store.fail(whole.error)
      initial = initialOf(action, first, whole, callId)
    }
    const role = first.role === 'assistant' ? first.role : 'user'
    editor.set({ action, entries, initial, callId, role, position: 'after', seen: stampOf(view, entries) })
  }

  function act(action: Action, callId?: string) {
    const [first, ...rest] = messages
    if (!first) return
    const key = keyOf(first)
    switch (action) {
      case 'showInChat':
        return plugin.showInChat(store, first.seq)
      case 'selectRange':
        return show(UNFILTERED, { key, anchor: key, extending: true, ticked: stretch(all, [key, key], view.entries) })
      case 'retract':
      case 'delete':
      case 'pin':
      case 'unpin':
      case 'restore':
        return apply(writeOn(action, messages))
      default:
        return isSent(first) && edit(action, [first, ...rest.filter(isSent)], callId)
    }
  }

  function onKeyDown(event: KeyboardEvent) {
    const { key } = event
    const place = { key: current?.key, index: cursor }
    if (key === 'Enter') {
      flushSync(() => select({ ...selection, ...place, open: true }))
      panel.current?.focus()
    } else if (key === ' ' && current) select({ ...place, ticked: toggled(selection, current) })
    else if (event.code === 'KeyA' && (event.ctrlKey || event.metaKey)) select({ ...place, ticked: tickAll(rows) })
    else if (key === 'Escape' && !editing) close()
    else if (key === 'Delete' && !event.repeat && writable && !editing) {
      if (messages.some((message) => applies('delete', message))) act('delete')
    } else return
    event.preventDefault()
  }

  const status = search?.status(rows.length) ?? (rows.length > 0 ? '' : t('empty'))
  return (
    <>
      <Usage view={view} onShow={(seq) => show(UNFILTERED, { key: String(seq), open: true })} />
      <Toolbar
        {...{ store, view, filter }}
        listRef={list}
        onChange={(next) => {
          setFilter(next)
          select({})
        }}
      />
      {status && <p role="status">{status}</p>}
      <div className="retcon-split">
        {rows.length > 0 && (
          <List
            key={JSON.stringify(filter)}
            listRef={list}
            label={t(section)}
            multiple
            follows={inOrder && !open}
            isSelected={({ key }) => highlighted.has(key)}
            onMove={move}
            {...{ rows, cursor, onKeyDown }}
          >
            {(row) => (
              <Line {...{ row, largest }} excerpt={excerptOf(row)} ticked={selection.ticked?.has(row.key) === true} />
            )}
          </List>
        )}
        {open && (
          <Panel
            panelRef={panel}
            {...{ store, view, writable, messages, editing }}
            ticked={ticked.length > 0}
            onAction={act}
            onRemoveImage={(index) => apply(['remove-image', { seq: current?.message?.seq, index }])}
            onClose={close}
          />
        )}
      </div>
    </>
  )
}
