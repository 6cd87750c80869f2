import type { LoggedMessage } from './logged.ts'

/** The graft that made a node. DSH's own messages grow without one. */
export interface Maker {
  readonly id: string
  readonly seq: number
  /** The children that a copy starts with. */
  childrenOf(copy: Node, source: Node): Node[]
}

interface Making {
  maker: Maker
  /** The node that it is a copy of, with all that was under that one. */
  source?: Node | undefined
  /** The earliest place at which it may be read. */
  place?: number | undefined
}

/** Below this, halving the gap between two depths would soon run out of digits. */
const LEAST_GAP = 2 ** -20

/** A message at one point of the timeline. A new node is no child of its parent until that takes it in. */
export class Node {
  /** Absent on the root. */
  readonly logged: LoggedMessage | undefined
  readonly maker: Maker | undefined
  readonly source: Node | undefined
  #parent: Node | undefined
  #newestChild: Node | undefined
  #olderSibling: Node | undefined
  /** A copy gets its children when they are first asked for: copying all branches at once would double the tree. */
  #lacksChildren: boolean
  /** Grows along a path. It is no index, since an inserted node takes a depth between two others. */
  #depth: number
  #place: number
  /** An ancestor at a skew-binary distance in `#rank`, which makes any ancestor a logarithmic number of steps away. */
  readonly #jump: Node
  readonly #rank: number

  constructor(logged?: LoggedMessage, parent?: Node, making?: Making) {
    this.logged = logged
    this.maker = making?.maker
    this.source = making?.source
    this.#parent = parent
    this.#lacksChildren = this.source !== undefined
    this.#depth = parent ? parent.#depth + 1 : 0
    this.#place = Math.max(parent ? parent.#place : -1, making?.place ?? logged?.place ?? -1)
    this.#rank = parent ? parent.#rank + 1 : 0
    this.#jump = parent ?? this
    if (!parent) return
    const far = parent.#jump
    if (parent.#rank - far.#rank === far.#rank - far.#jump.#rank) this.#jump = far.#jump
  }

  get parent(): Node | undefined {
    return this.#parent
  }

  get seq(): number {
    return this.logged?.seq ?? -1
  }

  /** The seq from which it has been in the timeline. */
  get since(): number {
    return this.maker?.seq ?? this.seq
  }

  /** Where among the events of the log it is read. It never falls along a path. */
  get place(): number {
    return this.#place
  }

  /** Whether it is read where DSH logged it. What is placed at its event comes after that, so none of it may precede. */
  get isInPlace(): boolean {
    return this.logged?.isLogged === true && this.#place === this.seq && (this.#parent?.place ?? -1) < this.seq
  }

  get hasSeveralChildren(): boolean {
    this.#fill()
    return this.#newestChild !== undefined && this.#newestChild.#olderSibling !== undefined
  }

  readAt(place: number): void {
    this.#place = place
  }

  /** Oldest first. */
  children(): Node[] {
    this.#fill()
    return this.#knownChildren()
  }

  /** The children, with those under a child that is `skipped` in its stead. */
  childrenPast(skipped: (node: Node) => boolean): Node[] {
    const found: Node[] = []
    const waiting = this.children().reverse()
    for (let node = waiting.pop(); node; node = waiting.pop()) {
      if (skipped(node)) waiting.push(...node.children().reverse())
      else found.push(node)
    }
    return found
  }

  /** Takes in a node that was made with this one as its parent. */
  take(child: Node): void {
    this.#fill()
    this.takeAhead(child)
  }

  /** As `take`, for a child that `childrenOf` will list again. */
  takeAhead(child: Node): void {
    child.#olderSibling = this.#newestChild
    this.#newestChild = child
  }

  /** Takes in a new node between itself and some of its children. */
  splice(node: Node, under: readonly Node[]): void {
    const children = this.children()
    const at = under[0] ? children.indexOf(under[0]) : children.length
    this.#setChildren(children.toSpliced(at, 0, node).filter((child) => !under.includes(child)))
    node.#setChildren(under)
    for (const child of under) {
      if (child.#depth - this.#depth < LEAST_GAP) child.#deepen()
      node.#depth = Math.min(node.#depth, (this.#depth + child.#depth) / 2)
    }
  }

  /** From the root's child down to this node. */
  path(): Node[] {
    return this.below(undefined)
  }

  /** From the child of an ancestor down to this node. */
  below(ancestor: Node | undefined): Node[] {
    const path: Node[] = []
    for (let node: Node = this; node.#parent && node !== ancestor; node = node.#parent) path.push(node)
    return path.reverse()
  }

  /** The last node of its path that passes a test, which all nodes above that one must pass too. At least the root. */
  lastThat(passes: (node: Node) => boolean): Node {
    let node: Node = this
    while (node.#parent && !passes(node)) node = passes(node.#jump) ? node.#parent : node.#jump
    return node
  }

  /** Itself or its nearest ancestor that passes a test. At least the root. */
  nearest(passes: (logged: LoggedMessage, node: Node) => boolean): Node {
    let node: Node = this
    while (node.logged && !passes(node.logged, node)) node = node.#parent as Node
    return node
  }

  /** Whether the path to `other` leads through this node, or ends on it. */
  leadsTo(other: Node): boolean {
    return other.lastThat((node) => node.#depth <= this.#depth) === this
  }

  forkWith(other: Node): Node {
    return this.lastThat((node) => node.leadsTo(other))
  }

  #fill(): void {
    if (!this.#lacksChildren) return
    this.#lacksChildren = false
    this.#setChildren(this.maker?.childrenOf(this, this.source as Node) ?? [])
  }

  #knownChildren(): Node[] {
    const children: Node[] = []
    for (let child = this.#newestChild; child; child = child.#olderSibling) children.push(child)
    return children.reverse()
  }

  #setChildren(children: readonly Node[]): void {
    this.#newestChild = undefined
    for (const child of children) {
      child.#parent = this
      this.takeAhead(child)
    }
  }

  #deepen(): void {
    const waiting: Node[] = [this]
    for (let node = waiting.pop(); node; node = waiting.pop()) {
      node.#depth += 1
      waiting.push(...node.#knownChildren())
    }
  }
}

export const messagesOf = (nodes: readonly Node[]): LoggedMessage[] => nodes.map((node) => node.logged as LoggedMessage)

/** The messages that only the path to `from` holds, and those that only the path to `to` holds; newest first. */
export function diverge(from: Node, to: Node): { left: LoggedMessage[]; entered: LoggedMessage[] } {
  const fork = from.forkWith(to)
  const upFrom = (end: Node): LoggedMessage[] => messagesOf(end.below(fork)).reverse()
  const [left, entered] = [upFrom(from), upFrom(to)]
  // Kept turns end both paths, and may be thousands.
  let shared = 0
  while (shared < left.length && left[shared] === entered[shared]) shared += 1
  const only = (these: LoggedMessage[], those: LoggedMessage[]): LoggedMessage[] => {
    const others = new Set(shared < these.length ? those.slice(shared) : [])
    return these.slice(shared).filter((logged) => !others.has(logged))
  }
  return { left: only(left, entered), entered: only(entered, left) }
}
