import * as z from 'zod'
import { blocksOf, isBlank, type Route, reasoningOf, sameRoute, textOf } from '../log/message.ts'
import { stored } from '../log/record.ts'
import { wantsOwnSteps } from '../log/replay.ts'
import type { Ask, RunPlan } from '../state/change.ts'
import { type LoggedMessage, originOf, steeredRoute } from '../state/logged.ts'
import { messagesOf, type Node } from '../state/node.ts'
import { isRemoved, roleOf } from '../state/overlay.ts'
import { isClosingReply } from '../state/path.ts'
import type { Perspective } from '../state/perspective.ts'
import {
  attemptChange,
  attemptRecord,
  hasLater,
  redoingOf,
  routeRefusal,
  steeringFields,
  steeringRecord,
} from './attempt.ts'
import { choice, flag, must, object, target, text, whole } from './fields.ts'
import { declare, type Planning } from './operation.ts'
import { Refusal, refuse } from './refusal.ts'
import { isReplayable, MOST_PROMPTS } from './replay.ts'
import { hasTarget, namedNode, overlayRefusal, turnOf, visibleNode } from './target.ts'

const [LEAST_TRIES, MOST_TRIES] = [2, 8]
const TRIES = must('list', LEAST_TRIES, MOST_TRIES)

const fields = {
  ...target,
  ...steeringFields,
  turn: whole.optional(),
  scope: choice('reply', 'turn', 'step').optional(),
  keepLater: flag.optional(),
  text: text.optional(),
  fresh: flag.optional(),
  replayLater: flag.optional(),
  tries: z.array(object(steeringFields), TRIES).min(LEAST_TRIES, TRIES).max(MOST_TRIES, TRIES).optional(),
}

type Input = z.output<z.ZodObject<typeof fields>>

const CONFLICTS = [
  ['replayLater', 'keepLater'],
  ['tries', 'replayLater'],
  ['tries', 'text'],
  ['tries', 'instruction'],
  ['tries', 'model'],
] as const

export const regenerate = declare({
  name: 'regenerate',
  record: attemptRecord.extend({
    /** It only tells why `head` is further back than was asked for. */
    wholeTurn: z.literal(true).optional(),
    /** The model is given the instruction without the reply that it is about. */
    fresh: z.literal(true).optional(),
    /** The message that has `text` on the new version. */
    reworded: stored.id.optional(),
    tries: z.array(z.object(steeringRecord)).min(1).optional(),
    /** The prompts that are sent again afterwards. */
    replays: z.array(stored.id).optional(),
  }),

  change(folding, { fresh, reworded, tries, replays, ...record }) {
    const { view } = folding
    const redoing = redoingOf(view, record)
    const node = reworded === undefined ? undefined : namedNode(view, reworded)
    if (!redoing || (reworded !== undefined && !node?.leadsTo(redoing.from))) return undefined
    const wording = node && record.text !== undefined ? { node, text: record.text } : undefined
    const ask = { ...redoing, steering: { ...redoing.steering, source: folding.id }, wording, showsReply: !fresh }
    const prompts = replays?.flatMap((id) => namedNode(view, id) ?? [])
    const later = prompts?.map((prompt): Ask => ({ prompt, readOn: view.head, steering: {} }))
    const run: RunPlan | undefined = tries
      ? {
          kind: 'tries',
          asks: tries.map((steering, rank) => ({ ...ask, steering: { ...steering, source: `${folding.id} ${rank}` } })),
        }
      : later && { kind: 'replay', asks: [ask, ...later] }
    return { ...attemptChange(folding, run?.asks[0] ?? ask), run }
  },

  request: {
    fields,
    plan(planning, input) {
      const { view } = planning
      const { instruction, provider, model, text, tries } = input
      const refusal = inputRefusal(input)
      if (refusal) return refusal
      const redone = redoneBy(planning, input)
      if (redone instanceof Refusal) return redone
      const { named, last, from, wholeTurn } = redone
      if (text !== undefined && named?.logged) {
        const refusal = wordingRefusal(view, named.logged, wholeTurn)
        if (refusal) return refusal
      }
      // A prompt that steered the steps which are redone is a later one too.
      const later = input.replayLater ? view.head.below(from).filter((node) => isReplayable(view, node)) : []
      if (later.length > MOST_PROMPTS) return refuse('too-many-prompts', later.length, MOST_PROMPTS)
      // A reply that tells of steps which are to be redone would keep the model from doing them.
      const isOfReply = text === undefined && input.scope !== 'step' && (wholeTurn || from === last.parent)
      const showsReply = !input.fresh && isOfReply && hasWords(view, last)
      return {
        target: (last.logged as LoggedMessage).id,
        head: from.logged?.id ?? null,
        wholeTurn: wholeTurn || undefined,
        keepLater: (input.keepLater && hasLater(view, last)) || undefined,
        instruction,
        provider,
        model,
        fresh: tries || (instruction && !showsReply) ? (true as const) : undefined,
        text,
        reworded: text === undefined ? undefined : named?.logged?.id,
        tries,
        replays: later.length > 0 ? messagesOf(later).map(({ id }) => id) : undefined,
      }
    },
    waits: true,
    answer: ({ state }, record) => ({
      started: true,
      wholeTurn: record?.wholeTurn,
      /** That of the new wording. */
      seq: record?.reworded === undefined ? undefined : state.messages.byId(state.attempts.all.at(-1)?.id ?? '')?.seq,
    }),
  },
})

function inputRefusal(input: Input): Refusal | undefined {
  const conflict = CONFLICTS.find((pair) => pair.every((field) => input[field] !== undefined && input[field] !== false))
  if (conflict) return refuse('conflicting-fields', conflict[0], conflict[1])
  if (input.text !== undefined && isBlank(input.text)) return refuse('blank-text')
  return [input, ...(input.tries ?? [])].map(routeRefusal).find(Boolean)
}

function wordingRefusal(view: Perspective, logged: LoggedMessage, wholeTurn: boolean): Refusal | undefined {
  if (logged.kind !== 'prompt' && logged.kind !== 'result') return refuse('no-new-wording', logged.seq)
  if (logged.owner && view.isOrphan(logged)) return refuse('step-removed', logged.seq, logged.owner.seq)
  if (view.isReplaced(logged)) return refuse('removed', logged.seq)
  return wholeTurn ? refuse('needs-whole-turn', logged.seq) : overlayRefusal(view, logged)
}

/** Whether a node is a reply that an instruction can be about. */
function hasWords(view: Perspective, { logged }: Node): boolean {
  if (!logged || !isClosingReply(logged)) return false
  const layer = view.layerOf(logged)
  return !isRemoved(layer) && roleOf(logged, layer) === 'assistant' && !isBlank(textOf(view.read(logged)))
}

interface Redone {
  named: Node | undefined
  /** The end of the turn, and the node that the new version goes on from. */
  last: Node
  from: Node
  /** Whether that is further back than was asked for. */
  wholeTurn: boolean
}

function redoneBy(planning: Planning, input: Input): Redone | Refusal {
  const { view } = planning
  const scope = input.text !== undefined ? 'step' : input.tries ? 'turn' : input.scope
  const named = hasTarget(input) || scope === 'step' ? visibleNode(planning, input) : undefined
  if (named instanceof Refusal) return named
  const inTurn = named ?? (input.turn === undefined ? view.head : nodeOfTurn(view, input.turn))
  const nodes = inTurn ? turnOf(view, inTurn) : []
  const last = nodes.at(-1)
  if (!last) return refuse('nothing-to-regenerate')
  // A reply within a replaced range is no longer read, so there is nothing of it to redo.
  const isReply = ({ logged }: Node): boolean => logged?.kind === 'reply' && !view.isReplaced(logged)
  // A range may not hold on the branch of a new wording, and what it has replaced would be read again there.
  const isLeft = (node: Node): boolean =>
    isReply(node) || (input.text !== undefined && view.layerOf(node.logged as LoggedMessage)?.range !== undefined)
  /** The last message before the model speaks again: a step needs all its results, and a prompt its context. */
  const beforeReply = (index: number): Node => nodes.slice(index).find(isLeft)?.parent ?? last
  // A turn that does not end on a reply has failed or was stopped, and goes on from where it is.
  const asked = beforeReply(scope === 'turn' ? 0 : named && scope === 'step' ? nodes.indexOf(named) + 1 : -1)
  if (scope === 'step' && isReply(asked)) return refuse('ends-on-reply', asked.seq)
  const steps = nodes.filter((node) => node.leadsTo(asked))
  const wholeTurn = lacksSignatures(planning, steps, steeredRoute(input) ?? planning.route)
  return { named, last, from: wholeTurn ? beforeReply(0) : asked, wholeTurn }
}

/** A visible node of the turn that DSH gave this number, or of the turn that this one redid. */
function nodeOfTurn(view: Perspective, number: number): Node | undefined {
  const turn = view.state.turns.all.findLast((one) => one.number === number)
  const isOf = ({ logged }: Node): boolean =>
    turn !== undefined && logged?.inserted === false && originOf(logged.turn) === originOf(turn)
  return view.head.path().findLast(isOf)
}

/** Whether the model that is asked would refuse to go on from these steps of a turn. */
export function lacksSignatures(
  { view, composed }: Planning,
  turn: readonly Node[],
  asked: Route | undefined,
): boolean {
  const steps = messagesOf(turn).filter(({ message }) => blocksOf(message, 'tool-call').length > 0)
  const own = steps.filter(({ message }) => !asked || sameRoute(message.source, asked))
  if (asked && own.length < steps.length && wantsOwnSteps(asked.model)) return true
  const signed = own.filter(
    ({ replay, message }) => replay.checksSteps && (replay.binds !== 'prefix' || reasoningOf(message)),
  )
  if (signed.some((step) => step.replay.binds === 'prefix' && !view.state.notes.wasSentFor(step, view.note)))
    return true
  return (
    signed.length > 0 &&
    composed().lines.some(({ anchor, message }) => message !== anchor.message && signed.includes(anchor))
  )
}
