import { type ReactNode, useEffect } from 'react'
import type { ChangedMessage } from '../../api/contract.ts'
import { config } from '../core/config.ts'
import { once } from '../core/parts/once.ts'
import { useSelect } from '../core/use.ts'
import { regenerate } from './actions.ts'
import type { RowMessage } from './message.ts'
import { ActionButton } from './Strip.tsx'
import { t } from './strings.ts'
import { Versions } from './Versions.tsx'

interface Props {
  message: RowMessage
  /** It is the last reply of its turn. */
  closing?: boolean
  /** The message as Restore would bring it back. */
  children: ReactNode
}

/** The trace of a retracted or deleted message: a thin line, and on request the message itself, dimmed. */
export function Removed({ message, closing, children }: Props) {
  const { state, author, kind } = message.change as ChangedMessage & { state: 'retracted' | 'deleted' }
  const dimmed = useSelect(config, (settings) => settings?.removedRows === 'dimmed')
  const shown = message.has('removed')
  // When the message is removed again, it is folded again.
  useEffect(() => (shown ? () => message.close('removed') : undefined), [shown])
  const what = t(kind === 'prompt' || kind === 'reply' || kind === 'summary' ? kind : 'message')
  const text = t(`${state}Line`, { what })
  return (
    <>
      {(dimmed || shown) && <div className="retcon-dimmed">{children}</div>}
      <div className="retcon-removed">
        <span>{author === 'model' ? t('byModel', { what: text }) : text}</span>
        {!dimmed && (
          <button
            type="button"
            className="retcon-mark"
            aria-expanded={shown}
            onClick={once(() => (shown ? message.close : message.open)('removed'))}
          >
            {t(shown ? 'hide' : 'show')}
          </button>
        )}
        {message.writable && (
          <button type="button" className="retcon-mark" onClick={once(message.restore)}>
            {t('restore')}
          </button>
        )}
        {message.writable && closing && <ActionButton {...regenerate(message)} />}
        <Versions {...message} />
      </div>
    </>
  )
}
