import { useState } from 'react'
import { beginEdit, draftKeyOf } from '../edit.ts'
import type { Part, Store } from '../store.ts'
import { t } from '../strings.ts'
import { write } from '../write.tsx'
import { Editor } from './Editor.tsx'

/** A second way to save: the model then takes over from the new text. */
export interface Sequel {
  label: string
  route: 'regenerate' | 'continue'
}

interface Props {
  store: Store
  seq: number
  part: Part
  /** The text as the model reads it now. */
  initial: string
  caption?: string
  sequel?: Sequel
  onClose(): void
}

export function MessageEditor({ store, seq, part, initial, caption, sequel, onClose }: Props) {
  const [save] = useState(() => beginEdit(store, seq, part, initial))

  async function saveAndGoOn({ route, label }: Sequel, text: string) {
    const input = route === 'regenerate' ? { seq, scope: 'step' as const } : { seq }
    const saved = await save(text)
    return saved.ok ? write(store, route, input, { verb: label }) : saved
  }

  return (
    <Editor
      draftKey={draftKeyOf(store, seq, part)}
      caption={caption ?? (part === 'thinking' ? t('thinking') : undefined)}
      initial={initial}
      onSave={save}
      also={sequel && { label: sequel.label, run: (text) => saveAndGoOn(sequel, text) }}
      onClose={onClose}
    />
  )
}
