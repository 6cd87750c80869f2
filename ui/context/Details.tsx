import type { MessageDetail } from '../../api/contract.ts'
import { ErrorLine, TextButton } from '../core/parts/TextButton.tsx'
import { Thumbnail } from '../core/parts/Thumbnail.tsx'
import { PAUSE, useRead } from '../core/read.ts'
import type { Store } from '../core/store.ts'
import { count } from '../core/strings.ts'
import { masked } from '../dsh/secrets.ts'
import { type Action, applies } from './actions.ts'
import { unframed } from './editing.ts'
import { openNote } from './Note.tsx'
import { isSent, type Listed } from './rows.ts'
import { t } from './strings.ts'

const MAIN: Action[] = ['editText', 'editThinking', 'retract', 'delete', 'restore']
const OTHER: Action[] = ['showInChat', 'selectRange', 'insert', 'pin', 'unpin', 'changeRole']

/** Laying out megabytes of text would stall the page. */
const SHOWN_LENGTH = 50_000

const capped = (text: string): string =>
  masked(text.slice(0, SHOWN_LENGTH)) +
  (text.length > SHOWN_LENGTH ? t('more', { n: count(text.length - SHOWN_LENGTH) }) : '')

export interface DetailsProps {
  store: Store
  message: Listed
  writable: boolean
  onAction(action: Action, callId?: string): void
  onRemoveImage(index: number): void
}

export function Details({ store, message, writable, onAction, onRemoveImage }: DetailsProps) {
  const { seq, cut, stamp } = message
  const entry = isSent(message) ? message : undefined
  const read = useRead(() => (cut ? store.read<MessageDetail>('message', { seq }) : undefined), [seq, stamp], PAUSE)
  const answer = read.fresh ? read.answer : undefined
  const whole = answer?.ok ? answer : undefined
  const text = whole ? (entry ? unframed(entry, whole.sent) : whole.lastText) : (entry?.body ?? message.text)
  const { reasoning, calls } = (entry && (whole ?? entry)) ?? {}
  const editable = writable && entry?.editable

  function buttons(actions: Action[], variant?: 'outline') {
    const offered = actions.filter((action) => (writable || action === 'showInChat') && applies(action, message))
    return offered.map((action) => (
      <TextButton key={action} variant={variant} label={t(action)} run={() => onAction(action)} />
    ))
  }

  if (message.label === 'standingNote') {
    return (
      <>
        <div className="retcon-buttons">
          {writable && <TextButton variant="outline" label={t('editNote')} run={() => openNote(store)} />}
        </div>
        <p>{t('noteCost')}</p>
        <article>{capped(text)}</article>
      </>
    )
  }
  return (
    <>
      <div className="retcon-buttons">{buttons(MAIN, 'outline')}</div>
      <div className="retcon-buttons" data-quiet>
        {buttons(OTHER)}
      </div>
      {entry?.editable === false && <p>{t(entry.kind === 'filler' ? 'fillerHelp' : 'fixed')}</p>}
      <ErrorLine answer={answer} />
      {entry?.images.map((image) => (
        <figure key={`${image.index}${image.attachmentId}`}>
          <Thumbnail store={store} image={image} />
          {editable && (
            <TextButton
              variant="outline"
              label={t('removeImage', { n: image.index + 1 })}
              run={() => onRemoveImage(image.index)}
            />
          )}
        </figure>
      ))}
      {entry && entry.files.length > 0 && <p>{t('attached', { names: entry.files.join(', ') })}</p>}
      {reasoning && <blockquote>{capped(reasoning)}</blockquote>}
      {text && <article aria-busy={cut && !answer}>{capped(text)}</article>}
      {calls?.map((call) => (
        <figure key={call.id}>
          <pre>{capped(`${call.name} ${call.arguments}`)}</pre>
          {editable && (
            <TextButton variant="outline" label={t('editArguments')} run={() => onAction('editArguments', call.id)} />
          )}
        </figure>
      ))}
    </>
  )
}
