import { plain, spells } from '../input.ts'
import type { Sentences } from '../sentences/index.ts'
import { fieldsOf, isNumbered } from './words.ts'

export interface Subcommand {
  name: keyof Sentences['help']
  /** The fields that follow it. The last may be `…text`, which takes the rest of the line. `?` marks an optional one. */
  words: readonly string[]
  /** The fields that `--keep-later` and `--no-keep-later` set, anywhere before a text. */
  flags?: readonly string[]
  fixed?: Record<string, unknown>
  /** Its words hold a text to look for, so they stay out of the log. */
  seeks?: true
  /** Its text is a few words to look for or to put in their place, and so may stand in quotes. */
  quotes?: true
}

const ALIASES = new Map([
  ['', 'list'],
  ['ls', 'list'],
  ['?', 'list'],
])

/** `--help` alone, or as all that follows a subcommand. */
const ASKS_FOR_HELP = /^\s*(?:(\S+)\s+)?(?:[-–—]{1,2}help|-h)\s*$/i

const REMOVE_WHEN_EMPTY: Subcommand['name'][] = ['think', 'reword', 'note', 'note-at']

/** Some keyboards make one long dash of two. */
const FLAG = /^\s*(?:[-－]{2}|[–—]+)(no-)?(\S+)/iu

/** Quotes of one kind may hold those of another. Input methods also mix the kinds. */
const QUOTED = /^\s*("[^"\n]*"(?!\w)|“[^”\n]*”|「[^」\n]*」|『[^』\n]*』|["“「][^"”」\n]*["”」])/u

/** One word, or a seq in brackets, which may hold spaces. */
const WORD = /^\s*([[［【][^\]］】\n]*[\]］】]|\S+)/u

const PATH_FIELDS = ['overwrite', 'path']

/** A file's name can hold anything, so lists quote it as JSON does. */
const QUOTED_PATH = /^\s*("(?:\\(?:["\\/bfnrt]|u[\da-f]{4})|[^"\\\p{Cc}]|\x7f)*")/u

/** What parts the text from the word before it. Indentation after a line break is the text's own. */
const SEPARATOR = /^[^\S\n]*\n?/u

export type Parsed<T> =
  | { kind: 'call'; subcommand: T; input: Record<string, unknown> }
  | { kind: 'misused'; subcommand: T }
  | { kind: 'late-option'; subcommand: T; option: string }
  | { kind: 'unknown'; name: string }

export function parseCommand<T extends Subcommand>(line: string, subcommands: readonly T[]): Parsed<T> {
  let rest = line.replace(/\r\n?/g, '\n').replace(ASKS_FOR_HELP, 'help $1')
  let wasQuoted = false
  const nextWord = (): string => {
    wasQuoted = QUOTED.test(rest)
    const [whole = '', word = ''] = (wasQuoted ? QUOTED : WORD).exec(rest) ?? []
    rest = rest.slice(whole.length)
    return wasQuoted ? word.slice(1, -1) : word
  }
  const nextPath = (): string => {
    const [whole = '', path] = QUOTED_PATH.exec(rest) ?? []
    rest = rest.slice(whole.length)
    return path === undefined ? nextWord() : JSON.parse(path)
  }
  const restOfLine = (): string => {
    const text = rest.replace(SEPARATOR, '').trimEnd()
    rest = ''
    return text
  }
  const name = plain(nextWord())
  const subcommand = subcommands.find((one) => one.name === (ALIASES.get(name) ?? name))
  if (!subcommand) return { kind: 'unknown', name }
  const input = { ...subcommand.fixed }
  const flagAt = (text: string): { field: string; value: boolean; length: number } | undefined => {
    const [{ length } = '', negated, typed = ''] = FLAG.exec(text) ?? []
    const field = subcommand.flags?.find((flag) => spells(typed, flag))
    return field ? { field, value: !negated, length } : undefined
  }
  const hasMore = (): boolean => {
    for (let flag = flagAt(rest); flag; flag = flagAt(rest)) {
      input[flag.field] = flag.value
      rest = rest.slice(flag.length)
    }
    return rest.trim() !== ''
  }
  for (const word of subcommand.words) {
    const field = word.replace(/[…?]/g, '')
    const next = word.startsWith('…') ? restOfLine : PATH_FIELDS.includes(field) ? nextPath : nextWord
    // A mistyped option is no name of a point.
    if (field === 'target' && hasMore() && FLAG.test(rest)) return { kind: 'misused', subcommand }
    let value = hasMore() ? next() : ''
    // An option at the end of a text may be meant as either.
    const last = value.split(/\s/).at(-1) ?? ''
    if (next === restOfLine && flagAt(last)) return { kind: 'late-option', subcommand, option: last }
    // At the end of the line, a name of several words needs no quotes.
    const takesRest = field === 'target' && word === subcommand.words.at(-1) && !isNumbered(value)
    while (takesRest && hasMore()) value += ` ${nextWord()}`
    // Whoever quotes what to look for quotes what to put there too, and only quotes can say "nothing".
    const isTerm =
      next === restOfLine && subcommand.quotes && (wasQuoted || word === subcommand.words[0] || value.length === 2)
    if (isTerm && QUOTED.exec(value)?.[1] === value) input[field] = value.slice(1, -1)
    else if (value) Object.assign(input, fieldsOf(field, value))
    // Left out, a text that may be empty would silently do what another subcommand does. Any other is refused as blank.
    else if (word === '…text' && !REMOVE_WHEN_EMPTY.includes(subcommand.name)) input.text = ''
    else if (!word.endsWith('?')) return { kind: 'misused', subcommand }
  }
  return hasMore() ? { kind: 'misused', subcommand } : { kind: 'call', subcommand, input }
}

const SHOWN: Record<string, string> = { role: 'user|assistant', limit: 'n', overwrite: 'path', operations: 'json' }

/** The fields that a word of another name gives. */
const WORD_OF: Record<string, string> = { seq: 'target', turnAt: 'target', label: 'target', prompts: 'targets' }

function shown(word: string): string {
  const field = word.replace(/[…?]/g, '')
  return word.endsWith('?') ? `[${SHOWN[field] ?? field}]` : `<${SHOWN[field] ?? field}>`
}

const optionOf = ({ fixed }: Subcommand, flag: string): string =>
  `--${fixed?.[flag] ? 'no-' : ''}${flag.replace(/[A-Z]/g, '-$&').toLowerCase()}`

export function usageOf(subcommand: Subcommand): string {
  const { name, words, flags = [] } = subcommand
  return [name, ...flags.map((flag) => `[${optionOf(subcommand, flag)}]`), ...words.map(shown)].join(' ')
}

/** A field of the request, as the subcommand's usage has it. */
export function typedAs(subcommand: Subcommand, field: string): string | undefined {
  if (subcommand.flags?.includes(field)) return optionOf(subcommand, field)
  const word = subcommand.words.find((one) => [field, WORD_OF[field]].includes(one.replace(/[…?]/g, '')))
  return word && shown(word)
}
