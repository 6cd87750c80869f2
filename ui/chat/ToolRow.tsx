import { type StepData, seqOf, standsInFor, stepOf, type ToolData, textOf, withResult } from '../dsh/nodes.ts'
import { resultActions } from './actions.tsx'
import { changedBlocks } from './blocks.ts'
import { Footnote } from './Changes.tsx'
import { Gutter } from './MoreActions.tsx'
import { type Message, useMessage } from './message.ts'
import { RowEditor, type RowProps, Spoken } from './parts.tsx'
import { StepMenu } from './StepRow.tsx'

/** A step that had no text, and so no row, until a change gave it some. */
function ChangedStep({ message, step }: { message: Message; step: StepData }) {
  const blocks = changedBlocks(step.blocks, message.change)
  return (
    <div className="retcon-step">
      {message.writable && <StepMenu message={message} hasReasoning={false} />}
      {!message.editing && <Spoken as={message.change?.role ?? 'assistant'} text={textOf(blocks)} />}
      <RowEditor message={message} part="reply" blocks={blocks} />
      <Footnote message={message} />
    </div>
  )
}

export function ToolRow({ store, Native, props }: RowProps<ToolData>) {
  const { root } = props.node.data
  // DSH makes up a result, with a fractional seq, for a call that was cut off.
  const message = useMessage(store, Number.isInteger(root.seq) ? root.seq : undefined)
  const step = useMessage(store, seqOf(stepOf(props.node)))
  const rowless = standsInFor(props.node)
  const rewritten = step.change?.state === 'edited' ? rowless : undefined
  const content = changedBlocks(root.content ?? [], message.change)
  return (
    <>
      {rewritten && <ChangedStep message={step} step={rewritten} />}
      {!(rewritten && step.change?.whole) && (
        <>
          {message.writable && <Gutter actions={resultActions(message, step)} />}
          <Native {...(message.change ? withResult(props, content) : props)} />
          <RowEditor message={message} part="reply" blocks={content} />
          <Footnote message={message} />
          {rowless && !rewritten && <Footnote message={step} />}
        </>
      )}
    </>
  )
}
