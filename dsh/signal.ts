import { z } from 'zod'
import { readStored, toEntry } from './events.ts'
import type { Hooks } from './hooks.ts'
import type { Context, SessionEvent } from './types.ts'

/** Once a log holds a record, these can end a rewind or a regenerate, add a version or make a summary. */
const STIRRING: readonly string[] = ['user/message', 'assistant/message', 'turn/end']

function stirs(event: SessionEvent, tick: number): boolean {
  if (event.type === 'hook/invoked') return toEntry(event, readStored) !== undefined
  return tick > 0 && STIRRING.includes(event.type)
}

/** Pushes a counter to every browser, so that none has to poll. It ships with each session list: keep it tiny. */
export function pushSignal(ctx: Context, hooks: Hooks): void {
  hooks.note('sessionProjections', false)
  ctx.inject(['sessionProjections'], (scope) => {
    scope.sessionProjections.register<'retcon', { tick: number }>({
      key: 'retcon',
      schema: z.object({ tick: z.number() }) as never,
      stateVersion: 1,
      init: () => ({ tick: 0 }),
      apply: (state, event) => (stirs(event, state.tick) ? { tick: state.tick + 1 } : state),
      view: (state) => state,
    })
    hooks.note('sessionProjections', true)
  })
}
