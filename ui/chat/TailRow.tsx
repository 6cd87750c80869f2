import { Button } from '@deepseek-ai/dsh-client-ui-primitives'
import { createContext, type ReactNode, useContext } from 'react'
import { endedEarly, seqOf, type TailData, textOf, withData } from '../dsh/nodes.ts'
import { Icon } from '../shared/Icon.tsx'
import { useSelect } from '../shared/use.ts'
import { type Action, Buttons, replyActions } from './actions.tsx'
import { changedBlocks } from './blocks.ts'
import { ChangeMark, Diff } from './Changes.tsx'
import { MoreActions } from './MoreActions.tsx'
import { useMessage } from './message.ts'
import type { RowProps } from './parts.tsx'
import { t } from './strings.ts'
import { Versions } from './Versions.tsx'

const Strip = createContext<ReactNode>(null)

/** Goes into DSH's slot for a reply's actions, which lies inside the tail and is told only the message's id. */
export const ReplyActions = () => useContext(Strip)

/** The end of a turn. DSH's Copy reads the closing step from here, so it gets the changed one. */
export function TailRow({ store, Native, props }: RowProps<TailData>) {
  const { closing, turn } = props.node.data
  const message = useMessage(store, seqOf(closing))
  const writable = useSelect(store, (snapshot) => snapshot.writable)
  const blocks = changedBlocks(closing?.blocks ?? [], message.change)

  const target = message.writable && !endedEarly(props.node) ? { seq: message.seq } : { turn }
  const regenerate = (scope: string) => () => void store.perform('regenerate', { ...target, scope })
  const reply: Action = { icon: 'regenerate', label: t('regenerate'), run: regenerate('reply') }
  const whole: Action = { icon: 'rewind', label: t('regenerateTurn'), run: regenerate('turn') }
  const { main, more } = replyActions(message, textOf(blocks, 'reasoning') !== '')
  const strip = (
    <span className="retcon-actions">
      <Versions message={message} />
      {message.writable && <Buttons actions={[...main, reply]} />}
      {message.writable && <MoreActions actions={[...more, whole]} />}
      <ChangeMark message={message} />
    </span>
  )
  return (
    <Strip.Provider value={strip}>
      <Native {...(closing && message.change ? withData(props, { closing: { ...closing, blocks } }) : props)} />
      {writable && !message.writable && (
        <div className="retcon-retry">
          <Button variant="outline" size="sm" onClick={(event) => event.detail < 2 && reply.run()}>
            <Icon name="regenerate" />
            {reply.label}
          </Button>
        </div>
      )}
      <Diff message={message} />
    </Strip.Provider>
  )
}
