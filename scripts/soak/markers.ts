/** Every text of a soak starts with a marker of its own, by which it is found in a request or a summary. */
import type { Random } from './random.ts'

let issued = 0

export const markersIn = (text: string): string[] => text.match(/§\d+§/g) ?? []

export function markedText(random: Random, maxTokens: number): string {
  return `§${++issued}§ ${'~'.repeat(4 * random.below(maxTokens))}`
}
