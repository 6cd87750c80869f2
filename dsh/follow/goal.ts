import type { GoalSnapshot as Goal } from '@deepseek-ai/dsh-goal'
import { serviceOf } from '../services.ts'
import type { Agent, Context, SessionEvent } from '../types.ts'
import type { FollowedState } from './followed-state.ts'
import { follow, lastBefore } from './setting.ts'
import { replaced } from './side-texts.ts'
import { StateLog } from './state-log.ts'

const sameTerms = (one?: Goal, other?: Goal): boolean =>
  one?.objective === other?.objective && one?.maxGoalRounds === other?.maxGoalRounds

const goalIn = (data?: SessionEvent<'goal/change'>['data']): Goal | undefined =>
  data && 'goal' in data ? data.goal : undefined

/** DSH allows only some changes of phase, and no way back to a goal that is complete or cleared. That is made anew. */
export function setGoal(goals: Context['goals'], agent: Agent, wanted: Goal | undefined): void {
  let goal = goals.get(agent)
  const spent = goal?.phase === 'complete' || (goal?.roundsStarted ?? 0) >= (wanted?.maxGoalRounds ?? 0)
  if (goal && (spent || goal.id !== wanted?.id)) {
    goals.clear(agent, goal)
    goal = undefined
  }
  if (!wanted) return
  goal ??= goals.create(agent, wanted)
  if (!sameTerms(goal, wanted)) goal = goals.edit(agent, goal, wanted)
  if (goal.phase === wanted.phase) return
  if (goal.phase !== 'active') goal = goals.resume(agent, goal)
  if (wanted.phase === 'paused') goals.pause(agent, goal)
  if (wanted.blockedReason) goals.block(agent, goal, wanted.blockedReason)
  if (wanted.phase === 'complete') goals.complete(agent, goal)
}

export function followGoal(ctx: Context): FollowedState {
  const goal = follow<Goal | undefined>({
    read(conversation, before) {
      const event = lastBefore(StateLog.of(conversation).list('goal/change'), before)
      return { seq: event?.seq ?? -1, value: goalIn(event && replaced(conversation, event)) }
    },
    current: (conversation) => goalIn(StateLog.of(conversation).list('goal/change').at(-1)?.data),
    same: (one, other) => sameTerms(one, other) && one?.phase === other?.phase,
    set({ agent }, wanted) {
      const goals = serviceOf(ctx, 'goals', agent)
      if (goals) setGoal(goals, agent, wanted)
    },
    describe: (wanted, outcome) => ({ kind: 'goal', outcome, objective: wanted?.objective }),
  })
  return {
    difference: goal.difference,
    reconcile(changed) {
      const { agent, conversation } = changed
      const log = StateLog.of(conversation)
      const moved = conversation.projector.state.timeline.moves.at(-1)?.seq ?? -1
      if (log.list('goal/change').length === 0 || (log.list('turn/start').at(-1)?.seq ?? -1) > moved) return
      goal.reconcile(changed)
      // An armed goal starts rounds by itself. After a move it waits for the user, as it does after a restart.
      serviceOf(ctx, 'goals', agent)?.disarm(agent)
    },
  }
}
