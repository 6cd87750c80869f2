/** Rows that only a command or the Context tab can change. */
import type { ReactNode } from 'react'
import { isRemoved } from '../core/visibility.ts'
import { type MessageData, messageOf, SUMMARY_FRAME, type SummaryData, withData } from '../dsh/nodes.ts'
import { changedBlocks } from './blocks.ts'
import { Comparison } from './Comparison.tsx'
import { type RowMessage, useMessage } from './message.ts'
import type { RowProps } from './parts.tsx'
import { Removed } from './Removed.tsx'
import { Footnote } from './Strip.tsx'

const overlayOf = ({ change }: RowMessage) => (isRemoved(change) ? change?.beneath : change)

function Injected({ message, children }: { message: RowMessage; children: ReactNode }) {
  if (isRemoved(message.change)) return <Removed message={message}>{children}</Removed>
  return (
    <>
      {children}
      <Footnote message={message} />
      <Comparison message={message} />
    </>
  )
}

export function ContextRow({ store, Native, props }: RowProps<MessageData>) {
  const message = useMessage(store, props.node.data.seq)
  const overlay = overlayOf(message)
  // With a form, DSH draws the row from the message's source instead of its text.
  const changed = { content: changedBlocks(props.node.data.content, overlay), form: null }
  return (
    <Injected message={message}>
      <Native {...(overlay ? withData(props, changed) : props)} />
    </Injected>
  )
}

/** `/compact` has its summary one level down. */
type CompactionData = Partial<SummaryData> & { compaction?: SummaryData | null }

export function SummaryRow({ store, Native, props }: RowProps<CompactionData>) {
  const { compaction } = props.node.data
  const message = useMessage(store, messageOf(props.node))
  const summary = overlayOf(message)?.reply?.replace(SUMMARY_FRAME, '$1')
  const changed = compaction ? { compaction: { ...compaction, summary: summary ?? null } } : { summary }
  return (
    <Injected message={message}>
      <Native {...(summary === undefined ? props : withData(props, changed))} />
    </Injected>
  )
}
