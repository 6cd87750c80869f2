import * as z from 'zod'
import { isBlank } from '../log/message.ts'
import { stored } from '../log/record.ts'
import type { LoggedMessage } from '../state/logged.ts'
import { messagesOf, type Node } from '../state/node.ts'
import type { Perspective } from '../state/perspective.ts'
import { role, text, whole } from './fields.ts'
import { allOf, deleted, reword, rewritten, saysNothingNew, unmentioned } from './layers.ts'
import { declare } from './operation.ts'
import { Refusal, refuse } from './refusal.ts'
import { overlayRefusal, visibleRange } from './target.ts'

export const replace = declare({
  name: 'replace',
  record: z.object({
    target: stored.id,
    rest: z.array(stored.id),
    role: stored.role,
    text: stored.text,
    placeholder: stored.text,
    /** A path holds the whole range when it holds these. Without them, every path does. */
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
      const record = { target: first.id, rest: rest.map(({ id }) => id), role, text, placeholder }
      return rest.length > 0
        ? { ...record, ends: endsOf(view, range) }
        : { ...record, without: unmentioned(view, first, text) }
    },
    idle: saysNothingNew,
  },
})

/**
 * The first and the last of a range, and the way that it takes at each fork and wherever it leaves the order of the log:
 * other branches can have both its ends.
 */
function endsOf(view: Perspective, range: readonly LoggedMessage[]): string[] {
  const among = new Set<LoggedMessage | undefined>(range)
  const nodes = view.head.path().filter(({ logged }) => among.has(logged))
  const isEnd = (index: number): boolean => index === 0 || index === nodes.length - 1
  const parts = ({ logged, parent }: Node): boolean => {
    const own = logged && view.state.timeline.ownNode(logged)?.parent
    return own?.logged !== parent?.logged || [own, parent].some((node) => node?.hasSeveralChildren)
  }
  return messagesOf(nodes.filter((node, index) => isEnd(index) || parts(node))).map(({ id }) => id)
}
