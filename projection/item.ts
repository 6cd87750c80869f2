import type { Kind } from './entry.ts'
import type { Message } from './message.ts'
import type { Overlay } from './record.ts'
import type { Node } from './timeline.ts'

export interface Turn {
  readonly number: number
  /** The turn that this one regenerates or retries. To a reader the two are one turn. */
  readonly redoes: Turn | undefined
  /** Summaries that gave way to what they cover for the length of this turn. */
  readonly expands: readonly Item[]
  endSeq: number
}

export const originOf = (turn: Turn): Turn => turn.redoes ?? turn

/** One message event of the log. The fields without `readonly` are filled in by later events. */
export class Item {
  readonly seq: number
  readonly kind: Kind
  readonly message: Message
  readonly turn: Turn
  /** Where this message's rows begin on screen. For a reply, that is where its request was built. */
  readonly from: number
  node: Node | undefined
  /** Whether the path from the root to the head leads through it. True for what is not a node. */
  onPath = true
  /** For an invoked skill or a recalled session: the prompt that asked for it. */
  prompt: Item | undefined
  /** For a replacement: what it took the place of on DSH's surface. */
  covers: readonly Item[] | undefined
  coveredBy: Item | undefined
  /** For a summary: the conversation as the summariser read it. */
  basis: { seq: number; head: Node } | undefined
  /** Every overlay that it has had, oldest first. */
  past: { seq: number; overlay: Overlay | undefined }[] | undefined

  constructor(event: { seq: number; kind: Kind; message: Message }, turn: Turn, from: number) {
    this.seq = event.seq
    this.kind = event.kind
    this.message = event.message
    this.turn = turn
    this.from = from
  }

  get id(): string {
    return this.message.id
  }

  get isNotice(): boolean {
    return this.kind === 'silent' && this.message.role === 'user'
  }

  /** The message that operations address. A pruned tool result stands for its original. */
  get original(): Item {
    const [covered] = this.covers ?? []
    return this.kind === 'result' && covered?.id === this.id ? covered.original : this
  }

  get overlay(): Overlay | undefined {
    return this.past?.at(-1)?.overlay
  }

  overlayAt(seq: number): Overlay | undefined {
    return this.past?.findLast((change) => change.seq < seq)?.overlay
  }

  /** The replacements over this message, innermost first. */
  coverings(): Item[] {
    const coverings: Item[] = []
    for (let over = this.coveredBy; over; over = over.coveredBy) coverings.push(over)
    return coverings
  }
}
