import { parseJson } from './json-text.ts'

/** The arguments that say what a call is about, in the order of preference. */
const SUBJECTS = ['file_path', 'path', 'command', 'pattern', 'query', 'url', 'name', 'description']

/** What a tool call is about, in a few words. */
export function subjectOf(json: string): string {
  const input: Record<string, unknown> = Object(parseJson(json))
  const values = [...SUBJECTS.map((key) => input[key]), ...Object.values(input)]
  const subject = values.find((value) => typeof value === 'string') ?? ''
  const characters = [...subject.slice(0, 1000).replace(/\s+/g, ' ').trim()]
  return characters.length > 80 ? `${characters.slice(0, 79).join('')}…` : characters.join('')
}

/** What stands for a result that was cleared. It is stored without the subject of its call, which may hold a secret. */
export const clearedNote = (tool: string, tokens: number): string =>
  `[Cleared: the result of ${tool}, about ${tokens} tokens]`

export const isClearedNote = (text: string): boolean => text.startsWith('[Cleared: ')

/** A note of a cleared result as it is read, for a call with these arguments. */
export function withSubject(note: string, json: string): string {
  const subject = subjectOf(json)
  return subject ? note.replace(', about ', () => ` ${subject}, about `) : note
}
