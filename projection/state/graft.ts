import type { LoggedMessage } from './logged.ts'
import { type Maker, Node } from './node.ts'

/** What follows a node, as it stood at a seq. */
export interface Later {
  readonly after: Node
  /** The end of the path under `after` that the head is to follow. */
  readonly end: Node
  readonly asOf: number
  /** The branches that stay behind. */
  readonly without: ReadonlySet<Node>
}

/** The other children of a turn's last message go on with that turn. */
const mayOpenTurn = ({ logged }: Node): boolean =>
  logged?.opens === true || logged?.inserted === true || logged?.kind === 'prompt'

/**
 * The nodes that one record puts under a node. They are made when the record is planned, so that the conversation which
 * it would leave can be read, and are part of the timeline once that has planted them.
 */
export class Graft implements Maker {
  /** The children that `onto` gains. */
  readonly tops: Node[] = []
  readonly #spine = new Map<LoggedMessage | undefined, Node>()
  readonly #copies = new Map<Node, Node>()
  #later: Later | undefined
  #end: Node

  private constructor(
    readonly id: string,
    readonly seq: number,
    readonly onto: Node,
  ) {
    this.#end = onto
  }

  /** Messages, one under the other, read no earlier than at `place`. */
  static of(by: { id: string; seq: number }, onto: Node, messages: readonly LoggedMessage[], place?: number): Graft {
    const graft = new Graft(by.id, by.seq, onto)
    for (const logged of messages) {
      graft.#extend(new Node(logged, graft.#end, { maker: graft, place: Math.max(logged.place, place ?? -1) }))
    }
    graft.tops.push(...graft.#end.below(onto).slice(0, 1))
    return graft
  }

  /** A copy of later turns, with all their branches. */
  static keeping(by: { id: string; seq: number }, onto: Node, later: Later): Graft {
    const graft = new Graft(by.id, by.seq, onto)
    graft.#later = later
    for (const source of later.end.below(later.after)) graft.#extend(graft.#copy(source, graft.#end))
    const kept = graft.#childrenThen(later.after).filter((source) => graft.#copies.has(source) || mayOpenTurn(source))
    graft.tops.push(...kept.map((source) => graft.#copy(source, onto)))
    return graft
  }

  /** Where the head goes. */
  get end(): Node {
    return this.#end
  }

  /** The node of a message on the way to `end`. */
  nodeOf(logged: LoggedMessage | undefined): Node | undefined {
    return this.#spine.get(logged)
  }

  copyOf(source: Node): Node | undefined {
    const known = source.nearest((_, node) => this.#copies.has(node))
    for (const node of [known, ...source.below(known)]) this.#copies.get(node)?.children()
    return this.#copies.get(source)
  }

  childrenOf(copy: Node, source: Node): Node[] {
    return this.#childrenThen(source).map((child) => this.#copy(child, copy))
  }

  #extend(node: Node): void {
    if (this.#end !== this.onto) this.#end.takeAhead(node)
    this.#spine.set(node.logged, node)
    this.#end = node
  }

  #copy(source: Node, parent: Node): Node {
    const copy =
      this.#copies.get(source) ?? new Node(source.logged, parent, { maker: this, source, place: source.place })
    this.#copies.set(source, copy)
    return copy
  }

  /** A message that was inserted since may stand between a node and the children that it had. */
  #childrenThen(source: Node): Node[] {
    const { asOf, without } = this.#later as Later
    const children = source.childrenPast((node) => node.since > asOf && node.logged?.inserted === true)
    return children.filter((node) => node.since <= asOf && !without.has(node))
  }
}
