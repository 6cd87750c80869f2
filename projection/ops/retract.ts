import * as z from 'zod'
import { blocksOf, textOf } from '../log/message.ts'
import { stored } from '../log/record.ts'
import { target, words } from './fields.ts'
import { retracted, reword, saysNothingNew } from './layers.ts'
import { declare } from './operation.ts'
import { Refusal } from './refusal.ts'
import { changeableTarget } from './target.ts'

export const retract = declare({
  name: 'retract',
  /** Without `removedFiles`, a prompt's files stay in the request. */
  record: z.object({ target: stored.id, placeholder: stored.text, removedFiles: z.literal(true).optional() }),
  change: (folding, { removedFiles, ...record }) =>
    reword(folding, record, (edited, logged) => ({
      ...retracted(edited, logged),
      ...(removedFiles && { removedFiles }),
    })),

  request: {
    fields: { ...target, placeholder: words.optional() },
    plan(planning, input) {
      const logged = changeableTarget(planning, input)
      if (logged instanceof Refusal) return logged
      const removedFiles = blocksOf(logged.message, 'file').length > 0 || undefined
      return { target: logged.id, placeholder: input.placeholder ?? planning.placeholder, removedFiles }
    },
    idle: saysNothingNew,
    answer({ state }, record) {
      const logged = record && state.messages.byId(record.target)
      return { originalText: logged && textOf(logged.message) }
    },
  },
})
