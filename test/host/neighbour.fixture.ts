/** Another plugin: it replaces messages as DSH allows any plugin to, and reports which methods are wrapped. */
import { randomUUID } from 'node:crypto'

export const inject = ['commands', 'sessions', 'agents', 'tokenMeter', 'sessionQuery']

const wrapped = (service, ...names) =>
  names.filter((name) => Object.hasOwn(service[Symbol.for('cordis.original')] ?? service, name))

export function apply(ctx) {
  const command = (name, run) =>
    ctx.effect(() =>
      ctx.commands.register({
        name,
        description: name,
        input: { hint: 'start end' },
        handler: ({ agent, rawInput }) => ({ kind: 'success', text: run(agent.session, rawInput.trim()) }),
      }),
    )

  command('wrapped', (session) =>
    JSON.stringify([
      ...wrapped(session, 'deriveMessages', 'deriveEventMessage'),
      ...wrapped(ctx.tokenMeter, 'measure', 'estimateMessage'),
      ...wrapped(ctx.sessionQuery, 'readSurface'),
      ...wrapped(ctx.agents, 'create'),
    ]),
  )

  command('squash', (session, input) => {
    const [start, end] = input.split(' ').map(Number)
    const { nodes } = session.surface
    const [source, range] = [{ kind: 'plugin:other' }, { startSeq: start, endSeq: end }]
    const message = { id: randomUUID(), role: 'user', content: [{ type: 'text', text: 'squashed' }], source }
    const sourceEventSeqs = nodes.slice(nodes.indexOf(start), nodes.indexOf(end) + 1)
    session.append('user/message', message, { surfaceOp: { op: 'replace', ...range }, sourceEventSeqs })
    return 'done'
  })
}
