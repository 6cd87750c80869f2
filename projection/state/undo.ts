import { Batched } from './batched.ts'
import type { Change } from './change.ts'
import type { AppliedRecord } from './records.ts'

/** An operation, and the change that takes it back or repeats it. */
export class UndoStep {
  readonly of: AppliedRecord
  readonly change: Change
  /** The seq of the record that put it on its stack, and the revision that this led to. */
  readonly seq: number
  readonly revision: number
  readonly #restores: string[]
  /** The restores that `by` was told to leave as they are. They are due again once this step has been turned over. */
  readonly #spared: readonly string[]

  /** `by` puts it on its stack. An undo or a redo does so by turning over another step. */
  constructor(of: AppliedRecord, change: Change, by: AppliedRecord, revision: number, turned?: UndoStep) {
    this.of = of
    this.change = change
    this.seq = by.seq
    this.revision = revision
    this.#restores = by.files ? [by.files] : turned ? [...turned.#spared] : []
    this.#spared = by.files ? [] : (turned?.restores ?? [])
  }

  /** The manifests of the restores of files that are reversed with it, newest first. */
  get restores(): readonly string[] {
    return this.#restores
  }

  /** Whether files that belonged with it were left where they were. */
  get hasSparedFiles(): boolean {
    return this.#spared.length > 0
  }

  get isRun(): boolean {
    const { operation } = this.of
    return operation.op === 'replay' || 'tries' in operation || 'replays' in operation
  }

  /** A run is one step, with the restores of all its attempts. */
  addRestore({ files }: AppliedRecord): void {
    if (files) this.#restores.unshift(files)
  }
}

export class UndoStack {
  readonly #stacks = new Batched<{ done: UndoStep[]; undone: UndoStep[] }>({ done: [], undone: [] })
  #pushed: AppliedRecord[] = []
  /** What there was to redo until the newest step came. */
  #forgotten: { by: UndoStep; undone: UndoStep[] } | undefined

  /** Oldest first. */
  get steps(): readonly UndoStep[] {
    return this.#stacks.value.done
  }

  /** What Undo takes back. */
  get last(): UndoStep | undefined {
    return this.steps.at(-1)
  }

  /** What Redo repeats. */
  get next(): UndoStep | undefined {
    return this.#stacks.value.undone.at(-1)
  }

  stepOf(id: string | undefined): UndoStep | undefined {
    return this.steps.findLast(({ of }) => of.id === id)
  }

  push(step: UndoStep): void {
    this.#stacks.draft().done.push(step)
    this.#pushed.push(step.of)
    const undone = [...this.#stacks.value.undone]
    this.forgetRedo()
    this.#forgotten = { by: step, undone }
  }

  /** The operations that were a step and no longer are. */
  takenBack(): Set<AppliedRecord> {
    const standing = new Set(this.steps.map(({ of }) => of))
    return new Set(this.#pushed.filter((applied) => !standing.has(applied)))
  }

  /** Takes an operation off the stack, wherever it stands. */
  withdraw(id: string): UndoStep | undefined {
    const at = this.steps.findLastIndex((step) => step.of.id === id)
    return at < 0 ? undefined : this.#stacks.draft().done.splice(at, 1)[0]
  }

  /** The attempt at `seq` came to nothing, so the stacks are as if it had not been made. */
  giveUp(seq: number): void {
    const step = this.steps.findLast((one) => one.seq === seq)
    if (!step) return
    this.withdraw(step.of.id)
    if (this.#forgotten?.by === step && !this.next) this.#stacks.draft().undone = this.#forgotten.undone
  }

  offerRedo(step: UndoStep): void {
    this.#stacks.draft().undone.push(step)
  }

  redone(step: UndoStep): void {
    const { done, undone } = this.#stacks.draft()
    undone.pop()
    done.push(step)
  }

  forgetRedo(): void {
    this.#forgotten = undefined
    if (this.next) this.#stacks.draft().undone = []
  }

  clear(): void {
    this.#stacks.draft().done = []
    this.#pushed = []
    this.forgetRedo()
  }

  commit(): void {
    this.#stacks.commit()
  }
}
