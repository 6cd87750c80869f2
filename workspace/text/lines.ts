/** Lines of files. They are split and merged as bytes, so that no encoding or line end is touched. */
import { diffArrays, FILE_HEADERS_ONLY, formatPatch, structuredPatch } from 'diff'
import { TEXT_BYTES } from '../limits.ts'

/** Past these a comparison is given up. Lines that only one side has do not count as edits. */
const BOUNDS = { maxEditLength: 2000, timeout: 5000 }

export interface LineCounts {
  added: number
  removed: number
}

export type MergeFailure = 'not-text' | 'overlap' | 'too-different'

/** The old lines from `start` to before `end` give way to `lines`. */
interface Hunk {
  start: number
  end: number
  lines: string[]
}

const isText = (bytes: Uint8Array): boolean => bytes.length <= TEXT_BYTES && !bytes.includes(0)

const decoded = ({ buffer, byteOffset, length }: Uint8Array, encoding: BufferEncoding): string =>
  Buffer.from(buffer, byteOffset, length).toString(encoding)

const split = (text: string): string[] => text.match(/[^\n]*\n|[^\n]+/g) ?? []

const linesOf = (bytes: Uint8Array): string[] => split(decoded(bytes, 'latin1'))

/** The positions of the lines from `start` to before `end` that `other` has too. */
function sharedWith(other: ReadonlySet<string>, lines: readonly string[], start: number, end: number): number[] {
  const positions: number[] = []
  for (let at = start; at < end; at++) if (other.has(lines[at] ?? '')) positions.push(at)
  return positions
}

/** For each line of each side, 1 if it is no part of what the two have in common. */
function changedLines(old: readonly string[], next: readonly string[]): [Uint8Array, Uint8Array] | undefined {
  let [start, oldEnd, nextEnd] = [0, old.length, next.length]
  while (start < Math.min(oldEnd, nextEnd) && old[start] === next[start]) start++
  while (start < Math.min(oldEnd, nextEnd) && old[oldEnd - 1] === next[nextEnd - 1])
    [oldEnd, nextEnd] = [oldEnd - 1, nextEnd - 1]
  const inOld = sharedWith(new Set(next.slice(start, nextEnd)), old, start, oldEnd)
  const inNext = sharedWith(new Set(old.slice(start, oldEnd)), next, start, nextEnd)
  // Numbers are compared several times faster than slices of a long string.
  const numbers = new Map<string | undefined, number>()
  const numberOf = (line: string | undefined): number => numbers.get(line) ?? numbers.set(line, numbers.size).size - 1
  const parts = diffArrays(
    inOld.map((at) => numberOf(old[at])),
    inNext.map((at) => numberOf(next[at])),
    BOUNDS,
  )
  if (!parts) return undefined
  const removals = new Uint8Array(old.length).fill(1, start, oldEnd)
  const additions = new Uint8Array(next.length).fill(1, start, nextEnd)
  let [oldAt, nextAt] = [0, 0]
  for (const { added, removed, count } of parts) {
    if (!added && !removed) {
      for (const at of inOld.slice(oldAt, oldAt + count)) removals[at] = 0
      for (const at of inNext.slice(nextAt, nextAt + count)) additions[at] = 0
    }
    if (!added) oldAt += count
    if (!removed) nextAt += count
  }
  return [removals, additions]
}

function hunksBetween(old: readonly string[], next: readonly string[]): Hunk[] | undefined {
  const [removals, additions] = changedLines(old, next) ?? []
  if (!removals || !additions) return undefined
  const hunks: Hunk[] = []
  for (let oldAt = 0, nextAt = 0; oldAt < old.length || nextAt < next.length; oldAt++, nextAt++) {
    const [start, from] = [oldAt, nextAt]
    while (removals[oldAt]) oldAt++
    while (additions[nextAt]) nextAt++
    if (oldAt > start || nextAt > from) hunks.push({ start, end: oldAt, lines: next.slice(from, nextAt) })
  }
  return hunks
}

/** The lines of `base` from `start` to before `end`, with these hunks made. */
function applied(base: readonly string[], hunks: readonly Hunk[], start: number, end: number): string {
  const made = hunks.map((hunk, at) =>
    base
      .slice(hunks[at - 1]?.end ?? start, hunk.start)
      .concat(hunk.lines)
      .join(''),
  )
  return made.join('') + base.slice(hunks.at(-1)?.end ?? start, end).join('')
}

/** Makes to `current` the change from `before` to `after`. As in git, two changes that touch are a conflict. */
export function merge(current: Uint8Array, before: Uint8Array, after: Uint8Array): Uint8Array | MergeFailure {
  if (![current, before, after].every(isText)) return 'not-text'
  const base = linesOf(before)
  const [ours, theirs] = [hunksBetween(base, linesOf(current)), hunksBetween(base, linesOf(after))]
  if (!ours || !theirs) return 'too-different'
  const regions: { start: number; end: number; hunks: Hunk[] }[] = []
  for (const hunk of [...ours, ...theirs].sort((a, b) => a.start - b.start)) {
    const last = regions.at(-1)
    if (last && hunk.start <= last.end) {
      last.end = Math.max(last.end, hunk.end)
      last.hunks.push(hunk)
    } else regions.push({ start: hunk.start, end: hunk.end, hunks: [hunk] })
  }
  const isOurs = new Set(ours)
  const merged: Hunk[] = []
  for (const { start, end, hunks } of regions) {
    const sides = Map.groupBy(hunks, (hunk) => isOurs.has(hunk)).values()
    const [text = '', other = text] = [...sides].map((side) => applied(base, side, start, end))
    if (text !== other) return 'overlap'
    merged.push({ start, end, lines: [text] })
  }
  return Buffer.from(applied(base, merged, 0, base.length), 'latin1')
}

/** Both are 0 for what is not text. Where the comparison is given up, every line counts. */
export function countLines(before: Uint8Array, after: Uint8Array): LineCounts {
  if (!isText(before) || !isText(after)) return { added: 0, removed: 0 }
  const [old, next] = [linesOf(before), linesOf(after)]
  const [removed = old.length, added = next.length] =
    changedLines(old, next)?.map((flags) => flags.reduce((sum, flag) => sum + flag, 0)) ?? []
  return { added, removed }
}

/** Unified hunks, for a person to read. */
export function unifiedDiff(before: Uint8Array, after: Uint8Array): string {
  if (!isText(before) || !isText(after)) return ''
  const [old, next] = [decoded(before, 'utf8'), decoded(after, 'utf8')]
  const patch = structuredPatch('', '', old, next, '', '', { context: 3, ...BOUNDS })
  if (!patch) return wholeHunk(old, next)
  const text = formatPatch(patch, FILE_HEADERS_ONLY)
  return patch.hunks.length === 0 ? '' : text.slice(text.indexOf('@@'))
}

function wholeHunk(before: string, after: string): string {
  const marked = (text: string, mark: string): string[] =>
    split(text).map((line) => `${mark}${line.replace(/\n$/, '')}\n`)
  const [removed, added] = [marked(before, '-'), marked(after, '+')]
  const range = ({ length }: string[]): string => `${Math.min(length, 1)},${length}`
  return `@@ -${range(removed)} +${range(added)} @@\n${removed.join('')}${added.join('')}`
}
