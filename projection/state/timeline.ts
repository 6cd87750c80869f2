/**
 * The timeline is a tree with a head. Everything that the model reads on a branch is a **node** of it, and the path to
 * the head is the visible conversation, in the order of reading.
 *
 * A message that DSH logs grows at the head, as its **own** node. Every other node comes with a **graft**: a message
 * that a record wrote, or one that was kept or brought from another branch. So a message can stand at several nodes,
 * though never twice on one path. No node is ever removed.
 */
import type { PlaceName } from '../log/record.ts'
import { Graft } from './graft.ts'
import type { LoggedMessage } from './logged.ts'
import { lastUpTo, type Messages } from './messages.ts'
import { diverge, Node } from './node.ts'

/** Where the head goes. */
export interface Destination {
  readonly head: Node
  /** The graft that `head` comes with. */
  readonly graft?: Graft | undefined
  /** Messages to go on along from there. Only those get a node that have none at that point. */
  readonly along?: readonly LoggedMessage[] | undefined
  /** Messages that follow the head there, each at a new node. */
  readonly carried?: readonly LoggedMessage[] | undefined
}

export interface HeadMove {
  /** The seq from which it held. */
  readonly seq: number
  readonly left: Node
  readonly head: Node
}

/** The record, or the end of an attempt, that changes the timeline. */
export interface Cause {
  readonly id: string
  readonly seq: number
}

export class Timeline {
  readonly root: Node = new Node()
  #head: Node = this.root
  readonly #moves: HeadMove[] = []
  readonly moves: readonly HeadMove[] = this.#moves
  /** In log order. */
  readonly #own: Node[] = []
  /** The other nodes of each message, as far as the head has been under them. */
  readonly #grafted = new Map<LoggedMessage, Node[]>()
  readonly #visited = new Set<Node>()
  readonly #grafts: Graft[] = []
  readonly #graftNumbers = new Map<string, number>()
  /** The seqs of the messages that the path to the head does not hold. */
  readonly #offPath = new Set<number>()
  readonly offPath: ReadonlySet<number> = this.#offPath

  get head(): Node {
    return this.#head
  }

  get isEmpty(): boolean {
    return this.#own.length === 0
  }

  get hasGrafts(): boolean {
    return this.#grafts.length > 0
  }

  grow(logged: LoggedMessage): void {
    // What is put before the first message is read after the system prompt.
    if (this.isEmpty) this.root.readAt(logged.seq - 0.5)
    const node = new Node(logged, this.#head)
    this.#head.take(node)
    this.#head = node
    this.#own.push(node)
  }

  /** For a message that has no node yet. */
  setAside(logged: LoggedMessage): void {
    this.#offPath.add(logged.seq)
  }

  /** Puts a graft of one node between a node and some of its children. At the head, the head goes on to it. */
  splice(graft: Graft, under: readonly Node[]): void {
    const { onto, end } = graft
    onto.splice(end, under)
    this.#number(graft)
    this.#visit(end)
    if (this.#head === onto) this.#head = end
    if (end.leadsTo(this.#head)) this.#offPath.delete(end.seq)
  }

  moveHead(cause: Cause, destination: Destination): void {
    const left = this.#head
    this.shiftHead(cause, destination)
    this.#moves.push({ seq: cause.seq, left, head: this.#head })
  }

  /** As `moveHead`, where the conversation stays on its branch, so that nothing has to follow. */
  shiftHead(cause: Cause, { head, graft, along = [], carried = [] }: Destination): void {
    if (graft) this.#plant(graft)
    let end = this.#goAlong(cause, head, along)
    if (carried.length > 0) end = this.#plant(Graft.of(this.#unused(cause), end, carried))
    const { left, entered } = diverge(this.#head, end)
    for (const { seq } of left) this.#offPath.add(seq)
    for (const { seq } of entered) this.#offPath.delete(seq)
    for (const node of end.below(end.forkWith(this.#head))) if (node.maker) this.#visit(node)
    this.#head = end
  }

  /** Whether the path to the head holds a message. True for one that is in no branch. */
  holds(logged: LoggedMessage): boolean {
    return !this.#offPath.has(logged.seq)
  }

  holdsAt(head: Node, logged: LoggedMessage): boolean {
    return this.nodesOf(logged).some((node) => node.leadsTo(head))
  }

  wasVisited(node: Node): boolean {
    return !node.maker || this.#visited.has(node)
  }

  /** The first nodes of the branches that a record grafted. */
  graftedBy(id: string): readonly Node[] {
    return this.#graft(id)?.tops ?? []
  }

  ownNode(logged: LoggedMessage): Node | undefined {
    const node = lastUpTo(this.#own, logged.seq)
    return node?.logged === logged ? node : undefined
  }

  /** Those that were visited, its own first. */
  nodesOf(logged: LoggedMessage): Node[] {
    const own = this.ownNode(logged)
    return [...(own ? [own] : []), ...(this.#grafted.get(logged) ?? [])]
  }

  /** The node on the visible path, or else the message's first. */
  nodeOf(logged: LoggedMessage): Node | undefined {
    const nodes = this.nodesOf(logged)
    return nodes.findLast((node) => node.leadsTo(this.#head)) ?? nodes[0]
  }

  /** Where the head stood when the event at `seq` was logged, or above the messages that were inserted there. */
  headAt(seq: number): Node {
    const grown = lastUpTo(this.#own, seq) ?? this.root
    const move = lastUpTo(this.#moves, seq)
    return move && move.seq > grown.seq ? move.head : grown
  }

  /** The head, or the place that it left last, among those that are accepted. */
  lastVisited(accept: (node: Node) => boolean, since = -1): Node | undefined {
    return accept(this.#head) ? this.#head : this.#moves.findLast(({ seq, left }) => seq >= since && accept(left))?.left
  }

  /**
   * Where undoing the move at `seq` leads: to the head that it left, or below that as far as the branch is visible now
   * or has grown since. A move that did not leave its branch, such as a retry, has only its own result below.
   */
  returnPoint(seq: number): Node | undefined {
    const move = lastUpTo(this.#moves, seq)
    if (move?.seq !== seq) return undefined
    const { left, head } = move
    const below = left.leadsTo(head) ? undefined : this.lastVisited((visited) => left.leadsTo(visited), seq)
    return below === this.#head || below?.below(left).some(({ since }) => since > seq) ? below : left
  }

  /** For a record. It is made of ids, so no migration of the log can move it. */
  name(node: Node): PlaceName {
    const { first, copiedBy } = this.#lineage(node)
    const via = copiedBy.length > 0 ? copiedBy : undefined
    return { id: node.logged?.id ?? null, in: first.maker?.id, via }
  }

  resolve({ id, in: graft, via = [] }: PlaceName, messages: Messages): Node | undefined {
    if (id === null) return this.root
    const numbers = [graft, ...via].map((one) => (one === undefined ? undefined : (this.#graftNumbers.get(one) ?? -1)))
    return this.#find(messages.byId(id), numbers)
  }

  /** For a reader: the message's seq, `.` and the graft that made its first node, `~` and each that copied that. */
  idOf(node: Node): string {
    const { first, copiedBy } = this.#lineage(node)
    const numberOf = (graft: string): number | undefined => this.#graftNumbers.get(graft)
    return [first.maker ? `${node.seq}.${numberOf(first.maker.id)}` : node.seq, ...copiedBy.map(numberOf)].join('~')
  }

  byId(id: string, messages: Messages): Node | undefined {
    const [, seq, graft, via = ''] = /^(\d+)(?:\.(\d+))?((?:~\d+)*)$/.exec(id) ?? []
    const numbers = [graft, ...via.split('~').slice(1)].map((one) => (one === undefined ? undefined : Number(one)))
    return this.#find(messages.bySeq(Number(seq ?? -1)), numbers)
  }

  #find(logged: LoggedMessage | undefined, [first, ...copiedBy]: (number | undefined)[]): Node | undefined {
    let node = logged && (first === undefined ? this.ownNode(logged) : this.#grafts[first - 1]?.nodeOf(logged))
    for (const number of copiedBy) node = node && this.#grafts[(number ?? 0) - 1]?.copyOf(node)
    return node
  }

  /** A graft finds the nodes on the way to its end by their message, and its other copies by their source. */
  #lineage(node: Node): { first: Node; copiedBy: string[] } {
    const copiedBy: string[] = []
    let first = node
    for (; first.source && first.maker instanceof Graft; first = first.source) {
      if (first.maker.nodeOf(first.logged) === first) break
      copiedBy.push(first.maker.id)
    }
    return { first, copiedBy: copiedBy.reverse() }
  }

  /** An inserted message that is new to the timeline goes in above the branches that are there. */
  #goAlong(cause: Cause, start: Node, messages: readonly LoggedMessage[]): Node {
    const isNew = (logged: LoggedMessage): boolean => logged.inserted && !this.#grafted.has(logged)
    let node = start
    for (const [index, logged] of messages.entries()) {
      const children = node.children()
      const child = children.findLast((one) => one.logged === logged)
      const next = !child && isNew(logged) && messages.slice(index).find((one) => !isNew(one))
      if (child) node = child
      else if (children.some((one) => one.logged === next)) {
        const graft = Graft.of(this.#unused(cause), node, [logged])
        this.splice(graft, children)
        node = graft.end
      } else return this.#plant(Graft.of(this.#unused(cause), node, messages.slice(index)))
    }
    return node
  }

  #plant(graft: Graft): Node {
    if (this.#graft(graft.id) === graft) return graft.end
    for (const top of graft.tops) graft.onto.take(top)
    this.#number(graft)
    return graft.end
  }

  #graft(id: string): Graft | undefined {
    return this.#grafts[(this.#graftNumbers.get(id) ?? 0) - 1]
  }

  #number(graft: Graft): void {
    this.#graftNumbers.set(graft.id, this.#grafts.push(graft))
  }

  /** Of the grafts of one cause, each has an id of its own. */
  #unused({ id, seq }: Cause): Cause {
    let count = 1
    while (this.#graftNumbers.has(`${id}:${count}`)) count += 1
    return { id: `${id}:${count}`, seq }
  }

  #visit(node: Node): void {
    if (this.#visited.has(node) || !node.logged) return
    this.#visited.add(node)
    const nodes = this.#grafted.get(node.logged)
    if (nodes) nodes.push(node)
    else this.#grafted.set(node.logged, [node])
  }
}
