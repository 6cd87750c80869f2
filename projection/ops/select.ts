/** Paging between versions. It is a step of the undo stack only when it has restored files. */
import { z } from 'zod'
import { stored } from '../log/record.ts'
import { UndoStep } from '../state/undo.ts'
import { target } from './fields.ts'
import { declare } from './operation.ts'
import { Refusal, refuse } from './refusal.ts'
import { findTarget, namedNode, nodeBehind } from './target.ts'

/** It goes to the leaf last visited under the target's own node. */
const version1 = z.object({ target: stored.id })

export const select = declare({
  name: 'select',
  version1,
  record: version1.extend({ head: stored.place.optional() }),

  change({ view }, { target, head }) {
    const { timeline, messages } = view.state
    const node = namedNode(view, target)
    const move = node && (head ? timeline.resolve(head, messages) : { head: timeline.lastVisitedLeaf(node) })
    return move && { move }
  },
  settle: ({ undo, revision }, applied, inverse) =>
    applied.files ? undo.push(new UndoStep(applied, inverse, applied.seq, revision)) : undo.forgetRedo(),

  request: {
    fields: target,
    plan({ view }, input) {
      const named = findTarget(view, input)
      if (named instanceof Refusal) return named
      const own = nodeBehind(view, named)
      if (!own?.logged) return refuse('not-in-a-turn', named.seq)
      if (view.holds(own.logged)) return undefined
      // A message that follows several versions of a reply is taken on the one that is shown.
      const { timeline } = view.state
      const shared = (node: typeof own): number => node.forkWith(view.head).depth
      const nearest = timeline.nodesOf(own.logged).reduce((best, node) => (shared(node) > shared(best) ? node : best))
      return {
        target: own.logged.id,
        head: nearest === own ? undefined : timeline.name(timeline.lastVisitedLeaf(nearest)),
      }
    },
    waits: true,
  },
})
