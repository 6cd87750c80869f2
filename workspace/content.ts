/**
 * What a path holds at one moment. Paths are relative to the workspace, with `/` between their parts. A folder's path
 * ends in `/`, so a file that becomes a folder is two paths: `a` goes, and `a/` comes.
 */
export type Content = FileContent | FolderContent | { kind: 'link'; target: string } | { kind: 'absent' } | Unknown

/** Extended attributes by name, in hex. They come back with what had them, and are no part of what is compared. */
export type Attributes = Record<string, string>

export interface FileContent {
  kind: 'file'
  hash: string
  mode: number
  attributes?: Attributes
}

interface FolderContent {
  kind: 'folder'
  mode: number
  attributes?: Attributes
}

export interface Unknown {
  kind: 'unknown'
  why: 'too-large' | 'ignored' | 'unreadable' | 'outside' | 'git' | 'uncaptured' | 'pruned' | 'obstructed' | 'disk-low'
}

export const ABSENT: Content = { kind: 'absent' }

export const unknown = (why: Unknown['why']): Unknown => ({ kind: 'unknown', why })

export const isFolderPath = (path: string): boolean => path.endsWith('/')

/** What is unknown equals nothing, not even itself. */
export function same(a: Content, b: Content): boolean {
  if (a.kind === 'file') return b.kind === 'file' && a.hash === b.hash && a.mode === b.mode
  if (a.kind === 'link') return b.kind === 'link' && a.target === b.target
  if (a.kind === 'folder') return b.kind === 'folder' && a.mode === b.mode
  return a.kind === 'absent' && b.kind === 'absent'
}

/** `tool` named its path. `shell` was seen by comparing the workspace. */
export type Source = 'tool' | 'shell'

/** One path going from one content to another. */
export interface Transition {
  path: string
  before: Content
  after: Content
}

export const reversed = <T extends Transition>(transition: T): T => ({
  ...transition,
  before: transition.after,
  after: transition.before,
})

/** Joins the transitions of one path that follow on from each other, so that what lay between them is not needed. */
export function joined(transitions: readonly Transition[]): Transition[] {
  const result: Transition[] = []
  for (const { path, before, after } of transitions) {
    const last = result.at(-1)
    const start = last && same(last.after, before) ? result.pop()?.before : undefined
    if (!same(start ?? before, after)) result.push({ path, before: start ?? before, after })
  }
  return result
}

/** Of the files on both sides. */
export const hashesOf = (transitions: readonly Transition[]): string[] =>
  transitions.flatMap(({ before, after }) => [before, after]).flatMap((side) => (side.kind === 'file' ? side.hash : []))
