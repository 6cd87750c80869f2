/** The branches that were left at one place fold into one row when they are long. A point with a name stays in sight. */
import type { Point } from './points.ts'

export interface Fold {
  points: Point[]
  branches: number
  isOpen: boolean
}

/** A point, or a fold. Its other fields say how its part of the tree is drawn. */
export interface HistoryRow extends Pick<Point, 'key' | 'depth' | 'parts' | 'goesOn'> {
  point?: Point
  fold?: Fold
}

const MOST_UNFOLDED = 4

const ASIDE = { depth: 1, parts: true, goesOn: false }

export const rowOf = (point: Point): HistoryRow => {
  const { key, depth, parts, goesOn } = point
  return { key, depth, parts, goesOn, point }
}

/** `opened` holds the keys of the folds that are open. */
export function foldedRows(points: readonly Point[], opened: ReadonlySet<string>): HistoryRow[] {
  const stretches: Point[][] = []
  for (const point of points) {
    const last = stretches.at(-1)
    if (point.depth > 0 && last?.[0]?.depth) last.push(point)
    else stretches.push([point])
  }
  let above = ''
  return stretches.flatMap((points) => {
    // By the visible point above it, which stays when one of its branches is discarded.
    const key = `fold ${above}`
    above = points[0]?.key ?? ''
    if (points.length <= MOST_UNFOLDED) return points.map(rowOf)
    const fold = { points, branches: points.filter(({ parts }) => parts).length, isOpen: opened.has(key) }
    const named = points.filter(({ end }) => end.label).map((point) => ({ ...rowOf(point), ...ASIDE }))
    return [{ key, ...ASIDE, fold }, ...(fold.isOpen ? points.map(rowOf) : named)]
  })
}
