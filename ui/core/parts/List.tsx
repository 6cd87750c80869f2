import {
  type KeyboardEvent,
  type MouseEvent,
  memo,
  type ReactNode,
  type RefObject,
  useId,
  useLayoutEffect,
  useRef,
  useState,
} from 'react'

/** Rows come and go this many at once. */
const BLOCK = 8

const ROW_HEIGHT = 36

interface Keyed {
  key: string
}

interface Props<Row> {
  listRef: RefObject<HTMLDivElement>
  label: string
  rows: readonly Row[]
  rowHeight?: number
  /** Index of the row that the keys act on; -1 for none. */
  cursor: number
  /** Start at the end, and stay there when rows are added, unless the user has scrolled away from it. */
  follows?: boolean
  /** Earlier rows are still to come. When they do, those in sight stay where they are. */
  partial?: boolean
  /** Several rows can be selected. */
  multiple?: boolean
  isSelected(row: Row): boolean
  onMove(row: Row, event: KeyboardEvent | MouseEvent): void
  onKeyDown(event: KeyboardEvent): void
  children(row: Row, index: number): ReactNode
}

/** It stays as it is for as long as the list's props do, so scrolling renders and paints only what comes into sight. */
const Block = memo(function Block({ id, block, list }: { id: string; block: number; list: Props<Keyed> }) {
  const { rows, rowHeight = ROW_HEIGHT, cursor, isSelected, onMove, children } = list
  const first = block * BLOCK
  const own = rows.slice(first, first + BLOCK)
  return (
    <div style={{ top: first * rowHeight, height: own.length * rowHeight }}>
      {own.map((row, offset) => {
        const index = first + offset
        return (
          // biome-ignore lint/a11y/useFocusableInteractive lint/a11y/useKeyWithClickEvents: the list holds the focus and takes the keys
          <div
            key={row.key}
            id={`${id}${index}`}
            role="option"
            aria-selected={isSelected(row)}
            aria-posinset={index + 1}
            aria-setsize={rows.length}
            data-cursor={index === cursor || undefined}
            style={{ height: rowHeight }}
            onClick={(event) => onMove(row, event)}
          >
            {children(row, index)}
          </div>
        )
      })}
    </div>
  )
})

/** A list box with one tab stop, which draws only the rows in sight. */
export function List<Row extends Keyed>(props: Props<Row>) {
  const { listRef, label, rows, rowHeight = ROW_HEIGHT, cursor, follows, partial, multiple, onMove, onKeyDown } = props
  const id = useId()
  // Until the list is measured these are guesses, so that it is drawn once and where it will stand.
  const [page, setPage] = useState(Math.floor(innerHeight / rowHeight))
  const [block, setBlock] = useState(Math.floor(Math.max(0, (follows ? rows.length : cursor) - page) / BLOCK))
  const before = useRef<{ length: number; partial?: boolean }>({ length: 0 })

  function measure(): void {
    const { scrollTop, clientHeight } = listRef.current as HTMLElement
    setPage(Math.floor(clientHeight / rowHeight))
    setBlock(Math.floor(scrollTop / rowHeight / BLOCK))
  }

  useLayoutEffect(() => {
    const observer = new ResizeObserver(measure)
    observer.observe(listRef.current as HTMLElement)
    return () => observer.disconnect()
  }, [listRef, rowHeight])

  useLayoutEffect(() => {
    const list = listRef.current as HTMLElement
    const added = rows.length - before.current.length
    const wasAtEnd = list.scrollTop + list.clientHeight >= (before.current.length - 0.5) * rowHeight
    if (before.current.partial && !partial) list.scrollTop += added * rowHeight
    else if (follows && added > 0 && wasAtEnd) list.scrollTop = list.scrollHeight
    before.current = { length: rows.length, partial }
  }, [listRef, follows, partial, rows.length, rowHeight])

  const cursorKey = rows[cursor]?.key
  // By key, not by index: a row that only shifts must not take the view with it.
  useLayoutEffect(() => {
    document.getElementById(`${id}${cursor}`)?.scrollIntoView({ block: 'nearest' })
  }, [cursorKey, page])

  useLayoutEffect(measure, [cursorKey, rows.length])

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

  // Those in sight, and one beyond each edge. A screen reader must find the cursor's row also when it is out of sight.
  const around = Array.from({ length: Math.ceil(page / BLOCK) + 3 }, (_, offset) => block - 1 + offset)
  const drawn = [...new Set([...around, Math.floor(cursor / BLOCK)])]
    .filter((one) => one >= 0 && one * BLOCK < rows.length)
    .sort((a, b) => a - b)

  return (
    <div
      ref={listRef}
      className="retcon-list"
      role="listbox"
      tabIndex={0}
      aria-label={label}
      aria-busy={partial}
      aria-multiselectable={multiple}
      aria-activedescendant={cursorKey && `${id}${cursor}`}
      onKeyDown={move}
      onScroll={measure}
    >
      <div style={{ height: rows.length * rowHeight }}>
        {drawn.map((one) => (
          <Block key={one} id={id} block={one} list={props} />
        ))}
      </div>
    </div>
  )
}
