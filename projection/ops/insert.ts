import { z } from 'zod'
import { isBlank, type Message, textBlock, writtenMessage } from '../log/message.ts'
import { stored } from '../log/record.ts'
import type { Change } from '../state/change.ts'
import { LoggedMessage } from '../state/logged.ts'
import { place } from '../state/surface.ts'
import { choice, role, target, text } from './fields.ts'
import { declare, type Folding, type Planning } from './operation.ts'
import { Refusal, refuse } from './refusal.ts'
import { overlayRefusal, visibleTarget } from './target.ts'

/** Where a message that a record holds is read. */
export const placement = z.object({
  /** The message that it follows, on every branch that holds that one. Null is the start. */
  after: stored.id.nullable(),
  /** The first messages of the branches that it stays out of. */
  unless: z.array(stored.id).optional(),
})

/** The message of a record, in its place. */
export function placedMessage(
  { view, seq }: Folding,
  event: { kind: LoggedMessage['kind']; message: Message; inserted: boolean },
  record: z.output<typeof placement>,
): LoggedMessage | undefined {
  const { messages } = view.state
  const after = record.after === null ? null : messages.byId(record.after)
  const near = after === null ? messages.all.find(({ inTimeline }) => inTimeline) : after
  if (after === undefined || !near) return undefined
  const step = event.kind === 'result' ? (near.kind === 'result' ? near.owner : near) : undefined
  const logged = new LoggedMessage({ seq, ...event }, near.turn, seq, step)
  const unless = record.unless?.flatMap((id) => messages.byId(id) ?? [])
  place(logged, { after, inserted: event.inserted, unless }, near.seq)
  return logged
}

export const insert = declare({
  name: 'insert',
  /** `target` is the id of the new message. */
  record: placement.extend({ target: stored.id, role: stored.role, text: stored.text }),

  change(folding, { target, role, text, ...record }): Change | undefined {
    const message = writtenMessage(target, role, [textBlock(text)])
    const adds = placedMessage(folding, { kind: role === 'user' ? 'prompt' : 'reply', message, inserted: true }, record)
    return adds && { adds, overlays: [[adds, { layers: [], inserted: true }]] }
  },

  request: {
    fields: { ...target, role, text, position: choice('after', 'before').optional() },
    plan(planning, { role, text, position = 'after', ...named }) {
      const { view } = planning
      const atEnd = named.seq === undefined && named.messageId === undefined
      const neighbour = atEnd ? undefined : visibleTarget(planning, named)
      if (neighbour instanceof Refusal) return neighbour
      if (isBlank(text)) return refuse('blank-text')
      if (!view.state.messages.all.some(({ inTimeline }) => inTimeline)) return refuse('no-target')
      const order = addressable(planning)
      const at = neighbour ? neighbourIndex(order, neighbour, position) : order.length
      if (at === undefined)
        return (neighbour && overlayRefusal(view, neighbour)) ?? refuse('not-in-a-turn', neighbour?.seq ?? 0)
      const after = order[at - 1]
      // The results of a step that is running are still to come.
      const running = after && at === order.length && overlayRefusal(view, after)
      // At the head it opens a new branch, and those that were left there stay as they were.
      const left = order.slice(at).some(({ inTimeline }) => inTimeline) ? [] : view.head.children()
      const unless = left.length > 0 ? left.flatMap(({ logged }) => logged?.id ?? []) : undefined
      return running || { target: planning.newId(), after: after?.id ?? null, unless, role, text }
    },
    answer({ state }, record) {
      const logged = record && state.messages.byId(record.target)
      return { messageId: logged?.id, seq: logged?.seq }
    },
  },
})

/** With every summary opened, since a summary is in no branch and so cannot be followed. */
const addressable = ({ order }: Planning): LoggedMessage[] => order().filter(({ kind }) => kind !== 'standing')

/** How many messages precede the new one. Nothing comes between a step and its results, or a prompt and its context. */
function neighbourIndex(
  order: readonly LoggedMessage[],
  neighbour: LoggedMessage,
  position: 'after' | 'before',
): number | undefined {
  const found = order.indexOf(neighbour)
  if (found < 0) return undefined
  let at = position === 'after' ? found + 1 : found
  while (order[at]?.owner && at > 0) at += position === 'after' ? 1 : -1
  return at
}
