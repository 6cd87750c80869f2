import type { Effect, EntryOf } from './entry.ts'
import { Item, type Turn } from './item.ts'
import type { Source } from './message.ts'
import type { Author, Operation, Overlay, SkipReason } from './record.ts'
import type { Attempt } from './state.ts'
import { type Node, Timeline } from './timeline.ts'

export interface Logged {
  id: string
  seq: number
  time: number
  operation: Operation
  author: Author
}

/** The rows that a failed or stopped turn leaves after its last message. */
export interface Failure {
  from: number
  to: number
  head: Node
  retried: boolean
}

const NEAR_THE_END = 32

const belongsToPrompt = (source: Source): boolean => source.kind === 'skill-invocation' || source.form === 'recall'

/**
 * The append-only index of a log: its messages, turns and operations. It sits beside the immer state, because
 * `produce` copies every Map that it touches and these grow with each message.
 */
export class Transcript {
  readonly timeline: Timeline = new Timeline()
  /** Every message event, in log order. */
  readonly items: Item[] = []
  /** A mirror of DSH's surface. A summary has a late seq and an early place in it. */
  readonly surface: Item[] = []
  readonly summaries: Item[] = []
  readonly standing: Item[] = []
  /** The messages that have, or once had, an overlay. */
  readonly changed: Item[] = []
  readonly turns: Turn[] = []
  readonly operations: Logged[] = []
  readonly skipped: { seq: number; reason: SkipReason }[] = []
  readonly failures: Failure[] = []
  readonly effects: { effect: Effect; head: Node }[] = []
  turn: Turn = { number: 0, redoes: undefined, expands: [], endSeq: 0 }
  /** The seq of the last event that changed the history other than at its end. */
  reshapedAt = -1
  lastPrompt: Item | undefined
  /** The newest notice that woke a regenerate. */
  lastNotice: Item | undefined
  /** The newest reply, also one without content. */
  lastReply: Item | undefined
  /** The seq at which the running step began. */
  stepStart: number | undefined
  attempt: Attempt | undefined
  compaction: { id: string; seq: number; head: Node } | undefined
  readonly #byId = new Map<string, Item>()
  #indexed = 0

  /** Filling the Map is the dearest part of a fold, so it waits until a message far from the end is asked for. */
  byId(id: string): Item | undefined {
    const { items } = this
    for (let at = items.length - 1; at >= Math.max(this.#indexed, items.length - NEAR_THE_END); at--) {
      if (items[at]?.id === id) return items[at]?.original
    }
    for (const item of items.slice(this.#indexed)) this.#byId.set(item.id, item.original)
    this.#indexed = items.length
    return this.#byId.get(id)
  }

  bySeq(seq: number): Item | undefined {
    let [low, high] = [0, this.items.length]
    while (low < high) {
      const middle = (low + high) >>> 1
      if ((this.items[middle]?.seq ?? seq) < seq) low = middle + 1
      else high = middle
    }
    return this.items[low]?.seq === seq ? this.items[low] : undefined
  }

  /** Whether a request is being built or answered. */
  get awaitsReply(): boolean {
    return this.stepStart !== undefined && (this.lastReply?.seq ?? -1) < this.stepStart
  }

  /** The seq after the newest message, or after the start of the running step. */
  get boundary(): number {
    return Math.max(this.items.at(-1)?.seq ?? -1, this.stepStart ?? -1) + 1
  }

  startTurn(turn: Turn): void {
    this.turn = turn
    this.turns.push(turn)
  }

  append(entry: EntryOf<'message'>): void {
    const isReply = entry.message.role === 'assistant'
    const item = new Item(entry, this.turn, isReply ? this.boundary : entry.seq)
    this.items.push(item)
    this.surface.push(item)
    if (isReply) this.lastReply = item
    if (item.isNotice) this.lastNotice = item
    if (item.kind === 'standing') this.standing.push(item)
    if (item.kind === 'standing' || item.kind === 'silent') return
    item.node = this.timeline.grow(item)
    if (item.kind === 'prompt') this.lastPrompt = item
    if (belongsToPrompt(item.message.source) && this.lastPrompt?.turn === this.turn) item.prompt = this.lastPrompt
  }

  replace(entry: EntryOf<'replacement'>): void {
    const start = this.surface.findIndex((item) => item.seq === entry.start)
    const end = this.surface.findIndex((item) => item.seq === entry.end)
    const basis = entry.kind === 'context' ? this.compaction : undefined
    const item = new Item(basis ? { ...entry, kind: 'summary' } : entry, this.turn, entry.seq)
    this.items.push(item)
    item.basis = basis
    item.covers = this.surface.splice(start, end - start + 1, item)
    for (const covered of item.covers) covered.coveredBy = item
    if (basis) this.summaries.push(item)
    this.reshapedAt = entry.seq
  }

  noteOverlay(item: Item, seq: number, overlay: Overlay | undefined): void {
    if (!item.past) this.changed.push(item)
    item.past ??= []
    item.past.push({ seq, overlay })
  }
}
