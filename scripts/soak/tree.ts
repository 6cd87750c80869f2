/** The branches of a soak's conversation: a plain tree, in which a message can stand at several nodes. */
import type { Message } from './contents.ts'

export interface Node {
  message: Message
  parent: Node | undefined
}

/** Undefined is the start of the conversation. */
export type Point = Node | undefined

export function pathTo(head: Point): Node[] {
  const path: Node[] = []
  for (let node = head; node; node = node.parent) path.unshift(node)
  return path
}

export const messagesOf = (nodes: Node[]): Message[] => nodes.map(({ message }) => message)

export const leadsTo = (above: Point, below: Point): boolean => !above || pathTo(below).includes(above)

/** The turns of a path that are a prompt and its answer, with no insertion in or after them and no replaced range. */
export function plainTurns(head: Point): Node[][] {
  const turns: Node[][] = []
  const isRanged = ({ message }: Node): boolean => message.layers.some(({ range }) => range)
  for (const node of pathTo(head)) {
    if (node.message.kind === 'prompt' && !isRanged(node)) turns.push([])
    turns.at(-1)?.push(node)
  }
  return turns.filter((turn) => !turn.some((node) => node.message.kind === 'inserted' || isRanged(node)))
}

export class Tree {
  readonly nodes: Node[] = []
  /** Messages whose id no longer tells which node is meant, or whether that node was discarded. */
  readonly #unsure = new Set<Message>()

  /** Puts messages under `parent`, one after the other, and returns the last. */
  grow(parent: Point, messages: Message[]): Point {
    let end = parent
    for (const message of messages) {
      if (this.nodes.some((node) => node.message === message)) this.#unsure.add(message)
      end = { message, parent: end }
      this.nodes.push(end)
    }
    return end
  }

  /** Every branch under `parent` goes through the new message. */
  splice(parent: Point, message: Message): void {
    const children = this.nodes.filter((node) => node.parent === parent)
    const node = this.grow(parent, [message])
    for (const child of children) child.parent = node
  }

  /** What follows `last` is kept under `onto`, with all its versions. Returns what stands for `end` there. */
  keep(last: Node, end: Point, onto: Point): Point {
    this.doubt(last)
    return this.grow(onto, messagesOf(pathTo(end).slice(pathTo(last).length)))
  }

  doubt(top: Node): void {
    for (const node of this.nodes) if (leadsTo(top, node)) this.#unsure.add(node.message)
  }

  /** The ends of the last few branches that were left, of those that a message's id names. */
  leftEnds(head: Point): Node[] {
    const inner = new Set(this.nodes.map(({ parent }) => parent))
    const isNamed = ({ message }: Node): boolean => !this.#unsure.has(message) && message.kind !== 'inserted'
    return this.nodes.filter((node) => node !== head && !inner.has(node) && isNamed(node)).slice(-5)
  }
}
