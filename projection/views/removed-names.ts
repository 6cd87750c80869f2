/** A file keeps its name on disk when the conversation loses that text, and naming the file would send the text again. */
import { exactNeedle } from '../log/needle.ts'
import { type Part, partsOf, searchable, spansIn } from '../ops/search.ts'
import type { Perspective } from '../state/perspective.ts'

/** What Erase leaves, as long as the text was. Nothing else is known of that text. */
const MASKED = /X{4,}/g

function has(parts: readonly Part[], text: string): boolean {
  const sought = exactNeedle(text, { wholeWord: true })
  return parts.some((part) => spansIn(part, sought).length > 0)
}

/** The paths with a name or a word that no branch reads any more, and that a changed message had or a mask may hide. */
export function removedNames(view: Perspective, paths: readonly string[]): string[] {
  const read = searchable(view).flatMap((logged) =>
    view.layerOf(logged)?.state === 'deleted' || view.isOrphan(logged) ? [] : partsOf(view.read(logged)),
  )
  const originals = view.stamps().flatMap(({ logged }) => partsOf(logged.message))
  const masks = read.flatMap(({ text }) => text.match(MASKED) ?? [])
  const isRemoved = (name: string): boolean =>
    (masks.some((mask) => mask.length <= name.length) || has(originals, name)) && !has(read, name)
  const namesIn = (path: string): string[] => [/[^/]+/g, /[\p{L}\p{N}]+/gu].flatMap((piece) => path.match(piece) ?? [])
  return paths.filter((path) => namesIn(path).some(isRemoved))
}
