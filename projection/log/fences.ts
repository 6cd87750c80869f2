/** Markdown's code fences, as far as joining two parts of a reply has to know them. */

export interface Fence {
  marker: string
  /** The language, and whatever else follows the marker. Only a fence that opens a block has any. */
  info: string
}

/** At any indentation, since models put blocks into lists. */
const FENCE = /^[ \t]*(`{3,}(?=[^`]*$)|~{3,})(.*)$/

export function fenceOf(line: string): Fence | undefined {
  const [, marker, info = ''] = FENCE.exec(line.trimEnd()) ?? []
  return marker ? { marker, info: info.trim() } : undefined
}

export const closes = (fence: Fence, open: Fence): boolean => !fence.info && fence.marker.startsWith(open.marker)

export const fencesIn = (text: string): Fence[] => text.split('\n').flatMap((line) => fenceOf(line) ?? [])

/** The fence of the block in which the text ends. */
export const openFence = (text: string): Fence | undefined =>
  fencesIn(text).reduce<Fence | undefined>(
    (open, fence) => (!open ? fence : closes(fence, open) ? undefined : open),
    undefined,
  )
