import { Button } from '@deepseek-ai/dsh-client-ui-primitives'
import { type KeyboardEvent, type ReactNode, useLayoutEffect, useRef, useState } from 'react'
import { t } from '../strings.ts'

interface Props {
  initial: string
  /** Says what is being edited, where that is not the message's text. */
  caption?: string
  /** Resolves to the reason why the text was not saved, or to null. */
  onSave(text: string): Promise<string | null>
  onClose(): void
  onInput?(text: string): void
  /** Shown left of the buttons, in place of the key hint. */
  children?: ReactNode
}

/** Safari ends the composition before the key that confirms it arrives, and marks that key only with code 229. */
const belongsToInputMethod = (event: KeyboardEvent) => event.nativeEvent.isComposing || event.keyCode === 229

export function Editor({ initial, caption, onSave, onClose, onInput, children }: Props) {
  const field = useRef<HTMLTextAreaElement>(null)
  const [error, setError] = useState<string | null>(null)
  const [saving, setSaving] = useState(false)

  useLayoutEffect(() => {
    const area = field.current
    const opener = document.activeElement as HTMLElement | null
    area?.focus({ preventScroll: true })
    area?.setSelectionRange(area.value.length, area.value.length)
    area?.parentElement?.scrollIntoView({ block: 'nearest' })
    return () => {
      if (area?.parentElement?.contains(document.activeElement)) queueMicrotask(() => opener?.focus())
    }
  }, [])

  async function save() {
    if (saving || !field.current) return
    setSaving(true)
    const refusal = await onSave(field.current.value)
    setSaving(false)
    setError(refusal)
    if (refusal === null) onClose()
  }

  function onKeyDown(event: KeyboardEvent) {
    const saves = event.key === 'Enter' && (event.ctrlKey || event.metaKey)
    if (!saves && event.key !== 'Escape') return
    event.stopPropagation()
    if (belongsToInputMethod(event)) return
    event.preventDefault()
    if (saves) void save()
    else onClose()
  }

  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: the keys come from the field and the buttons inside
    <div className="retcon-editor" onKeyDown={onKeyDown}>
      {caption && <small>{caption}</small>}
      <textarea
        ref={field}
        aria-label={t('messageText')}
        defaultValue={initial}
        readOnly={saving}
        rows={8}
        onChange={(event) => onInput?.(event.target.value)}
      />
      {error && (
        <p className="retcon-error" role="alert">
          {error}
        </p>
      )}
      <div className="retcon-editor-foot">
        <div>
          {children ?? <span>{t('editorKeys', { key: /Mac|iP/.test(navigator.platform) ? '⌘' : 'Ctrl' })}</span>}
        </div>
        <Button variant="outline" size="sm" onClick={onClose}>
          {t('cancel')}
        </Button>
        <Button variant="primary" size="sm" aria-busy={saving} onClick={save}>
          {t('save')}
        </Button>
      </div>
    </div>
  )
}
