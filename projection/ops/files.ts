/**
 * A restore of files with no move of the head. It changes nothing in the conversation: what it did is in the manifest
 * that its envelope names, as that of any other operation may.
 */
import * as z from 'zod'
import { stored } from '../log/record.ts'
import { UndoStep } from '../state/undo.ts'
import { target } from './fields.ts'
import { declare } from './operation.ts'
import { Refusal } from './refusal.ts'
import { placeBefore } from './target.ts'

export const files = declare({
  name: 'files',
  record: z.object({
    /** The files went to just before this message. Without it, to the head. */
    target: stored.id.optional(),
    /** The attempt that came to nothing, and whose restore this takes back. Like that attempt, it is no step. */
    of: stored.id.optional(),
  }),
  change: () => ({}),
  settle({ undo, attempts, revision }, applied, inverse, { of }) {
    if (of === undefined) undo.push(new UndoStep(applied, inverse, applied, revision))
    else undo.stepOf(attempts.all.findLast(({ id }) => id === of)?.run)?.addRestore(applied)
  },

  request: {
    fields: target,
    plan({ view }, input) {
      const place = placeBefore(view, input)
      return place instanceof Refusal ? place : { target: place.target?.id }
    },
    // Only the workspace can tell whether there is anything to record.
    idle: () => true,
    waits: true,
    answer: (): object => ({ restored: [], skipped: [] }),
  },
})
