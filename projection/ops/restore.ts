import * as z from 'zod'
import { stored } from '../log/record.ts'
import type { Change } from '../state/change.ts'
import type { LoggedMessage } from '../state/logged.ts'
import type { Layer } from '../state/overlay.ts'
import type { Perspective } from '../state/perspective.ts'
import { flag, target } from './fields.ts'
import { declare } from './operation.ts'
import { Refusal, refuse } from './refusal.ts'
import { findTarget } from './target.ts'

export const restore = declare({
  name: 'restore',
  record: z.object({ target: stored.id, lastChange: z.literal(true).optional(), opens: z.array(stored.id).optional() }),

  change({ view }, { target, lastChange, opens }) {
    const logged = view.state.messages.byId(target)
    if (!logged) return undefined
    const overlays = lastChange ? withoutLastChange(view, logged) : without(view, [logged], () => true)
    if (!opens) return { overlays }
    return { overlays: overlays.map(([one, left]) => [one, { ...left, opens: [...(left.opens ?? []), ...opens] }]) }
  },

  request: {
    fields: { ...target, lastChange: flag.optional() },
    plan({ view }, input) {
      const logged = findTarget(view, input)
      if (logged instanceof Refusal) return logged
      const layer = view.layerOf(logged)
      const comesWithRange = input.lastChange && layer?.range
      if (logged.kind === 'result' && logged.owner && view.isOrphan(logged) && !comesWithRange) {
        return refuse('step-removed', logged.seq, logged.owner.seq)
      }
      const { layers } = view.overlayOf(logged)
      if (!(input.lastChange ? layer : layers[0])) return refuse('unchanged', logged.seq)
      const isAll = layers.length === 1 && !layer?.range
      const opens = (input.lastChange ? [layer] : layers).some((one) => one?.alike) ? changedAlike(view, logged) : []
      return {
        target: logged.id,
        lastChange: (input.lastChange && !isAll) || undefined,
        opens: opens.length > 0 ? opens : undefined,
      }
    },
    bringsBack: true,
  },
})

/** The summaries that may say of a message what a replacement made of it. */
const changedAlike = (view: Perspective, logged: LoggedMessage): string[] =>
  [...view.state.surface.summaries.keys()]
    .filter((summary) => view.spans(summary, logged) && view.overlayOf(summary).layers.some(({ alike }) => alike))
    .map(({ id }) => id)

type Overlays = NonNullable<Change['overlays']>

/** A replaced range was one change, so all of it comes back. */
function withoutLastChange(view: Perspective, logged: LoggedMessage): Overlays {
  const last = view.layerOf(logged)
  const ofRange = (layer: Layer): boolean => last?.range !== undefined && layer.range?.id === last.range.id
  if (view.overlayOf(logged).layers.find(ofRange) !== last) return without(view, [logged], (layer) => layer === last)
  const members = view.stamps().flatMap((stamp) => (stamp.overlay.layers.some(ofRange) ? stamp.logged : []))
  return without(view, members, ofRange)
}

function without(view: Perspective, messages: readonly LoggedMessage[], goes: (layer: Layer) => boolean): Overlays {
  return messages.map((logged) => {
    const overlay = view.overlayOf(logged)
    return [logged, { ...overlay, layers: overlay.layers.filter((layer) => !goes(layer)) }]
  })
}
