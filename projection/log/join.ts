/**
 * Joins a reply and what the model wrote to continue it. The model is asked to repeat the reply's last words, so the
 * join is where the end of the old text and the start of the new one overlap. Models also repeat more than that, or put
 * something in front, or repeat nothing; where it is unclear which, doubling is better than loss.
 *
 * A join is worked out whenever a log is read. To change these rules, add a new kind of join to the record.
 */
import { closes, fenceOf, fencesIn, openFence } from './fences.ts'
import { gapBetween } from './gap.ts'

/** A shorter overlap may be chance, as `}` after `}` is. It is measured by `weightOf`. */
export const LEAST_OVERLAP = 10

/** From this many characters on, an answer that opens as the reply does has started again. */
const RESTART = 200
const LONGEST_LAST_WORDS = 400

/** Characters other than spaces. One of Chinese, Japanese or Korean says as much as three letters. */
export const weightOf = (text: string): number =>
  text.replace(/\s/g, '').replace(/[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}]/gu, '123').length

export function sharedStart(one: string, other: string): number {
  let length = 0
  while (length < one.length && one[length] === other[length]) length++
  return length
}

/** What the model is asked to repeat: a few whole words that stand nowhere else in the reply. */
export function lastWords(reply: string): string {
  const text = reply.trimEnd()
  const end = [...text.slice(-LONGEST_LAST_WORDS)].slice(text.length > LONGEST_LAST_WORDS ? 1 : 0).join('')
  const starts = [...end.matchAll(/(?<=^|[\s，。！？；：、])\S/gu)].map(({ index }) => end.slice(index))
  const isEnough = (words: string): boolean =>
    weightOf(words) >= 2 * LEAST_OVERLAP && text.indexOf(words) === text.length - words.length
  return starts.findLast(isEnough) ?? end.trimStart()
}

export function joinExactly(old: string, more: string): string {
  const text = old.trimEnd()
  if (!text) return more
  for (const { answer, quoted } of openings(more)) {
    const overlap = overlapOf(text, answer)
    const isWholeReply = overlap === text.trimStart().length && /[\p{L}\p{N}]/u.test(text)
    if (!isWholeReply && weightOf(answer.slice(0, overlap)) < LEAST_OVERLAP) continue
    const rest = answer.slice(overlap)
    return goOn(old, quoted ? rest.replace(/^["”」]/, '') : rest)
  }
  const unfenced = withoutRepeatedFence(old, more)
  return restarted(old, more.trimStart()) ?? old + gapBetween(old, unfenced) + unfenced
}

/** The join of records of formats 1 and 2, whose model was asked to repeat nothing. */
export function joinAsReleased(old: string, more: string): string {
  return old + (/\p{L}[.!?,;:]["'”’]?$/u.test(old) && /^["'“‘]?\p{Lu}/u.test(more) ? ' ' : '') + more
}

/** A join by positions: how much of the old text stays, what is put between, and how much of the new one is left out. */
export type Seam = readonly [kept: number, gap: string, skipped: number]

export const joinAt = (old: string, more: string, [kept, gap, skipped]: Seam): string =>
  old.slice(0, kept) + gap + more.slice(skipped)

const PREFACE =
  /^(?=.{0,120}(continu|rest of|left off|sure\b|certainly|of course|apolog|sorry|继续|续写|好的|抱歉)).{0,120}?([:：]\s+|：|[.!。！]\n\n)/i

const QUOTE = /^["“「]/

/** What models put before the words that they repeat, in the order in which it comes. */
const LEAD_INS = [PREFACE, /^(`{3,}|~{3,})[^`\n]*\n/, QUOTE, /^\[?(\.{3,}|…+)\]?/]

/** The answer, and then the answer without each of its lead-ins in turn. `quoted`: one of those was a quotation mark. */
function openings(more: string): { answer: string; quoted: boolean }[] {
  let last = { answer: more.trimStart(), quoted: false }
  const all = [last]
  for (const leadIn of LEAD_INS) {
    if (!leadIn.test(last.answer)) continue
    last = { answer: last.answer.replace(leadIn, '').trimStart(), quoted: last.quoted || leadIn === QUOTE }
    all.push(last)
  }
  return all
}

/** A model that quotes may capitalise the first word and straighten quotation marks. The length stays the same. */
const plain = (text: string): string =>
  text
    .replace(/[A-Z]/g, (letter) => letter.toLowerCase())
    .replace(/[“”]/g, '"')
    .replace(/[‘’]/g, "'")

/** The length of the longest end of `text` that `answer` starts with, in linear time (Knuth, Morris and Pratt). */
function overlapOf(text: string, answer: string): number {
  const most = Math.min(text.length, answer.length)
  const both = plain(answer.slice(0, most) + text.slice(text.length - most))
  const borders = new Uint32Array(both.length)
  for (let at = 1; at < both.length; at++) {
    let length = at === most ? 0 : (borders[at - 1] ?? 0)
    while (length > 0 && both[at] !== both[length]) length = borders[length - 1] ?? 0
    borders[at] = both[at] === both[length] ? length + 1 : 0
  }
  return borders.at(-1) ?? 0
}

/** `rest` follows the repeated words, and so has its own version of the spaces on which the reply ended. */
function goOn(old: string, rest: string): string {
  const text = old.trimEnd()
  const [had, has] = [old.slice(text.length), rest.slice(0, rest.length - rest.trimStart().length)]
  const keepsSpacing = has.startsWith(had) || (has.includes('\n') && rest.trim() !== '')
  return keepsSpacing ? text + rest : old + rest.trimStart()
}

/** For an answer that starts from the top, and stops or takes other words before the end of the reply. */
function restarted(old: string, answer: string): string | undefined {
  const text = old.trim()
  const same = sharedStart(text, answer)
  if (same < Math.min(RESTART, text.length / 2) || weightOf(text.slice(0, same)) < 2 * LEAST_OVERLAP) return undefined
  if (same >= answer.trimEnd().length) return old
  const words = lastWords(old)
  const found = answer.indexOf(words)
  if (found >= 0) return goOn(old, answer.slice(found + words.length))
  const sentences = [...answer.slice(0, same).matchAll(/\n|[.!?] |[。！？]/g)]
  const last = sentences.at(-1)
  const rest = answer.slice(last ? last.index + last[0].length : 0)
  return `${old.trimEnd()}${openFence(old) ? '\n' : '\n\n'}${rest}`
}

/** A fence at the start of the answer either closes the block in which the reply ends, or opens it a second time. */
function withoutRepeatedFence(old: string, more: string): string {
  const open = openFence(old)
  const lastLine = old.slice(old.lastIndexOf('\n') + 1).trimStart()
  const repeatsLine = fenceOf(lastLine) && more.startsWith(lastLine) && (open || fencesIn(more).length % 2 === 1)
  if (repeatsLine) return more.slice(lastLine.length)
  const [line = '', ...rest] = more.trimStart().split('\n')
  const fence = fenceOf(line)
  if (!open || !fence?.marker.startsWith(open.marker)) return more
  const later = fencesIn(rest.join('\n'))
  const isClosedLater = later.length % 2 === 1 && later[0] !== undefined && closes(later[0], fence)
  return fence.info || isClosedLater ? rest.join('\n') : more
}
