import type { ContextEntry, ContextView, MessageDetail, Role } from '../../api/contract.ts'
import { cellPerStore } from '../core/store.ts'
import type { Write } from '../core/write.tsx'
import { keyOf, rangeOf } from './rows.ts'

export type EditAction = 'editText' | 'editThinking' | 'editArguments' | 'changeRole' | 'insert' | 'replace'

/** An open editor holds its own entries, so that its text outlives a move of the cursor and a change from elsewhere. */
export interface Editing {
  action: EditAction
  entries: [ContextEntry, ...ContextEntry[]]
  initial: string
  callId?: string
  role: Role
  position: 'before' | 'after'
  /** The entries as the user last saw them, which tells a conflict. */
  seen: string
}

/** A session's open editor. DSH unmounts a tab that is not shown, so it is kept outside. */
export const editorOf = cellPerStore<Editing | null>(null)

/** Differs once one of the entries has changed or gone, or another has come between them. */
export function stampOf(view: ContextView, entries: Editing['entries']): string {
  const ends: [string, string] = [keyOf(entries[0]), keyOf(entries.at(-1) ?? entries[0])]
  const now = entries.length > 1 ? rangeOf(view.entries, ends) : view.entries.filter((one) => keyOf(one) === ends[0])
  return now.map(({ seq, stamp }) => `${seq}:${stamp}`).join()
}

/** A summary's text without the words and tags that DSH puts around it. */
export function unframed({ frame }: ContextEntry, text: string): string {
  const [before = '', after = ''] = frame ?? []
  return text.slice(before.length, text.length - after.length)
}

/** What the editor opens with. A range and a new message start empty. */
export function initialOf(action: EditAction, entry: ContextEntry, whole: MessageDetail, callId?: string): string {
  if (action === 'editThinking') return whole.reasoning
  if (action === 'editArguments') return whole.calls.find(({ id }) => id === callId)?.arguments ?? ''
  return action === 'insert' || action === 'replace' ? '' : unframed(entry, whole.sent)
}

export function writeOf({ action, entries, role, position, callId }: Editing, text: string): Write {
  const [{ seq, frame }] = entries
  if (action === 'replace') return ['replace', { start: seq, end: entries.at(-1)?.seq ?? seq, role, text }]
  if (action === 'insert') return ['insert', { seq, role, position, text }]
  if (action === 'changeRole') return ['edit', { seq, part: 'all', role, text }]
  if (action === 'editArguments') return ['edit', { seq, part: 'arguments', callId, text }]
  if (action === 'editThinking') return ['edit', { seq, part: 'thinking', text }]
  // Blank text goes as it is, to be refused.
  return ['edit', { seq, part: 'reply', text: frame && text.trim() ? frame.join(text) : text }]
}
