import * as z from 'zod'
import { stored } from '../log/record.ts'
import { imagesOf } from '../state/overlay.ts'
import { target, whole } from './fields.ts'
import { reword } from './layers.ts'
import { declare } from './operation.ts'
import { Refusal, refuse } from './refusal.ts'
import { changeableTarget } from './target.ts'

export const removeImage = declare({
  name: 'remove-image',
  record: z.object({ target: stored.id, index: z.int(), placeholder: stored.text }),
  change: (folding, record) =>
    reword(folding, record, (edited) => ({
      ...edited,
      removedImages: [...(edited.removedImages ?? []), record.index].sort((a, b) => a - b),
    })),

  request: {
    fields: { ...target, index: whole },
    plan(planning, { index, ...input }) {
      const logged = changeableTarget(planning, input)
      if (logged instanceof Refusal) return logged
      const held = imagesOf(logged, planning.view.layerOf(logged)).some((image) => image.index === index)
      return held
        ? { target: logged.id, placeholder: planning.placeholder, index }
        : refuse('no-such-image', logged.seq, index)
    },
  },
})
