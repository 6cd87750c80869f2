import type { Services } from '@deepseek-ai/dsh-agent'
import type { Agent, Context } from './types.ts'

/** An agent's preset can hold a service of its own, as it does for plan mode. A profile may lack any service. */
export function serviceOf<Name extends keyof Services>(
  ctx: Context,
  name: Name,
  agent: Agent,
): Context[Name] | undefined {
  return ctx.get('agentPresets')?.serviceFor(agent, name) ?? ctx.get(name)
}
