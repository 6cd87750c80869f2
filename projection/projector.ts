import { attemptOf, changeOf } from './change.ts'
import type { Entry } from './entry.ts'
import { fold, foldOne } from './fold.ts'
import { History } from './history.ts'
import type { Message } from './message.ts'
import { Outlook } from './outlook.ts'
import type { Operation } from './record.ts'
import { slotsOf } from './slots.ts'
import { emptyState, type Folded, type State } from './state.ts'
import { Transcript } from './transcript.ts'

interface Cache {
  revision: number
  reshapedAt: number
  standing: number
  history: History
  slots?: { length: number; bySeq: Map<number, Message> }
}

/** One session's fold, and the history that follows from it. The history is built only when someone asks. */
export class Projector implements Folded {
  readonly transcript: Transcript = new Transcript()
  state: State
  #cache: Cache | undefined

  constructor(entries: Iterable<Entry>) {
    this.state = fold({ transcript: this.transcript, state: emptyState() }, entries)
  }

  /** False until the first operation. Until then DSH's own history is the right one. */
  get inUse(): boolean {
    return this.state.revision > 0
  }

  follow(entry: Entry): void {
    this.state = foldOne(this, entry)
    this.#valid()?.history.extend()
  }

  history(): History {
    return this.#current().history
  }

  /** What the surface event at `seq` stands for in the history. */
  messageAt(seq: number): Message | undefined {
    const cache = this.#current()
    const { length } = cache.history.messages
    if (cache.slots?.length !== length) cache.slots = { length, bySeq: slotsOf(cache.history) }
    return cache.slots.bySeq.get(seq)
  }

  /** The request that was built at `seq`, if the history has only grown since. */
  requestAt(seq: number): Message[] | undefined {
    const { messages, items, expanded } = this.history()
    if (this.transcript.reshapedAt >= seq || expanded.length > 0) return undefined
    const end = items.findLastIndex((item) => item.seq < seq)
    return messages[end]?.role === 'assistant' ? undefined : messages.slice(0, end + 1)
  }

  /** The history that an operation would leave, without making it. */
  preview(operation: Operation): History {
    const change = changeOf(this, { operation, author: 'user' }, '')
    const head = change?.move?.head
    const expands = operation.op === 'regenerate' && head ? attemptOf(this, operation, head).expands : undefined
    return new History(this.transcript, new Outlook(this, change, expands))
  }

  #valid(): Cache | undefined {
    const cache = this.#cache
    const { reshapedAt, standing } = this.transcript
    if (cache?.revision !== this.state.revision || cache.reshapedAt !== reshapedAt) return undefined
    // New standing context can take the place of its old copy in an expanded summary.
    return cache.standing === standing.length || cache.history.expanded.length === 0 ? cache : undefined
  }

  #current(): Cache {
    const { transcript } = this
    this.#cache = this.#valid() ?? {
      revision: this.state.revision,
      reshapedAt: transcript.reshapedAt,
      standing: transcript.standing.length,
      history: new History(transcript, new Outlook(this)),
    }
    return this.#cache
  }
}
