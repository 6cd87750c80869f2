import { useLayoutEffect, useRef, useState } from 'react'
import { createPortal } from 'react-dom'
import { isRemoved } from '../core/visibility.ts'
import { SELECTORS } from '../dsh/names.ts'
import { type MessageData, textOf, withData } from '../dsh/nodes.ts'
import { promptActions } from './actions.ts'
import { changedBlocks } from './blocks.ts'
import { Forms } from './Forms.tsx'
import { type RowMessage, useMessage } from './message.ts'
import { RowEditor, type RowProps, Spoken } from './parts.tsx'
import { Removed } from './Removed.tsx'
import { Strip } from './Strip.tsx'

function Prompt({ message, Native, props }: RowProps<MessageData> & { message: RowMessage }) {
  const content = changedBlocks(props.node.data.content, message.change)
  const role = message.change?.role ?? 'user'
  const body = useRef<HTMLDivElement>(null)
  const [seat, setSeat] = useState<Element | null>()
  useLayoutEffect(
    () => setSeat(role === 'user' ? (body.current?.querySelector(SELECTORS.promptStrip) ?? null) : null),
    [role],
  )

  const strip = <Strip message={message} fromRight={role === 'user'} {...promptActions(message)} />
  return (
    <>
      <div ref={body} className={role === 'user' ? 'retcon-prompt' : undefined} hidden={message.has('reply')}>
        {role === 'user' ? (
          <Native {...(message.change ? withData(props, { content }) : props)} />
        ) : (
          <Spoken as={role} text={textOf(content)} />
        )}
        {seat && createPortal(strip, seat)}
        {seat === null && (
          <div className="retcon-strip" data-role={role}>
            {strip}
          </div>
        )}
      </div>
      <RowEditor message={message} part="reply" blocks={content} sequel={role === 'user' && 'resend'} />
      <Forms message={message} own={role} />
    </>
  )
}

export function PromptRow(row: RowProps<MessageData>) {
  const { store, Native, props } = row
  const message = useMessage(store, props.node.data.seq)
  if (!isRemoved(message.change)) return <Prompt {...row} message={message} />
  return (
    <Removed message={message}>
      <Native {...withData(props, { content: changedBlocks(props.node.data.content, message.change?.beneath) })} />
    </Removed>
  )
}
