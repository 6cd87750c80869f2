/** Goes to another version, or to the point after a turn. Mere paging is a step of undo only when it has restored files. */
import * as z from 'zod'
import { stored } from '../log/record.ts'
import type { Node } from '../state/node.ts'
import type { Timeline } from '../state/timeline.ts'
import { UndoStep } from '../state/undo.ts'
import { flag, target } from './fields.ts'
import { declare } from './operation.ts'
import { Refusal } from './refusal.ts'
import { branchEnd, destinationNamed, namedNode, targetNode, turnOf } from './target.ts'

export const select = declare({
  name: 'select',
  record: z.object({
    target: stored.id,
    /** Absent in a converted record, which goes to the leaf last visited under the target. */
    head: stored.place.optional(),
    /** It is more than paging. */
    step: z.literal(true).optional(),
  }),

  change({ view }, { target, head }) {
    const node = namedNode(view, target)
    const move = node && (head ? destinationNamed(view, head) : { head: lastLeaf(view.state.timeline, node) })
    return move && { move }
  },
  settle({ undo, revision }, applied, inverse, { step }) {
    if (step || applied.files) undo.push(new UndoStep(applied, inverse, applied, revision))
    else undo.forgetRedo()
  },

  request: {
    fields: { ...target, exact: flag.optional() },
    plan({ view }, input) {
      const { timeline, aside } = view.state
      const node = targetNode(view, input)
      if (node instanceof Refusal) return node
      const exact = input.label !== undefined ? node : input.exact && turnOf(view, node).at(-1)
      const end = exact || branchEnd(view, node)
      const lastRead = (one: Node): Node => one.nearest((logged) => view.exists(logged))
      if (lastRead(end) === lastRead(view.head)) return undefined
      const revives = aside.above(end).some((top) => aside.all.get(top) === 'discarded')
      return { target: node.logged?.id ?? '', head: timeline.name(end), step: Boolean(exact) || revives || undefined }
    },
    waits: true,
    bringsBack: true,
  },
})

/** Formats 1 and 2 had no nodes for inserted messages, so those make no leaf. */
function lastLeaf(timeline: Timeline, node: Node): Node {
  const isInserted = ({ logged }: Node): boolean => logged?.inserted === true
  const isLeaf = (end: Node): boolean => end.nearest(({ inserted }) => !inserted).childrenPast(isInserted).length === 0
  return timeline.lastVisited((end) => node.leadsTo(end) && isLeaf(end)) ?? node
}
