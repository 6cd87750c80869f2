export const inject = ['agentPresets']

/**
 * DSH compacts early enough to keep 65,536 tokens free, which is more than a test's window. Its setting
 * `headroomTokens` sits inside each preset, where a patch row cannot reach it alone.
 */
export function apply(ctx) {
  ctx.on('agent/created', ({ agent }) => {
    const compaction = ctx.agentPresets.serviceFor(agent, 'compaction')
    if (compaction) compaction.config = { ...compaction.config, headroomTokens: 0 }
  })
}
