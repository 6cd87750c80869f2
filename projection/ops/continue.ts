/** The result is a new version of the reply: the old text, as it read at the record, and then the new. */
import * as z from 'zod'
import { isBlank, reasoningOf, textOf } from '../log/message.ts'
import type { Node } from '../state/node.ts'
import { isRemoved, roleOf } from '../state/overlay.ts'
import { isClosingReply } from '../state/path.ts'
import { attemptChange, attemptRecord, hasLater, redoingOf, routeRefusal, steeringFields } from './attempt.ts'
import { flag, type Target, target, text } from './fields.ts'
import { declare, type Planning } from './operation.ts'
import { Refusal, refuse } from './refusal.ts'
import { hasTarget, turnOf, visibleNode } from './target.ts'

const seam = z.tuple([z.int().min(0), z.string(), z.int().min(0)])

export const continuation = declare({
  name: 'continue',
  record: attemptRecord.extend({ join: z.enum(['exact', 'spaced']), seams: z.record(z.string(), seam).optional() }),

  change(folding, { join, seams, ...record }) {
    const redoing = redoingOf(folding.view, record)
    if (!redoing) return undefined
    const steering = { ...redoing.steering, continued: true as const }
    return attemptChange(folding, { ...redoing, steering, continues: { text: record.text, join, seams } })
  },

  request: {
    fields: { ...target, ...steeringFields, text: text.optional(), keepLater: flag.optional() },
    plan(planning, { instruction, provider, model, text, keepLater, ...named }) {
      const { view } = planning
      const node = replyNamed(planning, named)
      if (node instanceof Refusal) return node
      const reply = node.logged
      if (!reply) return refuse('nothing-to-continue')
      const [layer, read] = [view.layerOf(reply), view.read(reply)]
      if (isRemoved(layer)) return refuse('removed', reply.seq)
      if (text !== undefined && isBlank(text)) return refuse('blank-text')
      const isReply = isClosingReply(reply) && roleOf(reply, layer) === 'assistant' && !layer?.range
      if (!isReply || isBlank(text ?? textOf(read) + reasoningOf(read))) return refuse('not-a-closing-reply', reply.seq)
      const record = { target: reply.id, head: node.parent?.logged?.id ?? null, join: 'exact' as const, text }
      const keeps = (keepLater && hasLater(view, node)) || undefined
      return routeRefusal({ provider, model }) ?? { ...record, keepLater: keeps, instruction, provider, model }
    },
    waits: true,
    answer: () => ({ started: true }),
  },
})

/** A turn's number names the last reply of that turn, and no target that of the conversation. */
function replyNamed(planning: Planning, named: Target): Node | Refusal {
  const { view } = planning
  if (!hasTarget(named)) return view.head.nearest((logged) => logged.kind === 'reply' && view.exists(logged))
  const node = visibleNode(planning, named)
  if (node instanceof Refusal || named.turnAt === undefined) return node
  return turnOf(view, node).findLast(({ logged }) => logged?.kind === 'reply') ?? node
}
