import { serviceOf } from '../services.ts'
import { dropNoticesOf } from '../sessions/inbox.ts'
import type { Context } from '../types.ts'
import type { FollowedState } from './followed-state.ts'
import { follow, lastBefore } from './setting.ts'
import { StateLog } from './state-log.ts'

export function followDirectory(ctx: Context): FollowedState {
  return follow<string>({
    read(conversation, before) {
      const changes = StateLog.of(conversation).list('working-directory/change')
      const event = lastBefore(changes, before)
      const first = conversation.header.cwd ?? changes[0]?.data.cwd ?? ''
      return { seq: event?.seq ?? -1, value: event?.data.cwd ?? first }
    },
    async set({ agent }, path) {
      // A folder that is gone is refused, and the user is told.
      const set = await serviceOf(ctx, 'workingDirectory', agent)
        ?.set(agent, path)
        .catch(() => undefined)
      // The runtime context names the folder. A notice would speak of a change that this branch never saw.
      if (set) dropNoticesOf(agent, 'working-directory')
    },
    describe: (path, outcome) => ({ kind: 'directory', outcome, path }),
  })
}
