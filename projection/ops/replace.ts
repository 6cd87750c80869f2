import { z } from 'zod'
import { isBlank } from '../log/message.ts'
import { stored } from '../log/record.ts'
import type { LoggedMessage } from '../state/logged.ts'
import { role, text, whole } from './fields.ts'
import { allOf, deleted, reword, rewritten, saysNothingNew, unmentioned } from './layers.ts'
import { declare } from './operation.ts'
import { Refusal, refuse } from './refusal.ts'
import { overlayRefusal, visibleRange } from './target.ts'

/** It holds on every path, also on one that has only a part of the range. */
const version1 = z.object({
  target: stored.id,
  rest: z.array(stored.id),
  role: stored.role,
  text: stored.text,
  placeholder: stored.text,
})

export const replace = declare({
  name: 'replace',
  version1,
  record: version1.extend({
    /** A path holds the whole range when it holds these. */
    ends: z.array(stored.id).optional(),
    without: z.array(stored.id).optional(),
  }),

  change(folding, { rest, ends = [], without, ...record }) {
    const range = rest.length > 0 ? { range: { id: folding.id, ends } } : {}
    return allOf([
      reword(folding, record, (edited, logged) => ({
        ...rewritten(edited, logged, record.text, record.role),
        ...(without && { without }),
        ...range,
      })),
      ...rest.map((target) => reword(folding, { ...record, target }, (...args) => ({ ...deleted(...args), ...range }))),
    ])
  },

  request: {
    fields: { start: whole, end: whole, role, text },
    plan(planning, { start, end, role, text }) {
      const { view, placeholder } = planning
      const range = visibleRange(planning, start, end)
      if (range instanceof Refusal) return range
      if (isBlank(text)) return refuse('blank-text')
      const [first, ...rest] = range as [LoggedMessage, ...LoggedMessage[]]
      if (first.kind === 'result') return refuse('range-at-result', first.seq)
      for (const logged of range) {
        const refusal = overlayRefusal(view, logged)
        if (refusal) return refusal
      }
      const branching = range.filter(({ inTimeline }) => inTimeline)
      const ends = [...new Set([branching[0], branching.at(-1)])].flatMap((logged) => logged?.id ?? [])
      const record = { target: first.id, rest: rest.map(({ id }) => id), role, text, placeholder }
      return rest.length > 0 ? { ...record, ends } : { ...record, without: unmentioned(view, first, text) }
    },
    idle: saysNothingNew,
  },
})
