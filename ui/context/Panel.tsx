import type { KeyboardEvent, RefObject } from 'react'
import type { ContextView } from '../../api/contract.ts'
import { IconButton } from '../core/parts/IconButton.tsx'
import { TextButton } from '../core/parts/TextButton.tsx'
import { count } from '../core/strings.ts'
import { applies, BATCH_ACTIONS } from './actions.ts'
import { Details, type DetailsProps } from './Details.tsx'
import type { Editing } from './editing.ts'
import { nameOf, Tags } from './Line.tsx'
import { Rewrite } from './Rewrite.tsx'
import { isRange, isSent, type Listed, sum } from './rows.ts'
import { t } from './strings.ts'

interface Props extends Omit<DetailsProps, 'message'> {
  panelRef: RefObject<HTMLElement>
  view: ContextView
  /** What is highlighted in the list, and so what an action takes. */
  messages: Listed[]
  /** They are ticked, even if there is only one. */
  ticked: boolean
  editing: Editing | null
  /** Leaves the editor if one is open, otherwise the panel. */
  onClose(): void
}

function Ticked({ view, messages, writable, onAction }: Props) {
  const replaceable = isRange(view.entries, messages)
  const offered = BATCH_ACTIONS.filter((action) => messages.some((message) => applies(action, message)))
  return (
    <>
      {writable && (
        <div className="retcon-buttons">
          {replaceable && <TextButton variant="primary" label={t('replace')} run={() => onAction('replace')} />}
          {offered.map((action) => (
            <TextButton key={action} variant="outline" label={t(action)} run={() => onAction(action)} />
          ))}
        </div>
      )}
      {isSent(messages[0]) && (
        <p role="status">{t(replaceable ? 'replaceHelp' : messages.length > 1 ? 'notARange' : 'tickMore')}</p>
      )}
    </>
  )
}

/** Beside the list, or under it in a narrow window: the chosen messages, or their editor. */
export function Panel(props: Props) {
  const { store, view, messages, ticked, editing, onClose } = props
  const [first, second] = messages
  if (!first) return null
  const onKeyDown = (event: KeyboardEvent) => event.key === 'Escape' && !editing && onClose()
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, and can hold no button
    <section ref={props.panelRef} className="retcon-panel" tabIndex={0} aria-label={t('details')} onKeyDown={onKeyDown}>
      <header>
        <b>{second ? t('many', { n: count(messages.length) }) : `[${first.seq}] ${nameOf(first)}`}</b>
        {isSent(first) && t('tokens', { n: count(sum(messages)) })}
        {!second && <Tags message={first} />}
        {!editing && <IconButton icon="close" label={t('close')} onClick={onClose} />}
      </header>
      {editing ? (
        <Rewrite {...{ store, view, editing, onClose }} />
      ) : ticked ? (
        <Ticked {...props} />
      ) : (
        <Details {...props} message={first} />
      )}
    </section>
  )
}
