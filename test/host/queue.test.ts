import { expect, test } from 'vitest'
import { PROJECT, png, transcript, useDsh } from '../rig/index.ts'
import { edit, on, recordsOf, regenerate, stateOf } from './steps.ts'

const dsh = useDsh({ files: PROJECT })

const statuses = async (calls) => (await Promise.all(calls)).map(({ status }) => status).sort()

test('a rewind hands over queued and steering prompts, and the next send makes exactly one request', async () => {
  const session = await dsh.session()
  await session.stall('A', 'halfDONE')
  await session.send({ text: 'B', images: [png()] })
  await session.send({ text: 'C', mode: 'steer' })
  expect(await on(session, '/mark', 'A')).toMatchObject({ text: 'A', queued: ['C', 'B'] })
  await dsh.kill()
  await dsh.start()

  expect((await stateOf(session)).pending).toMatchObject({ queued: ['C', 'B'], attachments: [{ queued: true }] })
  expect(await session.next()).toEqual([])
  expect(dsh.model.requests).toHaveLength(2)
})

test('a steering prompt can be rewound, and ends a pending rewind', async () => {
  const session = await dsh.session()
  const reply = await session.stall('A', 'whole')
  await session.send({ text: 'B', mode: 'steer' })
  await session.turn(async () => reply.release(), 'b')
  await on(session, '/mark', 'B')
  expect(transcript(await session.say({ text: 'C', mode: 'steer' }, 'c'))).toEqual([
    'user: A',
    'assistant: whole',
    'user: C',
  ])
  expect((await stateOf(session)).pending).toBeNull()
})

test('a regenerate goes ahead of steering and queued prompts, which keep their order', async () => {
  const session = await dsh.session()
  await session.stall('A', 'halfDONE')
  await session.send('C')
  await session.send({ text: 'B', mode: 'steer' })
  await regenerate(session, {}, 'a', 'b', 'c')
  expect(transcript(dsh.model.requests[1])).toEqual(['user: A'])
  expect(await session.next()).toEqual([...'ABC'].flatMap((p) => [`user: ${p}`, `assistant: ${p.toLowerCase()}`]))
})

test('a queued prompt is not lost when the regenerate ahead of it fails', async () => {
  const session = await (await dsh.session()).chat('A')
  await session.stall('B', 'halfDONE')
  await session.send('C')
  await regenerate(session, {}, { status: 500 })
  await session.say('D', 'c', 'd')
  expect((await session.next()).slice(2).join()).toBe(
    'user: B,assistant: half,user: C,assistant: c,user: D,assistant: d',
  )
})

test('a prompt that is sent at the moment of a rewind is either handed over or answered, once', async () => {
  for (const first of ['send', 'mark']) {
    const session = await (await dsh.session()).chat('A', 'B')
    const seq = await session.seq('B')
    const calls = { send: () => session.send('C'), mark: () => session.do('/mark', { seq }) }
    await Promise.all([calls[first](), calls[first === 'send' ? 'mark' : 'send']()])
    await session.idle()
    const [{ queued }] = await recordsOf(session)
    const prompts = (await session.history()).filter(({ type, data }) => type === 'user/message' && data.source.rpcId)
    expect(prompts.length + queued.length).toBe(3)
  }
})

test('of two callers who edit the same revision, one wins and the other gets a conflict', async () => {
  const session = await (await dsh.session()).chat('A')
  const seq = await session.seq('a')
  await dsh.restart()
  const calls = ['x', 'y'].map((text) => session.post('/edit', { seq, text, ifRevision: 0 }))
  expect(await statuses(calls)).toEqual([200, 409])
  const [record, ...more] = await recordsOf(session)
  expect(more).toEqual([])
  expect(await session.next()).toEqual(['user: A', `assistant: ${record.text}`])
})

test('two callers who regenerate the same revision start one turn', async () => {
  const session = await (await dsh.session()).chat('A')
  dsh.model.reply('a2')
  expect(await statuses([1, 2].map(() => session.post('/regenerate', { ifRevision: 0 })))).toEqual([200, 409])
  await session.idle()
  expect(await session.next()).toEqual(['user: A', 'assistant: a2'])
})

test('two callers who undo the same operation take back only that one', async () => {
  const session = await (await dsh.session()).chat('A', 'B')
  await edit(session, 'a', 'x')
  await on(session, '/mark', 'B')
  const operationId = (await stateOf(session)).lastOperation.id
  expect(await statuses([1, 2].map(() => session.post('/undo', { operationId })))).toEqual([200, 409])
  expect(await session.next()).toEqual(['user: A', 'assistant: x', 'user: B', 'assistant: b'])
})

test('two callers who rewind a streaming turn leave one rewind, and an edit beside them holds', async () => {
  const session = await (await dsh.session()).chat('A')
  await session.stall('B', 'halfDONE')
  const [prompt, reply] = [await session.find('B'), await session.find('a')]
  const calls = [
    session.post('/mark', prompt),
    session.post('/edit', { ...reply, text: 'x' }),
    session.post('/mark', prompt),
  ]
  expect(await statuses(calls)).toEqual([200, 200, 400])
  expect(await session.next()).toEqual(['user: A', 'assistant: x'])
})
