/** What has no row of DSH's, and is drawn inside the row next to it. */
import { writeClipboard } from '@deepseek-ai/dsh-client-ui-primitives'
import { type ComponentType, useContext } from 'react'
import type { PlacedMessage } from '../../api/contract.ts'
import { IconButton } from '../core/parts/IconButton.tsx'
import { Thumbnail } from '../core/parts/Thumbnail.tsx'
import type { WrapperProps } from '../core/plugin.tsx'
import type { Store } from '../core/store.ts'
import { useSelect } from '../core/use.ts'
import { isRemoved } from '../core/visibility.ts'
import { leads, type NodeProps } from '../dsh/nodes.ts'
import { RenderRow, toolRow } from '../dsh/tool-row.ts'
import { promptActions, replyActions, stepActions } from './actions.ts'
import { Forms } from './Forms.tsx'
import { useDetail, useMessage } from './message.ts'
import { RowEditor, type RowProps, Spoken } from './parts.tsx'
import { usePlan } from './plans.ts'
import { Removed } from './Removed.tsx'
import { FailedAttempt } from './Retry.tsx'
import { Footnote, Strip } from './Strip.tsx'
import { t } from './strings.ts'

const Folded = ({ title, text }: { title: string; text: string }) => (
  <details>
    <summary>{title}</summary>
    {text}
  </details>
)

interface Beside {
  store: Store
  /** The row of DSH's that it is drawn in. */
  row: NodeProps<unknown>
}

/** A message that was inserted or replayed, or that a fork has from a turn of its parent's that its own log lacks. */
function Placed({ store, row, placed }: Beside & { placed: PlacedMessage }) {
  const renderRow = useContext(RenderRow)
  const { seq, kind, inserted, call, calls, images, files } = placed
  const role = placed.role === 'user' ? 'user' : 'assistant'
  const detail = useDetail(store, seq, placed.cut ? placed.stamp : undefined)
  const message = { ...useMessage(store, seq), partial: placed.cut && !detail }
  const isPaged = useSelect(store, ({ pagers }) => pagers.has(seq))
  const isMarked = inserted || isPaged || message.pinned || message.mark !== undefined
  const text = detail?.reply ?? placed.text
  const reasoning = detail?.reasoning ?? placed.reasoning
  const closing = kind === 'reply' && calls.length === 0
  const blocks = [
    { kind: 'reasoning', text: reasoning },
    { kind: 'text', text },
  ]
  // The row would let a text that is still cut be edited.
  if (call) return message.partial ? null : toolRow(renderRow, row, seq, call, text)
  if (kind !== 'prompt' && kind !== 'reply') {
    return (
      <>
        <Folded title={t('addedContext')} text={text} />
        <RowEditor message={message} part="reply" blocks={blocks} sequel="goOn" />
        <Footnote message={message} />
        <Forms message={message} own={role} />
      </>
    )
  }
  if (isRemoved(message.change)) {
    return (
      <Removed message={message} closing={closing}>
        <Spoken as={role} text={message.change?.beneath?.reply ?? text} />
      </Removed>
    )
  }
  const ofReply = closing ? replyActions : stepActions
  const actions = role === 'user' ? promptActions(message) : ofReply(message, reasoning !== '')
  return (
    <>
      {reasoning && !message.has('thinking') && <Folded title={t('thinking')} text={reasoning} />}
      <RowEditor message={message} part="thinking" blocks={blocks} />
      {images.length + files.length > 0 && (
        <div className="retcon-attached">
          {images.map((image) => (
            <Thumbnail key={image.index} store={store} image={image} />
          ))}
          {files.join(', ')}
        </div>
      )}
      {!message.has('reply') && text && <Spoken as={role} text={text} />}
      <RowEditor
        message={message}
        part="reply"
        blocks={blocks}
        sequel={role === 'user' ? 'resend' : closing && 'carryOn'}
      />
      <div className="retcon-strip" data-role={role} data-plain={!isMarked || undefined}>
        <IconButton icon="copy" label={t('copy')} onClick={() => writeClipboard(text)} />
        <Strip message={message} hasReasoning={reasoning !== ''} fromRight={role === 'user'} {...actions} />
        {inserted && <span className="retcon-mark">{t('inserted')}</span>}
      </div>
      <Forms message={message} own={role} />
    </>
  )
}

function PlacedMessages({ store, row, seqs }: Beside & { seqs: number[] }) {
  const all = useSelect(store, (snapshot) => snapshot.placed)
  return seqs
    .flatMap((seq) => all.get(seq) ?? [])
    .map((placed) => (
      <div key={placed.seq} className="retcon-placed" data-retcon-seq={placed.seq}>
        <Placed {...{ store, row, placed }} />
      </div>
    ))
}

export function withAdditions<Data>(Row: ComponentType<RowProps<Data>>) {
  return (wrapped: WrapperProps<NodeProps<Data>>) => {
    const { store, props } = wrapped
    const plan = usePlan(store, props.node)
    const adds = leads(props)
    return (
      <>
        {adds && plan.before && <PlacedMessages store={store} row={props} seqs={plan.before} />}
        {!plan.vacant && <Row {...wrapped} plan={plan} />}
        {adds && plan.after && <PlacedMessages store={store} row={props} seqs={plan.after} />}
        {adds && plan.failure && <FailedAttempt store={store} />}
      </>
    )
  }
}
