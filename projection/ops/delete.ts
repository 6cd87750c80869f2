import * as z from 'zod'
import { stored } from '../log/record.ts'
import { target } from './fields.ts'
import { deleted, reword, saysNothingNew } from './layers.ts'
import { declare } from './operation.ts'
import { Refusal } from './refusal.ts'
import { changeableTarget } from './target.ts'

export const deletion = declare({
  name: 'delete',
  record: z.object({ target: stored.id, placeholder: stored.text }),
  change: (folding, record) => reword(folding, record, deleted),

  request: {
    fields: target,
    plan(planning, input) {
      const logged = changeableTarget(planning, input)
      return logged instanceof Refusal ? logged : { target: logged.id, placeholder: planning.placeholder }
    },
    idle: saysNothingNew,
  },
})
