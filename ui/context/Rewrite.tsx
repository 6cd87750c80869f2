import { useEffect, useRef, useState } from 'react'
import type { ContextView } from '../../api/contract.ts'
import type { DialogProps } from '../core/dialogs.tsx'
import { draftingOf } from '../core/drafting.ts'
import { Editor } from '../core/parts/Editor.tsx'
import { ErrorLine, TextButton } from '../core/parts/TextButton.tsx'
import type { Store } from '../core/store.ts'
import { useValue } from '../core/use.ts'
import { write } from '../core/write.tsx'
import { type Editing, editorOf, stampOf, writeOf } from './editing.ts'
import { t } from './strings.ts'

interface DrafterProps {
  store: Store
  range: object
  draftKey: string
  onDraft(text: string): void
}

/** Has the session's model summarise a range. A draft that comes while the editor is out of sight waits for it. */
function Drafter({ store, range, draftKey, onDraft }: DrafterProps) {
  const drafting = draftingOf<{ text: string }>(draftKey)
  const { running, drafted, failure } = useValue(drafting)
  const [taken, setTaken] = useState(false)

  useEffect(() => {
    if (!drafted) return
    onDraft(drafted.text)
    setTaken(true)
    drafting.forget()
  }, [drafted])

  function toggle() {
    setTaken(false)
    if (running) drafting.stop()
    else void drafting.start((signal) => store.call('draft', { ...range, purpose: 'summary' }, signal))
  }

  return (
    <>
      <div className="retcon-buttons">
        <TextButton variant="outline" label={t(running ? 'stop' : 'draft')} run={toggle} />
        <span role="status">{running ? t('drafting') : taken && t('drafted')}</span>
        {running && <progress aria-label={t('drafting')} />}
      </div>
      <ErrorLine answer={failure} />
    </>
  )
}

interface Props extends DialogProps {
  view: ContextView
  editing: Editing
}

/** The tab's editor: for a part of a message, a new message, or one that takes the place of a range. */
export function Rewrite({ store, view, editing, onClose }: Props) {
  const { action, entries, initial, callId } = editing
  const range = { start: entries[0].seq, end: entries.at(-1)?.seq }
  const draftKey = [store.sessionId, 'context', action, range.start, range.end, callId].join()
  const box = useRef<HTMLDivElement>(null)
  const update = (part: Partial<Editing>) => editorOf(store).set({ ...editing, ...part })
  const whole = action === 'changeRole' || action === 'replace' || action === 'insert'

  async function save(text: string) {
    // A conflict is told once: saving again replaces the other change.
    const seen = stampOf(view, entries)
    if (seen !== editing.seen && action !== 'insert') {
      update({ seen })
      return { ok: false, error: t('conflict') }
    }
    const [route, input] = writeOf(editing, text)
    return write(store, route, { ...input, ifRevision: view.revision })
  }

  /** Under what the user has typed, and as if typed, so that it is kept like the rest. */
  function append(text: string) {
    const field = box.current?.querySelector('textarea')
    if (!field) return
    const end = field.value.length
    field.setRangeText(end > 0 ? `\n\n${text}` : text, end, end)
    field.dispatchEvent(new Event('input', { bubbles: true }))
    field.focus()
  }

  const choice = <Name extends 'role' | 'position'>(name: Name, values: Editing[Name][]) => (
    <fieldset aria-label={t(name)}>
      {values.map((value) => (
        <TextButton
          key={value}
          label={t(value)}
          pressed={value === editing[name]}
          run={() => update({ [name]: value })}
        />
      ))}
    </fieldset>
  )

  return (
    <>
      {action !== 'editText' && action !== 'editThinking' && <p>{t(`${action}Help`)}</p>}
      {action === 'replace' && <Drafter {...{ store, range, draftKey }} onDraft={append} />}
      {whole && (
        <div className="retcon-buttons">
          {choice('role', ['user', 'assistant'])}
          {action === 'insert' && choice('position', ['before', 'after'])}
        </div>
      )}
      <div ref={box} data-code={callId && true}>
        <Editor
          draftKey={draftKey}
          caption={action === 'editThinking' ? t('thinking') : undefined}
          onSave={save}
          {...{ initial, onClose }}
        />
      </div>
    </>
  )
}
