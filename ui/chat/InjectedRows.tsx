/** Rows that only a command or the Context tab can change. */
import { type MessageData, type SummaryData, withData } from '../dsh/nodes.ts'
import { changedBlocks } from './blocks.ts'
import { Footnote } from './Changes.tsx'
import { useMessage } from './message.ts'
import type { RowProps } from './parts.tsx'

export function ContextRow({ store, Native, props }: RowProps<MessageData>) {
  const message = useMessage(store, props.node.data.seq)
  const content = changedBlocks(props.node.data.content, message.change)
  // With a form, DSH draws the row from the message's source instead of its text.
  const changed = { content, form: null }
  return (
    <>
      <Native {...(message.change ? withData(props, changed) : props)} />
      <Footnote message={message} />
    </>
  )
}

/** `/compact` has its summary one level down. */
export function SummaryRow({
  store,
  Native,
  props,
}: RowProps<Partial<SummaryData> & { compaction?: SummaryData | null }>) {
  const { compaction, seq } = props.node.data
  const message = useMessage(store, compaction?.seq ?? seq)
  const summary = message.change?.reply
  const changed = compaction ? { compaction: { ...compaction, summary: summary ?? null } } : { summary }
  return (
    <>
      <Native {...(summary === undefined ? props : withData(props, changed))} />
      <Footnote message={message} />
    </>
  )
}
