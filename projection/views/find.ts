import { mapValues, partsOf, searchable } from '../ops/search.ts'
import { isRemoved } from '../state/overlay.ts'
import type { Perspective } from '../state/perspective.ts'

export interface Match {
  seq: number
  messageId: string
  part: 'reply' | 'thinking' | 'arguments'
  count: number
  /** The first match, and the words around it. */
  excerpt: string
  /** The excerpt in three pieces, of which the second is the match. */
  around: [before: string, match: string, after: string]
  visible: boolean
}

export interface Found {
  /** Of all matches, also those past the end of the list. */
  total: number
  matches: Match[]
}

const MAX_LISTED = 1000
const AROUND = 40

/** In the messages of every branch as they now read, in log order. */
export function find(view: Perspective, pattern: RegExp, among = searchable(view)): Found {
  const found: Found = { total: 0, matches: [] }
  for (const logged of among) {
    const layer = view.layerOf(logged)
    if (layer?.state === 'deleted' || view.isOrphan(logged) || view.isDiscarded(logged)) continue
    const { reply, reasoning, calls } = partsOf(view.read(logged.latest))
    const note = (part: Match['part'], texts: readonly string[]): void => {
      const hits = texts.flatMap((text) => (text.search(pattern) < 0 ? [] : [...text.matchAll(pattern)]))
      found.total += hits.length
      if (!hits[0] || found.matches.length >= MAX_LISTED) return
      const around = aroundOf(hits[0])
      const { seq, id: messageId } = logged
      found.matches.push({
        seq,
        messageId,
        part,
        count: hits.length,
        excerpt: around.join(''),
        around,
        visible: view.shows(logged),
      })
    }
    if (!isRemoved(layer)) note('reply', [reply])
    if (reasoning) note('thinking', [reasoning])
    if (calls.length > 0)
      note(
        'arguments',
        calls.flatMap(([, json]) => valuesOf(json)),
      )
  }
  return found
}

function valuesOf(json: string): string[] {
  const values: string[] = []
  mapValues(json, (value) => {
    values.push(value)
    return value
  })
  return values
}

function aroundOf({ 0: match, index, input }: RegExpExecArray): Match['around'] {
  const end = index + match.length
  const inLine = (text: string): string =>
    text
      .toWellFormed()
      .replace(/^\ufffd|\ufffd$/g, '')
      .replace(/\s+/g, ' ')
  const before = `${index > AROUND ? '…' : ''}${inLine(input.slice(Math.max(0, index - AROUND), index))}`
  const after = `${inLine(input.slice(end, end + AROUND))}${end + AROUND < input.length ? '…' : ''}`
  return [before, inLine(match.slice(0, 200)), after]
}
