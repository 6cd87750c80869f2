import * as z from 'zod'
import { stored } from '../log/record.ts'
import { UndoStep } from '../state/undo.ts'
import { declare } from './operation.ts'
import { refuse } from './refusal.ts'

export const redo = declare({
  name: 'redo',
  record: z.object({ of: stored.id }),

  change({ view }, { of }) {
    const step = view.state.undo.next
    return step?.of.id === of ? step.change : undefined
  },
  settle({ undo, revision }, applied, inverse) {
    if (undo.next) undo.redone(new UndoStep(undo.next.of, inverse, applied, revision, undo.next))
  },

  request: {
    fields: {},
    plan({ view }) {
      const of = view.state.undo.next?.of.id
      return of ? { of } : refuse('nothing-to-redo')
    },
    waits: true,
    bringsBack: true,
  },
})
