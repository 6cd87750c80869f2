import { type Message, takesTurn } from '../log/message.ts'
import type { LoggedMessage } from './logged.ts'
import type { Node } from './node.ts'

/** The conversation as a summariser read it: the overlays of that seq, and the path to that head. */
export interface Basis {
  readonly id: string
  readonly seq: number
  readonly head: Node
}

/** What a summary was made from. `last` is the last node that it read: keeping later turns can move others under it. */
export interface Reading extends Basis {
  readonly last: Node
}

/** Standing context of one family replaces itself. */
const familyOf = ({ source }: Message): string => `${source.kind} ${source.form === 'catalog'}`

/** A mirror of DSH's surface, with its summaries. */
export class Surface {
  readonly #order: LoggedMessage[] = []
  /** A summary has a late seq and an early place in it. */
  readonly order: readonly LoggedMessage[] = this.#order
  readonly #summaries = new Map<LoggedMessage, Reading>()
  /** Oldest first. */
  readonly summaries: ReadonlyMap<LoggedMessage, Reading> = this.#summaries
  readonly #standing = new Map<string, LoggedMessage[]>()
  lastStandingSeq = -1
  /** The compaction that is under way. */
  compaction: Basis | undefined

  compacting(basis: Basis | undefined): void {
    this.compaction = basis
  }

  append(logged: LoggedMessage): void {
    this.#order.push(logged)
    if (logged.kind !== 'standing') return
    this.lastStandingSeq = logged.seq
    // Workspace instructions replace their older copy only with a new baseline.
    const { source } = logged.stored
    if (source.kind === 'agent-instructions' && source.baseline !== true) return
    const family = familyOf(logged.stored)
    this.#standing.set(family, [...(this.#standing.get(family) ?? []), logged])
  }

  replace(logged: LoggedMessage, startSeq: number, endSeq: number): void {
    const start = this.#order.findIndex(({ seq }) => seq === startSeq)
    const end = this.#order.findIndex(({ seq }) => seq === endSeq)
    const covers = this.#order.splice(start, end - start + 1, logged)
    const [first, last] = [covers[0] ?? logged, covers.at(-1) ?? logged]
    logged.place = firstPlace(first)
    logged.covers = covers
    // The summariser is given what was put after the last event together with that event.
    const isAll = logged.kind === 'summary' && this.#order.at(-1) === logged
    logged.until = isAll ? logged.seq - 1 : lastPlace(last)
    for (const covered of covers) covered.coveredBy = logged
    const basis = logged.kind === 'summary' ? this.compaction : undefined
    if (basis) this.#summaries.set(logged, { ...basis, last: lastUnder(logged, basis.head) })
  }

  /** The seq at which DSH made up for a standing message that `summary` took off its surface, if it has. */
  resentAt({ stored }: LoggedMessage, summary: LoggedMessage): number | undefined {
    // DSH restates system messages at once, and an old one brought back would be read as the current one.
    if (!takesTurn(stored)) return summary.seq
    return this.#standing.get(familyOf(stored))?.find(({ seq }) => seq > summary.seq)?.seq
  }
}

/** The places that an event of the surface stands for, wherever its own message is read. */
export const firstPlace = (logged: LoggedMessage): number => (logged.covers ? logged.place : logged.seq)
export const lastPlace = (logged: LoggedMessage): number => logged.until ?? logged.seq

/** The last node of the path to `end` that is read no later than what a replacement covers. */
export const lastUnder = (replacement: LoggedMessage, end: Node): Node =>
  end.lastThat(({ place }) => place <= lastPlace(replacement))
