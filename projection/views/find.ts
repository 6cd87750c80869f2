import type { Needle, Span } from '../log/needle.ts'
import { type Part, partsOf, type SideText, searchable, spansIn } from '../ops/search.ts'
import { isRemoved } from '../state/overlay.ts'
import type { Perspective } from '../state/perspective.ts'

interface Hit {
  count: number
  /** The first match, and the words around it. */
  excerpt: string
  /** The excerpt in three pieces, of which the second is the match. */
  around: [before: string, match: string, after: string]
}

export interface Match extends Hit {
  seq: number
  messageId: string
  part: Part['part']
  visible: boolean
}

export interface SideMatch extends Hit {
  where: SideText['where']
}

export interface Found {
  /** Of all matches, also those past the end of the list. */
  total: number
  matches: Match[]
}

const MAX_LISTED = 1000
const AROUND = 40

/** In the messages of every branch as they now read, in log order. */
export function find(view: Perspective, sought: Needle, among = searchable(view)): Found {
  const found: Found = { total: 0, matches: [] }
  for (const logged of among) {
    const layer = view.layerOf(logged)
    if (layer?.state === 'deleted' || view.isOrphan(logged) || view.isDiscarded(logged)) continue
    const parts = partsOf(view.read(logged)).filter(({ part }) => part === 'arguments' || !isRemoved(layer))
    const hits = parts
      .map((part) => ({ ...part, spans: spansIn(part, sought) }))
      .filter(({ spans }) => spans.length > 0)
    for (const [part, own] of Map.groupBy(hits, (hit) => hit.part)) {
      found.total += countOf(own)
      if (found.matches.length >= MAX_LISTED) continue
      found.matches.push({ seq: logged.seq, messageId: logged.id, part, ...hitOf(own), visible: view.shows(logged) })
    }
  }
  return found
}

/** In the title, the goal and the todos as they now stand, and in the errors of failed turns. */
export function findBeside(texts: readonly SideText[], sought: Needle): SideMatch[] {
  const hits = texts
    .map((side) => ({ ...side, spans: side.isCurrent ? sought.spansIn(side.text) : [] }))
    .filter(({ spans }) => spans.length > 0)
  return [...Map.groupBy(hits, ({ where }) => where)].map(([where, own]) => ({ where, ...hitOf(own) }))
}

type Searched = readonly { text: string; spans: readonly Span[] }[]

const countOf = (texts: Searched): number => texts.reduce((sum, { spans }) => sum + spans.length, 0)

function hitOf(texts: Searched): Hit {
  const around = aroundOf(texts[0]?.text ?? '', texts[0]?.spans[0] ?? [0, 0])
  return { count: countOf(texts), excerpt: around.join(''), around }
}

function aroundOf(input: string, [index, end]: Span): Hit['around'] {
  const inLine = (text: string): string =>
    text
      .toWellFormed()
      .replace(/^\ufffd|\ufffd$/g, '')
      .replace(/\s+/g, ' ')
  const before = `${index > AROUND ? '…' : ''}${inLine(input.slice(Math.max(0, index - AROUND), index))}`
  const after = `${inLine(input.slice(end, end + AROUND))}${end + AROUND < input.length ? '…' : ''}`
  return [before, inLine(input.slice(index, Math.min(end, index + 200))), after]
}
