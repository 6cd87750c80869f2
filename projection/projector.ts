import { Composition } from './compose/composition.ts'
import { withNote } from './compose/note.ts'
import type { LogEvent } from './log/event.ts'
import type { Message } from './log/message.ts'
import { fold } from './ops/fold.ts'
import type { Line } from './state/logged.ts'
import { Perspective } from './state/perspective.ts'
import { SessionState } from './state/session.ts'

/** One session's fold, and the conversation that follows from it. That is composed only when someone asks. */
export class Projector {
  #state: SessionState
  #cache: { reshapedAt: number; standingSeq: number; composition: Composition } | undefined
  #answers: { composition: Composition; byName: Map<string, unknown> } | undefined

  /** `log` gives all events so far. */
  constructor(private readonly log: () => Iterable<LogEvent>) {
    this.#state = this.#foldAll([])
  }

  get state(): SessionState {
    const { records } = this.#state
    if (records.outdated) this.#state = this.#foldAll(records.voided)
    return this.#state
  }

  /** False until the first operation. Until then DSH's own history is the right one. */
  get inUse(): boolean {
    return this.#state.revision > 0
  }

  get view(): Perspective {
    return this.#valid()?.view ?? new Perspective(this.state)
  }

  get lines(): readonly Line[] {
    return this.composition().lines
  }

  follow(event: LogEvent): void {
    fold(this.#state, [event])
    this.#valid()?.extend()
    this.#answers = undefined
  }

  composition(): Composition {
    const known = this.#valid()
    if (known) return known
    const { state } = this
    const composition = new Composition(new Perspective(state))
    this.#cache = { reshapedAt: state.reshapedAt, standingSeq: state.surface.lastStandingSeq, composition }
    return composition
  }

  /** A view that walks the whole conversation, worked out once until the log grows. Its readers share the answer. */
  remembered<Answer>(name: string, view: (composition: Composition) => Answer): Answer {
    const composition = this.composition()
    if (this.#answers?.composition !== composition) this.#answers = { composition, byName: new Map() }
    const { byName } = this.#answers
    if (!byName.has(name)) byName.set(name, view(composition))
    return byName.get(name) as Answer
  }

  /** Whether the event at `seq`, of whatever type, happened at a place of the visible path. */
  shows(seq: number): boolean {
    const { timeline } = this.state
    const { logged } = timeline.headAt(seq)
    return !logged || timeline.holds(logged)
  }

  /** The request that was built at `seq`, if the conversation has only grown since. */
  requestAt(seq: number): Message[] | undefined {
    const { reshapedAt, surface } = this.state
    if (reshapedAt >= seq) return undefined
    const { view, lines, expanded } = this.composition()
    if (expanded.length > 0 && surface.lastStandingSeq >= seq) return undefined
    const end = lines.findLastIndex(({ anchor }) => anchor.seq < seq)
    if (lines[end]?.message.role === 'assistant') return undefined
    return withNote(view, lines.slice(0, end + 1)).map(({ message }) => message)
  }

  /** Every change of the revision also reshapes, so that one number tells whether the lines still hold. */
  #valid(): Composition | undefined {
    const cache = this.#cache
    const { reshapedAt, surface } = this.#state
    if (cache?.reshapedAt !== reshapedAt) return undefined
    // New standing context can take the place of its old copy in an expanded summary.
    const holds = cache.standingSeq === surface.lastStandingSeq || cache.composition.expanded.length === 0
    return holds ? cache.composition : undefined
  }

  #foldAll(voided: Iterable<string>): SessionState {
    const state = new SessionState(voided)
    fold(state, this.log())
    return state
  }
}
