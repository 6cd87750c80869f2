/** The rows of the Context tab's three lists, and which of them make a range. */
import type { ContextEntry, ContextView } from '../../api/contract.ts'

export type Removed = ContextView['removed'][number]
export type Operation = ContextView['operations'][number]
/** A message of the next request, or one that was taken out of it. */
export type Listed = ContextEntry | Removed
export type Section = 'messages' | 'removed' | 'operations'

export interface ListRow {
  key: string
  /** Of an operation: the message that it is about, if that is on the visible branch. */
  message?: Listed
  operation?: Operation
}

export const isSent = (message?: Listed): message is ContextEntry => message !== undefined && 'tokens' in message

/** A placeholder prompt has the seq of another message. */
export const keyOf = ({ kind, seq }: Listed): string => (kind === 'filler' ? `filler${seq}` : String(seq))

export function rowsOf(view: ContextView, section: Section): ListRow[] {
  if (section !== 'operations') {
    return (section === 'messages' ? view.entries : view.removed).map((message) => ({ key: keyOf(message), message }))
  }
  const messages = new Map([...view.entries, ...view.removed].map((message) => [keyOf(message), message]))
  return view.operations
    .map((operation) => ({ key: operation.id, operation, message: messages.get(String(operation.seq)) }))
    .reverse()
}

/** What a message counts as in the bar. DSH keeps the system prompt and changes of its tools among the messages. */
export const partOf = ({ label, kind }: Listed): string =>
  label === 'system' || label === 'tools' || label === 'standingNote' ? label : kind

export const tokensOf = (message?: Listed): number => (isSent(message) ? message.tokens : 0)

export const sum = (messages: readonly Listed[]): number => messages.reduce((total, one) => total + tokensOf(one), 0)

const joined = (parts: (string | undefined)[], gap: string) => parts.filter((part) => part?.trim()).join(gap)

/** What a row says of a message: the tools and what they work on, then the start of what the model reads. */
export function previewOf(message?: Listed): string {
  if (!message) return ''
  const tool = joined([message.tool, message.subject], ' ')
  if (!isSent(message)) return joined([tool, message.text], ' · ')
  const { kind, body, text, calls, images, files, reasoning } = message
  const called = calls.map(({ name, subject }) => joined([name, subject], ' '))
  const attached = [...images.map(({ name, mediaType }) => name ?? mediaType), ...files]
  return joined([...(kind === 'result' ? [tool] : called), body ?? text, ...attached, reasoning], ' · ')
}

/** From one key to the other, whichever comes first. */
export function between<T>(all: readonly T[], key: (one: T) => string, ends: [string, string]): T[] {
  const at = ends.map((end) => all.findIndex((one) => key(one) === end))
  return at.includes(-1) ? [] : all.slice(Math.min(...at), Math.max(...at) + 1)
}

/**
 * What a Replace from one entry to the other takes. A step and its results go together, and a prompt and its own
 * context, so the range grows to hold them whole. What cannot be changed stays out.
 */
export function rangeOf(entries: readonly ContextEntry[], ends: [string, string]): ContextEntry[] {
  const wholeOf = ({ partOf, seq }: ContextEntry) => partOf ?? seq
  const wholes = new Set(between(entries, keyOf, ends).flatMap((entry) => (entry.editable ? wholeOf(entry) : [])))
  const taken = (entry: ContextEntry) => entry.editable && wholes.has(wholeOf(entry))
  return entries.slice(entries.findIndex(taken), entries.findLastIndex(taken) + 1).filter(({ editable }) => editable)
}

/** Whether a Replace would take these messages and no other. They are in the order of the request. */
export function isRange(entries: readonly ContextEntry[], messages: readonly Listed[]): boolean {
  const [first, last] = [messages[0], messages.at(-1)]
  if (!isSent(first) || !last || first === last) return false
  const range = rangeOf(entries, [keyOf(first), keyOf(last)])
  return range.length === messages.length && range.every((entry, at) => entry === messages[at])
}
