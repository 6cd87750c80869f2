import * as z from 'zod'
import { stored } from '../log/record.ts'
import { withReports } from '../state/change.ts'
import { UndoStep } from '../state/undo.ts'
import { declare } from './operation.ts'
import { refuse } from './refusal.ts'

export const cancel = declare({
  name: 'cancel',
  /** `of` is the last record of the pending rewind. */
  record: z.object({ of: stored.id }),

  change({ view: { state, head } }, { of }) {
    const { rewind, undo } = state
    if (!rewind?.records.includes(of)) return undefined
    const first = undo.steps.find((step) => rewind.records.includes(step.of.id))
    return first?.change.move && withReports({ move: { head: first.change.move.head } }, head, first.of.seq)
  },
  settle({ undo, revision }, applied, inverse) {
    const [first] = (inverse.move?.rewind?.records ?? []).flatMap((id) => undo.withdraw(id) ?? [])
    if (!first) return
    // The files that were restored while it was pending have gone back with it.
    const restores = undo.steps.filter(
      ({ of }) => applied.files && of.operation.op === 'files' && of.seq > first.of.seq,
    )
    for (const { of } of restores) undo.withdraw(of.id)
    undo.offerRedo(new UndoStep(first.of, inverse, applied, revision, first))
  },

  request: {
    fields: {},
    plan({ view }) {
      const of = view.state.rewind?.records.at(-1)
      return of ? { of } : refuse('nothing-to-cancel')
    },
    waits: true,
    bringsBack: true,
  },
})
