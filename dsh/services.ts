/** How the plugin gets at DSH through its context: services, agents and events. */
import type { Events } from '@deepseek-ai/cordis'
import type { Services } from '@deepseek-ai/dsh-agent'
import type { Agent, Context, SessionId } from './types.ts'

/** An agent's preset can hold a service of its own, as it does for plan mode. A profile may lack any service. */
export function serviceOf<Name extends keyof Services>(
  ctx: Context,
  name: Name,
  agent: Agent,
): Context[Name] | undefined {
  return ctx.get('agentPresets')?.serviceFor(agent, name) ?? ctx.get(name)
}

/** Undefined unless the session is loaded. */
export const agentOf = (ctx: Context, sessionId: string): Agent | undefined =>
  ctx.get('agents')?.get(sessionId as SessionId)

type Listen = <Name extends keyof Events>(ctx: Context, name: Name, listener: Events[Name]) => () => void

/** Hears an event of every agent's scope. Returns what ends that. */
export const listen: Listen = (ctx, name, listener) => ctx.on(name, listener, { global: true })

/** As `listen`, ahead of DSH's own listeners, and so around them where each calls the next. */
export const listenFirst: Listen = (ctx, name, listener) => ctx.on(name, listener, { global: true, prepend: true })
