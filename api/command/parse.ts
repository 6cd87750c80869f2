import { type IntentName, plain } from '../input.ts'

type Action = IntentName | 'list' | 'help' | 'doctor'

interface Subcommand {
  action: Action
  /** In order. `text` takes the rest of the line, and `?` marks one that may be left out. */
  words: readonly string[]
  fixed?: Record<string, string>
}

const LIST: Subcommand = { action: 'list', words: ['limit?'] }

const SUBCOMMANDS: ReadonlyMap<string, Subcommand> = new Map<string, Subcommand>([
  ['', LIST],
  ['list', LIST],
  ['ls', LIST],
  ['?', LIST],
  ['edit', { action: 'edit', words: ['seq', 'text'] }],
  ['think', { action: 'edit', words: ['seq', 'text'], fixed: { part: 'thinking' } }],
  ['clear-think', { action: 'edit', words: ['seq'], fixed: { part: 'thinking', text: '' } }],
  ['rewrite', { action: 'edit', words: ['seq', 'role', 'text'], fixed: { part: 'all' } }],
  ['delete', { action: 'delete', words: ['seq'] }],
  ['replace', { action: 'replace', words: ['start', 'end', 'role', 'text'] }],
  ['retract', { action: 'retract', words: ['seq'] }],
  ['rewind', { action: 'mark', words: ['seq'] }],
  ['cancel', { action: 'cancel', words: [] }],
  ['regenerate', { action: 'regenerate', words: ['seq?'] }],
  ['restore', { action: 'restore', words: ['seq'] }],
  ['undo', { action: 'undo', words: [] }],
  ['redo', { action: 'redo', words: [] }],
  ['doctor', { action: 'doctor', words: [] }],
  ['help', { action: 'help', words: [] }],
])

/** The roles as the list prints them, and in Chinese. */
const ROLES = new Map([
  ['you', 'user'],
  ['用户', 'user'],
  ['ai', 'assistant'],
  ['助手', 'assistant'],
])

/** One word, or a seq in brackets, which may hold spaces. */
const WORD = /^\s*([[［【][^\]］】\n]*[\]］】]|\S+)/u

/** What parts the text from the word before it. Indentation after a line break is the text's own. */
const SEPARATOR = /^[^\S\n]*\n?/u

export type Parsed =
  | { kind: 'call'; action: Action; input: Record<string, string> }
  | { kind: 'unknown'; name: string }
  | { kind: 'misused'; name: string }

export function parseCommand(line: string): Parsed {
  let rest = line.replace(/\r\n?/g, '\n')
  const nextWord = (): string => {
    const [whole = '', word = ''] = WORD.exec(rest) ?? []
    rest = rest.slice(whole.length)
    return word
  }
  const name = plain(nextWord())
  const subcommand = SUBCOMMANDS.get(name)
  if (!subcommand) return { kind: 'unknown', name }
  const input = { ...subcommand.fixed }
  for (const word of subcommand.words) {
    if (word === 'text') {
      input.text = rest.replace(SEPARATOR, '').trimEnd()
      rest = ''
      continue
    }
    const value = nextWord()
    if (value) input[word.replace('?', '')] = word === 'role' ? (ROLES.get(plain(value)) ?? value) : value
    else if (!word.endsWith('?')) return { kind: 'misused', name }
  }
  // Left to itself, `think 7` would silently do what `clear-think 7` does.
  const misused = rest.trim() !== '' || (name === 'think' && !input.text)
  return misused ? { kind: 'misused', name } : { kind: 'call', action: subcommand.action, input }
}
