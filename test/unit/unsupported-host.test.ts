import { beforeEach, expect, test } from 'vitest'
import { LaterHost, LaterSession, text } from './unsupported-host.fixture.ts'

let dsh: LaterHost
let s: LaterSession
let A: number
let a: number

beforeEach(async () => {
  dsh = await new LaterHost().boot()
  s = await dsh.create()
  ;[A, a] = s.chat('A')
})

const message = (content) => ({ id: content, role: 'user', content: [text(content)], source: { kind: 'user' } })

test.for([
  ['session.deriveEventMessage', (session) => Object.assign(session, { deriveEventMessage: undefined })],
  ['session.snapshotEvents', (session) => Object.assign(session, { snapshotEvents: undefined })],
  ['a session that can be wrapped', Object.preventExtensions],
])(
  'a host without %s refuses a write before any session is loaded, and still opens sessions',
  async ([name, spoil]) => {
    dsh.unload(s)
    dsh.Session = class extends LaterSession {
      constructor(...args) {
        super(...args)
        spoil(this)
      }
    }
    expect(await dsh.attempt(s, 'edit', { seq: a, text: 'x' })).toContain(`This DSH lacks ${name},`)
    expect(dsh.ctx.sessions.list()).toEqual([])
    expect((await dsh.create()).announced).toBe(true)
  },
)

test.for([
  ['agent.runMaintenance', { runMaintenance: undefined }],
  ['agent.inbox.append', { inbox: undefined }],
])('a host without %s refuses a write once an agent shows it', async ([name, shape]) => {
  dsh.unload(s)
  dsh.agentShape = shape
  expect(await dsh.attempt(s, 'mark', { seq: A })).toContain(name)
  expect(dsh.ctx.sessions.get(s.id).snapshotEvents()).toEqual(s.snapshotEvents())
})

test.for([
  ['turn/end', { turn: 2 }, undefined],
  ['user/message', { parts: [] }, { surfaceOp: 'append' }],
  ['user/message', { ...message('B'), source: undefined }, { surfaceOp: 'append' }],
])('a %s of an unknown shape stops writes to its session alone, loaded or not', async ([type, data, intent]) => {
  const other = await dsh.create()
  await dsh.do(s, 'edit', { seq: a, text: 'x' })
  s.append(type, data, intent)
  const refusal = `This DSH lacks a known shape of ${type} events`
  expect(await dsh.attempt(s, 'undo')).toContain(refusal)
  expect(s.deriveMessages()[1].content).toEqual([text('x')])

  dsh.unload(s)
  expect(await dsh.attempt(s, 'undo')).toContain(refusal)
  const { agent } = await dsh.ctx.sessionController.resolveAgent(s.id)
  expect(agent.session.deriveMessages()[1].content).toEqual([text('x')])
  await dsh.do(other, 'edit', { seq: other.chat('B')[1], text: 'y' })
})

test('after a replacement of an unknown shape the model reads it, and still nothing that was removed', async () => {
  const [, b] = s.chat('B')
  await dsh.do(s, 'edit', { seq: b, text: 'x' })
  const { seq } = s.append('user/message', message('digest'), { surfaceOp: { op: 'fold', between: [A, a] } })
  s.chat('C')
  expect(s.lines()).toEqual(['user: digest', 'user: B', 'assistant: x', 'user: C', 'assistant: c'])
  s.compact([seq, b])
  expect(s.lines()).toEqual(['user: summary', 'user: C', 'assistant: c'])
})

test('a surface that changes without an event stops writes', async () => {
  s.surface.nodes.shift()
  expect(await dsh.attempt(s, 'edit', { seq: a, text: 'x' })).toContain('a surface that follows from its log')
})

test('events that do not concern the history are passed by, whatever they hold', async () => {
  s.append('hook/invoked', null)
  s.append('hook/invoked', 'text')
  s.append('future/event', undefined)
  s.append('plugin:other/note', 7, { surfaceOp: 'append', ignorable: true })
  await dsh.do(s, 'edit', { seq: a, text: 'x' })
  expect(s.lines()).toEqual(['user: A', 'assistant: x'])
  const { init, apply } = dsh.served.get('retcon')
  expect(s.snapshotEvents().reduce(apply, init())).toEqual({ tick: 1 })
})
