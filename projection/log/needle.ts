/** A text to look for, as people type it: any kind of line break matches, and an accent composed or not. */

import { piecesAtCuts } from './cuts.ts'

/** In UTF-16 units. */
export type Span = readonly [start: number, end: number]

export interface Matching {
  matchCase?: boolean | undefined
  wholeWord?: boolean | undefined
}

/** V8 overflows its stack on a pattern of some thousand atoms, so a longer one is matched piece by piece. */
const PIECE = 500

const LINE_BREAK = '(?:\\r\\n?|\\n)'
const LETTER = /[\p{L}\p{N}\p{M}_]/u
/** Scripts that put no space after a word. */
const UNSPACED = /[\p{scx=Han}\p{scx=Hira}\p{scx=Kana}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}]/u
/** Korean joins particles to a word, so each syllable may end one. */
const HANGUL = /\p{scx=Hang}/u
/** How much text on each side the dictionary is given to find the words in. */
const CONTEXT = 24

let dictionary: Intl.Segmenter | undefined

function isInsideWord(text: string, at: number): boolean {
  const sides = [[...text.slice(Math.max(0, at - 2), at)].at(-1) ?? '', [...text.slice(at, at + 2)][0] ?? '']
  if (!sides.every((side) => LETTER.test(side) && !HANGUL.test(side))) return false
  const unspaced = sides.filter((side) => UNSPACED.test(side)).length
  if (unspaced < 2) return unspaced === 0
  const from = Math.max(0, at - CONTEXT)
  dictionary ??= new Intl.Segmenter('zh', { granularity: 'word' })
  return dictionary.segment(text.slice(from, at + CONTEXT)).containing(at - from)?.index !== at - from
}

function piecesOf(atoms: readonly string[], flags: string): RegExp[] {
  const size = Math.ceil(atoms.length / Math.ceil(atoms.length / PIECE))
  const pieces: RegExp[] = []
  for (let at = 0; at < atoms.length; at += size) {
    pieces.push(new RegExp(atoms.slice(at, at + size).join(''), flags + (at === 0 ? 'g' : 'y')))
  }
  return pieces
}

/** Where the match ends, if `pieces` follow each other from `at` on. */
function endOf(pieces: readonly RegExp[], text: string, at: number): number | undefined {
  let end = at
  for (const piece of pieces) {
    piece.lastIndex = end
    if (!piece.test(text)) return undefined
    end = piece.lastIndex
  }
  return end
}

interface Options extends Matching {
  /** The text itself, to find the pieces of it that DSH has left where it cut a result. */
  cut?: string
}

/** In order. Of two that start together, the longer stays. */
export function withoutOverlaps(spans: readonly Span[]): Span[] {
  let reached = 0
  return spans
    .toSorted((a, b) => a[0] - b[0] || b[1] - a[1])
    .filter(([start, end]) => {
      if (start < reached) return false
      reached = end
      return true
    })
}

export class Needle {
  readonly #forms: RegExp[][]
  readonly #options: Options

  /** Each of `forms` is one way to spell the text, as the patterns of its characters. */
  constructor(forms: readonly (readonly string[])[], options: Options = {}) {
    const distinct = new Map(forms.map((atoms) => [atoms.join(''), atoms]))
    this.#forms = [...distinct.values()].map((atoms) => piecesOf(atoms, options.matchCase ? 'u' : 'iu'))
    this.#options = options
  }

  /** One pattern, for code that takes no needle. Of a long text it matches each piece alone too. */
  get pattern(): RegExp {
    const pieces = this.#forms.flat()
    return new RegExp(pieces.map(({ source }) => source).join('|'), pieces[0]?.flags)
  }

  /** In order, and without overlaps. */
  spansIn(text: string): Span[] {
    const { cut = '', matchCase, wholeWord } = this.#options
    const whole = this.#forms.flatMap((form) => this.#spansOf(form, text))
    const isApart = ([from, to]: Span): boolean => whole.every(([start, end]) => to <= start || end <= from)
    const pieces = wholeWord ? [] : piecesAtCuts(text, cut, matchCase).filter(isApart)
    return this.#forms.length === 1 && pieces.length === 0 ? whole : withoutOverlaps([...whole, ...pieces])
  }

  #spansOf([first, ...rest]: readonly RegExp[], text: string): Span[] {
    const spans: Span[] = []
    if (!first) return spans
    first.lastIndex = 0
    for (let match = first.exec(text); match; match = first.exec(text)) {
      const start = match.index
      const end = endOf(rest, text, first.lastIndex)
      const holds =
        end !== undefined && !(this.#options.wholeWord && (isInsideWord(text, start) || isInsideWord(text, end)))
      if (holds) spans.push([start, end])
      first.lastIndex = holds ? end : start + ((text.codePointAt(start) ?? 0) > 0xffff ? 2 : 1)
    }
    return spans
  }
}

/** The spellings of `find` that read the same, for a needle. */
export const formsOf = (find: string, lineBreak: string = LINE_BREAK): string[][] =>
  [find, find.normalize('NFC'), find.normalize('NFD')].map((form) =>
    Array.from(form.replace(/\r\n?/g, '\n'), (character) =>
      character === '\n' ? lineBreak : character.replace(/[\\^$.*+?()[\]{}|/]/, '\\$&'),
    ),
  )

export const exactNeedle = (find: string, matching?: Matching): Needle =>
  new Needle(formsOf(find), { ...matching, cut: find })

/** From an ASCII character to its full-width form. */
const WIDE = 0xfee0

function eitherWidth(character: string): string {
  const code = character.codePointAt(0) as number
  const narrow = code > 0xff00 && code < 0xff5f ? code - WIDE : code
  const forms = narrow > 0x20 && narrow < 0x7f ? [narrow, narrow + WIDE] : [code]
  return `[${forms.map((form) => `\\u{${form.toString(16)}}`).join('')}]`
}

/** For a search box: letter case, spacing and full-width forms make no difference either. */
export function looseNeedle(find: string): Needle {
  const words = find.trim().replace(/\s+/g, ' ')
  const atomOf = (character: string): string => (words && character === ' ' ? '\\s+' : eitherWidth(character))
  return new Needle(['NFC', 'NFD'].map((form) => Array.from((words || find).normalize(form), atomOf)))
}

/** `text` with each of `spans` replaced by what `fill` makes of it. */
export function splice(text: string, spans: readonly Span[], fill: (span: Span) => string): string {
  let spliced = ''
  let at = 0
  for (const span of spans) {
    spliced += text.slice(at, span[0]) + fill(span)
    at = span[1]
  }
  return spliced + text.slice(at)
}
