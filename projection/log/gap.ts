/**
 * What stands between two parts of a reply when the second repeats nothing of the first. Models and providers trim the
 * start of an answer, so a missing space or line break cannot be told from one that never was. These rules guess, each
 * towards the lesser harm: in prose a space too many, in code and addresses none.
 */
import { fenceOf, openFence } from './fences.ts'

/** Scripts that put no space between words, and their punctuation. */
const UNSPACED = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}\u3000-\u303f\u30fc\uff00-\uffef]/u
const WORD = /[\p{L}\p{M}\p{N}_]+/gu
const ADDRESS = /:\/\/|^\W*www\.|\w@|^\W?[.~]{0,2}\/\w|\w[/\\][\w.-]+[/\\.]/
const CODE_LINE = /:=|=>|[\w\])] [-+*/!=]?= |\w\(["'\w]*[.(]|[{}]/
const KEYWORD =
  /^(async|await|case|class|const|def|else|export|extends|from|func|function|if|import|in|let|new|of|range|return|throw|type|var|while|yield)$/
const ENDING = /^(s|es|ed|ing|ings|ly|er|ers|est|ness|ment|ments|tion|tions|sion|ous|ful|ive|ity|ize|ise|ally|ies)$/
const LIST_ITEM = /^\s*([-*+]|\d+[.)]) /

/** Only so much of each part is looked at, but for fences. */
const NEAR = 4000

export function gapBetween(old: string, more: string): string {
  if (/\s/.test(old.at(-1) ?? ' ') || /^\s|^$/.test(more)) return ''
  const [before, after] = [old.slice(-NEAR), more.slice(0, NEAR)]
  const [line = '', next = ''] = [before.split('\n').at(-1), after.split('\n')[0]]
  const inBlock = openFence(old) !== undefined
  if (fenceOf(line)) return afterFence(inBlock, next)
  if (fenceOf(next)) return inBlock ? '\n' : '\n\n'
  const words = wordsAtCut(before, after)
  if (inBlock || isOpen(line, '`') || CODE_LINE.test(line.replace(/`[^`]*`/g, ''))) return inCode(line, next, words)
  return betweenBlocks(line, next) ?? inProse(line, next, words)
}

/** A fence has its line to itself, but the cut may be inside its marker or its language. */
function afterFence(opened: boolean, next: string): string {
  if (!opened) return '\n\n'
  return /^`*[a-z]*$/.test(next) ? '' : '\n'
}

interface Cut {
  left: string
  right: string
  /** Whether a word stands anywhere else in the reply. */
  isKnown(word: string): boolean
}

/** Undefined unless the cut has a letter or a digit on both sides. */
function wordsAtCut(before: string, after: string): Cut | undefined {
  const [earlier, later] = [before.match(WORD) ?? [], after.match(WORD) ?? []]
  const [left, right] = [earlier.at(-1), later[0]]
  if (!left || !right || !before.endsWith(left) || !after.startsWith(right)) return undefined
  const known = new Set([...earlier.slice(0, -1), ...later.slice(1)].map((word) => word.toLowerCase()))
  return { left, right, isKnown: (word) => known.has(word.toLowerCase()) }
}

function inCode(line: string, next: string, cut: Cut | undefined): string {
  if (isOpen(line, '"') || isOpen(line, "'") || isOpen(line, '`')) return ''
  if (!cut) return /[;{}]$/.test(line) && /^\p{L}/u.test(next) ? '\n' : ''
  const { left, right, isKnown } = cut
  if (isKnown(left + right)) return ''
  return KEYWORD.test(left) || KEYWORD.test(right) || (isKnown(left) && isKnown(right)) ? ' ' : ''
}

function betweenBlocks(line: string, next: string): string | undefined {
  if (/^#{1,6} /.test(next)) return '\n\n'
  if (LIST_ITEM.test(next) && (LIST_ITEM.test(line) || /[:：]$/.test(line))) return '\n'
  return line.endsWith('|') && next.startsWith('|') ? '\n' : undefined
}

function inProse(line: string, next: string, cut: Cut | undefined): string {
  const [last = '', first = ''] = [[...line].at(-1), [...next][0]]
  if (UNSPACED.test(last) || UNSPACED.test(first) || ADDRESS.test(line.split(/\s/).at(-1) ?? '')) return ''
  if (cut) return isOneWord(cut) ? '' : ' '
  const opens = /[([“‘/—–-]/.test(last) || /\p{L}['’]$/u.test(line) || endsOnOpeningMark(line)
  const closes = /[.,;:!?)\]”’'…%/—–-]/.test(first) || startsOnClosingMark(line, next)
  // As in "3.14", "10:30" and "config.json"
  const isInsideName = (/\d[.,:]$/.test(line) && /\d/.test(first)) || (/\w\.$/.test(line) && /\p{Ll}/u.test(first))
  const isChinese = UNSPACED.test(line.slice(-2)) || UNSPACED.test(next.slice(0, 2))
  return opens || closes || isInsideName || isChinese ? '' : ' '
}

/** A reply is cut between two tokens, and most of those are whole words. */
const isOneWord = ({ left, right, isKnown }: Cut): boolean =>
  (/\d$/.test(left) && /^\d/.test(right)) ||
  ENDING.test(right) ||
  (isKnown(left + right) && !(isKnown(left) && isKnown(right)))

/** The marks that open and close with the same characters. */
const TOGGLES = ['"', '**', '`']

const isOpen = (line: string, mark: string): boolean => line.split(mark).length % 2 === 0

const endsOnOpeningMark = (line: string): boolean => TOGGLES.some((mark) => line.endsWith(mark) && isOpen(line, mark))

const startsOnClosingMark = (line: string, next: string): boolean =>
  TOGGLES.some((mark) => next.startsWith(mark) && isOpen(line, mark))
