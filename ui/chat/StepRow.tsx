import { type StepData, seqOf, textOf, withData } from '../dsh/nodes.ts'
import { replyActions } from './actions.tsx'
import { changedBlocks } from './blocks.ts'
import { Footnote } from './Changes.tsx'
import { Gutter } from './MoreActions.tsx'
import { type Message, useMessage } from './message.ts'
import { RowEditor, type RowProps, Spoken } from './parts.tsx'

export function StepMenu({ message, hasReasoning }: { message: Message; hasReasoning: boolean }) {
  const { main, more } = replyActions(message, hasReasoning)
  return <Gutter actions={[...main, ...more]} />
}

/** One step of the model. The step that closes a turn has its buttons in the turn's tail. */
export function StepRow({ store, Native, props }: RowProps<StepData>) {
  const { data } = props.node
  const message = useMessage(store, seqOf(data))
  const closing = seqOf(props.useTurnData('turn-tail')?.closing) === message.seq
  const blocks = changedBlocks(data.blocks, message.change)

  // Where a step is two rows, the one with the reply speaks for both: the other may be folded away.
  const leads = props.groupPart !== 'reasoning' || textOf(data.blocks).trim() === ''
  const edited = message.editing && (message.editing === 'reply' ? 'text' : 'reasoning')
  const asPrompt = message.change?.role === 'user'
  const shown = asPrompt ? [] : blocks.filter((block) => block.kind !== edited)
  return (
    <>
      {leads && !closing && message.writable && (
        <StepMenu message={message} hasReasoning={textOf(blocks, 'reasoning') !== ''} />
      )}
      {leads && <RowEditor message={message} part="thinking" blocks={blocks} />}
      <Native {...(message.change || edited ? withData(props, { blocks: shown }) : props)} />
      {leads && asPrompt && !edited && <Spoken as="user" text={textOf(blocks)} />}
      {leads && <RowEditor message={message} part="reply" blocks={blocks} />}
      {leads && !closing && <Footnote message={message} />}
    </>
  )
}
