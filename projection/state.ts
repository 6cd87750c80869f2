import { type Draft, isDraft, original } from 'immer'
import type { Item, Turn } from './item.ts'
import type { Overlay, QueuedPrompt } from './record.ts'
import type { Node } from './timeline.ts'
import type { Logged, Transcript } from './transcript.ts'

export interface Rewind {
  /** The marks that make it up, oldest first: a second mark extends a rewind that is still pending. */
  readonly marks: readonly string[]
  readonly prompt: Item
  readonly queued: readonly QueuedPrompt[]
  /** The head before the first mark. */
  readonly cut: Node
  /** The seq from which it is pending. */
  readonly since: number
}

/** A regenerate, from its record to the end of its turn. */
export interface Attempt {
  readonly id: string
  readonly seq: number
  readonly redoes: Turn
  readonly expands: readonly Item[]
  /** What to put back if it fails. */
  readonly fallback: Change
}

/** What an operation does, as a value. Applying one yields its inverse, which is all that undo and redo need. */
export interface Change {
  readonly overlays?: readonly (readonly [Item, Overlay | undefined])[]
  readonly move?: { readonly head: Node; readonly carried?: readonly Item[]; readonly rewind?: Rewind | undefined }
}

/** A class, because immer walks every plain object that enters its state, and leaves instances alone. */
export class Undoable {
  readonly of: Logged
  readonly change: Change

  constructor(of: Logged, change: Change) {
    this.of = of
    this.change = change
  }
}

/** What operations decide. Ordinary messages never touch it. */
export interface State {
  revision: number
  overlays: Map<string, Overlay>
  undo: Undoable[]
  redo: Undoable[]
  rewind: Rewind | undefined
}

export interface Folded {
  readonly transcript: Transcript
  readonly state: State
}

export function emptyState(): State {
  return { revision: 0, overlays: new Map(), undo: [], redo: [], rewind: undefined }
}

/** The rewind that no human prompt has followed yet. */
export function pendingRewind({ state, transcript }: Folded): Rewind | undefined {
  // A draft dies with its batch, and the undo stack keeps what this returns.
  const rewind = state.rewind && isDraft(state.rewind) ? original(state.rewind as Draft<Rewind>) : state.rewind
  return rewind && rewind.since > (transcript.lastPrompt?.seq ?? -1) ? rewind : undefined
}
