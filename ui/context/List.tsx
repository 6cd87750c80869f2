import { type KeyboardEvent, type ReactNode, type RefObject, useId, useLayoutEffect, useRef, useState } from 'react'
import type { Item } from './items.ts'

const ROW_HEIGHT = 36
/** Rows drawn beyond each edge. The window moves by this many at once, so most scroll events draw nothing. */
const MARGIN = 8

interface Props {
  listRef: RefObject<HTMLDivElement>
  label: string
  items: Item[]
  /** Index of the row that the keys act on; -1 for none. */
  cursor: number
  /** Stay at the end when rows are added, unless the user has scrolled away from it. */
  follows: boolean
  isSelected(item: Item): boolean
  onMove(item: Item, extend: boolean, clicked: boolean): void
  onKeyDown(event: KeyboardEvent): void
  children(item: Item): ReactNode
}

/** A list box with one tab stop, which draws only the rows in sight. */
export function List({ listRef, label, items, cursor, follows, isSelected, onMove, onKeyDown, children }: Props) {
  const id = useId()
  const [block, setBlock] = useState(0)
  const [page, setPage] = useState(0)
  const drawnRows = useRef(0)

  useLayoutEffect(() => {
    const list = listRef.current as HTMLElement
    const observer = new ResizeObserver(() => setPage(Math.floor(list.clientHeight / ROW_HEIGHT)))
    observer.observe(list)
    return () => observer.disconnect()
  }, [listRef])

  useLayoutEffect(() => {
    const list = listRef.current as HTMLElement
    const before = drawnRows.current
    drawnRows.current = items.length
    const wasAtEnd = list.scrollTop + list.clientHeight >= (before - 0.5) * ROW_HEIGHT
    if (follows && before > 0 && items.length > before && wasAtEnd) list.scrollTop = list.scrollHeight
  }, [listRef, follows, items.length])

  const cursorKey = items[cursor]?.key
  // By key, not by index: a row that only shifts must not take the view with it.
  useLayoutEffect(() => {
    document.getElementById(`${id}${cursor}`)?.scrollIntoView({ block: 'nearest' })
  }, [cursorKey, page])

  function move(event: KeyboardEvent) {
    const all = items.length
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
    const item = items[Math.max(0, Math.min(all - 1, cursor + step))]
    if (item) onMove(item, event.shiftKey, false)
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
      aria-multiselectable
      aria-activedescendant={cursorKey && `${id}${cursor}`}
      onKeyDown={move}
      onScroll={(event) => setBlock(Math.floor(event.currentTarget.scrollTop / ROW_HEIGHT / MARGIN))}
    >
      <div style={{ height: items.length * ROW_HEIGHT }} />
      {drawn.map((index) => {
        const item = items[index]
        return (
          item && (
            // biome-ignore lint/a11y/useFocusableInteractive lint/a11y/useKeyWithClickEvents: the list holds the focus and takes the keys
            <div
              key={item.key}
              id={`${id}${index}`}
              role="option"
              aria-selected={isSelected(item)}
              aria-posinset={index + 1}
              aria-setsize={items.length}
              data-cursor={index === cursor || undefined}
              style={{ top: index * ROW_HEIGHT, height: ROW_HEIGHT }}
              onClick={(event) => onMove(item, event.shiftKey, true)}
            >
              {children(item)}
            </div>
          )
        )
      })}
    </div>
  )
}
