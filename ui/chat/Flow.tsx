import { useMemo } from 'react'
import type { WrapperProps } from '../core/plugin.tsx'
import { useSelect } from '../core/use.ts'
import { type FlowEntry, type FlowProps, firstRowOf } from '../dsh/flow.ts'
import { inOrder } from '../dsh/ranges.ts'
import { RenderRow } from '../dsh/tool-row.ts'

/** DSH's rows in the order of the visible path. */
export function Flow({ store, Native, props }: WrapperProps<FlowProps>) {
  const order = useSelect(store, ({ state }) => (state?.order.length ? state.order : undefined))
  const nodes = props.useChat((chat) => chat.nodes)
  const entries = useMemo(() => {
    const seqOf = (entry: FlowEntry) => nodes.get(firstRowOf(entry))?.anchorSeq ?? 0
    return order ? inOrder(order, props.entries, seqOf) : props.entries
  }, [props.entries, nodes, order])
  return (
    <RenderRow.Provider value={props.renderSlot}>
      <Native {...props} entries={entries} />
    </RenderRow.Provider>
  )
}
