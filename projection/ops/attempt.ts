/** What the operations that start a turn share: from what is asked to the change that starts the attempt. */
import * as z from 'zod'
import {
  isBlank,
  type Message,
  type Route,
  reasoningOf,
  textOf,
  withReasoning,
  withText,
  writtenMessage,
} from '../log/message.ts'
import { stored } from '../log/record.ts'
import type { Ask, AttemptPlan, Change, Continued, Redoing, Replaying } from '../state/change.ts'
import { Graft } from '../state/graft.ts'
import { LoggedMessage, originOf } from '../state/logged.ts'
import { messagesOf, type Node } from '../state/node.ts'
import type { Perspective } from '../state/perspective.ts'
import type { AppliedRecord } from '../state/records.ts'
import type { SessionState } from '../state/session.ts'
import { askedId } from '../state/side-edits.ts'
import { UndoStep } from '../state/undo.ts'
import { name, words } from './fields.ts'
import { unmentioned } from './layers.ts'
import type { Folding } from './operation.ts'
import { type Refusal, refuse } from './refusal.ts'
import { namedNode } from './target.ts'

export const routeRecord = { provider: z.string().optional(), model: z.string().optional() }
export const steeringRecord = { instruction: stored.text.optional(), ...routeRecord }

export const attemptRecord = z.object({
  /** The last message of what is redone. */
  target: stored.id,
  /** Where the new turn goes on from. */
  head: stored.id.nullable(),
  ...steeringRecord,
  /** `path`, in a converted record, keeps the later turns without their other versions. */
  keepLater: z.literal([true, 'path']).optional(),
  text: stored.text.optional(),
})

export const routeFields = { provider: name.optional(), model: name.optional() }
export const steeringFields = { instruction: words.optional(), ...routeFields }

export const routeRefusal = (route: Partial<Route>): Refusal | undefined =>
  route.provider !== undefined && route.model === undefined ? refuse('missing-field', 'model') : undefined

/** Whether anything is read after a visible node. */
export const hasLater = (view: Perspective, node: Node): boolean =>
  view.head.nearest((logged) => view.exists(logged)) !== node

export function redoingOf(view: Perspective, record: z.output<typeof attemptRecord>): Redoing | undefined {
  const { instruction, provider, model, keepLater } = record
  const [from, last] = [namedNode(view, record.head), namedNode(view, record.target)]
  if (!from || !last) return undefined
  const keeps = keepLater && last.leadsTo(view.head) ? { end: view.head, branches: keepLater === true } : undefined
  return { from, last, keeps, steering: { instruction, provider, model } }
}

/** Starts an attempt. The message that it writes, if it writes one, has the id and the seq of the record. */
export function attemptChange(folding: Folding, asked: Ask): Change {
  const { view } = folding
  const ask = { ...asked, steering: { source: folding.id, ...asked.steering } }
  if ('prompt' in ask) {
    const { adds, graft } = replayed(folding, ask)
    return { adds, move: { head: graft.end, graft }, attempt: planOf(view, ask, adds) }
  }
  const attempt = planOf(view, ask, ask.last.logged as LoggedMessage)
  if (!ask.wording) return { move: { head: ask.from }, attempt }
  const { adds, graft } = reworded(folding, ask.from, {
    ...ask.wording,
    text: wordingAsked(view, ask, ask.wording.text),
  })
  return { adds, move: { head: graft.end, graft }, attempt }
}

const wordingAsked = ({ state }: Perspective, { steering }: Ask, text: string): string =>
  state.sideEdits.read(askedId('wording', steering), text)

export function planOf(view: Perspective, ask: Ask, target: LoggedMessage): AttemptPlan {
  // Each attempt has a steering of its own, by which its turn is told from others.
  const steering = { ...ask.steering }
  if ('prompt' in ask) return { ask, target, steering, redoes: undefined, expands: [] }
  const { from, last, wording, continues, keeps } = ask
  return {
    ask,
    target,
    steering,
    redoes: originOf(target.turn),
    // No summary has read a new wording, so one that covers its place gives way for good.
    expands: wording?.node.logged?.kind === 'prompt' ? [] : swallowing(view, from, target),
    continues:
      continues &&
      continued(view, target, { ...continues, text: continues.text && wordingAsked(view, ask, continues.text) }),
    keeps: keeps && messagesOf(keeps.end.below(last)).filter(({ inserted }) => keeps.branches || !inserted),
  }
}

/** A run is one step of undo, which the first of its attempts that does not come to nothing makes. */
export function settleAttempt(state: SessionState, applied: AppliedRecord, inverse: Change): void {
  const { attempts, records, undo, revision } = state
  const of = records.applied.findLast(({ id }) => id === attempts.running?.run) ?? applied
  const step = undo.stepOf(of.id)
  if (step) step.addRestore(applied)
  else undo.push(new UndoStep(of, inverse, applied, revision))
}

function continued(view: Perspective, reply: LoggedMessage, how: NonNullable<Redoing['continues']>): Continued {
  const read = view.read(reply)
  const [text, reasoning] = [how.text ?? textOf(read), reasoningOf(read)]
  const quotesReasoning = isBlank(text) || reasoning !== reasoningOf(reply.message)
  return { ...how, reply, text, reasoning, quotesReasoning }
}

interface Opening {
  adds: LoggedMessage
  graft: Graft
}

/** The new wording, followed by what the model read between the old one and `from`. */
function reworded(folding: Folding, from: Node, { node, text }: NonNullable<Redoing['wording']>): Opening {
  const { view, id, seq, time } = folding
  const old = node.logged as LoggedMessage
  // A prompt that was made a reply may have been given thinking.
  const content = withText(withReasoning(view.read(old).content, ''), text)
  const message: Message = old.kind === 'result' ? { ...old.message, id, content } : writtenMessage(id, 'user', content)
  const setting = { turn: old.turn, opens: old.opens, owner: old.owner, written: { repeats: old, rewords: true } }
  const adds = new LoggedMessage({ seq, time, kind: old.kind, message }, setting)
  // A result is read with its step, wherever a branch or a fork puts that.
  adds.place = old.kind === 'result' ? old.place : node.place
  const gone = new Set(unmentioned(view, old, text))
  const following = messagesOf(from.below(node)).filter((logged) => !gone.has(logged.id))
  return { adds, graft: Graft.of(folding, node.parent as Node, [adds, ...following]) }
}

/** The prompt once more at the head, with the context of its first sending that the path lacks. */
function replayed(folding: Folding, { prompt, readOn }: Replaying): Opening {
  const { view, id, seq, time } = folding
  const old = prompt.logged as LoggedMessage
  const message = writtenMessage(id, 'user', view.at(readOn).read(old).content)
  const setting = { turn: old.turn, opens: true, written: { repeats: old } }
  const adds = new LoggedMessage({ seq, time, kind: 'prompt', message }, setting)
  const gone = new Set(unmentioned(view, old, textOf(message)))
  const context = view.state.messages.contextOf(old.firstSent).filter((one) => !view.holds(one) && !gone.has(one.id))
  return { adds, graft: Graft.of(folding, view.head, [adds, ...context], seq) }
}

/**
 * The summaries that swallowed a turn's prompt after it was first answered. Those give way while the attempt runs, or
 * the model would be asked to answer a summary.
 */
function swallowing({ state }: Perspective, from: Node, { turn }: LoggedMessage): LoggedMessage[] {
  if (state.surface.summaries.size === 0) return []
  const head = from.nearest(({ inserted }) => !inserted)
  const answers = head.childrenPast(({ logged }) => logged?.inserted === true)
  const answeredAt = Math.min(...answers.map(({ seq }) => seq), head.logged?.turn.endSeq ?? Infinity)
  const opensHere = (node: Node): boolean =>
    !node.parent?.logged || originOf(node.parent.logged.turn) !== originOf(turn)
  const prompt = head.nearest((logged, node) => !logged.inserted && (logged.kind === 'prompt' || opensHere(node)))
  const summaries = prompt.logged ? [...state.surface.summaries.keys()] : []
  return summaries.filter((summary) => summary.seq > answeredAt && summary.spansPlace(prompt.place))
}
