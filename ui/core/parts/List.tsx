import {
  type KeyboardEvent,
  type MouseEvent,
  type ReactNode,
  type RefObject,
  useId,
  useLayoutEffect,
  useRef,
  useState,
} from 'react'

/** Rows drawn beyond each edge. The window moves by this many at once, so most scroll events draw nothing. */
const MARGIN = 8

interface Props<Row> {
  listRef: RefObject<HTMLDivElement>
  label: string
  rows: readonly Row[]
  rowHeight?: number
  /** Index of the row that the keys act on; -1 for none. */
  cursor: number
  /** Start at the end, and stay there when rows are added, unless the user has scrolled away from it. */
  follows?: boolean
  /** Several rows can be selected. */
  multiple?: boolean
  isSelected(row: Row): boolean
  onMove(row: Row, event: KeyboardEvent | MouseEvent): void
  onKeyDown(event: KeyboardEvent): void
  children(row: Row, index: number): ReactNode
}

/** A list box with one tab stop, which draws only the rows in sight. */
export function List<Row extends { key: string }>(props: Props<Row>) {
  const {
    listRef,
    label,
    rows,
    rowHeight = 36,
    cursor,
    follows,
    multiple,
    isSelected,
    onMove,
    onKeyDown,
    children,
  } = props
  const id = useId()
  const [block, setBlock] = useState(0)
  const [page, setPage] = useState(0)
  const drawnRows = useRef(0)

  useLayoutEffect(() => {
    const list = listRef.current as HTMLElement
    const observer = new ResizeObserver(() => setPage(Math.floor(list.clientHeight / rowHeight)))
    observer.observe(list)
    return () => observer.disconnect()
  }, [listRef, rowHeight])

  useLayoutEffect(() => {
    const list = listRef.current as HTMLElement
    const before = drawnRows.current
    drawnRows.current = rows.length
    const wasAtEnd = list.scrollTop + list.clientHeight >= (before - 0.5) * rowHeight
    if (follows && rows.length > before && wasAtEnd) list.scrollTop = list.scrollHeight
  }, [listRef, follows, rows.length, rowHeight])

  const cursorKey = rows[cursor]?.key
  // By key, not by index: a row that only shifts must not take the view with it.
  useLayoutEffect(() => {
    document.getElementById(`${id}${cursor}`)?.scrollIntoView({ block: 'nearest' })
  }, [cursorKey, page])

  function move(event: KeyboardEvent) {
    const all = rows.length
    const steps: Record<string, number> = {
      ArrowDown: 1,
      ArrowUp: -1,
      PageDown: page,
      PageUp: -page,
      End: all,
      Home: -all,
    }
    const step = steps[event.key]
    if (step === undefined) return onKeyDown(event)
    event.preventDefault()
    const row = rows[Math.max(0, Math.min(all - 1, cursor + step))]
    if (row) onMove(row, event)
  }

  const first = Math.max(0, (block - 1) * MARGIN)
  const drawn = Array.from({ length: page + 3 * MARGIN }, (_, offset) => first + offset)
  // A screen reader must find the row under the cursor also when it is out of sight.
  if (!drawn.includes(cursor)) drawn.push(cursor)

  return (
    <div
      ref={listRef}
      className="retcon-list"
      role="listbox"
      tabIndex={0}
      aria-label={label}
      aria-multiselectable={multiple}
      aria-activedescendant={cursorKey && `${id}${cursor}`}
      onKeyDown={move}
      onScroll={(event) => setBlock(Math.floor(event.currentTarget.scrollTop / rowHeight / MARGIN))}
    >
      <div style={{ height: rows.length * rowHeight }} />
      {drawn.map((index) => {
        const row = rows[index]
        return (
          row && (
            // biome-ignore lint/a11y/useFocusableInteractive lint/a11y/useKeyWithClickEvents: the list holds the focus and takes the keys
            <div
              key={row.key}
              id={`${id}${index}`}
              role="option"
              aria-selected={isSelected(row)}
              aria-posinset={index + 1}
              aria-setsize={rows.length}
              data-cursor={index === cursor || undefined}
              style={{ top: index * rowHeight, height: rowHeight }}
              onClick={(event) => onMove(row, event)}
            >
              {children(row, index)}
            </div>
          )
        )
      })}
    </div>
  )
}
