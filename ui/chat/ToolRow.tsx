import {
  messageOf,
  type StepData,
  seqOf,
  standsInFor,
  stepOf,
  type ToolData,
  textOf,
  withArguments,
  withResult,
} from '../dsh/nodes.ts'
import { resultActions, stepActions } from './actions.ts'
import { changedBlocks } from './blocks.ts'
import { Comparison } from './Comparison.tsx'
import { Forms } from './Forms.tsx'
import { type RowMessage, useMessage } from './message.ts'
import { RowEditor, type RowProps, Spoken } from './parts.tsx'
import { Removed } from './Removed.tsx'
import { Footnote, Gutter } from './Strip.tsx'

/** A step that had no text, and so no row, until a change gave it some. */
function ChangedStep({ message, step }: { message: RowMessage; step: StepData }) {
  const blocks = changedBlocks(step.blocks, message.change)
  return (
    <div className="retcon-step">
      {message.writable && <Gutter {...stepActions(message, false)} />}
      {!message.has('reply') && <Spoken as={message.change?.role ?? 'assistant'} text={textOf(blocks)} />}
      <RowEditor message={message} part="reply" blocks={blocks} />
      <Footnote message={message} />
      <Forms message={message} own="assistant" />
    </div>
  )
}

export function ToolRow({ store, Native, props }: RowProps<ToolData>) {
  const { root, isPlaced } = props.node.data
  const message = useMessage(store, messageOf(props.node))
  const step = useMessage(store, seqOf(stepOf(props.node)))
  const rowless = standsInFor(props.node)
  const rewritten = step.change?.state === 'edited' && step.change.reply !== undefined ? rowless : undefined
  const content = changedBlocks(root.content ?? [], message.change)
  const args = step.argumentsOf(root.callId)
  const native = (
    <Native {...(message.change || args || isPlaced ? withResult(withArguments(props, args), content) : props)} />
  )
  if (rowless && step.change?.state === 'deleted') return <Removed message={step}>{native}</Removed>
  return (
    <>
      {rewritten && <ChangedStep message={step} step={rewritten} />}
      {!(rewritten && step.change?.whole) && (
        <>
          {message.writable && <Gutter {...resultActions(message, step)} />}
          {native}
          <RowEditor message={message} part="reply" blocks={content} sequel="goOn" />
          <Footnote message={message} />
          <Comparison message={message} />
          {rowless && !rewritten && <Footnote message={step} />}
          {rowless && !rewritten && <Comparison message={step} />}
        </>
      )}
    </>
  )
}
