/**
 * DSH takes a setting from the last event of the raw log that sets it, so a head move is followed by one more such event.
 *
 * What that event must say follows from the log alone: the value of the moment at which the head was at its new place.
 * Any change or turn after the move stands, so a choice made by hand wins, and reconciling after a restart changes nothing.
 */
import { isDeepStrictEqual } from 'node:util'
import { lastUpTo, type Node, type Timeline } from '../../projection/index.ts'
import type { Conversation } from '../sessions/conversation.ts'
import type { ChangedSession, Difference, FollowedState } from './followed-state.ts'
import { StateLog } from './state-log.ts'

type Move = Timeline['moves'][number]

/** The last word that the log has on a setting before a seq, and the seq of that word: -1 for its first value. */
export type Reading<Value> = (conversation: Conversation, before: number) => { seq: number; value: Value }

export interface Setting<Value> {
  read: Reading<Value>
  /** What DSH has now, where that is not the log's last word. */
  current?(conversation: Conversation): Value
  same?(one: Value, other: Value): boolean
  set(changed: ChangedSession, value: Value): void | Promise<void>
  describe(value: Value, outcome: Difference['outcome']): Difference
}

export const lastBefore = <Event extends { seq: number }>(events: readonly Event[], seq: number): Event | undefined =>
  lastUpTo(events, seq - 1)

/** The seq at which the head left the place that a move returns to. */
function momentOf(timeline: Timeline, { seq, left, head }: Move): number {
  if (head === left) return seq
  // Of several versions, the one that is being left tells how things stood.
  if (head.leadsTo(left)) return left.below(head).find(({ logged }) => logged?.isLogged)?.seq ?? seq
  const departures = (node: Node): number[] => [
    ...timeline.moves.flatMap((move) => (move.left === node ? move.seq : [])),
    ...node.children().flatMap((child) => (timeline.headAt(child.seq) === child ? child.seq : [])),
  ]
  // A move can carry messages to where the head has never been. Kept turns bring their state along, and reports do not.
  for (let node: Node | undefined = head; node; node = node.parent) {
    const places = node.logged && node.logged.kind !== 'context' ? timeline.nodesOf(node.logged) : []
    for (const place of [node, ...places]) {
      const earlier = departures(place).filter((departure) => departure < seq)
      if (earlier.length > 0) return Math.max(...earlier)
    }
  }
  return seq
}

/** The value that the visible path implied just before a seq, by default now. */
export function implied<Value>(read: Reading<Value>, conversation: Conversation, seq = Infinity): Value {
  const { timeline } = conversation.projector.state
  const turns = StateLog.of(conversation).list('turn/start')
  for (let before = seq; ; ) {
    const word = read(conversation, before)
    const move = lastBefore(timeline.moves, before)
    if (!move || Math.max(word.seq, lastBefore(turns, before)?.seq ?? -1) > move.seq) return word.value
    before = momentOf(timeline, move)
  }
}

/** The first and the last of the moves since the last turn. */
export function recentMoves(conversation: Conversation): { first: Move; last: Move } | undefined {
  const log = StateLog.of(conversation)
  const since = Math.max(log.list('turn/start').at(-1)?.seq ?? -1, log.list('turn/end').at(-1)?.seq ?? -1)
  const { moves } = conversation.projector.state.timeline
  const [first, last] = [moves.find(({ seq }) => seq > since), moves.at(-1)]
  return first && last && { first, last }
}

export function follow<Value>(setting: Setting<Value>): Required<Pick<FollowedState, 'reconcile' | 'difference'>> {
  const { read, same = isDeepStrictEqual, current = (conversation) => read(conversation, Infinity).value } = setting
  return {
    reconcile(changed) {
      const wanted = implied(read, changed.conversation)
      if (!same(wanted, current(changed.conversation))) return setting.set(changed, wanted)
    },
    difference(conversation) {
      const moves = recentMoves(conversation)
      if (!moves) return undefined
      const wanted = implied(read, conversation, moves.last.seq + 1)
      const changedByHand = !same(wanted, implied(read, conversation))
      if (changedByHand || same(wanted, implied(read, conversation, moves.first.seq))) return undefined
      return setting.describe(wanted, same(wanted, current(conversation)) ? 'back' : 'failed')
    },
  }
}
