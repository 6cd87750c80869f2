import { randomUUID } from 'node:crypto'
import { type Perspective, removedNames, textBlock } from '../../projection/index.ts'
import type { Difference } from '../../workspace/restore/differing.ts'
import { GONE } from '../readers/call-texts.ts'
import { noteSource } from '../sources.ts'
import { toDsh, type UserMessage } from '../types.ts'

const MAX_NAMED = 20

/** Quoted, since a file's name can hold anything. */
function named(view: Perspective, paths: readonly string[]): string {
  const listed = paths.slice(0, MAX_NAMED)
  const removed = removedNames(view, listed)
  const names = listed.map((path) => (removed.includes(path) ? GONE : JSON.stringify(path)))
  return names.join(', ') + (paths.length > MAX_NAMED ? ` and ${paths.length - MAX_NAMED} more` : '')
}

/** Tells the model where the workspace is not what the conversation would have it believe. */
export function noteOf(view: Perspective, differences: readonly Difference[]): UserMessage | undefined {
  if (differences.length === 0) return undefined
  const kept = differences.flatMap(({ path, kind }) => (kind === 'lacking' ? [] : [path]))
  const lacking = differences.flatMap(({ path, kind }) => (kind === 'lacking' ? [path] : []))
  const text = [
    kept.length > 0 &&
      `Turns that are no longer part of this conversation left these files changed: ${named(view, kept)}.`,
    lacking.length > 0 &&
      `These files do not hold changes that were made earlier in this conversation: ${named(view, lacking)}.`,
  ]
    .filter(Boolean)
    .join('\n')
  return toDsh({ id: randomUUID(), role: 'user', content: [textBlock(text)], source: noteSource('files') })
}
