import type { Item } from './item.ts'
import type { Message } from './message.ts'
import type { Outlook } from './outlook.ts'
import { Sendable } from './sendable.ts'
import { isStale, resentAt } from './summary.ts'
import type { Transcript } from './transcript.ts'

/** What the model reads: DSH's surface, less other branches, with stale summaries expanded and overlays applied. */
export class History {
  readonly outlook: Outlook
  /** The stale summaries, whose messages are in the history instead. */
  readonly expanded: Item[] = []
  readonly #transcript: Transcript
  readonly #sendable: Sendable
  #read = 0

  constructor(transcript: Transcript, outlook: Outlook) {
    this.outlook = outlook
    this.#transcript = transcript
    this.#sendable = new Sendable(outlook)
    this.extend()
  }

  get messages(): readonly Message[] {
    return this.#sendable.messages
  }

  /** For each message, the item that it comes from. */
  get items(): readonly Item[] {
    return this.#sendable.items
  }

  /** Takes in what has been appended to the surface. */
  extend(): void {
    const { surface } = this.#transcript
    for (; this.#read < surface.length; this.#read++) this.#visit(surface[this.#read] as Item)
  }

  /** A fresh list of the messages, closed with a placeholder prompt where the model is about to be asked. */
  request(): Message[] {
    const filler = this.#transcript.awaitsReply && this.#sendable.filler()
    return filler ? [...this.messages, filler] : this.messages.slice()
  }

  #visit(item: Item): void {
    if (item.basis && isStale(item, this.outlook)) this.#expand(item)
    else if (this.outlook.shows(item)) this.#sendable.add(item)
  }

  #expand(summary: Item): void {
    this.expanded.push(summary)
    for (const covered of summary.covers ?? []) {
      const resent = covered.kind === 'standing' ? resentAt(this.#transcript, covered, summary) : undefined
      if (resent === undefined) this.#visit(covered)
      else this.#sendable.prefix.omit(resent)
    }
  }
}
