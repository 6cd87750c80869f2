import { useLayoutEffect, useRef, useState } from 'react'
import { createPortal } from 'react-dom'
import { SELECTORS } from '../dsh/names.ts'
import { type MessageData, textOf, withData } from '../dsh/nodes.ts'
import { Buttons, promptActions } from './actions.tsx'
import { changedBlocks } from './blocks.ts'
import { ChangeMark, Diff } from './Changes.tsx'
import { MoreActions } from './MoreActions.tsx'
import { useMessage } from './message.ts'
import { RowEditor, type RowProps, Spoken } from './parts.tsx'
import { Versions } from './Versions.tsx'

export function PromptRow({ store, Native, props }: RowProps<MessageData>) {
  const message = useMessage(store, props.node.data.seq)
  const content = changedBlocks(props.node.data.content, message.change)
  const asReply = message.change?.role === 'assistant'
  const body = useRef<HTMLDivElement>(null)
  const [strip, setStrip] = useState<Element | null>()
  useLayoutEffect(
    () => setStrip(asReply ? null : (body.current?.querySelector(SELECTORS.promptStrip) ?? null)),
    [asReply],
  )

  const { main, more } = promptActions(message)
  const actions = (
    <span className="retcon-actions">
      <Versions message={message} />
      {message.writable && <Buttons actions={main} />}
      {message.writable && <MoreActions actions={more} />}
      <ChangeMark message={message} />
    </span>
  )
  return (
    <>
      <div ref={body} hidden={message.editing !== null}>
        {asReply ? (
          <Spoken as="assistant" text={textOf(content)} />
        ) : (
          <Native {...(message.change ? withData(props, { content }) : props)} />
        )}
        {strip && createPortal(actions, strip)}
        {strip === null && <div className={asReply ? 'retcon-footnote' : 'retcon-footnote retcon-end'}>{actions}</div>}
      </div>
      <RowEditor message={message} part="reply" blocks={content} />
      <Diff message={message} />
    </>
  )
}
