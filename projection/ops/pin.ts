import * as z from 'zod'
import { stored } from '../log/record.ts'
import { flag, target } from './fields.ts'
import { rewordable } from './layers.ts'
import { declare } from './operation.ts'
import { Refusal } from './refusal.ts'
import { changeableTarget } from './target.ts'

export const pin = declare({
  name: 'pin',
  record: z.object({ target: stored.id, pinned: z.boolean() }),

  change({ view }, { target, pinned }) {
    const logged = rewordable(view, target)
    return logged && { overlays: [[logged, { ...view.overlayOf(logged), pinned: pinned || undefined }]] }
  },

  request: {
    fields: { ...target, pinned: flag.optional() },
    plan(planning, { pinned = true, ...named }) {
      const logged = changeableTarget(planning, named)
      if (logged instanceof Refusal) return logged
      return pinned === (planning.view.overlayOf(logged).pinned ?? false) ? undefined : { target: logged.id, pinned }
    },
  },
})
