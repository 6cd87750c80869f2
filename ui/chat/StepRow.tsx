import { isRemoved } from '../core/visibility.ts'
import { leads, type StepData, seqOf, textOf, withData } from '../dsh/nodes.ts'
import { stepActions } from './actions.ts'
import { changedBlocks } from './blocks.ts'
import { Forms } from './Forms.tsx'
import { useMessage } from './message.ts'
import { RowEditor, type RowProps, Spoken } from './parts.tsx'
import { Removed } from './Removed.tsx'
import { Footnote, Gutter } from './Strip.tsx'

/** One step of the model. The step that closes a turn has its buttons in the turn's tail. */
export function StepRow({ store, Native, props, plan }: RowProps<StepData>) {
  const { data } = props.node
  const message = useMessage(store, seqOf(data))
  const { change } = message
  const leading = leads(props)

  if (isRemoved(change)) {
    const blocks = changedBlocks(data.blocks, change?.beneath)
    const closing = !data.blocks.some((block) => block.kind === 'tool-call')
    return (
      leading && (
        <Removed message={message} closing={closing}>
          <Native {...withData(props, { blocks })} groupPart={undefined} />
        </Removed>
      )
    )
  }

  const blocks = changedBlocks(data.blocks, change)
  const hasReasoning = textOf(blocks, 'reasoning') !== ''
  const asPrompt = change?.role === 'user'
  const edited = [message.has('reply') && 'text', message.has('thinking') && 'reasoning']
  const shown = asPrompt ? [] : blocks.filter((block) => !edited.includes(block.kind ?? ''))
  // DSH made its rows for the original. Where that is one row, it also has to show the part that a change added.
  const split = textOf(data.blocks).trim() && textOf(data.blocks, 'reasoning').trim()
  const changed = { ...withData(props, { blocks: shown }), groupPart: split ? props.groupPart : undefined }
  const native = <Native {...(change || edited.some(Boolean) ? changed : props)} />
  if (!leading) return native
  return (
    <>
      {!plan.closes && message.writable && <Gutter {...stepActions(message, hasReasoning)} />}
      <RowEditor message={message} part="thinking" blocks={blocks} />
      {native}
      {asPrompt && !message.has('reply') && <Spoken as="user" text={textOf(blocks)} />}
      <RowEditor message={message} part="reply" blocks={blocks} sequel={plan.closes && !asPrompt && 'carryOn'} />
      {!plan.closes && <Footnote message={message} hasReasoning={hasReasoning} />}
      {!plan.closes && <Forms message={message} own="assistant" />}
    </>
  )
}
