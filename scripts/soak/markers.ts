/** Every text and image of a soak has a marker of its own, by which it is found in a request or a summary. */
import { png } from '../../test/rig/samples.ts'
import type { PromptPart } from '../harness/remote.ts'
import type { ModelRequest } from '../model/server.ts'
import type { Random } from './random.ts'

let issued = 0
/** Markers, by the image in base64. */
const images = new Map<string, string>()

export const markersIn = (text: string): string[] => text.match(/§\d+§/g) ?? []

export function markedText(random: Random, maxTokens: number): string {
  return `§${++issued}§ ${'~'.repeat(4 * random.below(maxTokens))}`
}

/** Its name is the marker, and no other image has its colour. */
export function markedImage(): PromptPart {
  const name = `§${++issued}§`
  const data = png(issued.toString(16).padStart(6, '0')).toString('base64')
  images.set(data, name)
  return { type: 'image', mediaType: 'image/png', data, name }
}

/** What the model reads of a request, and the marker of each image in it. */
export const seenIn = ({ raw, messages }: ModelRequest): string =>
  [raw, ...messages.flatMap((message) => message.images.map((data) => images.get(data)))].join(' ')
