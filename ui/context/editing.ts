import type { ContextEntry } from '../../api/contract.ts'
import { Cell } from '../cell.ts'
import type { Draft } from '../shared/MessageEditor.tsx'
import type { Store } from '../store.ts'
import type { Action } from './Details.tsx'

export interface RewriteDraft extends Draft {
  role?: string
  /** The entries as the user last saw them, which tells a conflict. */
  seen?: string
}

/** An open editor holds its own entries, so that its text outlives a move of the cursor and a change from elsewhere. */
export interface Editing {
  action: Action | 'replace'
  entries: ContextEntry[]
  draft: RewriteDraft
}

const editors = new WeakMap<Store, Cell<Editing | null>>()

/** A session's open editor. DSH unmounts a tab that is not shown, so it is kept outside. */
export function editorOf(store: Store): Cell<Editing | null> {
  const cell = editors.get(store) ?? new Cell<Editing | null>(null)
  editors.set(store, cell)
  return cell
}
