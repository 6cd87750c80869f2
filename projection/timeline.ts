import type { Item } from './item.ts'

export class Node {
  /** Absent on the root. A notice carried over to another branch is the item of two nodes. */
  readonly item: Item | undefined
  readonly parent: Node | undefined
  readonly depth: number
  newestChild: Node | undefined
  readonly olderSibling: Node | undefined

  constructor(item?: Item, parent?: Node) {
    this.item = item
    this.parent = parent
    this.depth = parent ? parent.depth + 1 : 0
    this.olderSibling = parent?.newestChild
    if (parent) parent.newestChild = this
  }

  get seq(): number {
    return this.item?.seq ?? -1
  }

  /** Oldest first. */
  children(): Node[] {
    const children: Node[] = []
    for (let child = this.newestChild; child; child = child.olderSibling) children.push(child)
    return children.reverse()
  }

  /** From the root's child down to this node. */
  path(): Node[] {
    const path: Node[] = []
    for (let node: Node = this; node.parent; node = node.parent) path.push(node)
    return path.reverse()
  }

  /** The node of `item` among this one and its ancestors. A path is in log order, which ends the search early. */
  find(item: Item): Node | undefined {
    let node: Node | undefined = this
    while (node && node.seq > item.seq) node = node.parent
    return node?.item === item ? node : undefined
  }
}

/** The messages that only the path to `from` holds, and those that only the path to `to` holds; newest first. */
export function diverge(from: Node, to: Node): { left: Item[]; entered: Item[] } {
  const left = new Set<Item>()
  const entered = new Set<Item>()
  let [a, b]: (Node | undefined)[] = [from, to]
  while (a && b && a !== b) {
    if (a.depth >= b.depth) {
      if (a.item) left.add(a.item)
      a = a.parent
    } else {
      if (b.item) entered.add(b.item)
      b = b.parent
    }
  }
  for (const item of entered) if (left.delete(item)) entered.delete(item)
  return { left: [...left], entered: [...entered] }
}

/** The tree of messages, and its head. Nodes are only ever added. */
export class Timeline {
  readonly root: Node = new Node()
  head: Node = this.root
  /** Each move of the head, with the seq from which it held. */
  readonly moves: { seq: number; left: Node; head: Node }[] = []

  grow(item: Item): Node {
    this.head = new Node(item, this.head)
    item.onPath = true
    return this.head
  }

  moveHead(seq: number, to: Node, carried: readonly Item[]): void {
    const { left, entered } = diverge(this.head, to)
    for (const item of left) item.onPath = false
    for (const item of entered) item.onPath = true
    const from = this.head
    this.head = to
    for (const item of carried) this.grow(item)
    this.moves.push({ seq, left: from, head: this.head })
  }

  /** The leaf under `node` that the head was on last. Every leaf was the head once. */
  lastVisitedLeaf(node: Node): Node {
    const isLeafUnder = (leaf: Node): boolean =>
      !leaf.newestChild && node.item !== undefined && leaf.find(node.item) === node
    if (isLeafUnder(this.head)) return this.head
    return this.moves.findLast(({ left }) => isLeafUnder(left))?.left ?? node
  }
}
