import { blocksOf, isBlank, reasoningOf, textOf } from '../log/message.ts'
import { isRemoved, roleOf } from '../state/overlay.ts'
import { attemptChange, attemptRecord, steeringFields, steeringRecord, steeringRefusal } from './attempt.ts'
import { target } from './fields.ts'
import { declare } from './operation.ts'
import { Refusal, refuse } from './refusal.ts'
import { visibleTarget } from './target.ts'

/** No adapter has prefill, so the model is asked. */
const ASK =
  'Continue your last message from exactly where it stops, in the same language and style. What you write is appended to it as it is: ' +
  'do not repeat any of it, add no preface, and begin with a space or a line break where one is needed.'

/** The result is a new version of the reply: the old text, as it read at the record, and then the new. */
export const continuation = declare({
  name: 'continue',
  record: attemptRecord.extend(steeringRecord),

  change: ({ view }, { instruction, provider, model, ...record }) =>
    attemptChange(view, record, (reply) => {
      const read = view.read(reply)
      return {
        steering: { instruction: instruction ? `${ASK}\n\n${instruction}` : ASK, provider, model, continued: true },
        continues: { reply, text: textOf(read), reasoning: reasoningOf(read) },
      }
    }),

  request: {
    fields: { ...target, ...steeringFields },
    plan(planning, { seq, messageId, ...steering }) {
      const { view } = planning
      const last = (): ReturnType<typeof visibleTarget> =>
        view.head.path().findLast(({ logged }) => logged?.kind === 'reply')?.logged ?? refuse('nothing-to-continue')
      const reply = seq === undefined && messageId === undefined ? last() : visibleTarget(planning, { seq, messageId })
      if (reply instanceof Refusal) return reply
      const layer = view.layerOf(reply)
      if (isRemoved(layer)) return refuse('removed', reply.seq)
      const node = view.state.timeline.nodeOf(reply)
      const isText = blocksOf(reply.message, 'tool-call').length === 0 && !isBlank(textOf(view.read(reply)))
      const isReply = reply.kind === 'reply' && roleOf(reply, layer) === 'assistant' && !layer?.range
      if (!node || !isText || !isReply) return refuse('not-a-closing-reply', reply.seq)
      return steeringRefusal(steering) ?? { target: reply.id, head: node.parent?.logged?.id ?? null, ...steering }
    },
    waits: true,
    answer: () => ({ started: true }),
  },
})
