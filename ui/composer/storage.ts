import type { PendingAttachment } from '../../api/contract.ts'
import type { Chip } from '../dsh/chips.ts'
import { merge } from './draft.ts'

/** An image or a file of the rewound prompt, or of a queued one. */
export interface ReturnedAttachment extends PendingAttachment {
  /** Its id in the composer of the page that put it there. */
  draftId?: string
  /** The user took it out, so a reload must not bring it back. */
  removed?: boolean
}

/** What a rewind put into the composer, and what had to make way. */
export interface Refilled {
  id: string
  seq: number
  text: string
  queued: string[]
  given: ReturnedAttachment[]
  aside: string
  /** What the composer holds beside the prompt. */
  typed: string
  chips: readonly Chip[]
}

/** The first release stored fewer fields, and a draft that it set aside exists nowhere else. */
const parse = (json: string | null): Refilled | null =>
  json ? { queued: [], given: [], typed: '', chips: [], ...JSON.parse(json) } : null

/**
 * Keeps a session's `Refilled` over a reload, and shares it among the tabs of a browser.
 *
 * DSH stores one draft for all of them, and the last to write wins. So when a rewind ends, every tab must put back
 * what any of them had set aside or typed.
 */
export class RewindStorage {
  private readonly storage: Pick<Storage, 'getItem' | 'setItem' | 'removeItem'>
  private readonly key: string
  /** The first tab to see the rewind end clears the storage, and the others still need what it held. */
  private last: Refilled | null

  constructor(storage: RewindStorage['storage'], sessionId: string) {
    this.storage = storage
    this.key = `dsh-retcon.rewind.${sessionId}`
    this.last = parse(storage.getItem(this.key))
  }

  /** What the tabs have kept of this rewind; without an id, of any. */
  read(id?: string): Refilled | null {
    const kept = [parse(this.storage.getItem(this.key)), this.last]
    return kept.find((filled) => filled && filled.id === (id ?? filled.id)) ?? null
  }

  /** Adds to what other tabs have kept. `typed` replaces theirs only when it is given. */
  keep(own: Refilled, typed?: string): void {
    const theirs = this.read(own.id) ?? own
    const chips = new Map([...theirs.chips, ...own.chips].map((chip) => [chip.clipboardText, chip]))
    const aside = merge(theirs.aside, own.aside)
    this.last = { ...own, aside, typed: typed ?? theirs.typed, chips: [...chips.values()] }
    try {
      this.storage.setItem(this.key, JSON.stringify(this.last))
    } catch {
      // The storage is full, and DSH cannot keep its draft there either. This page still holds both.
    }
  }

  clear(): void {
    this.last = null
    this.storage.removeItem(this.key)
  }

  /** Takes note of another tab's write. Two that write at once each miss the other, so `own` may go in again. */
  hear({ key, newValue }: Pick<StorageEvent, 'key' | 'newValue'>, own: Refilled): void {
    const theirs = key === this.key && parse(newValue)
    if (!theirs || theirs.id !== own.id) return
    this.last = theirs
    if (merge(theirs.aside, own.aside) !== theirs.aside && this.storage.getItem(key) === newValue) this.keep(own)
  }
}
