/** Makes the attempt that came to nothing again, as it was asked, or with another model. */
import * as z from 'zod'
import { stored } from '../log/record.ts'
import { planOf, routeFields, routeRecord, routeRefusal, settleAttempt } from './attempt.ts'
import { declare } from './operation.ts'
import { refuse } from './refusal.ts'

export const retry = declare({
  name: 'retry',
  record: z.object({ of: stored.id, ...routeRecord }),

  change({ view }, { of, provider, model }) {
    const { attempts, runs } = view.state
    const failed = attempts.all.findLast(({ id }) => id === of)
    if (!failed) return undefined
    const steering = model ? { ...failed.ask.steering, provider, model } : failed.ask.steering
    const resumes = runs.current?.kind === 'replay' && runs.current.id === failed.run
    return {
      // A wording that the attempt wrote is at its start, with whatever was done to it since.
      move: { head: failed.start },
      attempt: planOf(view, { ...failed.ask, steering }, failed.target),
      run: resumes ? 'resumed' : undefined,
    }
  },
  settle: settleAttempt,

  request: {
    fields: routeFields,
    plan({ view }, { provider, model }) {
      const of = view.state.failedAttempt?.id
      return routeRefusal({ provider, model }) ?? (of ? { of, provider, model } : refuse('nothing-to-retry'))
    },
    waits: true,
    answer: () => ({ started: true }),
  },
})
