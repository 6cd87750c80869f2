import * as z from 'zod'
import { stored } from '../log/record.ts'
import { withReports } from '../state/change.ts'
import type { Aside, Marking } from '../state/marks.ts'
import type { SessionState } from '../state/session.ts'
import { UndoStep } from '../state/undo.ts'
import { string } from './fields.ts'
import { declare } from './operation.ts'
import { refuse } from './refusal.ts'
import { destinationNamed } from './target.ts'

export const undo = declare({
  name: 'undo',
  /**
   * `of` is the operation's id, so that a skipped record cannot make this take back another one. Without `head`, it goes
   * to the very head that the operation left.
   */
  record: z.object({ of: stored.id, head: stored.place.optional() }),

  change({ view }, { of, head }) {
    const { undo, rewind } = view.state
    const step = undo.last
    if (step?.of.id !== of) return undefined
    const change = { ...step.change, aside: [...copiesOf(view.state, step), ...(step.change.aside ?? [])] }
    if (head) {
      const move = destinationNamed(view, head)
      return move && { ...change, move }
    }
    return step.of.operation.op === 'mark' && rewind ? withReports(change, view.head, step.of.seq) : change
  },
  settle({ undo, revision }, applied, inverse, { of }) {
    const step = undo.withdraw(of)
    if (step) undo.offerRedo(new UndoStep(step.of, inverse, applied, revision, step))
  },

  request: {
    fields: { operationId: string.optional() },
    plan({ view: { state } }, { operationId }) {
      const step = state.undo.last
      if (!step) return refuse('nothing-to-undo')
      const of = step.of.id
      if ((operationId ?? of) !== of) return refuse('not-the-latest')
      const point = state.timeline.returnPoint(step.seq)
      return { of, head: point && point !== step.change.move?.head ? state.timeline.name(point) : undefined }
    },
    waits: true,
    bringsBack: true,
  },
})

/** A branch that only rearranges turns holds nothing of its own until a message comes, and so leaves with its undo. */
function copiesOf({ messages, timeline }: SessionState, { of }: UndoStep): Marking<Aside> {
  const isUntouched = (messages.all.findLast(({ inTimeline }) => inTimeline)?.seq ?? -1) < of.seq
  return isUntouched ? timeline.graftedBy(of.id).map((node) => [node, 'void']) : []
}
