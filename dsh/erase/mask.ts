import {
  formsOf,
  isJson,
  mapLiterals,
  Needle,
  type Pieces,
  type Span,
  spansInJson,
  splice,
} from '../../projection/index.ts'

export interface Sought {
  find: string
  matchCase?: boolean | undefined
}

/**
 * A letter, because every sign means something to Markdown or to a shell, and a wider one could take a file's name past
 * the bytes that DSH allows it.
 */
export const MASK = 'X'

/** No shorter start of the text is masked in an excerpt. */
const MIN_LENGTH = 4

/** DSH's `read` tool numbers the lines of a file. */
const NUMBERED_BREAK = '(?:\\r\\n?|\\n)(?: *\\d+: )?'

const cover = ([start, end]: Span): string => MASK.repeat(end - start)

/** In order, and one span for those that overlap. */
function united(spans: readonly Span[]): Span[] {
  const all: [number, number][] = []
  for (const [start, end] of spans.toSorted(([a], [b]) => a - b)) {
    const last = all.at(-1)
    if (last && start < last[1]) last[1] = Math.max(last[1], end)
    else all.push([start, end])
  }
  return all
}

/** Covers one text at equal length, and counts how often it did. */
export class Mask {
  readonly needle: Needle
  #count = 0
  readonly #fold: (text: string) => string
  /** As a title or an excerpt would have it: on one line. */
  readonly #inLine: string

  constructor(
    private readonly sought: Sought,
    private readonly pieces?: Pieces,
  ) {
    const { find, matchCase } = sought
    // Results and DSH's own requests quote text as JSON.
    const quoted = ['\n', '\r\n'].map((end) => JSON.stringify(find.replace(/\r\n?|\n/g, end)).slice(1, -1))
    const forms = [...formsOf(find, NUMBERED_BREAK), ...quoted.flatMap((form) => formsOf(form))]
    this.needle = new Needle(forms, { matchCase, cut: find })
    this.#fold = matchCase ? (text) => text : (text) => text.toLowerCase()
    this.#inLine = this.#fold(find.replace(/\s+/g, ' '))
  }

  get count(): number {
    return this.#count
  }

  /** One that covers `pieces` too, and counts for itself. */
  with(pieces: Pieces): Mask {
    return pieces.size > 0 ? new Mask(this.sought, pieces) : this
  }

  text(text: string): string {
    return splice(text, this.#counted(text, this.needle.spansIn(text)), cover)
  }

  /** The start of what is sought, if `text` was cut off inside that. */
  spansBeforeCut(text: string): Span[] {
    const { length } = text.trimEnd()
    return this.needle.spansIn(`${text.trimEnd()}[...]`).filter(([, end]) => end === length)
  }

  /** JSON text stays valid: a number becomes a string. */
  json(json: string): string {
    const spans = this.#counted(json, spansInJson(json, this.needle))
    if (spans.length === 0 || !isJson(json)) return splice(json, spans, cover)
    return mapLiterals(json, spans, (literal, own) =>
      literal.startsWith('"') ? splice(literal, own, cover) : `"${MASK.repeat(literal.length - 2)}"`,
    )
  }

  /** For a title or another excerpt, which is on one line and may have been cut in the middle of the text. */
  excerpt(excerpt: string): string {
    const spans: Span[] = []
    for (let at = 0; at <= excerpt.length - MIN_LENGTH; at++) {
      const length = this.#sharedAt(excerpt, at)
      const isCut = /^(…|\.\.\.|$)/.test(excerpt.slice(at + length, at + length + 3))
      if (length < MIN_LENGTH || !(isCut || length === this.#inLine.length)) continue
      spans.push([at, at + length])
      at += length - 1
    }
    return splice(excerpt, spans, cover)
  }

  title(title: string): string {
    return this.excerpt(this.text(title))
  }

  /** Whether `text` could hold an excerpt of what is sought. */
  mayBeIn(text: string): boolean {
    const folded = this.#fold(text)
    return [this.#inLine.slice(0, MIN_LENGTH), this.#inLine.slice(-MIN_LENGTH)].some((end) => folded.includes(end))
  }

  #sharedAt(text: string, at: number): number {
    let length = 0
    while (at + length < text.length && this.#fold(text.charAt(at + length)) === this.#inLine[length]) length++
    return length
  }

  /** With the pieces in `text`, and without what is masked already. */
  #counted(text: string, whole: Span[]): Span[] {
    const pieces = this.pieces?.get(text)
    const spans = pieces ? united([...whole, ...pieces]) : whole
    const open = spans.filter((span) => text.slice(...span) !== cover(span))
    this.#count += open.length
    return open
  }
}
