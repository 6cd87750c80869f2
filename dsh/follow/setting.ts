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

export interface Setting<Value> {
  /** The last word that the log has on a setting before a seq, and the seq of that word: -1 for its first value. */
  read(conversation: Conversation, before: number): { seq: number; value: Value }
  /** What DSH has now, where that is not the log's last word. */
  current?(conversation: Conversation): Value
  /** What the attempt that is about to start needs, whatever the path implies. */
  demanded?(conversation: Conversation): Value | undefined
  same?(one: Value, other: Value): boolean
  set(changed: ChangedSession, value: Value): void | Promise<void>
  describe(value: Value, outcome: Difference['outcome']): Difference
}

export const lastBefore = <Event extends { seq: number }>(events: readonly Event[], seq: number): Event | undefined =>
  lastUpTo(events, seq - 1)

type Readable<Value> = Pick<Setting<Value>, 'read' | 'same'>

/** The value that the visible path implied just before a seq, by default now. */
export function implied<Value>(setting: Readable<Value>, conversation: Conversation, seq = Infinity): Value {
  for (let before = seq; ; ) {
    const word = setting.read(conversation, before)
    const move = moveBefore(conversation, before)
    if (!move || word.seq < 0 || word.seq > move.seq) return word.value
    const known = moments.get(move) ?? new Map<object, number>()
    before = known.get(setting) ?? momentOf(setting, conversation, move)
    moments.set(move, known.set(setting, before))
  }
}

const moments = new WeakMap<Move, Map<object, number>>()

/** The last move before a seq, unless a turn has started since. */
function moveBefore(conversation: Conversation, seq: number): Move | undefined {
  const move = lastBefore(conversation.projector.state.timeline.moves, seq)
  const turn = lastBefore(StateLog.of(conversation).list('turn/start'), seq)
  return move && move.seq > (turn?.seq ?? -1) ? move : undefined
}

/**
 * The seq before which a setting was as a move's head wants it. Where the head has been, that is when it left. Where it has
 * not, as on turns that were kept or brought over, the last of those that set it decides, or else the place under them.
 */
function momentOf<Value>(setting: Readable<Value>, conversation: Conversation, { seq, left, head }: Move): number {
  const { read, same = isDeepStrictEqual } = setting
  const { timeline } = conversation.projector.state
  const leftAt = new Map(timeline.moves.flatMap((move) => (move.seq <= seq ? [[move.left, move.seq]] : [])))
  /** A word that only repeats what a move implied is not the turn's own. */
  function wasSet(after: number, before: number): boolean {
    const word = read(conversation, before)
    const move = word.seq > after && moveBefore(conversation, word.seq)
    return word.seq > after && !(move && same(word.value, implied(setting, conversation, move.seq + 1)))
  }
  let isLast = true
  for (let node: Node | undefined = head; node; node = node.parent) {
    if (node === left) return seq
    const grown = node.children().filter((child) => !child.maker && child.seq < seq)
    // Of several versions, the one that is being left tells how things stood.
    const leftVersion = grown.find((child) => child.leadsTo(left))
    const departure = leftVersion?.seq ?? Math.max(leftAt.get(node) ?? -1, grown.at(-1)?.seq ?? -1)
    if (departure >= 0) return departure
    const logged = node.logged?.firstWording
    const own = logged && logged.kind !== 'context' && timeline.ownNode(logged)
    if (!own) continue
    const end = isLast ? Math.max(...timeline.nodesOf(logged).map((place) => leftAt.get(place) ?? -1)) : -1
    const until = Math.max(end, own.seq + 1)
    // What was set on other branches before the head came to this message's parent is not its own.
    const arrived = lastBefore(timeline.moves, own.seq)?.seq ?? -1
    const start = Math.max(arrived, own.parent?.nearest(({ kind }) => kind !== 'context').seq ?? -1)
    if (wasSet(start, until)) return until
    isLast = false
  }
  return seq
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
      const wanted = setting.demanded?.(changed.conversation) ?? implied(setting, changed.conversation)
      if (!same(wanted, current(changed.conversation))) return setting.set(changed, wanted)
    },
    difference(conversation) {
      const moves = recentMoves(conversation)
      if (!moves) return undefined
      const wanted = implied(setting, conversation, moves.last.seq + 1)
      const changedByHand = !same(wanted, implied(setting, conversation))
      if (changedByHand || same(wanted, implied(setting, conversation, moves.first.seq))) return undefined
      return setting.describe(wanted, same(wanted, current(conversation)) ? 'back' : 'failed')
    },
  }
}
