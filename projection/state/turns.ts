import type { LoggedMessage, Turn } from './logged.ts'
import type { Node } from './node.ts'

/** A turn that failed or was stopped. `from` and `to` are the rows that it left after its last message. */
export interface Breakdown {
  readonly turn: Turn
  readonly from: number
  readonly to: number
  readonly head: Node
  /** Null when the user stopped it. */
  readonly error: string | null
}

/** Where DSH's loop stands, and what its turns left. */
export class Turns {
  readonly #all: Turn[] = []
  readonly all: readonly Turn[] = this.#all
  readonly #breakdowns: Breakdown[] = []
  readonly breakdowns: readonly Breakdown[] = this.#breakdowns
  current: Turn = { number: 0, startSeq: 0, expands: [], endSeq: 0 }
  /** The seq at which the running step began. */
  stepStart: number | undefined
  #lastMessageSeq = -1
  /** Whether the running turn has a message in the timeline. */
  isOpened = false
  lastPrompt: LoggedMessage | undefined
  /** The newest reply, also one without content. */
  lastReply: LoggedMessage | undefined

  /** Whether a request is being built or answered. */
  get awaitsReply(): boolean {
    return this.stepStart !== undefined && (this.lastReply?.seq ?? -1) < this.stepStart
  }

  /** Whether the running turn has logged a message. */
  get hasSpoken(): boolean {
    return this.#lastMessageSeq > this.current.startSeq
  }

  /** The seq after the newest message, or after the start of the running step. */
  get boundary(): number {
    return Math.max(this.#lastMessageSeq, this.stepStart ?? -1) + 1
  }

  /** Whether the next message may begin a turn. A prompt may also after context, since it can be brought over without. */
  isOpenedBy(kind: LoggedMessage['kind']): boolean {
    const hasOnlyContext = this.lastPrompt?.turn !== this.current && this.lastReply?.turn !== this.current
    return !this.isOpened || (kind === 'prompt' && hasOnlyContext)
  }

  start(turn: Turn): void {
    this.current = turn
    this.isOpened = false
    this.#all.push(turn)
  }

  step(startSeq: number | undefined): void {
    this.stepStart = startSeq
  }

  note(logged: LoggedMessage): void {
    this.#lastMessageSeq = logged.seq
    if (logged.covers) return
    if (logged.inTimeline) this.isOpened = true
    if (logged.kind === 'prompt') this.lastPrompt = logged
    if (logged.stored.role === 'assistant') this.lastReply = logged
  }

  end(seq: number, stopped: boolean): void {
    this.current.endSeq = seq
    this.stepStart = undefined
    if (stopped) this.current.ending = 'stopped'
  }

  abandon(): void {
    this.current.ending = 'abandoned'
  }

  brokeDown(head: Node, error: string | null): void {
    this.#breakdowns.push({ turn: this.current, from: this.boundary, to: this.current.endSeq + 1, head, error })
  }
}
