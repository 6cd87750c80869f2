import { type KeyboardEvent, type ReactNode, useLayoutEffect, useRef, useState } from 'react'
import { draftingOf } from '../drafting.ts'
import { forgetDraft, keep, recall } from '../kept.ts'
import { MODIFIER, t } from '../strings.ts'
import { ErrorLine, TextButton } from './TextButton.tsx'

/** After a refusal the editor stays open, and shows its `error` if it has one. */
export type Save = (text: string) => Promise<{ ok: boolean; error?: string }>

export interface EditorProps {
  initial: string
  /** Under this name the typing outlives Esc, a reload and the editor itself, until it is saved or cancelled. */
  draftKey: string
  /** Says what is being edited, where that is not the message's text. */
  caption?: string
  /** The field's name and the main button's, where the text is no message. */
  label?: string
  saveLabel?: string
  placeholder?: string
  onSave: Save
  /** A second way to save. */
  also?: { label: string; run: Save } | undefined
  onClose(): void
  /** Shown left of the buttons, in place of the key hint. */
  children?: ReactNode
}

/** Safari ends the composition before the key that confirms it arrives, and marks that key only with code 229. */
export const belongsToInputMethod = (event: KeyboardEvent) => event.nativeEvent.isComposing || event.keyCode === 229

export function Editor({ initial, draftKey, caption, onSave, also, onClose, children, ...names }: EditorProps) {
  const field = useRef<HTMLTextAreaElement>(null)
  const [draft] = useState(() => recall(draftKey))
  const [answer, setAnswer] = useState<Awaited<ReturnType<Save>>>()
  const [saving, setSaving] = useState(false)

  useLayoutEffect(() => {
    const area = field.current as HTMLTextAreaElement
    const opener = document.activeElement as HTMLElement | null
    // React writes a `defaultValue` into the page again with each render, for which DSH restyles every row.
    area.value = draft || initial
    area.focus({ preventScroll: true })
    area.setSelectionRange(area.value.length, area.value.length)
    area.parentElement?.scrollIntoView({ block: 'nearest' })
    return () => {
      if (area.parentElement?.contains(document.activeElement)) queueMicrotask(() => opener?.focus())
    }
  }, [])

  async function save(run: Save) {
    if (saving || !field.current) return
    setSaving(true)
    const answer = await run(field.current.value)
    setSaving(false)
    setAnswer(answer)
    if (!answer.ok) return
    forget()
    // If this editor has gone meanwhile, what its owner shows now is another.
    if (field.current) onClose()
  }

  function forget() {
    forgetDraft(draftKey)
    draftingOf(draftKey).forget()
  }

  function cancel() {
    forget()
    onClose()
  }

  function onKeyDown(event: KeyboardEvent) {
    const saves = event.key === 'Enter' && (event.ctrlKey || event.metaKey)
    if (!saves && event.key !== 'Escape') return
    event.stopPropagation()
    if (belongsToInputMethod(event)) return
    event.preventDefault()
    if (saves) void save(onSave)
    else onClose()
  }

  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: the keys come from the field and the buttons inside
    <div className="retcon-editor" onKeyDown={onKeyDown}>
      {caption && <small>{caption}</small>}
      <textarea
        ref={field}
        data-modal-autofocus
        aria-label={names.label ?? t('messageText')}
        placeholder={names.placeholder}
        readOnly={saving}
        rows={8}
        onChange={({ target }) => keep(draftKey, target.value === initial ? null : target.value)}
      />
      {draft && <small>{t('draftBack')}</small>}
      <ErrorLine answer={answer} />
      <div className="retcon-editor-foot">
        <div>{children ?? <span>{t('editorKeys', { key: MODIFIER })}</span>}</div>
        <span>
          <TextButton variant="outline" label={t('cancel')} run={cancel} />
          {also && <TextButton variant="outline" label={also.label} run={() => save(also.run)} />}
          <TextButton variant="primary" label={names.saveLabel ?? t('save')} run={() => save(onSave)} />
        </span>
      </div>
    </div>
  )
}
