import { Button } from '@deepseek-ai/dsh-client-ui-primitives'
import { useEffect, useState } from 'react'
import type { Image } from '../../api/contract.ts'
import { t as chat } from '../chat/strings.ts'
import type { Store } from '../store.ts'
import { isEntry, type Message } from './items.ts'
import { t } from './strings.ts'

export type Action = 'editText' | 'editThinking' | 'changeRole' | 'selectRange' | 'delete' | 'restore'

function Thumbnail({ store, image: { attachmentId, mediaType, name } }: { store: Store; image: Image }) {
  const [data, setData] = useState<string>()
  useEffect(() => {
    void store.read<{ data: string }>('image', { attachmentId }).then((answer) => answer.ok && setData(answer.data))
  }, [store, attachmentId])
  return <img src={data && `data:${mediaType};base64,${data}`} alt={name ?? mediaType} />
}

export function actionsOf(message: Message): Action[] {
  const restore: Action[] = ['original', 'pruned'].includes(message.state) ? [] : ['restore']
  if (!isEntry(message) || !message.editable) return restore
  const thinking: Action[] = message.reasoning ? ['editThinking'] : []
  // A tool result keeps its role, and a range cannot start at one.
  const whole: Action[] = message.kind === 'result' ? [] : ['changeRole', 'selectRange']
  return ['editText', ...thinking, ...whole, 'delete', ...restore]
}

function labelOf(action: Action): string {
  return action === 'editText' || action === 'changeRole' || action === 'selectRange' ? t(action) : chat(action)
}

interface Props {
  store: Store
  message: Message
  writable: boolean
  onAction(action: Action): void
  onRemoveImage(index: number): void
}

/** One message in full, and what can be done to it. */
export function Details({ store, message, writable, onAction, onRemoveImage }: Props) {
  const entry = isEntry(message) ? message : null
  const actions = writable ? actionsOf(message) : []
  return (
    <>
      {actions.length > 0 && (
        <div className="retcon-buttons">
          {actions.map((action) => (
            <Button key={action} variant="outline" size="sm" onClick={() => onAction(action)}>
              {labelOf(action)}
            </Button>
          ))}
        </div>
      )}
      {entry?.editable === false && <p>{t(entry.kind === 'filler' ? 'fillerHelp' : 'fixed')}</p>}
      {entry?.images.map((image) => (
        <figure key={`${image.index}${image.attachmentId}`}>
          <Thumbnail store={store} image={image} />
          {writable && entry.editable && (
            <Button variant="outline" size="sm" onClick={() => onRemoveImage(image.index)}>
              {t('removeImage', { n: image.index + 1 })}
            </Button>
          )}
        </figure>
      ))}
      {entry?.reasoning && <blockquote>{entry.reasoning}</blockquote>}
      {message.text && <article>{message.text}</article>}
      {entry && entry.calls.length > 0 && (
        <pre>{entry.calls.map((call) => `${call.name} ${call.arguments}`).join('\n\n')}</pre>
      )}
    </>
  )
}
