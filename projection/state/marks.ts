import type { Node } from './node.ts'

/** Why a version is left out of pagers and History: the user's wish, or that it came to nothing, by failure or undo. */
export type Aside = 'discarded' | 'void'

export type Marking<Value> = readonly (readonly [Node, Value | undefined])[]

/** One kind of thing that is said of nodes. It holds for that node, and for no copy of it. */
export class Marks<Value> {
  readonly #values = new Map<Node, Value>()
  readonly all: ReadonlyMap<Node, Value> = this.#values

  /** Returns the marking that takes this one back. */
  set(marking: Marking<Value>): Marking<Value> {
    const before = marking.map(([node]) => [node, this.#values.get(node)] as const)
    for (const [node, value] of marking) {
      if (value === undefined) this.#values.delete(node)
      else this.#values.set(node, value)
    }
    return before
  }

  above(end: Node): Node[] {
    return [...this.#values.keys()].filter((node) => node.leadsTo(end))
  }
}
