/** Another plugin that registers the names which this one has as aliases, and does not expect them to be taken. */
export const inject = ['webServer', 'commands', 'tools']

export function apply(ctx) {
  const handler = (_, response) => response.end('theirs')
  ctx.effect(() => ctx.webServer.register({ kind: 'prefix', path: '/api/dsh-context-surgery', handler }))
  ctx.effect(() => ctx.webServer.register({ kind: 'exact', path: '/api/time-weaver/state', handler }))
  ctx.commands.register({
    name: 'context',
    description: 'Theirs',
    handler: () => ({ kind: 'success', text: 'theirs' }),
  })
  ctx.tools.register({
    name: 'context_delete',
    description: 'Theirs',
    parameters: { type: 'object', properties: {} },
    output: { schema: { type: 'string' }, render: (_, text) => [{ type: 'text', text }] },
    execute: async () => 'theirs',
  })
  console.log('the other plugin is loaded')
}
