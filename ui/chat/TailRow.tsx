import { createContext, type ReactNode, useContext } from 'react'
import { withCardsOf } from '../dsh/cards.ts'
import { endOf, seqOf, type TailData, textOf, withData } from '../dsh/nodes.ts'
import { replyActions } from './actions.ts'
import { changedBlocks } from './blocks.ts'
import { Forms } from './Forms.tsx'
import { useMessage } from './message.ts'
import type { RowProps } from './parts.tsx'
import { Retry } from './Retry.tsx'
import { Strip } from './Strip.tsx'
import { Versions } from './Versions.tsx'

const ReplyStrip = createContext<ReactNode>(null)

/** Goes into DSH's slot for a reply's actions, which lies inside the tail and is told only the message's id. */
export const ReplyActions = () => useContext(ReplyStrip)

/** The end of a turn. DSH's Copy reads the closing step from here, so it gets the changed one. */
export function TailRow({ store, Native, props, plan }: RowProps<TailData>) {
  const { turn } = props.node.data
  const closing = plan.closes ? props.node.data.closing : null
  const message = useMessage(store, seqOf(closing))
  if (plan.hidden) return null

  const blocks = changedBlocks(closing?.blocks ?? [], message.change)
  const hasReasoning = textOf(blocks, 'reasoning') !== ''
  const brokeOff = endOf(props.node.location.turn) !== 'completed'
  const actions = replyActions(message, hasReasoning, brokeOff ? turn : undefined)
  const changed = withData(props, { closing: closing && { ...closing, blocks } })
  return (
    <ReplyStrip.Provider value={<Strip message={message} hasReasoning={hasReasoning} last={plan.last} {...actions} />}>
      <Native {...(plan.cards ? withCardsOf(changed, plan.cards) : changed)} />
      {plan.pagers?.map((seq) => (
        <div key={seq} className="retcon-notes retcon-footnote">
          <Versions store={store} seq={seq} />
        </div>
      ))}
      {plan.retry && <Retry store={store} turn={turn} unfinished={plan.unfinished} />}
      <Forms message={message} own="assistant" last={plan.last} />
    </ReplyStrip.Provider>
  )
}
