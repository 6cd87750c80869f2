/** The lines of the Context tab's three lists, and how they are searched and ordered. */
import type { ContextEntry, ContextView } from '../../api/contract.ts'

export type Removed = ContextView['removed'][number]
export type Operation = ContextView['operations'][number]
export type Message = ContextEntry | Removed
export type Section = 'messages' | 'removed' | 'operations'

export interface Item {
  key: string
  /** Of an operation: the message that it is about, if that is on the visible branch. */
  message?: Message
  operation?: Operation
}

export const isEntry = (message?: Message): message is ContextEntry => message !== undefined && 'tokens' in message

/** A placeholder prompt has the seq of another message. */
export const keyOf = ({ kind, seq }: Message): string => (kind === 'filler' ? `filler${seq}` : String(seq))

export function itemsOf(view: ContextView, section: Section): Item[] {
  if (section !== 'operations') {
    return (section === 'messages' ? view.entries : view.removed).map((message) => ({ key: keyOf(message), message }))
  }
  const messages = new Map([...view.entries, ...view.removed].map((message) => [keyOf(message), message]))
  return view.operations
    .map((operation) => ({ key: operation.id, operation, message: messages.get(String(operation.seq)) }))
    .reverse()
}

export const tokensOf = ({ message }: Item): number => (isEntry(message) ? message.tokens : 0)

export const sum = (entries: ContextEntry[]): number => entries.reduce((total, entry) => total + entry.tokens, 0)

/** All that the model reads of a message as text. */
export function contentOf(message?: Message): string {
  if (!isEntry(message)) return message?.text ?? ''
  const { text, calls, images, reasoning } = message
  return [text, ...calls.map((call) => `${call.name} ${call.arguments}`), ...images.map(({ name }) => name), reasoning]
    .filter(Boolean)
    .join(' · ')
}

const fold = (text: string) => text.normalize('NFKC').replace(/\s+/g, ' ').trim()

const folded = new WeakMap<Message, string>()

/** The text of a message around the first match: before, the match, after. */
export type Excerpt = [string, string, string]

export const PREVIEW_LENGTH = 200
const LEAD = 16

/** Letter case, spacing and full-width forms make no difference. Null for a blank query. */
export function searchFor(query: string): ((message?: Message) => Excerpt | null) | null {
  const wanted = fold(query)
  if (wanted === '') return null
  const pattern = new RegExp(wanted.replace(/[$()*+.?[\\\]^{|}]/g, '\\$&'), 'iu')
  return (message) => {
    if (!message) return null
    const text = folded.get(message) ?? fold(contentOf(message))
    folded.set(message, text)
    const match = pattern.exec(text)
    if (!match) return null
    const end = match.index + match[0].length
    const before = match.index > LEAD ? `…${text.slice(match.index - LEAD, match.index)}` : text.slice(0, match.index)
    return [before, match[0], text.slice(end, end + PREVIEW_LENGTH)]
  }
}

/** The entries from one key to the other, whichever comes first. */
export function between(entries: ContextEntry[], one: string, other: string): ContextEntry[] {
  const ends = [one, other].map((key) => entries.findIndex((entry) => keyOf(entry) === key))
  return ends.includes(-1) ? [] : entries.slice(Math.min(...ends), Math.max(...ends) + 1)
}
