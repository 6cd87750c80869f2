import * as z from 'zod'
import type { Hooks } from '../hooks.ts'
import type { Context, SessionEvent } from '../types.ts'
import { warn } from '../warn.ts'
import { isRecord } from './events.ts'

const SIGNAL = z.object({ tick: z.number() })

/** Once a log holds a record, these can end a rewind or a regenerate, add a version or make a summary. */
const STIRRING: readonly string[] = ['user/message', 'assistant/message', 'turn/end']

/** These change what is parked, or what has followed the head. */
const FOLLOWED: readonly string[] = ['job/settled', 'session/title', 'plan/mode', 'goal/change', 'sandbox/mode']

const parks = (event: SessionEvent): boolean =>
  event.type === 'agent/inbox/spliced' && event.data.outcome === 'canceled'

const stirs = (event: SessionEvent, tick: number): boolean =>
  isRecord(event) || (tick > 0 && (STIRRING.includes(event.type) || FOLLOWED.includes(event.type) || parks(event)))

/** Pushes a counter to every browser, so that none has to poll. It ships with each session list: keep it tiny. */
export function pushSignal(ctx: Context, hooks: Hooks): void {
  hooks.note('sessionProjections.register', false)
  ctx.inject(['sessionProjections'], (scope) => {
    try {
      scope.sessionProjections.register({
        key: 'retcon',
        stateVersion: 1,
        init: () => ({ tick: 0 }),
        apply: (state, event) => (stirs(event, state.tick) ? { tick: state.tick + 1 } : state),
        stateSchema: SIGNAL,
        wire: { viewSchema: SIGNAL, view: (state) => state },
      })
      hooks.note('sessionProjections.register', true)
    } catch (error) {
      warn(`dsh-retcon goes on without its change signal: ${(error as Error).message}`)
    }
  })
}
