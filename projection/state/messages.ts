import type { LoggedMessage } from './logged.ts'

const NEAR_THE_END = 32

/** The last of a list in log order that is at or before `seq`. */
export const lastUpTo = <T extends { seq: number }>(list: readonly T[], seq: number): T | undefined =>
  list[countUpTo(list, seq) - 1]

function countUpTo(list: readonly { seq: number }[], seq: number): number {
  let [low, high] = [0, list.length]
  while (low < high) {
    const middle = (low + high) >>> 1
    if ((list[middle]?.seq ?? seq) <= seq) low = middle + 1
    else high = middle
  }
  return low
}

/** The append-only index of a log's messages. It is no immer state, because `produce` copies every Map that it touches. */
export class Messages {
  readonly #all: LoggedMessage[] = []
  /** In log order. */
  readonly all: readonly LoggedMessage[] = this.#all
  readonly #byId = new Map<string, LoggedMessage>()
  #indexed = 0
  readonly #context = new Map<LoggedMessage, LoggedMessage[]>()

  add(logged: LoggedMessage): void {
    const { kind, owner } = logged
    this.#all.push(logged)
    if (kind === 'context' && owner) this.#context.set(owner, [...(this.#context.get(owner) ?? []), logged])
  }

  /** Filling the Map is the dearest part of a fold, so it waits until a message far from the end is asked for. */
  byId(id: string): LoggedMessage | undefined {
    const all = this.#all
    for (let at = all.length - 1; at >= Math.max(this.#indexed, all.length - NEAR_THE_END); at--) {
      if (all[at]?.id === id) return all[at]?.original
    }
    for (let next = all[this.#indexed]; next; next = all[++this.#indexed]) this.#byId.set(next.id, next.original)
    return this.#byId.get(id)
  }

  /** What was fetched for one prompt, or for one that it repeats: invoked skills and recalled sessions. */
  contextOf(prompt: LoggedMessage): LoggedMessage[] {
    const repeats = prompt.written?.repeats
    return [...(repeats ? this.contextOf(repeats) : []), ...(this.#context.get(prompt) ?? [])]
  }

  /** What was logged after a message, until DSH ended its turn. */
  restOfTurn({ seq, turn }: LoggedMessage): LoggedMessage[] {
    return this.#all.slice(countUpTo(this.#all, seq), countUpTo(this.#all, turn.endSeq))
  }

  bySeq(seq: number): LoggedMessage | undefined {
    const logged = lastUpTo(this.#all, seq)
    return logged?.seq === seq ? logged : undefined
  }
}
