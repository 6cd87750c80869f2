import type { LoggedMessage } from './logged.ts'

/** The standing note. It is in no branch and on no surface, so every request has it and no summary does. */
export interface Note {
  readonly text: string
  /** It is sent before the prompt that is this far from the end. */
  readonly depth: number
  /** What is sent. It has the seq of the record that wrote the text. */
  readonly logged: LoggedMessage
}

const sameNote = (a: Note | null | undefined, b: Note | null | undefined): boolean =>
  a?.text === b?.text && a?.depth === b?.depth

/** The note that stands, and those that stood. */
export class Notes {
  readonly #history: { seq: number; note: Note | null }[] = []

  get current(): Note | null {
    return this.#history.at(-1)?.note ?? null
  }

  get everSet(): boolean {
    return this.#history.length > 0
  }

  /** Returns the one that stood before. */
  set(seq: number, note: Note | null): Note | null {
    const before = this.current
    if (note !== before) this.#history.push({ seq, note })
    return before
  }

  /** Whether a reply was asked for with just this note. A step builds its request again on each retry. */
  wasSentFor({ from, seq }: LoggedMessage, note: Note | null): boolean {
    const last = this.#history.findLast((entry) => entry.seq < seq)
    return last ? last.seq < from && sameNote(last.note, note) : note === null
  }
}
