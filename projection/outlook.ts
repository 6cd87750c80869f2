import type { Item } from './item.ts'
import type { Overlay } from './record.ts'
import type { Change, Folded } from './state.ts'
import { diverge, type Node } from './timeline.ts'

/** The conversation as operations have left it, or as one more change would leave it. */
export class Outlook {
  readonly head: Node
  /** Summaries that give way for a regenerate. */
  readonly expands: readonly Item[]
  /** The messages that have, had or would have an overlay. */
  readonly changed: readonly Item[]
  readonly #overlays: ReadonlyMap<string, Overlay>
  readonly #proposed: ReadonlyMap<Item, Overlay | undefined> | undefined
  readonly #flipped: ReadonlySet<Item> | undefined

  constructor({ transcript, state }: Folded, change: Change = {}, expands?: readonly Item[]) {
    this.head = change.move?.head ?? transcript.timeline.head
    this.expands = expands ?? (change.move ? undefined : transcript.attempt?.expands) ?? []
    this.#overlays = state.overlays
    this.#proposed = change.overlays && new Map(change.overlays)
    this.changed = this.#proposed ? [...transcript.changed, ...this.#proposed.keys()] : transcript.changed
    if (change.move) {
      const { left, entered } = diverge(transcript.timeline.head, this.head)
      this.#flipped = new Set([...left, ...entered])
    }
  }

  /** A replacement is visible as long as a message that it stands for is. */
  shows(item: Item): boolean {
    if (!item.covers) return item.onPath !== (this.#flipped?.has(item) ?? false)
    if (item.kind === 'summary' || item.kind === 'standing') return true
    const covered = item.covers.filter(({ kind }) => kind !== 'standing' && kind !== 'silent')
    return covered.length === 0 || covered.some((one) => this.shows(one))
  }

  overlayOf(item: Item): Overlay | undefined {
    const subject = item.covers ? item.original : item
    if (this.#proposed?.has(subject)) return this.#proposed.get(subject)
    return subject.past && this.#overlays.get(subject.id)
  }
}
