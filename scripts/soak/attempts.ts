/** The turns that the plugin starts, alone or in a run, as the promises describe them. */
import type { Content, Message } from './contents.ts'
import { at, type Step, type Steps } from './steps.ts'
import type { Node, Point, Tree } from './tree.ts'

export interface Ask {
  /** Where its turn goes on from. A message that it writes has the id and the seq of its record. */
  start(record: { id: string; seq: number }): Point
  /** What its own requests must hold beside the path, and what they may. */
  told: string[]
  shown?: string[] | undefined
  provider?: unknown
  continues?: Content | undefined
  keeps?: { last: Node; end: Point } | undefined
}

interface Run {
  id: string
  kind: 'replay' | 'tries'
  asks: Ask[]
  done: number
}

interface Attempt {
  ask: Ask
  start: Point
  run: Run | undefined
  back: Step
  /** What could be redone before it. */
  redos: Step[]
  /** Its first reply with text. */
  answer?: Message
}

export class Attempts {
  running: Attempt | undefined
  /** What is left of a run, and the attempt that failed, until anything else is done. */
  run: Run | undefined
  failed: Attempt | undefined
  readonly #steps: Steps
  readonly #tree: Tree

  constructor(steps: Steps, tree: Tree) {
    this.#steps = steps
    this.#tree = tree
  }

  begin(record: { id: string; seq: number }, asks: Ask[], kind: Run['kind'] | undefined): void {
    this.run = kind && { id: record.id, kind, asks, done: 0 }
    this.#start(record.id, asks[0] as Ask, asks[0]?.start(record))
  }

  resume(record: { id: string; seq: number }): void {
    const ask = this.run?.asks[this.run.done]
    if (!ask) throw new Error('A run was resumed of which nothing is left.')
    this.#start(record.id, ask, ask.start(record))
  }

  /** Repeating the attempt at which a replay stopped goes on with that replay. */
  retry(id: string, provider: unknown, wholeTurnFrom: Point): void {
    if (!this.failed) throw new Error('There is no failed attempt to repeat.')
    if (this.run?.kind !== 'replay') this.run = undefined
    const { ask, start } = this.failed
    this.#start(id, { ...ask, provider: provider ?? ask.provider }, wholeTurnFrom ?? start)
  }

  forget(): void {
    this.run = undefined
    this.failed = undefined
  }

  replied(reply: Message): void {
    if (this.running && reply.original.text.length > 0) this.running.answer ??= reply
  }

  /** `reason` is why DSH ended the turn. */
  end(reason: string): void {
    const attempt = this.running
    this.running = undefined
    if (!attempt) return
    const { ask, run, answer } = attempt
    const answered = answer !== undefined && ['completed', 'aborted'].includes(reason)
    if (answered) this.#succeed(ask, answer)
    else this.#fail(attempt)
    if (!answered && reason !== 'interrupted') this.failed = attempt
    if (run && (answered || (run.kind === 'tries' && reason === 'error'))) run.done++
    if (run && run.done === run.asks.length) this.run = undefined
  }

  /** A whole run is one step of undo. */
  #start(recordId: string, ask: Ask, start: Point): void {
    const { run } = this
    const steps = this.#steps
    const back = steps.apply({ id: run?.id ?? recordId, place: at(start) })
    this.running = { ask, start, run, back, redos: steps.redos }
    this.failed = undefined
    if (steps.undos.some(({ id }) => id === back.id)) return
    steps.undos.push(back)
    steps.redos = []
  }

  #succeed({ continues, keeps }: Ask, { original }: Message): void {
    original.text.unshift(...(continues?.text ?? []))
    original.reasoning.unshift(...(continues?.reasoning ?? []))
    if (keeps) this.#steps.place = at(this.#tree.keep(keeps.last, keeps.end, this.#steps.place.head))
  }

  #fail(attempt: Attempt): void {
    const steps = this.#steps
    steps.undos = steps.undos.filter((step) => step !== attempt.back)
    steps.redos = attempt.redos
    steps.apply(attempt.back)
  }
}
