/**
 * Continue and find and replace put a text together from stretches of others, so the conversation can read as something
 * that no text of its log holds whole. This traces such a match back to the texts that are stored.
 */

import { type Seam, sharedStart } from '../log/join.ts'
import { isJson } from '../log/json-text.ts'
import { textOf } from '../log/message.ts'
import type { Needle, Span } from '../log/needle.ts'
import { spansIn } from '../ops/search.ts'
import { replacedBy } from '../ops/substitute.ts'
import { hasText, joinedText } from '../state/attempts.ts'
import type { Perspective } from '../state/perspective.ts'
import type { AppliedRecord } from '../state/records.ts'

/** By a whole text: where it holds a piece of what is sought. */
export type Pieces = Map<string, Span[]>

/** `length` characters of `source` from `from` on, which stand at `at` in another text. */
interface Stretch {
  source: string
  from: number
  at: number
  length: number
}

function sharedEnd(one: string, other: string): number {
  let length = 0
  while (length < other.length && one.at(-1 - length) === other.at(-1 - length)) length++
  // Two characters can share their second half.
  return /^\p{Cs}/u.test(other.slice(other.length - length)) ? length - 1 : length
}

/** Also those that added nothing. */
function continuations({ state }: Perspective) {
  return state.attempts.all.flatMap(({ continues, turn }) => {
    if (!continues) return []
    const replies = state.messages.all.filter((one) => one.turn === turn && one.isLogged && hasText(one))
    return replies.map((next) => {
      const [old, more, whole] = [continues.text, textOf(next.stored), joinedText(continues, next)]
      return { next, reply: continues.reply, old, more, whole }
    })
  })
}

/** Each join as it now is: by the id of the continued reply, and then by that of its continuation. */
export function seamsOf(view: Perspective): Map<string, Record<string, Seam>> {
  const seams = new Map<string, Record<string, Seam>>()
  for (const { next, reply, old, more, whole } of continuations(view)) {
    const kept = sharedStart(whole, old)
    const taken = sharedEnd(whole.slice(kept), more)
    const seam: Seam = [kept, whole.slice(kept, whole.length - taken), more.length - taken]
    seams.set(reply.id, { ...seams.get(reply.id), [next.id]: seam })
  }
  return seams
}

/** What `spans` cover of a stretch, in its source. Spaces at the ends stay, since the fold asks whether a text is blank. */
function within({ source, from, at, length }: Stretch, spans: readonly Span[]): Span[] {
  return spans.flatMap(([start, end]): Span[] => {
    const [first, last] = [from + Math.max(start - at, 0), from + Math.min(end - at, length)]
    const piece = first < last ? source.slice(first, last) : ''
    return piece.trim() ? [[last - piece.trimStart().length, first + piece.trimEnd().length]] : []
  })
}

export function piecesOf(view: Perspective, sought: Needle): Pieces {
  const pieces: Pieces = new Map()
  const add = (text: string, spans: readonly Span[]): void => {
    if (spans.length > 0) pieces.set(text, [...(pieces.get(text) ?? []), ...spans])
  }

  function traceJoin(old: string, more: string, whole: string): void {
    const spans = [...sought.spansIn(whole), ...(pieces.get(whole) ?? [])]
    // The two overlap where the model has repeated the last words.
    const length = sharedEnd(whole, more)
    add(old, within({ source: old, from: 0, at: 0, length: sharedStart(whole, old) }, spans))
    add(more, within({ source: more, from: more.length - length, at: whole.length - length, length }, spans))
  }

  function traceReplacement(record: AppliedRecord): void {
    const { replace, texts } = replacedBy(view, record)
    const uses: Span[][] = []
    for (const { spans: replaced, ...part } of texts) {
      const inJson = part.part === 'arguments' && isJson(part.text)
      const put = inJson ? JSON.stringify(replace).slice(1, -1) : replace
      const stretches: Stretch[] = []
      let [text, from] = ['', 0]
      for (const [start, end] of [...replaced, [part.text.length, -1]]) {
        stretches.push({ source: part.text, from, at: text.length, length: start - from })
        text += part.text.slice(from, start) + (end < 0 ? '' : put)
        from = end
      }
      // DSH finds a file by its name, and a number may have become a string.
      const isTraceable = part.part !== 'name' && (!inJson || isJson(text))
      const spans = isTraceable ? [...spansIn({ ...part, text }, sought), ...(pieces.get(text) ?? [])] : []
      const inSource = stretches.flatMap((stretch) => within(stretch, spans))
      add(part.text, inSource)
      for (const { at, length } of stretches.slice(0, -1)) {
        uses.push(put === replace ? within({ source: put, from: 0, at: at + length, length: put.length }, spans) : [])
      }
    }
    // A replacement that stands for other text too has to stay, and gives away no more than that text does.
    if (uses.every(({ length }) => length > 0)) add(replace, uses.flat())
  }

  const steps = [
    ...continuations(view).flatMap(({ next: { seq }, old, more, whole }) =>
      // The join may have put a space into the text.
      [whole, old + more].map((text) => ({ seq, trace: () => traceJoin(old, more, text) })),
    ),
    ...view.state.records.applied
      .filter(({ operation }) => operation.op === 'substitute')
      .map((record) => ({ seq: record.seq, trace: () => traceReplacement(record) })),
  ]
  // Newest first, since a source may have been put together itself.
  for (const { trace } of steps.sort((a, b) => b.seq - a.seq)) trace()
  return pieces
}
