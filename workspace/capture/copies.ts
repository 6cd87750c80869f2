/**
 * Paths that a call names, as they were before it. Their bytes wait in memory and go to the store only if the call
 * changes them, so that `cat .env` or a refused write leaves no copy.
 */
import { resolve } from 'node:path'
import { type Content, isFolderPath, same, type Transition, unknown } from '../content.ts'
import { look, type Reading, tryStat } from '../disk.ts'
import { WORTH } from '../store/contents.ts'
import type { Store } from '../store/store.ts'

export interface Copy extends Reading {
  /** Of what is not read, only this can tell whether it changed. */
  ctimeMs: number | undefined
}

export const ctimeAt = (absolute: string): number | undefined => tryStat(absolute)?.ctimeMs

export function copyOf(root: string, path: string, fileBytes: number): Copy {
  const ctimeMs = ctimeAt(resolve(root, path))
  return { ...look(root, path, fileBytes), ctimeMs }
}

/** Returns the content as the journal is to name it. */
export function keep({ contents }: Store, family: number, { content, bytes }: Reading): Content {
  if (content.kind !== 'file') return content
  if (bytes && !contents.capture(content.hash, bytes)) return unknown('disk-low')
  contents.hold(family, content.hash, WORTH.captured)
  return content
}

/** The change from one copy to a later one, with both kept, or undefined if there is none. */
export function changeBetween(
  store: Store,
  family: number,
  path: string,
  before: Copy,
  after: Copy,
): Transition | undefined {
  const isUnread = before.content.kind === 'unknown' && before.ctimeMs === after.ctimeMs
  if (isUnread || same(before.content, after.content)) return undefined
  if (isFolderPath(path) && after.content.kind === 'unknown') return undefined
  return { path, before: keep(store, family, before), after: keep(store, family, after) }
}
