/**
 * The arguments of a call are JSON text. Their content is in the keys, strings and numbers, and they have to stay valid
 * and keep their layout. Spans count in the JSON text itself. Arguments that are no JSON are plain text.
 */
import { type Needle, type Span, splice } from './needle.ts'

const LITERAL = /"[^"\\]*(?:\\.[^"\\]*)*"|-?\d[\d.eE+-]*/g

/** Undefined for a text that is no JSON. */
export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text)
  } catch {
    return undefined
  }
}

export const isJson = (text: string): boolean => parseJson(text) !== undefined

/** From positions in the value of a string to those in its literal, asked for in rising order. */
function offsetsIn(literal: string): (position: number) => number {
  let [reached, offset] = [0, 1]
  return (position) => {
    for (; reached < position; reached++) offset += literal[offset] !== '\\' ? 1 : literal[offset + 1] === 'u' ? 6 : 2
    return offset
  }
}

export function spansInJson(json: string, needle: Needle): Span[] {
  if (!isJson(json)) return needle.spansIn(json)
  const spans: Span[] = []
  for (const { 0: literal, index } of json.matchAll(LITERAL)) {
    const isString = literal.startsWith('"')
    const offsetOf = isString ? offsetsIn(literal) : (position: number) => position
    for (const [start, end] of needle.spansIn(isString ? JSON.parse(literal) : literal)) {
      spans.push([index + offsetOf(start), index + offsetOf(end)])
    }
  }
  return spans
}

/** Gives `change` each literal that has some of `spans`, with these counted from its start. */
export function mapLiterals(
  json: string,
  spans: readonly Span[],
  change: (literal: string, spans: Span[]) => string,
): string {
  let next = 0
  return json.replace(LITERAL, (literal, index: number) => {
    const own: Span[] = []
    for (let span = spans[next]; span && span[0] < index + literal.length; span = spans[++next]) {
      own.push([span[0] - index, span[1] - index])
    }
    return own.length > 0 ? change(literal, own) : literal
  })
}

/** A number that is none after the replacement becomes a string. */
export function replaceInJson(json: string, spans: readonly Span[], replacement: string): string {
  if (!isJson(json)) return splice(json, spans, () => replacement)
  const escaped = JSON.stringify(replacement).slice(1, -1)
  return mapLiterals(json, spans, (literal, own) => {
    if (!literal.startsWith('"')) {
      const replaced = splice(literal, own, () => replacement)
      return /^-?\d/.test(replaced) && isJson(replaced) ? replaced : JSON.stringify(replaced)
    }
    // Erase puts quotes where the first and last digit of a number stood, and a span may be older than that.
    const inside = (at: number): number => Math.min(Math.max(at, 1), literal.length - 1)
    const within = own.map(([start, end]): Span => [inside(start), inside(end)])
    return splice(literal, within, () => escaped)
  })
}
