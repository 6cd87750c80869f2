/**
 * Finds a passage in a message's Markdown. People select and copy what is shown, which lacks the marks, so a passage
 * that does not stand in the text as it is gets looked for without marks and spacing.
 */

import type { Span } from '../log/needle.ts'
import { between, must, text } from './fields.ts'
import { type Refusal, refuse } from './refusal.ts'

const LONGEST = 20_000
const LENGTH = must('length', 1, LONGEST)

export const passageFields = {
  passage: text.max(LONGEST, LENGTH).refine((passage) => passage.trim() !== '', must('not-blank')),
  /** Counted from 1. */
  occurrence: between(1).optional(),
}

export interface WantedPassage {
  passage: string
  occurrence?: number | undefined
  /** What is shown in front of it, which tells a selection from its repeats. */
  before?: string | undefined
}

export function findPassage(
  source: string,
  { passage, occurrence, before }: WantedPassage,
  seq: number,
): Span | Refusal {
  const exact = spansOf(source, passage)
  const shown = before !== undefined || exact.length === 0 ? shownSpans(source, passage, before) : []
  const spans = shown.length > 0 ? shown : exact
  if (spans.length > 1 && occurrence === undefined && before === undefined)
    return refuse('passage-repeats', seq, spans.length)
  return spans[(occurrence ?? 1) - 1] ?? refuse('no-such-passage', seq, spans.length)
}

export function nameOfSpan(source: string, [start, end]: Span): { passage: string; occurrence: number } {
  const passage = source.slice(start, end)
  return { passage, occurrence: spansOf(source, passage).findIndex(([at]) => at === start) + 1 }
}

function spansOf(text: string, part: string): Span[] {
  const spans: Span[] = []
  for (let at = part ? text.indexOf(part) : -1; at >= 0; at = text.indexOf(part, at + 1))
    spans.push([at, at + part.length])
  return spans
}

/** A fence, a rule, the start of a list item, a link's address, a footnote, an entity, and each character that may be a mark. */
const UNSHOWN =
  /^[ \t>]*(?:(?:`{3,}|~{3,})[^`\n]*|[-=|:][-=|: ]{2,})\r?$|^[ \t>]*(?:[-+*]|\d+[.)]) (?:\[[ x]\] )?|\]\((?:[^()\n]|\([^()\n]*\)){0,2000}\)|\[\^[^\]\s]{1,50}\]:?|(?<=&)amp;|&(?:lt|gt|nbsp);|\\[()]|[\s*_~`$\\<>#|[\]]/gm

/** The characters that are shown for sure, and where each stands. */
function shownOf(text: string): { letters: string; places: number[] } {
  const blanked = text.replace(UNSHOWN, (marks) => ' '.repeat(marks.length))
  return { letters: blanked.replaceAll(' ', ''), places: Array.from(blanked.matchAll(/[^ ]/g), ({ index }) => index) }
}

/** With `before`, only the one that has most of that in front of it. */
function shownSpans(source: string, passage: string, before: string | undefined): Span[] {
  const { letters, places } = shownOf(source)
  // What looks like the start of a list item, as "1990. " does, may stand in the middle of a line.
  const readings = [shownOf(`.${passage}`).letters.slice(1), shownOf(passage).letters]
  let found = readings.map((reading) => spansOf(letters, reading)).find((spans) => spans.length > 0) ?? []
  if (before !== undefined && found.length > 0) {
    const lead = shownOf(before.slice(-LONGEST)).letters
    function fit([at]: Span): number {
      let length = 0
      while (length < lead.length && letters[at - length - 1] === lead[lead.length - length - 1]) length++
      return length
    }
    found = [found.reduce((best, span) => (fit(span) > fit(best) ? span : best))]
  }
  const pairs = pairsIn(source)
  return found.map(([from, to]) =>
    balanced(withEdges(source, [places[from] ?? 0, (places[to - 1] ?? 0) + 1], passage), pairs),
  )
}

/** In code, the characters of marks are shown, and may be the first or the last of a passage. */
function withEdges(source: string, [start, end]: Span, passage: string): Span {
  const [lead = '', trail = ''] = [/^[*_~$\\<>#|[\]]+/, /[*_~$\\<>#|[\]]{1,20}$/].map(
    (edge) => edge.exec(passage.trim())?.[0],
  )
  return [
    source.endsWith(lead, start) ? start - lead.length : start,
    source.startsWith(trail, end) ? end + trail.length : end,
  ]
}

/** Marks that come in pairs, each kind by itself since they nest: code, a formula, a link, and emphasis. */
const PAIRS = [
  /(?<!`)(`{1,2})[^`\n]{1,500}\1(?!`)/g,
  /\$\$[^$]{1,2000}\$\$|\$(?!\s)[^$\n]{1,500}(?<!\s)\$(?!\d)|\\\(.{1,500}?\\\)|\\\[[\s\S]{1,2000}?\\\]/g,
  /!?\[[^[\]\n]{0,500}\]\((?:[^()\n]|\([^()\n]*\)){0,2000}\)/g,
  /(\*{2,3}|__|~~)(?=\S)[^\n]{1,2000}?(?<=\S)\1/g,
  /(?<![*\\])\*(?![\s*])[^\n]{1,2000}?(?<![\s*])\*(?!\*)|(?<![\w\\])_(?![\s_])[^_\n]{1,2000}(?<!\s)_(?!\w)/g,
]

const pairsIn = (source: string): Span[] =>
  PAIRS.flatMap((pair) =>
    Array.from(source.matchAll(pair), ({ index, 0: marked }): Span => [index, index + marked.length]),
  )

/** A span that holds one mark of a pair takes in the other, or its replacement would leave that one dangling. */
function balanced([start, end]: Span, pairs: readonly Span[]): Span {
  const crossed = pairs.find(
    ([from, to]) => (from < start && start < to && to < end) || (start < from && from < end && end < to),
  )
  return crossed ? balanced([Math.min(start, crossed[0]), Math.max(end, crossed[1])], pairs) : [start, end]
}
