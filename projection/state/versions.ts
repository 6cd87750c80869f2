/**
 * The points at which a reader chooses. A **stop** is a prompt or a closing reply, and the stops that come first under
 * one stop are the versions there. Pagers, History and Compare all list these, and so number them alike.
 */
import type { Node } from './node.ts'
import { counts, isClosingReply, opensTurn } from './path.ts'
import type { Perspective } from './perspective.ts'

export class Versions {
  /** `withAside`: discarded versions and failed attempts count too. */
  constructor(
    private readonly view: Perspective,
    private readonly withAside = false,
  ) {}

  isStop(node: Node): boolean {
    const { logged } = node
    if (logged?.kind !== 'prompt' && logged?.kind !== 'reply') return false
    return counts(this.view, node) && (logged.kind === 'prompt' || logged.inserted || this.#closes(node))
  }

  /** The stop that a node comes after, or the root. */
  stopAbove(node: Node): Node {
    return node.parent?.nearest((_, one) => this.isStop(one)) ?? node
  }

  /** Oldest first. */
  under(stop: Node): Node[] {
    const versions: Node[] = []
    const waiting = this.#childrenOf(stop).reverse()
    for (let node = waiting.pop(); node; node = waiting.pop()) {
      if (this.isStop(node)) versions.push(node)
      else waiting.push(...this.#childrenOf(node).reverse())
    }
    return versions.sort((a, b) => a.since - b.since || a.seq - b.seq)
  }

  /** The stops of the path to `end` that have other versions. */
  choicesTo(end: Node): { node: Node; versions: Node[] }[] {
    const choices: { node: Node; versions: Node[] }[] = []
    let forks = this.view.state.timeline.root.hasSeveralChildren
    for (const node of end.path()) {
      if (forks && this.isStop(node)) {
        const versions = this.under(this.stopAbove(node))
        if (versions.length > 1) choices.push({ node, versions })
        forks = false
      }
      forks ||= node.hasSeveralChildren
    }
    return choices
  }

  /** The end of the branch under a node that was shown last. In a copy that never was, that of its source. */
  lastEnd(node: Node): Node {
    const { timeline, aside } = this.view.state
    const isShown = (end: Node): boolean => aside.above(end).every((top) => top.leadsTo(node))
    const isEnd = (end: Node): boolean => this.#nextOf(end.nearest((logged) => this.view.exists(logged))).length === 0
    const visited = timeline.lastVisited((end) => node.leadsTo(end) && isEnd(end) && isShown(end))
    if (visited) return visited
    const wanted = new Set(
      node.source &&
        this.lastEnd(node.source)
          .below(node.source)
          .map(({ logged }) => logged),
    )
    let end = node
    for (let next = this.#nextOf(end); next.length > 0; next = this.#nextOf(end)) {
      end = next.findLast(({ logged }) => wanted.has(logged)) ?? (next.at(-1) as Node)
    }
    return end
  }

  #childrenOf(node: Node): Node[] {
    const { all } = this.view.state.aside
    return this.withAside || all.size === 0 ? node.children() : node.children().filter((child) => !all.has(child))
  }

  /** The children, past those whose insertion was undone. */
  #nextOf(node: Node): Node[] {
    return this.#childrenOf(node).flatMap((child) =>
      child.logged && this.view.exists(child.logged) ? child : this.#nextOf(child),
    )
  }

  /** Whether a reply is the last of the model's in its turn, on some branch. */
  #closes(reply: Node): boolean {
    const view = this.view
    const isAtHead = reply === view.head.nearest((logged) => view.exists(logged))
    if (isAtHead && reply.logged && isClosingReply(reply.logged)) return true
    const waiting = [reply]
    for (let node = waiting.pop(); node; node = waiting.pop()) {
      const next = this.#nextOf(node)
      if (next.length === 0) return true
      for (const child of next) {
        const isReply = child.logged?.kind === 'reply' && counts(view, child)
        if (opensTurn(view, child) || (isReply && child.logged?.inserted)) return true
        if (!isReply) waiting.push(child)
      }
    }
    return false
  }
}
