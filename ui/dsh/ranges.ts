type Ranges = readonly (readonly [number, number])[]

/** `ranges` are sorted and disjoint, and each ends before its second number. */
export function inRanges(ranges: Ranges | undefined = [], seq: number): boolean {
  let [low, high] = [0, ranges.length]
  while (low < high) {
    const middle = (low + high) >> 1
    const [from, to] = ranges[middle] as [number, number]
    if (seq < from) high = middle
    else if (seq >= to) low = middle + 1
    else return true
  }
  return false
}

/** Which of the ranges of `order` holds a seq. They cover the log, and without any all is in the first. */
export const stretchOf = (order: Ranges, seq: number): number =>
  Math.max(
    0,
    order.findIndex(([from, to]) => from <= seq && seq < to),
  )

/** Rows by the ranges of `order`. Within a range they keep the order that DSH gave them, which is not always by seq. */
export function inOrder<Row>(order: Ranges, rows: readonly Row[], seqOf: (row: Row) => number): Row[] {
  const stretches = Map.groupBy(rows, (row) => stretchOf(order, seqOf(row)))
  return [...stretches].sort(([a], [b]) => a - b).flatMap(([, rows]) => rows)
}
