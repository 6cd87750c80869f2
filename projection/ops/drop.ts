/** Takes a turn out: the later ones, with all their versions, follow the turn before it on a new branch. */
import * as z from 'zod'
import { stored } from '../log/record.ts'
import { Graft } from '../state/graft.ts'
import { hasLater } from './attempt.ts'
import { target } from './fields.ts'
import { declare } from './operation.ts'
import { Refusal, refuse } from './refusal.ts'
import { namedNode, turnOf, visibleNode } from './target.ts'

export const drop = declare({
  name: 'drop',
  /** The first and the last message of the turn. */
  record: z.object({ target: stored.id, last: stored.id }),

  change(folding, record) {
    const { view, seq } = folding
    const [first, last] = [namedNode(view, record.target), namedNode(view, record.last)]
    if (!first?.parent || !last?.leadsTo(view.head) || !first.leadsTo(last)) return undefined
    if (!hasLater(view, last)) return { move: { head: first.parent } }
    const later = { after: last, end: view.head, asOf: seq, without: new Set(view.state.aside.all.keys()) }
    const graft = Graft.keeping(folding, first.parent, later)
    return { move: { head: graft.end, graft } }
  },

  request: {
    fields: target,
    plan(planning, input) {
      const node = visibleNode(planning, input)
      if (node instanceof Refusal) return node
      const turn = turnOf(planning.view, node)
      const [first, last] = [turn[0]?.logged, turn.at(-1)?.logged]
      return first && last ? { target: first.id, last: last.id } : refuse('not-in-a-turn', node.seq)
    },
    waits: true,
  },
})
