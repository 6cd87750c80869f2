import * as z from 'zod'
import { textOf } from '../log/message.ts'
import { stored } from '../log/record.ts'
import { clearedNote, isClearedNote } from '../log/subject.ts'
import { whole } from './fields.ts'
import { allOf, reword, rewritten } from './layers.ts'
import { declare } from './operation.ts'
import { overlayRefusal } from './target.ts'

export const clearResults = declare({
  name: 'clear-results',
  record: z.object({
    results: z.array(z.tuple([stored.id, stored.text])),
    placeholder: stored.text,
    /** In a converted record: each text has the subject of its call in it. */
    whole: z.literal(true).optional(),
  }),

  change: (folding, { results, placeholder, whole }) =>
    allOf(
      results.map(([target, text]) =>
        reword(folding, { target, placeholder }, (edited, logged) => ({
          ...rewritten(edited, logged, text),
          ...(!whole && { cleared: true }),
        })),
      ),
    ),

  request: {
    fields: { keepLast: whole.optional(), minTokens: whole.optional() },
    plan({ view, composed, price, placeholder }, { keepLast = 3, minTokens = 200 }) {
      const all = composed().lines.filter(({ message }) => message.source.kind === 'tool')
      const results = all
        .slice(0, Math.max(0, all.length - keepLast))
        .flatMap(({ anchor: { original }, message }): [string, string][] => {
          const tokens = price([message])
          const stays =
            view.overlayOf(original).pinned || overlayRefusal(view, original) || isClearedNote(textOf(message))
          if (tokens < minTokens || stays) return []
          return [[original.id, clearedNote(view.callOf(original)?.name ?? 'tool', tokens)]]
        })
      return results.length > 0 ? { results, placeholder } : undefined
    },
    answer: (_, record) => ({ count: record?.results.length ?? 0 }),
  },
})
