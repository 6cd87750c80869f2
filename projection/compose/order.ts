/**
 * The first stages of composing: the visible path, with stale summaries expanded. Standing context and summaries are on
 * DSH's surface and in no branch, so this walks the surface, and puts each node that is read elsewhere at its place.
 */
import type { LoggedMessage } from '../state/logged.ts'
import type { Node } from '../state/node.ts'
import type { Perspective } from '../state/perspective.ts'
import { firstPlace } from '../state/surface.ts'
import { Staleness } from './staleness.ts'

export interface Sink {
  /** `untouched`: no operation bears on this message itself. */
  add(logged: LoggedMessage, untouched?: boolean): void
  /** Every request before `seq` had something else at this point. */
  differsUntil?(seq: number): void
}

/** Gives a sink the visible messages in the order that the model reads them. */
export class ReadingOrder {
  /** The summaries whose messages are read instead. */
  readonly expanded: LoggedMessage[] = []
  readonly #view: Perspective
  readonly #sink: Sink
  readonly #staleness: Staleness
  /** The nodes that are read at another place than their event and are still to come, the next one last. */
  readonly #placed: Node[]
  readonly #placedReplacements = new Set<LoggedMessage>()
  #read = 0

  /** `opened` are summaries to expand although they hold. */
  constructor(view: Perspective, sink: Sink, opened: readonly LoggedMessage[] = []) {
    this.#view = view
    this.#sink = sink
    this.#staleness = new Staleness(view, opened)
    this.#placed = [...view.moved.values()].filter((node) => !node.isInPlace).reverse()
  }

  /** Goes on over what has been appended to the surface. */
  extend(): void {
    const { order } = this.#view.state.surface
    const [view, sink, placed] = [this.#view, this.#sink, this.#placed]
    for (let at = this.#read; at < order.length; at++) {
      const logged = order[at] as LoggedMessage
      if (!view.isUntouched(logged)) this.#visit(logged)
      else {
        if (placed.length > 0) this.#addPlaced((place) => place < logged.seq)
        sink.add(logged, true)
      }
    }
    this.#addPlaced(() => true)
    this.#read = order.length
  }

  #visit(logged: LoggedMessage): void {
    const first = firstPlace(logged)
    const isSummary = logged.kind === 'summary'
    this.#addPlaced((place) => place < first && !(isSummary && logged.spansPlace(place)))
    if (isSummary && this.#staleness.isStale(logged)) this.#expand(logged)
    else if (this.#view.holds(logged, true)) this.#sink.add(logged)
    else return
    // A summary that holds has read the nodes that are placed under it. Another replacement has not.
    const isRead = isSummary && !this.expanded.includes(logged)
    while (isRead && logged.spansPlace(this.#placed.at(-1)?.place ?? Infinity)) this.#placed.pop()
  }

  #expand(summary: LoggedMessage): void {
    this.expanded.push(summary)
    const { surface } = this.#view.state
    for (const covered of summary.covers ?? []) {
      const resent = covered.kind === 'standing' ? surface.resentAt(covered, summary) : undefined
      if (resent === undefined) this.#visit(covered)
      else this.#sink.differsUntil?.(resent)
    }
  }

  #addPlaced(isDue: (place: number) => boolean): void {
    for (let node = this.#placed.at(-1); node?.logged && isDue(node.place); node = this.#placed.at(-1)) {
      this.#placed.pop()
      const { logged } = node
      if (!this.#view.exists(logged)) continue
      this.#sink.differsUntil?.(logged.from)
      const foreign = logged.foreignReplacement
      if (!foreign) this.#sink.add(logged)
      else if (!this.#view.holds(foreign, true) && !this.#placedReplacements.has(foreign)) this.#sink.add(foreign)
      if (foreign) this.#placedReplacements.add(foreign)
    }
  }
}

/** The messages that operations can address, removed ones included, with the summaries over `ends` opened, or all. */
export function readingOrder(view: Perspective, ends?: readonly LoggedMessage[]): LoggedMessage[] {
  const order: LoggedMessage[] = []
  const opened = [...view.state.surface.summaries.keys()].filter(
    (summary) => ends?.some((end) => view.spans(summary, end)) ?? true,
  )
  new ReadingOrder(view, { add: (logged) => logged.kind !== 'silent' && order.push(logged.original) }, opened).extend()
  return order
}

/** Sorts a few visible messages. A summary stands before what it covers. */
export function inReadingOrder(view: Perspective, messages: readonly LoggedMessage[]): LoggedMessage[] {
  const moved = messages.length > 1 ? [...view.moved.keys()] : []
  const isSummary = ({ kind }: LoggedMessage): boolean => kind === 'summary'
  const placeOf = (logged: LoggedMessage): number => view.placeOf(logged) - (isSummary(logged) ? 0.75 : 0)
  const rank = (logged: LoggedMessage): number => (isSummary(logged) ? -logged.seq : moved.indexOf(logged))
  return messages.toSorted((a, b) => placeOf(a) - placeOf(b) || rank(a) - rank(b))
}
