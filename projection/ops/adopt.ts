/**
 * Gives a fork a message that its parent reads inside the copied part of the log, and logged after it. The `inherit`
 * record that comes next puts it on the path. It is stored as it now reads, so the fork gains no text that was removed.
 */
import * as z from 'zod'
import type { Message } from '../log/message.ts'
import { stored } from '../log/record.ts'
import { sendableAs, unsign } from '../log/replay.ts'
import { LoggedMessage } from '../state/logged.ts'
import { lastUpTo } from '../state/messages.ts'
import type { Node } from '../state/node.ts'
import { applyLayer } from '../state/overlay.ts'
import type { Perspective } from '../state/perspective.ts'
import type { SessionState } from '../state/session.ts'
import { followerOf, neighbourOf, placement } from './insert.ts'
import { declare } from './operation.ts'

const message = z.looseObject({
  id: stored.id,
  role: z.string(),
  content: z.array(z.looseObject({ type: z.string() })),
  source: z.looseObject({ kind: z.string() }),
})

const record = z.object({
  message: z.custom<Message>((value) => message.safeParse(value).success),
  kind: z.enum(['prompt', 'reply', 'result', 'context']),
  inserted: z.boolean(),
  opens: z.literal([true, 'after-reply']).optional(),
  owner: stored.id.optional(),
  repeats: stored.id.optional(),
  rewords: z.literal(true).optional(),
  /** The last of DSH's events that is read before it. */
  at: stored.id.optional(),
  /** In a converted record, in place of `at` and `owner`: the message that it follows. */
  follows: placement.optional(),
})

type Adoption = z.output<typeof record>

export const adopt = declare({
  name: 'adopt',
  record,
  change({ view, seq, time }, { message, kind, inserted, follows, ...links }) {
    const named = (id: string | null | undefined): LoggedMessage | undefined =>
      id ? view.state.messages.byId(id) : undefined
    const near = neighbourOf(view, follows ? follows.after : (links.at ?? null))
    if (!near) return undefined
    const step = follows && kind === 'result' ? (near.owner ?? near) : undefined
    const adds = new LoggedMessage(
      { seq, time, kind, message },
      {
        turn: near.turn,
        opens: inserted ? 'after-reply' : links.opens,
        owner: step ?? named(links.owner),
        written: { inserted, repeats: named(links.repeats), rewords: links.rewords },
      },
    )
    if (follows && inserted) return { adds, follower: followerOf(view, adds, follows) }
    // An inserted message is read with the one before it: it may go in above branches that are read before `at`.
    const withStep = kind === 'result' ? (named(links.repeats) ?? adds.owner) : undefined
    if (!inserted) adds.place = (named(follows?.after) ?? withStep)?.place ?? named(links.at)?.seq ?? -1
    return { adds }
  },
  settle: () => {},
})

/**
 * The part of its parent's path that a fork reads: down to the last message that it holds, and what was inserted after
 * that. A fork at an earlier turn ends with that turn, also if turns that were logged before it are read after it.
 */
export function forkedPath(parent: Perspective, fork: SessionState): Node[] {
  const holds = ({ id }: LoggedMessage): boolean => fork.messages.byId(id) !== undefined
  const isRead = (logged: LoggedMessage): boolean => parent.exists(logged) && !parent.isOrphan(logged)
  const path = parent.head.path().filter(({ logged }) => logged && (holds(logged) || isRead(logged)))
  const lastEnded = parent.state.turns.all.findLast(({ endSeq }) => endSeq < Infinity)
  const newest = fork.messages.all.findLast(({ isLogged }) => isLogged)
  const isEarlier = (lastEnded?.number ?? 0) > fork.turns.current.number
  let end = isEarlier ? path.findIndex(({ logged }) => logged?.id === newest?.id) : -1
  if (end < 0) end = path.findLastIndex(({ logged }) => logged && !logged.inserted && holds(logged))
  // A step needs its results, also one that was reworded later.
  while (path[end + 1]?.logged?.inserted || path[end + 1]?.logged?.owner) end += 1
  return path.slice(0, end + 1)
}

/** In the order in which they have to be written. */
export function adoptions(parent: Perspective, fork: SessionState): Adoption[] {
  const heldId = (logged: LoggedMessage | undefined): string | undefined => logged && fork.messages.byId(logged.id)?.id
  const events = fork.messages.all.filter(({ written, covers }) => !written && !covers)
  return forkedPath(parent, fork).flatMap(({ logged, place }): Adoption[] => {
    if (!logged || heldId(logged)) return []
    const reworded = logged.written?.rewords ? heldId(logged.firstWording) : undefined
    return [
      {
        message: asRead(parent, logged),
        kind: logged.kind as Adoption['kind'],
        inserted: logged.inserted,
        opens: logged.opens || undefined,
        owner: parent.ownerOf(logged)?.id,
        repeats: reworded ?? (logged.written?.repeats && logged.firstSent.id),
        rewords: reworded === undefined ? undefined : true,
        at: lastUpTo(events, place)?.id,
      },
    ]
  })
}

function asRead(parent: Perspective, logged: LoggedMessage): Message {
  const layer = parent.layerOf(logged)
  const { message, replay } = logged
  if (!layer) return replay.binds === 'prefix' ? unsign(message) : message
  return sendableAs(applyLayer(message, layer), message, layer.placeholder)
}
