import type { Conversation } from '../sessions/conversation.ts'
import type { FollowedState } from './followed-state.ts'
import { implied, lastBefore, recentMoves } from './setting.ts'
import { StateLog } from './state-log.ts'

function read(conversation: Conversation, before: number): { seq: number; value: string } {
  const log = StateLog.of(conversation)
  const sandbox = lastBefore(log.list('sandbox/mode'), before)
  const approval = lastBefore(log.list('approval/policy'), before)
  return {
    seq: Math.max(sandbox?.seq ?? -1, approval?.seq ?? -1),
    value: [sandbox?.data.mode, approval?.data.policy].filter(Boolean).join(', '),
  }
}

const PERMISSIONS = { read }

/** No move sets them: going back to a time of wider permissions must not grant those again. */
export function followPermissions(): FollowedState {
  return {
    difference(conversation) {
      if (!recentMoves(conversation)) return undefined
      const [was, now] = [implied(PERMISSIONS, conversation), read(conversation, Infinity).value]
      return was && was !== now ? { kind: 'permissions', outcome: 'kept', was, now } : undefined
    },
  }
}
