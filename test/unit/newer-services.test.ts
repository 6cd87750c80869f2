import { beforeEach, describe, expect, test } from 'vitest'
import { image, NewerHost, type NewerSession } from './newer-host.fixture.ts'

let dsh: NewerHost
let s: NewerSession

beforeEach(async () => {
  dsh = await new NewerHost().boot()
  s = await dsh.create()
})

describe('services', () => {
  test('the change signal reaches browsers through a wire view', async () => {
    await dsh.do(s, 'edit', { seq: s.chat('A')[1], text: 'x' })
    const { init, apply, stateSchema, wire } = dsh.served.get('retcon')
    const state = stateSchema.parse(s.snapshotEvents().reduce(apply, init()))
    expect(wire.viewSchema.parse(wire.view(state))).toEqual({ tick: 1 })
  })

  test('a stored session is loaded through the session controller, and a notice left by a crash is dropped', async () => {
    const [, a] = s.chat('A')
    dsh.unload(s, { waiting: [{ id: 'left', content: [], source: { kind: 'plugin:dsh-retcon', form: 'notice' } }] })
    await dsh.do(s, 'edit', { seq: a, text: 'x' })
    const { session, inbox } = dsh.ctx.agents.get(s.id)
    expect(session.lines()).toEqual(['user: A', 'assistant: x'])
    expect(inbox.nextTurn).toEqual([])
  })

  test('a rewind does not stop a step that has started and not yet logged its prompt', async () => {
    const [A] = s.chat('A')
    const agent = dsh.ctx.agents.get(s.id)
    const idle = Promise.withResolvers()
    const waited = Promise.withResolvers()
    let stoppedAt: string[]
    Object.assign(agent, {
      status: 'running',
      whenIdle() {
        waited.resolve()
        return idle.promise
      },
      cancel() {
        stoppedAt = s.lines()
        agent.status = 'idle'
        idle.resolve()
      },
    })
    s.append('turn/start', { turn: 2 })
    s.append('step/start', { turn: 2, step: 1 })
    const rewound = dsh.do(s, 'mark', { seq: A })
    await waited.promise
    s.add('user', 'B')
    await rewound
    expect(stoppedAt).toEqual(['user: A', 'assistant: a', 'user: B'])
  })

  test("an image keeps its route's price in the token meter, and a rewound one costs nothing", async () => {
    const meter = {
      estimateMessage: () => 1,
      measure: () => ({ nodes: s.surface.nodes.map((seq) => ({ seq, tokens: 1000, heuristicTokens: 1 })) }),
    }
    dsh.ctx.provide('tokenMeter', meter)
    await expect.poll(() => dsh.host.pricer.of([{}])).toBe(1)
    s.add('user', [image('one')])
    await dsh.do(s, 'mark', { seq: s.add('user', [image('two')]) })
    const { totalTokens, nodes } = meter.measure(s)
    expect(totalTokens).toBe(1000)
    expect(nodes.map((node) => node.heuristicTokens)).toEqual([1, 1])
  })

  test('an @session reference reads the changed history', async () => {
    s.add('system', 'rules')
    await dsh.do(s, 'edit', { seq: s.chat('SECRET')[1], text: 'clean' })
    const { events } = await dsh.ctx.sessionQuery.readSurface(s.id)
    expect(events.map(({ data }) => data.message ?? data)).toEqual(s.deriveMessages())
    expect(JSON.stringify(events)).not.toContain('secret')
  })

  test("the controller's reason for not loading a session is passed on", async () => {
    const [, a] = s.chat('A')
    dsh.unload(s, { held: 'another process is writing this session' })
    await expect(dsh.do(s, 'edit', { seq: a, text: 'x' })).rejects.toThrow('another process')
  })
})

test('a fork that another plugin makes through the session store inherits', async () => {
  await dsh.do(s, 'edit', { seq: s.chat('A')[1], text: 'x' })
  const fork = dsh.ctx.sessions.fork(s)
  await expect.poll(() => fork.snapshotEvents().at(-1).data.matcher).toContain('"op":"inherit"')
  expect(fork.lines()).toEqual(['user: A', 'assistant: x'])
})

describe('a fork whose header names no parent', () => {
  test.for(['loaded', 'not loaded'])('inherits from a parent that is %s, and not from a sibling', async (state) => {
    const [, a] = s.chat('A')
    const cut = s.snapshotEvents().length - 1
    const sibling = await dsh.fork(s, cut)
    await dsh.do(s, 'edit', { seq: a, text: 'parent' })
    await dsh.do(sibling, 'edit', { seq: a, text: 'sibling' })
    if (state === 'not loaded') dsh.unload(s)
    expect((await dsh.fork(s, cut)).lines()).toEqual(['user: A', 'assistant: parent'])
    expect((await dsh.fork(sibling, cut)).lines()).toEqual(['user: A', 'assistant: sibling'])
  })

  test('inherits from the parentSource of its creation', async () => {
    const [, a] = s.chat('A')
    const seed = structuredClone(s.snapshotEvents())
    await dsh.do(s, 'edit', { seq: a, text: 'x' })
    expect((await dsh.create({ seed, parentSource: { sessionId: s.id } })).lines()).toEqual(['user: A', 'assistant: x'])
  })

  test('and cannot be traced keeps the changes that it copied, and the doctor is told', async () => {
    const [A, a] = s.chat('A')
    await dsh.do(s, 'edit', { seq: A, text: 'copied' })
    const seed = structuredClone(s.snapshotEvents())
    await dsh.do(s, 'edit', { seq: a, text: 'later' })
    const fork = await dsh.create({ seed })
    expect(fork.lines()).toEqual(['user: copied', 'assistant: a'])
    expect(dsh.host.hooks.list()).toContainEqual({ name: "a fork's parent", found: false, vital: false })
    expect(await dsh.ctx.waterfall('agent/pre-step', { agent: { session: fork } }, () => 'entered')).toBe('entered')
  })
})
