/** `ranges` are sorted and disjoint, and each ends before its second number. */
export function inRanges(ranges: readonly (readonly [number, number])[] | undefined = [], seq: number): boolean {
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
