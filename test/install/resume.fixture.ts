import { randomUUID } from 'node:crypto'

export const inject = ['agents', 'agentDefaultModel']

/** Stands in for DSH's headless runner, which can only start a new session: resumes one, runs a turn and exits. */
export function apply(ctx, { sessionId, text }) {
  void (async () => {
    await ctx.get('loader').await()
    const agentOptions = ctx.agentDefaultModel.currentSelection()
    const { agent } = await ctx.agents.resume({ resumeSessionId: sessionId, agentOptions })
    agent.followup({ id: randomUUID(), role: 'user', content: [{ type: 'text', text }], source: { kind: 'user' } })
    await agent.whenIdle()
    ctx.get('appExit')(0)
  })()
}
