/** Another plugin, whose tool `change` waits for a write of `ctx.retcon`. */
export const inject = ['retcon', 'tools']

export function apply(ctx) {
  ctx.effect(() =>
    ctx.tools.register({
      name: 'change',
      description: 'Change a conversation',
      parameters: { type: 'object', additionalProperties: true },
      output: { schema: { type: 'string' }, render: (_, text) => [{ type: 'text', text }] },
      execute: async ({ op, ...input }) => (await ctx.retcon.write(op, input)).code ?? 'done',
    }),
  )
}
