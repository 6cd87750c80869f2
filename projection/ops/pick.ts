/** Brings a turn of another branch to the head. */
import * as z from 'zod'
import { stored } from '../log/record.ts'
import { Graft } from '../state/graft.ts'
import type { LoggedMessage } from '../state/logged.ts'
import { messagesOf } from '../state/node.ts'
import { target } from './fields.ts'
import { declare } from './operation.ts'
import { Refusal, refuse } from './refusal.ts'
import { targetNode, turnOf } from './target.ts'

export const pick = declare({
  name: 'pick',
  /** The first message of the turn, and the others. */
  record: z.object({ target: stored.id, rest: z.array(stored.id) }),

  change(folding, { target, rest }) {
    const { view, seq } = folding
    const turn = [target, ...rest].flatMap((id) => view.state.messages.byId(id) ?? [])
    if (turn.length <= rest.length || turn.some((logged) => view.holds(logged))) return undefined
    const graft = Graft.of(folding, view.head, turn, seq)
    return { move: { head: graft.end, graft } }
  },

  request: {
    fields: target,
    plan({ view }, input) {
      const node = targetNode(view, input)
      if (node instanceof Refusal) return node
      // The model is never to read a message, or a call's id, twice.
      const visible = new Set(messagesOf(view.head.path()).map(({ firstWording }) => firstWording))
      const turn = messagesOf(turnOf(view, node))
      const [first, ...rest] = turn.filter(({ firstWording }) => !visible.has(firstWording))
      // A prompt stands without the context before it. A reply does not.
      const isNeeded = ({ kind }: LoggedMessage): boolean => kind !== 'context' || first?.kind === 'reply'
      const repeated = turn.find((logged) => visible.has(logged.firstWording) && isNeeded(logged))
      if (repeated || !first) return refuse('already-visible', repeated?.seq ?? node.seq)
      return { target: first.id, rest: rest.map(({ id }) => id) }
    },
    waits: true,
  },
})
