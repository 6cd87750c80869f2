/**
 * Format 2 tied an inserted message to the message before it, and not to a node: it follows that one wherever the head
 * goes. Such messages are nodes like any other, and this keeps their rule for as long as a log has only older records.
 */
import { Graft } from './graft.ts'
import type { LoggedMessage } from './logged.ts'
import { messagesOf, type Node } from './node.ts'
import type { Cause, Destination, Timeline } from './timeline.ts'

export interface Follower {
  readonly logged: LoggedMessage
  /** Absent at the start. */
  readonly leader: LoggedMessage | undefined
  /** It stays off the paths that hold one of these. */
  readonly unless: readonly LoggedMessage[]
}

const isInserted = ({ logged }: Node): boolean => logged?.inserted === true

export class Followers {
  /** By their leader, newest first. */
  readonly #all = new Map<LoggedMessage | undefined, Follower[]>()

  constructor(private readonly timeline: Timeline) {}

  add(cause: Cause, follower: Follower): void {
    const timeline = this.timeline
    const { logged, leader, unless } = follower
    this.#all.set(leader, [follower, ...(this.#all.get(leader) ?? [])])
    const isBarred = (child: Node): boolean =>
      messagesOf(isInserted(child) ? child.childrenPast(isInserted) : [child]).some((one) => unless.includes(one))
    for (const [index, node] of (leader ? timeline.nodesOf(leader) : [timeline.root]).entries()) {
      const under = node.children().filter((child) => !isBarred(child))
      timeline.splice(Graft.of({ ...cause, id: `${cause.id}/${index}` }, node, [logged]), under)
    }
    timeline.shiftHead(cause, this.corrected({ head: timeline.head }))
  }

  /** From now on each stays where it stands. */
  release(): void {
    this.#all.clear()
  }

  /** The same destination, on the path that has each follower after its leader. */
  corrected(destination: Destination): Destination {
    if (this.#all.size === 0) return destination
    const { head, along = [], carried = [] } = destination
    const path = head.path()
    const wanted = this.#withFollowers([...messagesOf(path), ...along, ...carried].filter(({ inserted }) => !inserted))
    const firstCarried = carried.find(({ inserted }) => !inserted)
    const end = firstCarried ? wanted.indexOf(firstCarried) : wanted.length
    let shared = 0
    while (shared < end && path[shared]?.logged === wanted[shared]) shared += 1
    return {
      head: path[shared - 1] ?? this.timeline.root,
      along: wanted.slice(shared, end),
      carried: wanted.slice(end),
    }
  }

  #withFollowers(leaders: readonly LoggedMessage[]): LoggedMessage[] {
    const held = new Set(leaders)
    const after = (leader: LoggedMessage | undefined): LoggedMessage[] =>
      (this.#all.get(leader) ?? []).flatMap(({ logged, unless }) =>
        unless.some((one) => held.has(one)) ? [] : [logged, ...after(logged)],
      )
    return [...after(undefined), ...leaders.flatMap((leader) => [leader, ...after(leader)])]
  }
}
