import { useLayoutEffect } from 'react'
import { cellPerStore } from '../core/store.ts'
import { useSelect } from '../core/use.ts'
import type { RowProps } from './parts.tsx'

/** By turn. */
const unfoldedOf = cellPerStore<ReadonlyMap<number | undefined, boolean>>(new Map())

/** The heading that folds a turn's steps. An exchange shows one, and that opens the steps of all its turns. */
export function HeadingRow({ store, Native, props, plan: { follows } }: RowProps<{ turn: number }>) {
  const cell = unfoldedOf(store)
  const { turn } = props.node.data
  const { open = false, setOpen } = props.turnProcess ?? {}
  const led = useSelect(cell, (unfolded) => unfolded.get(follows))

  useLayoutEffect(() => {
    if (open !== (cell.getSnapshot().get(turn) ?? false)) cell.set(new Map(cell.getSnapshot()).set(turn, open))
  }, [cell, turn, open])
  useLayoutEffect(() => {
    if (led !== undefined) setOpen?.(led)
  }, [led, setOpen])

  return <Native {...props} />
}
