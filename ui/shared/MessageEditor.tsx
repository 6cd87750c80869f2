import { useState } from 'react'
import { beginEdit } from '../edit.ts'
import type { Part, Store } from '../store.ts'
import { Editor } from './Editor.tsx'

interface Props {
  store: Store
  seq: number
  part: Part
  /** The text as the model reads it now. */
  initial: string
  onClose(): void
}

export function MessageEditor({ store, seq, part, initial, onClose }: Props) {
  const [opened] = useState(() => ({ initial, save: beginEdit(store, seq, part, initial) }))
  return <Editor initial={opened.initial} onSave={opened.save} onClose={onClose} />
}
