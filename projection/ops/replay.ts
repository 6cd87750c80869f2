/** A run that sends prompts of any branch again at the head, one after the other. */
import * as z from 'zod'
import { stored } from '../log/record.ts'
import type { Ask } from '../state/change.ts'
import type { Node } from '../state/node.ts'
import { isRemoved, roleOf } from '../state/overlay.ts'
import type { Perspective } from '../state/perspective.ts'
import { attemptChange } from './attempt.ts'
import { must, whole } from './fields.ts'
import { declare } from './operation.ts'
import { Refusal, refuse } from './refusal.ts'
import { branchEnd, placeNamed, targetNode } from './target.ts'

export const MOST_PROMPTS = 200
const PROMPTS = must('list', 1, MOST_PROMPTS)

export function isReplayable(view: Perspective, { logged }: Node): boolean {
  if (logged?.kind !== 'prompt' || !view.exists(logged) || logged.foreignReplacement) return false
  const layer = view.layerOf(logged)
  return !isRemoved(layer) && roleOf(logged, layer) === 'user'
}

export const replay = declare({
  name: 'replay',
  /** Each prompt is sent as it reads on the path to `on`. */
  record: z.object({ prompts: z.array(z.object({ at: stored.place, on: stored.place })).min(1) }),

  change(folding, { prompts }) {
    const asks = prompts.flatMap(({ at, on }): Ask[] => {
      const [prompt, readOn] = [placeNamed(folding.view, at), placeNamed(folding.view, on)]
      return prompt?.logged && readOn ? [{ prompt, readOn, steering: {} }] : []
    })
    if (!asks[0] || asks.length < prompts.length) return undefined
    return { ...attemptChange(folding, asks[0]), run: { kind: 'replay', asks } }
  },

  request: {
    fields: { prompts: z.array(whole, PROMPTS).min(1, PROMPTS).max(MOST_PROMPTS, PROMPTS) },
    plan({ view }, input) {
      const { timeline } = view.state
      const prompts = []
      for (const seq of input.prompts) {
        const node = targetNode(view, { seq })
        if (node instanceof Refusal) return node
        if (node.logged?.kind !== 'prompt') return refuse('not-a-prompt', seq)
        const end = branchEnd(view, node)
        if (!isReplayable(view.at(end), node)) return refuse('removed', seq)
        prompts.push({ at: timeline.name(node), on: timeline.name(end) })
      }
      return { prompts }
    },
    waits: true,
    answer: (_, record) => ({ started: true, total: record?.prompts.length ?? 0 }),
  },
})
