import { readFileSync } from 'node:fs'
import ignore, { type Ignore } from 'ignore'
import { tryStat } from '../disk.ts'

/**
 * The ignore rules that hold in a folder: those of the folders above it, and then its own. They are one list, on paths
 * from the top of the repository, because an inner rule can bring back a folder that an outer one ignores. Unchanged
 * rules keep their identity.
 */
export interface Ignores {
  text: string
  matcher: Ignore
  ignoreCase: boolean
  outer: Ignores | undefined
}

export function textOf(file: string): string {
  try {
    return new TextDecoder().decode(readFileSync(file))
  } catch {
    return ''
  }
}

/** Git matches bytes: `?` is no `é`, and only ASCII has letter case. So each other byte gets a caseless character. */
const asBytes = (text: string): string =>
  text.replace(/\P{ASCII}+/gu, (run) =>
    Array.from(Buffer.from(run), (byte) => String.fromCharCode(0xe000 + byte)).join(''),
  )

/** `path` is from the top of the repository, a folder's with its closing `/`. */
export const isIgnored = ({ matcher }: Ignores, path: string): boolean => matcher.ignores(asBytes(path))

/** The rules that hold everywhere in a repository. */
export function topIgnores(text: string, ignoreCase: boolean, previous: Ignores | undefined): Ignores {
  if (previous?.text === text && previous.ignoreCase === ignoreCase) return previous
  const matcher = ignore({ ignorecase: ignoreCase, allowRelativePaths: true }).add(asBytes(text))
  return { text, matcher, ignoreCase, outer: undefined }
}

/** A rule of the `.gitignore` in `folder`, as it would be written at the top. */
function fromTop(line: string, folder: string): string[] {
  const [, negation, pattern] = /^(!?)(.*)$/s.exec(line) ?? []
  if (line.startsWith('#') || !pattern || /^\/? *$/.test(pattern)) return []
  const isAnchored = /\/(?! *$)/.test(pattern)
  const prefix = folder.replace(/[\\*?[\]]/g, '\\$&')
  return [`${negation}/${prefix}${isAnchored ? pattern.replace(/^\//, '') : `**/${pattern}`}`]
}

/** Adds a folder's `.gitignore`. Like git, this does not follow a link. `folder` is the path from the top. */
export function ignoresIn(absolute: string, folder: string, outer: Ignores, previous: Ignores | undefined): Ignores {
  const file = `${absolute}/.gitignore`
  const text = tryStat(file)?.isFile() ? textOf(file) : ''
  if (text === '') return outer
  if (previous?.text === text && previous.outer === outer) return previous
  const { ignoreCase } = outer
  const rules = text.split(/\r?\n/).flatMap((line) => (folder === '' ? line : fromTop(line, folder)))
  const matcher = ignore({ ignorecase: ignoreCase, allowRelativePaths: true })
    .add(outer.matcher)
    .add(rules.map(asBytes))
  return { text, matcher, ignoreCase, outer }
}
