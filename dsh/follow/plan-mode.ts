import { serviceOf } from '../services.ts'
import { dropNoticesOf } from '../sessions/inbox.ts'
import type { Context } from '../types.ts'
import type { FollowedState } from './followed-state.ts'
import { follow, lastBefore } from './setting.ts'
import { StateLog } from './state-log.ts'

export function followPlanMode(ctx: Context): FollowedState {
  return follow<boolean>({
    read(conversation, before) {
      const event = lastBefore(StateLog.of(conversation).list('plan/mode'), before)
      return { seq: event?.seq ?? -1, value: event?.data.active ?? false }
    },
    set({ agent }, active) {
      serviceOf(ctx, 'planMode', agent)?.set(agent, active)
      // DSH would tell the model that the user has switched, which on this branch nobody did.
      dropNoticesOf(agent, 'plan-mode')
    },
    describe: (active, outcome) => ({ kind: 'planMode', outcome, active }),
  })
}
