/** No further attempt of the run starts until it is resumed. This is no step of undo. */
import * as z from 'zod'
import { stored } from '../log/record.ts'
import { declare } from './operation.ts'
import { refuse } from './refusal.ts'

export const stopRun = declare({
  name: 'stop-run',
  /** `ends` leaves nothing to resume, for a run that is undone before any attempt has brought text. */
  record: z.object({ of: stored.id, ends: z.literal(true).optional() }),
  change: ({ view }, { of, ends }) => (view.state.runs.current?.id === of ? { run: ends ? 'ended' : 'stopped' } : {}),
  settle: () => {},

  request: {
    fields: {},
    plan({ view }) {
      const run = view.state.runs.current
      if (!run) return refuse('no-run')
      return run.running ? { of: run.id } : undefined
    },
  },
})
