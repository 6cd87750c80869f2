import { useState } from 'react'
import type { DialogProps } from '../dialogs.tsx'
import { asTyped, beginEdit, draftKeyOf } from '../edit.ts'
import type { Part } from '../store.ts'
import { t } from '../strings.ts'
import { write } from '../write.tsx'
import { Editor } from './Editor.tsx'

/** A second way to save: the text is on a new version alone, and the model takes over from it. */
export interface Sequel {
  label: string
  route: 'regenerate' | 'continue'
}

interface Props extends DialogProps {
  seq: number
  part: Part
  /** The text as the model reads it now. */
  initial: string
  caption?: string
  sequel?: Sequel
}

export function MessageEditor({ store, seq, part, initial, caption, sequel, onClose }: Props) {
  const [save] = useState(() => beginEdit(store, seq, part, initial))

  async function startVersion({ route, label }: Sequel, typed: string) {
    const text = typed === asTyped(initial) ? undefined : typed
    const input = route === 'regenerate' ? { seq, text, scope: 'step' as const } : { seq, text, keepLater: true }
    const answer = await write(store, route, input, { verb: label })
    // The editor has gone with its version's row, and must not come back with it.
    if (answer.ok) onClose()
    return answer
  }

  return (
    <Editor
      draftKey={draftKeyOf(store, seq, part)}
      caption={caption ?? (part === 'thinking' ? t('thinking') : undefined)}
      initial={initial}
      onSave={save}
      also={sequel && { label: sequel.label, run: (text) => startVersion(sequel, text) }}
      onClose={onClose}
    />
  )
}
