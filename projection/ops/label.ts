/** Names the point after a turn. The name stays with that node, and no copy of the turn has it. */
import * as z from 'zod'
import { isBlank } from '../log/message.ts'
import { stored } from '../log/record.ts'
import { must, plain, target, text } from './fields.ts'
import { declare } from './operation.ts'
import { Refusal, refuse } from './refusal.ts'
import { labelled, placeNamed, targetNode, turnOf } from './target.ts'

const MOST_CHARACTERS = 100

/** A command would take these for a seq or for a turn's number. */
const isNumber = (name: string): boolean => /^[[【]?\s*t?\d+\s*[\]】]?$/.test(plain(name))

export const label = declare({
  name: 'label',
  /** Without a name, the point has none any more. */
  record: z.object({ target: stored.id, at: stored.place, name: stored.text.optional() }),

  change({ view }, { at, name }) {
    const node = placeNamed(view, at)
    return node && { labels: [[node, name]] }
  },

  request: {
    fields: { ...target, name: text.max(MOST_CHARACTERS, must('length', 0, MOST_CHARACTERS)) },
    plan({ view }, { name: typed, ...input }) {
      const { labels, timeline, turns } = view.state
      const named = targetNode(view, input)
      if (named instanceof Refusal) return named
      const turn = input.label === undefined ? turnOf(view, named) : [named]
      const node = turn.findLast((one) => labels.all.has(one)) ?? turn.at(-1)
      if (!node?.logged) return refuse('not-in-a-turn', named.seq)
      // The point after a turn is not there before that turn has ended, and a step without its results cannot be sent.
      if (node === view.head && turns.current.endSeq === Infinity && !labels.all.has(node))
        return refuse('running-step', named.seq)
      const name = isBlank(typed) ? undefined : typed.trim().replace(/\s+/g, ' ')
      if (name === labels.all.get(node)) return undefined
      if (name !== undefined && isNumber(name)) return refuse('bad-label', name)
      const holder = name === undefined ? undefined : labelled(view, name)
      if (holder && holder !== node) return refuse('label-taken', name ?? '', holder.seq)
      return { target: node.logged.id, at: timeline.name(node), name }
    },
  },
})
