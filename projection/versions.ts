import { type Item, originOf } from './item.ts'
import type { Node, Timeline } from './timeline.ts'

/** DSH puts some notices before their prompt, so versions are compared past context messages. */
const isContext = (node: Node): boolean => node.item?.kind === 'context'

function firstPastContext(node: Node): Item[] {
  return node.children().flatMap((child) => (isContext(child) ? firstPastContext(child) : (child.item ?? [])))
}

/** The first message of each version at the point where `node` stands, oldest first. */
function versionsAt(node: Node): Item[] {
  let point = node.parent
  while (point?.parent && isContext(point)) point = point.parent
  if (!point || isContext(node)) return node.item ? [node.item] : []
  return firstPastContext(point).sort((a, b) => a.seq - b.seq)
}

export interface Pager {
  /** The message that shows the pager. */
  item: Item
  versions: Item[]
  current: number
}

/** The points with several versions on the path to `head`. A redone turn shows its pager on its closing reply. */
export function pagersTo(head: Node): Pager[] {
  const path = head.path()
  const pagers = new Map<Item, Pager>()
  for (let index = path.length - 1; index >= 0; index--) {
    const node = path[index] as Node
    const { item, parent } = node
    if (!item || !parent) continue
    const alone = parent.newestChild === node && !node.olderSibling && !isContext(parent)
    const versions = alone ? [] : versionsAt(node)
    if (versions.length < 2) continue
    const closing = item.kind === 'reply' ? closingReply(path, index, item) : item
    const shownOn = pagers.has(closing) ? item : closing
    pagers.set(shownOn, { item: shownOn, versions, current: versions.indexOf(item) })
  }
  return [...pagers.values()].reverse()
}

function closingReply(path: readonly Node[], start: number, first: Item): Item {
  let closing = first
  for (let index = start; index < path.length; index++) {
    const item = path[index]?.item
    if (!item || originOf(item.turn) !== originOf(first.turn)) break
    if (item.kind === 'reply') closing = item
  }
  return closing
}

/** The versions that a message is one of, or whose pager it shows; itself when there are none. */
export function versionsOf(timeline: Timeline, item: Item): Item[] {
  if (!item.node) return [item]
  const own = versionsAt(item.node)
  if (own.length > 1) return own
  const head = item.onPath ? timeline.head : timeline.lastVisitedLeaf(item.node)
  return pagersTo(head).find((pager) => pager.item === item)?.versions ?? own
}
