/** Starts the next attempt of a run: by itself while the run is running, and at the user's word when it is not. */
import * as z from 'zod'
import { stored } from '../log/record.ts'
import { attemptChange, settleAttempt } from './attempt.ts'
import { declare } from './operation.ts'
import { refuse } from './refusal.ts'

export const resumeRun = declare({
  name: 'resume-run',
  record: z.object({ of: stored.id }),

  change(folding, { of }) {
    const { current, next } = folding.view.state.runs
    return next && current?.id === of ? { ...attemptChange(folding, next), run: 'resumed' } : undefined
  },
  settle: settleAttempt,

  request: {
    fields: {},
    plan({ view: { state } }) {
      const run = state.runs.current
      if (!run) return refuse('no-run')
      return state.attempts.running ? refuse('run-under-way') : { of: run.id }
    },
    waits: true,
    answer: () => ({ started: true }),
  },
})
