/** What the operations that start a turn share. */
import { z } from 'zod'
import { stored } from '../log/record.ts'
import type { AttemptPlan, Change } from '../state/change.ts'
import { type LoggedMessage, originOf } from '../state/logged.ts'
import type { Perspective } from '../state/perspective.ts'
import type { Node } from '../state/timeline.ts'
import { name, words } from './fields.ts'
import { type Refusal, refuse } from './refusal.ts'
import { namedNode } from './target.ts'

/** `head` is where the new turn goes on from; `target` is the last message of what is redone. */
export const attemptRecord = z.object({ target: stored.id, head: stored.id.nullable() })

export const steeringRecord = {
  instruction: stored.text.optional(),
  provider: z.string().optional(),
  model: z.string().optional(),
}

export const steeringFields = { instruction: words.optional(), provider: name.optional(), model: name.optional() }

export const steeringRefusal = ({
  provider,
  model,
}: {
  provider?: string | undefined
  model?: string | undefined
}): Refusal | undefined =>
  provider !== undefined && model === undefined ? refuse('missing-field', 'model') : undefined

/** `rules` says what this attempt does beyond asking again. */
export function attemptChange(
  view: Perspective,
  record: z.output<typeof attemptRecord>,
  rules: (target: LoggedMessage) => Pick<AttemptPlan, 'steering' | 'continues' | 'keeps'>,
): Change | undefined {
  const head = namedNode(view, record.head)
  const target = view.state.messages.byId(record.target)
  if (!head || !target) return undefined
  const redoes = originOf(target.turn)
  return { move: { head }, attempt: { target, redoes, expands: swallowing(head, target), ...rules(target) } }
}

/**
 * The summaries that swallowed a turn's prompt after it was first answered. Those give way while the attempt runs, or
 * the model would be asked to answer a summary.
 */
function swallowing(head: Node, { turn }: LoggedMessage): LoggedMessage[] {
  const answeredAt = Math.min(head.children()[0]?.seq ?? Infinity, head.logged?.turn.endSeq ?? Infinity)
  let prompt = head
  while (
    prompt.logged?.kind !== 'prompt' &&
    prompt.parent?.logged &&
    originOf(prompt.parent.logged.turn) === originOf(turn)
  ) {
    prompt = prompt.parent
  }
  return prompt.logged?.coverings().filter((over) => over.kind === 'summary' && over.seq > answeredAt) ?? []
}
