import { plain } from '../input.ts'
import type { Sentences } from '../sentences/index.ts'

export interface Subcommand {
  name: keyof Sentences['help']
  /** The fields that follow it. The last may be `…text`, which takes the rest of the line. `?` marks an optional one. */
  words: readonly string[]
  fixed?: Record<string, unknown>
}

const ALIASES = new Map([
  ['', 'list'],
  ['ls', 'list'],
  ['?', 'list'],
])

/** The roles as the list prints them, and in Chinese. */
const ROLES = new Map([
  ['you', 'user'],
  ['用户', 'user'],
  ['ai', 'assistant'],
  ['助手', 'assistant'],
])

/** One word; a seq in brackets, which may hold spaces; or words in quotes. */
const WORD = /^\s*(?:["“「]([^"”」\n]*)["”」]|([[［【][^\]］】\n]*[\]］】]|\S+))/u

/** What parts the text from the word before it. Indentation after a line break is the text's own. */
const SEPARATOR = /^[^\S\n]*\n?/u

export type Parsed<T> =
  | { kind: 'call'; subcommand: T; input: Record<string, unknown> }
  | { kind: 'misused'; subcommand: T }
  | { kind: 'unknown'; name: string }

export function parseCommand<T extends Subcommand>(line: string, subcommands: readonly T[]): Parsed<T> {
  let rest = line.replace(/\r\n?/g, '\n')
  const nextWord = (): string => {
    const [whole = '', quoted, word = quoted ?? ''] = WORD.exec(rest) ?? []
    rest = rest.slice(whole.length)
    return word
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
  for (const word of subcommand.words) {
    const field = word.replace(/[…?]/g, '')
    const value = word.startsWith('…') ? restOfLine() : nextWord()
    if (value) input[field] = field === 'role' ? (ROLES.get(plain(value)) ?? value) : value
    // Left out, a text that may be empty would silently do what another subcommand does. Any other is refused as blank.
    else if (word === '…text' && input.part !== 'thinking') input.text = ''
    else if (!word.endsWith('?')) return { kind: 'misused', subcommand }
  }
  return rest.trim() === '' ? { kind: 'call', subcommand, input } : { kind: 'misused', subcommand }
}

const SHOWN: Record<string, string> = { role: 'user|assistant', limit: 'n', overwrite: 'path' }

export function usageOf({ name, words }: Subcommand): string {
  const shown = words.map((word) => {
    const field = word.replace(/[…?]/g, '')
    return word.endsWith('?') ? `[${SHOWN[field] ?? field}]` : `<${SHOWN[field] ?? field}>`
  })
  return [name, ...shown].join(' ')
}
