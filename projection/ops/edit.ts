import * as z from 'zod'
import { blocksOf, isBlank, reasoningOf, textOf } from '../log/message.ts'
import { stored } from '../log/record.ts'
import type { LoggedMessage } from '../state/logged.ts'
import { isRemoved, roleOf } from '../state/overlay.ts'
import type { Perspective } from '../state/perspective.ts'
import { choice, isObject, name, role, target, text } from './fields.ts'
import { reword, rewritten, saysNothingNew, unmentioned } from './layers.ts'
import { declare } from './operation.ts'
import { findPassage, passageFields, type WantedPassage } from './passage.ts'
import { Refusal, refuse } from './refusal.ts'
import { changeableTarget } from './target.ts'

const hasText = ({ part, text }: { part: string; text: string }): boolean => part === 'thinking' || !isBlank(text)

export const edit = declare({
  name: 'edit',
  record: z
    .object({
      target: stored.id,
      text: z.string(),
      role: stored.role.optional(),
      placeholder: stored.text,
      part: z.enum(['reply', 'thinking', 'all', 'arguments']),
      callId: z.string().optional(),
      /** On a prompt: the context that the text no longer mentions. */
      without: z.array(stored.id).optional(),
    })
    .refine(hasText),

  change: (folding, { part, text, role, callId = '', without, target, placeholder }) =>
    reword(folding, { target, placeholder }, (edited, logged) => {
      if (part === 'thinking') return { ...edited, reasoning: isBlank(text) ? '' : text }
      if (part === 'arguments') return { ...edited, arguments: { ...edited.arguments, [callId]: text } }
      const layer = part === 'all' ? rewritten(edited, logged, text, role) : { ...edited, reply: text }
      return without ? { ...layer, without } : layer
    }),

  request: {
    fields: {
      ...target,
      text,
      part: choice('reply', 'thinking', 'all', 'arguments').optional(),
      role: role.optional(),
      callId: name.optional(),
      ...passageFields,
      passage: passageFields.passage.optional(),
    },
    plan(planning, input) {
      const { view, placeholder } = planning
      const logged = changeableTarget(planning, input)
      if (logged instanceof Refusal) return logged
      const layer = view.layerOf(logged)
      const role = roleOf(logged, layer)
      const changesRole = input.role !== undefined && input.role !== role && logged.kind !== 'result'
      const { part = changesRole ? 'all' : 'reply' } = input
      const text = wholeText(view, logged, { ...input, part })
      if (text instanceof Refusal) return text
      const record = { target: logged.id, placeholder, part, text }
      if (changesRole && part !== 'all') return refuse('role-needs-all')
      if (part === 'reply' || part === 'all') {
        if (isBlank(text)) return refuse('blank-text')
        return {
          ...record,
          role: part === 'all' ? (input.role ?? role) : undefined,
          without: unmentioned(view, logged, text),
        }
      }
      if (isRemoved(layer)) return refuse('removed', logged.seq)
      if (part === 'arguments') {
        const callId = callOf(view, logged, input.callId)
        return callId instanceof Refusal ? callId : (argumentsRefusal(text) ?? { ...record, callId })
      }
      if (role !== 'assistant') return refuse('not-a-reply', logged.seq)
      return logged.replay.binds === 'nothing' ? record : refuse('signed-reasoning')
    },
    idle: saysNothingNew,
  },
})

/** With a `passage`, the text takes the place of that alone. */
function wholeText(
  view: Perspective,
  logged: LoggedMessage,
  { text, part, passage, occurrence }: { text: string; part: string } & Partial<WantedPassage>,
): string | Refusal {
  if (passage === undefined) return text
  if (part === 'arguments') return refuse('bad-field', 'passage', ['valid'])
  if (isRemoved(view.layerOf(logged))) return refuse('removed', logged.seq)
  const source = (part === 'thinking' ? reasoningOf : textOf)(view.read(logged))
  const span = findPassage(source, { passage, occurrence }, logged.seq)
  return span instanceof Refusal ? span : source.slice(0, span[0]) + text + source.slice(span[1])
}

/** A step's only call need not be named. */
function callOf(view: Perspective, step: LoggedMessage, callId: string | undefined): string | Refusal {
  const ids = blocksOf(view.read(step), 'tool-call').map(({ id }) => id)
  const named = callId ?? (ids.length === 1 ? ids[0] : undefined)
  return named !== undefined && ids.includes(named) ? named : refuse('no-such-call', step.seq, ids.join(', '))
}

function argumentsRefusal(text: string): Refusal | undefined {
  try {
    return isObject(JSON.parse(text)) ? undefined : refuse('bad-arguments', '{…}')
  } catch (error) {
    return refuse('bad-arguments', (error as Error).message)
  }
}
