/** Plain text in the parts of a message: what find lists and substitute replaces. */
import { blocksOf, type Message, reasoningOf, textOf } from '../log/message.ts'
import type { LoggedMessage } from '../state/logged.ts'
import type { Perspective } from '../state/perspective.ts'
import { must, text } from './fields.ts'

const MAX_LENGTH = 10_000
const LENGTH = must('length', 1, MAX_LENGTH)
export const needle = text.min(1, LENGTH).max(MAX_LENGTH, LENGTH)

/** A line break matches any kind, and an accent whether it is composed or not. */
export function patternOf(find: string, matchCase = false): RegExp {
  const forms = new Set([find, find.normalize('NFC'), find.normalize('NFD')])
  const escaped = [...forms].map((form) =>
    form.replace(/[\\^$.*+?()[\]{}|/]/g, '\\$&').replace(/\r\n?|\n/g, '(?:\\r\\n?|\\n)'),
  )
  return new RegExp(escaped.join('|'), matchCase ? 'gu' : 'giu')
}

/** From an ASCII character to its full-width form. */
const WIDE = 0xfee0

function eitherWidth(character: string): string {
  const code = character.codePointAt(0) as number
  const narrow = code > 0xff00 && code < 0xff5f ? code - WIDE : code
  const forms = narrow > 0x20 && narrow < 0x7f ? [narrow, narrow + WIDE] : [code]
  return `[${forms.map((form) => `\\u{${form.toString(16)}}`).join('')}]`
}

/** For a search box: letter case, spacing and full-width forms make no difference either. */
export function loosePatternOf(find: string): RegExp {
  const spelt = (form: string) => (form.match(/\S+/g) ?? [form]).map((word) => Array.from(word, eitherWidth).join(''))
  const forms = new Set([find.normalize('NFC'), find.normalize('NFD')])
  return new RegExp([...forms].map((form) => spelt(form).join('\\s+')).join('|'), 'giu')
}

/** Every branch's messages that take changes. */
export const searchable = (view: Perspective): LoggedMessage[] =>
  view.state.messages.all.filter(
    (logged) =>
      logged.kind !== 'standing' && logged.kind !== 'silent' && logged.original === logged && view.exists(logged),
  )

/** A string of JSON text, and the colon that makes it a key. */
const JSON_STRING = /("(?:[^"\\]|\\.)*")(\s*:)?/g

/** Maps the strings that are values in a call's arguments, so that the arguments stay valid and keep their layout. */
export function mapValues(json: string, map: (value: string) => string): string {
  return json.replace(JSON_STRING, (whole, literal: string, isKey?: string) => {
    try {
      const value: string = JSON.parse(literal)
      const mapped = isKey ? value : map(value)
      return mapped === value ? whole : JSON.stringify(mapped)
    } catch {
      // The model wrote arguments that are no JSON.
      return map(whole)
    }
  })
}

export interface Parts {
  reply: string
  reasoning: string
  /** JSON text, by the id of the call. */
  calls: [id: string, json: string][]
}

export const partsOf = (message: Message): Parts => ({
  reply: textOf(message),
  reasoning: reasoningOf(message),
  calls: blocksOf(message, 'tool-call').map(({ id, arguments: json }) => [id, json]),
})
