import * as z from 'zod'
import { isBlank, textBlock, writtenMessage } from '../log/message.ts'
import { stored } from '../log/record.ts'
import type { Change } from '../state/change.ts'
import type { Follower } from '../state/followers.ts'
import { Graft } from '../state/graft.ts'
import { LoggedMessage } from '../state/logged.ts'
import type { Node } from '../state/node.ts'
import type { Perspective } from '../state/perspective.ts'
import { choice, role, target, text } from './fields.ts'
import { declare } from './operation.ts'
import { Refusal, refuse } from './refusal.ts'
import { hasTarget, namedNode, overlayRefusal, visibleTarget } from './target.ts'

export const placement = z.object({
  /** The message that it follows. Null is the start. */
  after: stored.id.nullable(),
  /** In a converted record: the first messages of the branches that it stays out of. */
  unless: z.array(stored.id).optional(),
})

/** The message whose turn one that a record puts after `after` is in. */
export const neighbourOf = ({ state: { messages } }: Perspective, after: string | null): LoggedMessage | undefined =>
  after === null ? messages.all.find(({ isLogged }) => isLogged) : messages.byId(after)

/** The last message with nodes that another plugin's replacement stands for, or the message itself. */
const lastUnder = (logged: LoggedMessage): LoggedMessage | undefined =>
  logged.covers ? logged.covers.flatMap((one) => lastUnder(one) ?? []).at(-1) : logged.inTimeline ? logged : undefined

export function followerOf(view: Perspective, logged: LoggedMessage, record: z.output<typeof placement>): Follower {
  const { messages } = view.state
  const named = record.after === null ? undefined : messages.byId(record.after)
  const unless = record.unless?.flatMap((id) => messages.byId(id) ?? []) ?? []
  return { logged, leader: named && (lastUnder(named) ?? named), unless }
}

export const insert = declare({
  name: 'insert',
  record: placement.extend({
    /** The id of the new message. */
    target: stored.id,
    role: stored.role,
    text: stored.text,
    /** In a converted record: it follows `after` at all of that message's nodes, also at later ones. */
    everywhere: z.literal(true).optional(),
  }),

  change(folding, { target, role, text, everywhere, ...record }): Change | undefined {
    const { view, seq, time } = folding
    const turn = neighbourOf(view, record.after)?.turn
    if (!turn) return undefined
    const message = writtenMessage(target, role, [textBlock(text)])
    const kind = role === 'user' ? 'prompt' : 'reply'
    const adds = new LoggedMessage(
      { seq, time, kind, message },
      { turn, opens: 'after-reply', written: { inserted: true } },
    )
    const made: Change = { adds, overlays: [[adds, { layers: [], inserted: true }]] }
    if (everywhere) return { ...made, follower: followerOf(view, adds, record) }
    const after = namedNode(view, record.after)
    if (!after) return undefined
    // At the head it opens a new branch, and those that were left there stay as they were.
    const under = after === view.head ? [] : after.children()
    return { ...made, splice: { graft: Graft.of(folding, after, [adds]), under } }
  },

  request: {
    fields: { ...target, role, text, position: choice('after', 'before').optional() },
    plan(planning, { role, text, position = 'after', ...named }) {
      const { view } = planning
      const neighbour = hasTarget(named) ? visibleTarget(planning, named) : undefined
      if (neighbour instanceof Refusal) return neighbour
      if (isBlank(text)) return refuse('blank-text')
      if (view.state.timeline.isEmpty) return refuse('no-target')
      const after = neighbour ? leaderBeside(view, neighbour, position) : view.head
      if (after instanceof Refusal) return after
      // The results of a step that is running are still to come.
      const { logged: last } = after.nearest((logged) => view.exists(logged))
      const running = after === view.head && last && overlayRefusal(view, last)
      if (running && running.code === 'running-step') return running
      return { target: planning.newId(), after: after.logged?.id ?? null, role, text }
    },
    answer({ state }, record) {
      const logged = record && state.messages.byId(record.target)
      return { messageId: logged?.id, seq: logged?.seq }
    },
  },
})

/** The node that the new one follows. Nothing comes between a step and its results, or a prompt and its context. */
function leaderBeside(view: Perspective, neighbour: LoggedMessage, position: 'after' | 'before'): Node | Refusal {
  const path = view.head.path().filter(({ logged }) => logged && view.exists(logged))
  const isIt = ({ logged }: Node): boolean => (logged?.foreignReplacement ?? logged) === neighbour
  const found = position === 'after' ? path.findLastIndex(isIt) : path.findIndex(isIt)
  if (found < 0) return overlayRefusal(view, neighbour) ?? refuse('not-in-a-turn', neighbour.seq)
  let at = position === 'after' ? found + 1 : found
  while (path[at]?.logged?.owner && at > 0) at += position === 'after' ? 1 : -1
  return path[at]?.parent ?? view.head
}
