/** DSH draws its rows in the order of the log. Where the path has another, this tells the screen how to sort them. */
import type { LoggedMessage, Turn } from '../state/logged.ts'
import { messagesOf } from '../state/node.ts'
import type { Perspective } from '../state/perspective.ts'
import type { Range } from './hidden.ts'

/** From this seq on, rows go with the visible message of that rank. */
interface Stretch {
  from: number
  rank: number
}

/** Ranges that cover the whole log, in the order to draw them. None while that is the log's own. */
export function rowOrder(view: Perspective): Range[] {
  if (view.moved.size === 0) return []
  const { messages, timeline } = view.state
  const rows = messagesOf(view.head.path()).map(({ firstWording }) => firstWording)
  const logged = rows.filter(({ isLogged }) => isLogged)
  if (logged.every(({ seq }, index) => seq > (logged[index - 1]?.seq ?? -1))) return []

  const ranks = new Map<LoggedMessage | undefined, number>([[undefined, -1]])
  for (const [rank, row] of rows.entries()) ranks.set(row, rank)
  const stretches: Stretch[] = [{ from: 0, rank: -1 }]
  const note = (from: number, message: LoggedMessage | undefined): void => {
    const rank = ranks.get(message?.firstWording)
    if (rank !== undefined) stretches.push({ from, rank })
  }
  // A move that comes with the end of a turn leaves that end with the turn.
  for (const { seq, head } of timeline.moves) note(seq + 1, head.logged)
  let turn: Turn | undefined
  for (const message of messages.all.filter(({ isLogged }) => isLogged)) {
    note(message.turn === turn ? message.from : message.turn.startSeq, message)
    turn = message.turn
  }

  const ranges: Range[] = []
  const inLog = stretches.sort((a, b) => a.from - b.from)
  const bounded = inLog.map(({ from, rank }, index) => ({
    from,
    rank,
    to: inLog[index + 1]?.from ?? Number.MAX_SAFE_INTEGER,
  }))
  for (const { from, to } of bounded.filter(({ from, to }) => from < to).sort((a, b) => a.rank - b.rank)) {
    const last = ranges.at(-1)
    if (last?.[1] === from) last[1] = to
    else ranges.push([from, to])
  }
  return ranges
}
