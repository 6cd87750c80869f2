import { Button } from '@deepseek-ai/dsh-client-ui-primitives'
import type { KeyboardEvent, RefObject } from 'react'
import type { ContextEntry, ContextView } from '../../api/contract.ts'
import { t as chat } from '../chat/strings.ts'
import { IconButton } from '../shared/IconButton.tsx'
import { MessageEditor } from '../shared/MessageEditor.tsx'
import type { Store } from '../store.ts'
import { Details } from './Details.tsx'
import type { Editing } from './editing.ts'
import { isEntry, type Message, sum } from './items.ts'
import { roleOf, Tags } from './Line.tsx'
import { Rewrite } from './Rewrite.tsx'
import { count, t } from './strings.ts'

interface Props {
  panelRef: RefObject<HTMLElement>
  store: Store
  view: ContextView
  writable: boolean
  message?: Message
  /** The entries that a replace would take; null while no range is being chosen. */
  range: ContextEntry[] | null
  editing: Editing | null
  onAction(action: Editing['action']): void
  onRemoveImage(index: number): void
  /** Leaves the editor if one is open, otherwise the panel. */
  onClose(): void
}

function Heading({ messages }: { messages: Message[] }) {
  const [first, last] = [messages[0], messages.at(-1)]
  if (!first || !last) return null
  const single = first === last
  return (
    <>
      <b>
        {single
          ? `[${first.seq}] ${roleOf(first)}`
          : t('range', { n: count(messages.length), first: first.seq, last: last.seq })}
      </b>
      {isEntry(first) && t('tokens', { n: count(sum(messages.filter(isEntry))) })}
      {single && <Tags message={first} />}
    </>
  )
}

/** Beside the list, or under it in a narrow window: the chosen message or range, or its editor. */
export function Panel(props: Props) {
  const { store, view, writable, message, range, editing, onAction, onClose } = props
  const [first, last] = [editing?.entries[0], editing?.entries.at(-1)]

  function body() {
    if (editing && first && last) {
      const part = editing.action === 'editText' ? 'reply' : editing.action === 'editThinking' && 'thinking'
      const { draft } = editing
      if (!part) return <Rewrite {...{ store, view, first, last, draft, onClose }} />
      const initial = part === 'reply' ? first.text : first.reasoning
      return <MessageEditor {...{ store, part, initial, draft, onClose }} seq={first.seq} />
    }
    if (!range) return message && <Details {...props} message={message} />
    const replaceable = range.length > 1 && range[0]?.kind !== 'result'
    return (
      <>
        <p role="status">{t(replaceable ? 'replaceHelp' : 'rangeHelp')}</p>
        {writable && replaceable && (
          <div className="retcon-buttons">
            <Button variant="primary" size="sm" onClick={() => onAction('replace')}>
              {t('replace')}
            </Button>
          </div>
        )}
      </>
    )
  }

  const onKeyDown = (event: KeyboardEvent) => event.key === 'Escape' && !editing && onClose()
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, and can hold no button
    <section ref={props.panelRef} className="retcon-panel" tabIndex={0} aria-label={t('details')} onKeyDown={onKeyDown}>
      <header>
        <Heading messages={editing?.entries ?? range ?? (message ? [message] : [])} />
        {!editing && <IconButton icon="close" label={chat('close')} onClick={onClose} />}
      </header>
      {body()}
    </section>
  )
}
