import { serviceOf } from '../services.ts'
import type { Conversation } from '../sessions/conversation.ts'
import { dropNoticesOf } from '../sessions/inbox.ts'
import type { Context } from '../types.ts'
import type { FollowedState } from './followed-state.ts'
import { follow, lastBefore, type Setting } from './setting.ts'
import { StateLog } from './state-log.ts'

const read: Setting<boolean>['read'] = (conversation, before) => {
  const event = lastBefore(StateLog.of(conversation).list('plan/mode'), before)
  return { seq: event?.seq ?? -1, value: event?.data.active ?? false }
}

/**
 * A prompt that was sent in plan mode is replayed in it. A replay leaves plan mode only where the user did between two
 * turns: an approval within a turn was of the plan of that time.
 */
function modeOfReplay(conversation: Conversation): boolean | undefined {
  const ask = conversation.projector.state.attempts.running?.ask
  const prompt = ask && 'prompt' in ask ? ask.prompt.logged?.firstSent : undefined
  if (!prompt?.isLogged) return undefined
  const { seq, value } = read(conversation, prompt.seq)
  const turnBefore = lastBefore(StateLog.of(conversation).list('turn/end'), prompt.seq)
  const isBetweenTurns = seq > (turnBefore?.seq ?? -1) && seq < prompt.turn.startSeq
  return value || isBetweenTurns ? value : undefined
}

export function followPlanMode(ctx: Context): FollowedState {
  return follow<boolean>({
    read,
    demanded: modeOfReplay,
    set({ agent }, active) {
      serviceOf(ctx, 'planMode', agent)?.set(agent, active)
      // DSH would tell the model that the user has switched, which on this branch nobody did.
      dropNoticesOf(agent, 'plan-mode')
    },
    describe: (active, outcome) => ({ kind: 'planMode', outcome, active }),
  })
}
