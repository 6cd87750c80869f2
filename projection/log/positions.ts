/** Spans as a record stores them: for each, how far after the one before it starts, and how long it is. */
import * as z from 'zod'
import type { Span } from './needle.ts'

export const positions = z.array(z.int().min(0))

export const positionsOf = (spans: readonly Span[]): number[] =>
  spans.flatMap(([start, end], index) => [start - (spans[index - 1]?.[1] ?? 0), end - start])

export function spansAt(at: readonly number[]): Span[] {
  const spans: Span[] = []
  for (let index = 0, end = 0; index + 1 < at.length; index += 2) {
    const start = end + (at[index] as number)
    end = start + (at[index + 1] as number)
    spans.push([start, end])
  }
  return spans
}
