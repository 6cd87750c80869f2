import type {
  Answer,
  Author,
  ChangedMessage,
  MessageDetail,
  OperationName,
  Pager,
  PlacedMessage,
  Preview,
  Signal,
  State,
  WriteAnswer,
  WriteInput,
  WriteName,
} from '../../api/contract.ts'
import { perOwner } from '../dsh/per-owner.ts'
import type { Source } from '../dsh/types.ts'
import { Cell } from './cell.ts'
import { get, post, type Query } from './http.ts'

export type Part = 'reply' | 'thinking'

export type Notice =
  | { kind: 'done'; op: OperationName; author: Author; operationId: string }
  | { kind: 'undone'; op: OperationName }
  | { kind: 'error' | 'info'; text: string }

export interface Writing {
  route: WriteName
  input: object
  answer: Promise<object>
}

export interface Snapshot {
  /** Null until the first answer. */
  state: State | null
  /** False while rows could show what the model no longer reads. */
  settled: boolean
  writable: boolean
  changes: ReadonlyMap<number, ChangedMessage>
  /** The seq of each new wording, by that of DSH's row for the first. */
  rewordings: ReadonlyMap<number, number>
  placed: ReadonlyMap<number, PlacedMessage>
  pagers: ReadonlyMap<number, Pager>
  pinned: ReadonlySet<number>
  notice: Notice | null
}

/** What changed between two states, whoever changed it: this tab, another, a command or the model. */
function noticeOf(before: State, after: State): Notice | null | undefined {
  if (after.revision === before.revision) return undefined
  const last = after.lastOperation
  if (last?.revision === after.revision) return { kind: 'done', op: last.op, author: last.author, operationId: last.id }
  const next = after.nextRedo
  if (next?.revision === after.revision) return { kind: 'undone', op: next.op }
  // Paging, a run's next attempt and kept turns that come back are no steps of undo, so the notice still holds.
  return last?.id === before.lastOperation?.id && next?.id === before.nextRedo?.id ? undefined : null
}

const isSame = (one: unknown, other: unknown): boolean => JSON.stringify(one) === JSON.stringify(other)

/** What is as before keeps its object, so that its row does not render again. */
function bySeq<T extends { seq: number }>(list: readonly T[], before: ReadonlyMap<number, T>): Map<number, T> {
  const kept = (value: T, old = before.get(value.seq)) => (old && isSame(old, value) ? old : value)
  return new Map(list.map((value) => [value.seq, kept(value)]))
}

/** The browser's copy of one session's state. It reads `/state` when the host's signal changes, and never polls. */
export class Store extends Cell<Snapshot> {
  /** The latest write of this page. */
  readonly writing = new Cell<Writing | null>(null)
  private tick: number | undefined
  /** The tick for which the state was last read. */
  private readAt: number | undefined
  private reads = 0
  private readonly details = new Map<number, { stamp: number; answer: Promise<Answer<MessageDetail>> }>()

  constructor(readonly sessionId: string) {
    super({
      state: null,
      settled: false,
      writable: false,
      changes: new Map(),
      rewordings: new Map(),
      placed: new Map(),
      pagers: new Map(),
      pinned: new Set(),
      notice: null,
    })
  }

  /** Keeps the state current for as long as the session is on screen. */
  follow(signal: Source<Signal | undefined> | undefined): () => void {
    const tick = signal?.getSnapshot()?.tick
    const unchanged = tick !== undefined && tick === this.readAt
    this.tick = tick
    this.update({ settled: tick === 0 || unchanged, notice: null })
    void this.refresh()
    const stop = signal?.subscribe(() => {
      const before = this.tick
      this.tick = signal.getSnapshot()?.tick
      if (this.tick === before) return
      if (!this.getSnapshot().state) this.update({ settled: this.tick === 0 })
      if (this.tick !== 0) void this.refresh({ unlessSame: true })
    })
    return () => stop?.()
  }

  /** `unlessSame` spares the page a second rendering: the signal also tells of this page's own writes. */
  async refresh({ unlessSame = false } = {}): Promise<void> {
    const read = ++this.reads
    const { tick } = this
    const answer = await this.read<State>('state')
    if (read !== this.reads) return
    this.readAt = answer.ok ? tick : undefined
    if (!answer.ok) this.update({ settled: true, notice: { kind: 'error', text: answer.error } })
    else if (!(unlessSame && this.shows(answer))) this.accept(answer)
  }

  read<T>(route: string, query: Query = {}): Promise<Answer<T>> {
    return get<T>(route, { ...query, sessionId: this.sessionId })
  }

  /** A message in full. It is read once for each `stamp` that the state gives it. */
  detail(seq: number, stamp: number): Promise<Answer<MessageDetail>> {
    const known = this.details.get(seq)
    if (known?.stamp === stamp) return known.answer
    const answer = this.read<MessageDetail>('message', { seq })
    this.details.set(seq, { stamp, answer })
    void answer.then(({ ok }) => ok || this.details.delete(seq))
    return answer
  }

  /** What a write would do. */
  preview<Name extends WriteName>(route: Name, input: WriteInput<Name>): Promise<Answer<{ preview: Preview }>> {
    return this.call(route, { ...input, dryRun: true })
  }

  /** A POST that is no operation of the log, such as a draft. */
  call<T>(route: string, input: object = {}, signal?: AbortSignal): Promise<Answer<T>> {
    return post<T>(route, { ...input, sessionId: this.sessionId }, {}, signal)
  }

  /** Posts a write and takes in the state that it led to. Surfaces write through write.tsx, which asks first. */
  async send<Name extends WriteName>(route: Name, input: WriteInput<Name>): Promise<Answer<WriteAnswer<Name>>> {
    const reads = this.reads
    const applied = this.getSnapshot().state
    const body = { ...input, sessionId: this.sessionId }
    const sent = post<WriteAnswer<Name> & { state: State }>(route, body, { state: 1 })
    this.writing.set({ route, input, answer: sent })
    const answer = await sent
    if (!answer.ok) return answer
    // A read that began later and has been answered may know of a turn that ended since, at the same revision.
    const current = this.getSnapshot().state
    const overtaken = reads !== this.reads && current !== applied && current?.revision === answer.state.revision
    if (!overtaken && !this.shows(answer.state)) this.accept(answer.state)
    return answer
  }

  /** Operations get their notice from the state, whoever made them. This is for anything else. */
  inform(text: string): void {
    this.update({ notice: { kind: 'info', text } })
  }

  fail(text: string): void {
    this.update({ notice: { kind: 'error', text } })
  }

  dismiss(): void {
    this.update({ notice: null })
  }

  private shows(state: State): boolean {
    const { state: shown, settled } = this.getSnapshot()
    return settled && isSame({ ok: true, ...state }, { ok: true, ...shown })
  }

  private accept(state: State): void {
    const { state: before, settled, notice: shown, changes, placed, pagers } = this.getSnapshot()
    if (before && state.revision < before.revision) return
    const notice = before && settled ? noticeOf(before, state) : undefined
    this.update({
      state,
      settled: true,
      writable: state.readOnly === null,
      changes: bySeq(state.changes, changes),
      rewordings: new Map(state.changes.flatMap(({ row, seq }) => (row === undefined ? [] : [[row, seq]]))),
      placed: bySeq(state.placed, placed),
      pagers: bySeq(state.pagers, pagers),
      pinned: new Set(state.pinned),
      notice: notice === undefined ? shown : notice,
    })
  }

  private update(part: Partial<Snapshot>): void {
    this.set({ ...this.getSnapshot(), ...part })
  }
}

/** A cell for each session, for what must outlive the components that show it. */
export const cellPerStore = <T>(initial: T) => perOwner<Store, Cell<T>>(() => new Cell(initial))
