import { sharedStart } from '../log/join.ts'
import { partsOf } from '../ops/search.ts'
import type { Line } from '../state/logged.ts'
import { preview } from './excerpt.ts'

/** What the model would read that it does not read now. */
export interface Returning {
  /** How many messages would gain text. */
  messages: number
  /** Of the first few, from just before the first difference. */
  excerpts: string[]
}

const MAX_EXCERPTS = 5
const LEAD = 24
const LENGTH = 120

const textsOf = ({ message }: Line): string[] => partsOf(message).flatMap(({ text }) => text || [])

/** A cut inside a word could keep the page from knowing a credential for one. */
function wordStart(text: string, at: number): number {
  const word = /[\w-]*$/.exec(text.slice(Math.max(0, at - LENGTH), at))
  return at - (word?.[0].length ?? 0)
}

function excerptOf(text: string, present: readonly string[]): string {
  const from = Math.max(0, ...present.map((one) => sharedStart(text, one) - LEAD))
  const at = wordStart(text, from)
  return (at > 0 ? '…' : '') + preview(text.slice(at, from + 16 * LENGTH).toWellFormed(), LENGTH)
}

/** Of the standing context only the user's `note` counts. */
export function returningIn(before: readonly Line[], after: readonly Line[], note?: Line): Returning {
  const present = new Map(before.map((line) => [line.message.id, line]))
  const returning: Returning = { messages: 0, excerpts: [] }
  for (const line of after) {
    const now = present.get(line.message.id)
    if (now?.message === line.message || (line.anchor.kind === 'standing' && line !== note)) continue
    const read = now ? textsOf(now) : []
    const gained = textsOf(line).find((text) => !read.includes(text))
    if (gained === undefined) continue
    returning.messages += 1
    if (returning.excerpts.length < MAX_EXCERPTS) returning.excerpts.push(excerptOf(gained, read))
  }
  return returning
}
