import { z } from 'zod'
import { blocksOf, type Route, reasoningOf, sameRoute } from '../log/message.ts'
import { wantsOwnSteps } from '../log/replay.ts'
import { originOf, steeredRoute, type Turn } from '../state/logged.ts'
import type { Node } from '../state/timeline.ts'
import { attemptChange, attemptRecord, steeringFields, steeringRecord, steeringRefusal } from './attempt.ts'
import { choice, flag, target, whole } from './fields.ts'
import { declare, type Planning } from './operation.ts'
import { Refusal, refuse } from './refusal.ts'
import { nodeBehind, visibleTarget } from './target.ts'

/** `wholeTurn` only tells why `head` is further back than was asked for. */
const version1 = attemptRecord.extend({ wholeTurn: z.literal(true).optional() })

const isReply = ({ logged }: Node): boolean => logged?.kind === 'reply'

export const regenerate = declare({
  name: 'regenerate',
  version1,
  record: version1.extend({ ...steeringRecord, keepLater: z.literal(true).optional() }),

  change: ({ view }, { instruction, provider, model, keepLater, ...record }) =>
    attemptChange(view, record, (target) => {
      const later = keepLater && view.head.path().slice(view.state.timeline.nodeOf(target)?.depth)
      return { steering: { instruction, provider, model }, keeps: later?.flatMap(({ logged }) => logged ?? []) }
    }),

  request: {
    fields: {
      ...target,
      ...steeringFields,
      turn: whole.optional(),
      scope: choice('reply', 'turn', 'step').optional(),
      keepLater: flag.optional(),
    },
    plan(planning, { seq, messageId, turn: number, scope, keepLater, ...steering }) {
      const { view } = planning
      const named =
        seq !== undefined || messageId !== undefined || scope === 'step'
          ? namedNode(planning, { seq, messageId })
          : undefined
      if (named instanceof Refusal) return named
      const numbered = (): Turn | undefined => view.state.turns.all.findLast((turn) => turn.number === number)
      const turn = named?.logged?.turn ?? (number === undefined ? view.head.logged?.turn : numbered())
      const nodes = view.head.path().filter(({ logged }) => logged && turn && originOf(logged.turn) === originOf(turn))
      const last = nodes.at(-1)
      if (!last?.logged) return refuse('nothing-to-regenerate')
      // A turn that does not end on a reply has failed or was stopped, and goes on from where it is.
      const start = nodes.find(isReply)?.parent ?? last
      const asked =
        scope === 'turn'
          ? start
          : named && scope === 'step'
            ? stepEnd(nodes, named)
            : isReply(last)
              ? (last.parent as Node)
              : last
      if (scope === 'step' && isReply(asked)) return refuse('ends-on-reply', asked.seq)
      const route = steeredRoute(steering) ?? planning.route
      const wholeTurn = lacksSignatures(planning, nodes.slice(0, nodes.indexOf(asked) + 1), route) || undefined
      const head = (wholeTurn ? start : asked).logged?.id ?? null
      const record = {
        target: last.logged.id,
        head,
        wholeTurn,
        keepLater: (keepLater && last !== view.head) || undefined,
      }
      return steeringRefusal(steering) ?? { ...record, ...steering }
    },
    waits: true,
    answer: (_, record) => ({ started: true, wholeTurn: record?.wholeTurn }),
  },
})

function namedNode(planning: Planning, named: Parameters<typeof visibleTarget>[1]): Node | Refusal {
  const logged = visibleTarget(planning, named)
  if (logged instanceof Refusal) return logged
  return nodeBehind(planning.view, logged) ?? refuse('not-in-a-turn', logged.seq)
}

/** The last message before the model speaks again: a step needs all its results, and a prompt its context. */
function stepEnd(turn: readonly Node[], from: Node): Node {
  return turn.slice(turn.indexOf(from) + 1).find(isReply)?.parent ?? (turn.at(-1) as Node)
}

/** Whether the model that is asked would refuse to go on from these steps of a turn. */
function lacksSignatures({ composed }: Planning, turn: readonly Node[], asked: Route | undefined): boolean {
  const steps = turn.flatMap(({ logged }) => (logged && blocksOf(logged.message, 'tool-call').length > 0 ? logged : []))
  const own = steps.filter(({ message }) => !asked || sameRoute(message.source, asked))
  if (asked && own.length < steps.length && wantsOwnSteps(asked.model)) return true
  const signed = own.filter(
    ({ replay, message }) => replay.checksSteps && (replay.binds !== 'prefix' || reasoningOf(message)),
  )
  return (
    signed.length > 0 &&
    composed().lines.some(({ anchor, message }) => message !== anchor.message && signed.includes(anchor))
  )
}
