/** What has no row of DSH's, and is drawn inside the row next to it. */
import { writeClipboard } from '@deepseek-ai/dsh-client-ui-primitives'
import type { ComponentType } from 'react'
import type { PlacedMessage } from '../../api/contract.ts'
import { IconButton } from '../core/parts/IconButton.tsx'
import type { WrapperProps } from '../core/plugin.tsx'
import type { Store } from '../core/store.ts'
import { useSelect } from '../core/use.ts'
import { isRemoved } from '../core/visibility.ts'
import { leads, type NodeProps } from '../dsh/nodes.ts'
import { promptActions, replyActions, stepActions } from './actions.ts'
import { Forms } from './Forms.tsx'
import { useDetail, useMessage } from './message.ts'
import { Retry, RowEditor, type RowProps, Spoken } from './parts.tsx'
import { usePlan } from './plans.ts'
import { Removed } from './Removed.tsx'
import { Strip } from './Strip.tsx'
import { t } from './strings.ts'

/** An inserted message, or the new version of a reply whose later turns were kept. */
function Placed({ store, placed }: { store: Store; placed: PlacedMessage }) {
  const { seq, inserted, calls } = placed
  const role = placed.role === 'user' ? 'user' : 'assistant'
  const detail = useDetail(store, seq, placed.cut ? placed.stamp : undefined)
  const message = { ...useMessage(store, seq), partial: placed.cut && !detail }
  const text = detail?.reply ?? placed.text
  const reasoning = detail?.reasoning ?? placed.reasoning
  if (isRemoved(message.change)) {
    return (
      <Removed message={message} closing={!inserted}>
        <Spoken as={role} text={message.change?.beneath?.reply ?? text} />
      </Removed>
    )
  }
  const blocks = [
    { kind: 'reasoning', text: reasoning },
    { kind: 'text', text },
  ]
  const ofReply = inserted ? stepActions : replyActions
  const actions = role === 'user' ? promptActions(message, { inserted }) : ofReply(message, reasoning !== '')
  return (
    <>
      {reasoning && !message.has('thinking') && (
        <details>
          <summary>{t('thinking')}</summary>
          {reasoning}
        </details>
      )}
      <RowEditor message={message} part="thinking" blocks={blocks} />
      {!message.has('reply') && <Spoken as={role} text={text} />}
      <RowEditor message={message} part="reply" blocks={blocks} />
      {calls.length > 0 && <small>{t('calls', { names: calls.join(', ') })}</small>}
      <div className="retcon-strip" data-role={role}>
        <IconButton icon="copy" label={t('copy')} onClick={() => writeClipboard(text)} />
        <Strip message={message} hasReasoning={reasoning !== ''} fromRight={role === 'user'} {...actions} />
        {inserted && <span className="retcon-mark">{t('inserted')}</span>}
      </div>
      <Forms message={message} own={role} />
    </>
  )
}

function PlacedMessages({ store, seqs }: { store: Store; seqs: number[] }) {
  const all = useSelect(store, (snapshot) => snapshot.placed)
  return seqs
    .flatMap((seq) => all.get(seq) ?? [])
    .map((placed) => (
      <div key={placed.seq} className="retcon-placed" data-retcon-seq={placed.seq}>
        <Placed store={store} placed={placed} />
      </div>
    ))
}

/** The rows of a failed attempt are all hidden, so that its error can stand where the attempt was made. */
function FailedAttempt({ store, turn }: { store: Store; turn: number }) {
  const error = useSelect(store, ({ state }) => state?.failures.find((failure) => failure.turn === turn)?.error)
  if (error === undefined) return null
  return (
    <div className="retcon-failure">
      <p className={error === null ? undefined : 'retcon-error'} role="status">
        {error === null ? t('attemptStopped') : error ? t('attemptFailed', { error }) : t('attemptEmpty')}
      </p>
      <Retry store={store} turn={turn} />
    </div>
  )
}

/** Gives a row its plan, and draws around it what the plan adds. */
export function withAdditions<Data>(Row: ComponentType<RowProps<Data>>) {
  return (wrapped: WrapperProps<NodeProps<Data>>) => {
    const { store, props } = wrapped
    const plan = usePlan(store, props.node)
    const adds = leads(props)
    return (
      <>
        {adds && plan.before && <PlacedMessages store={store} seqs={plan.before} />}
        {!plan.vacant && <Row {...wrapped} plan={plan} />}
        {adds && plan.after && <PlacedMessages store={store} seqs={plan.after} />}
        {adds && plan.failures?.map((turn) => <FailedAttempt key={turn} store={store} turn={turn} />)}
      </>
    )
  }
}
