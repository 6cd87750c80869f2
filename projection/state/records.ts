import type { Author, SkipReason } from '../log/record.ts'

/** An operation that the fold has applied. The fields of `operation` are those of its declaration's record. */
export interface AppliedRecord {
  readonly id: string
  readonly seq: number
  readonly time: number
  readonly operation: { readonly op: string; readonly target?: string | null | undefined }
  readonly author: Author
  /** The hash of the manifest of a restore of files that went with it. */
  readonly files?: string | undefined
}

/** What became of each record of the log. */
export class Records {
  readonly #applied: AppliedRecord[] = []
  readonly applied: readonly AppliedRecord[] = this.#applied
  readonly #skipped: { seq: number; reason: SkipReason }[] = []
  readonly skipped: readonly { seq: number; reason: SkipReason }[] = this.#skipped
  readonly #void = new Set<string>()
  readonly voided: ReadonlySet<string> = this.#void
  /** Whether a record was applied that turned out void, so that the log has to be folded anew. */
  outdated = false

  /** `voided` are the records that a later one of this log calls void. */
  constructor(voided: Iterable<string>) {
    for (const id of voided) this.#void.add(id)
  }

  add(record: AppliedRecord): void {
    this.#applied.push(record)
  }

  skip(seq: number, reason: SkipReason): void {
    this.#skipped.push({ seq, reason })
  }

  void(id: string): void {
    this.outdated ||= !this.#void.has(id)
    this.#void.add(id)
  }
}
