/** Makes the attempt that came to nothing again, as it was asked, or with another model. */
import * as z from 'zod'
import { stored } from '../log/record.ts'
import { steeredRoute } from '../state/logged.ts'
import { planOf, routeFields, routeRecord, routeRefusal, settleAttempt } from './attempt.ts'
import { declare } from './operation.ts'
import { refuse } from './refusal.ts'
import { lacksSignatures } from './regenerate.ts'
import { namedNode, turnOf } from './target.ts'

export const retry = declare({
  name: 'retry',
  /** `head` is where the whole turn is redone from, when the model would refuse to go on from its steps. */
  record: z.object({ of: stored.id, ...routeRecord, head: stored.id.optional() }),

  change({ view }, { of, provider, model, head }) {
    const { attempts, runs } = view.state
    const failed = attempts.all.findLast(({ id }) => id === of)
    const from = head === undefined ? undefined : namedNode(view, head)
    if (!failed || (head !== undefined && !from)) return undefined
    const steering = model ? { ...failed.ask.steering, provider, model } : failed.ask.steering
    const resumes = runs.current?.kind === 'replay' && runs.current.id === failed.run
    return {
      // A wording that the attempt wrote is at its start, with whatever was done to it since.
      move: { head: from ?? failed.start },
      attempt: planOf(view, { ...failed.ask, ...(from && { from }), steering }, failed.target),
      run: resumes ? 'resumed' : undefined,
    }
  },
  settle: settleAttempt,

  request: {
    fields: routeFields,
    plan(planning, { provider, model }) {
      const failed = planning.view.state.failedAttempt
      const refusal = routeRefusal({ provider, model })
      if (refusal || !failed) return refusal ?? refuse('nothing-to-retry')
      const { ask } = failed
      const record = { of: failed.id, provider, model }
      if ('prompt' in ask || ask.continues) return record
      const steps = turnOf(planning.view, ask.last).filter((node) => node.leadsTo(ask.from))
      if (!lacksSignatures(planning, steps, steeredRoute(model ? record : ask.steering) ?? planning.route))
        return record
      if (ask.wording) return refuse('needs-whole-turn', ask.wording.node.seq)
      return { ...record, head: steps.find(({ logged }) => logged?.kind === 'reply')?.parent?.logged?.id }
    },
    waits: true,
    answer: (_, record) => ({ started: true, wholeTurn: record?.head !== undefined || undefined }),
  },
})
