/** DSH shortens long results wherever their limit falls, so a result can end or go on in the middle of a text. */

type Span = readonly [start: number, end: number]

/** What DSH leaves at a cut: `[...]`, `[output truncated; …]`, `... (line truncated …)` and their like. */
const MARK = /\s{0,2}(?:\[\.\.\.\]|(?:\.\.\. )?[[(][^\])\n]{0,30}(?:truncated|pruned)[^\])\n]*[\])])\s{0,2}/g

/** A command's output loses its start, and that of its errors follows this. */
const STREAM_START = /^|\[stderr\]\n/g

/** A shorter piece could be chance, and gives little away. */
const MIN_PIECE = 8

/** The starts of `sought` before a cut, and its ends after one. */
export function piecesAtCuts(text: string, find: string, matchCase = false): Span[] {
  const marks = find.length > MIN_PIECE ? [...text.matchAll(MARK)] : []
  if (marks.length === 0) return []
  const fold = (some: string): string => (matchCase ? some : some.toLowerCase())
  const sought = fold(find)
  const longest = (holds: (length: number) => boolean): number[] => {
    for (let length = sought.length - 1; length >= MIN_PIECE; length--) if (holds(length)) return [length]
    return []
  }
  const starts = marks.flatMap(({ index }) => {
    const before = fold(text.slice(Math.max(0, index - sought.length), index))
    return longest((length) => before.endsWith(sought.slice(0, length))).map((length): Span => [index - length, index])
  })
  const ends = [...marks, ...text.matchAll(STREAM_START)].flatMap(({ index, 0: mark }) => {
    const at = index + mark.length
    const after = fold(text.slice(at, at + sought.length))
    return longest((length) => after.startsWith(sought.slice(-length))).map((length): Span => [at, at + length])
  })
  return [...starts, ...ends]
}
