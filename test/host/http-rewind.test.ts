import { expect, test } from 'vitest'
import { png, transcript, useDsh } from '../rig/index.ts'
import { parallelCalls, seqsOf } from './conversations.ts'

const dsh = useDsh()

test("a mark answers with the prompt's text and images, and the next prompt takes its place", async () => {
  const session = await (await dsh.session()).chat('A')
  await session.say({ text: 'B', images: [png()] }, 'b')
  const prompt = await session.find('B')
  expect(await session.do('/mark', { messageId: prompt.messageId })).toEqual({
    ok: true,
    revision: 1,
    text: 'B',
    images: [{ index: 0, attachmentId: expect.any(String), mediaType: 'image/png', name: 'image-1.png' }],
    queued: [],
  })
  expect((await session.get('/state')).body).toMatchObject({ revision: 1, pending: prompt, canUndo: true })
  expect(await session.next()).toEqual(['user: A', 'assistant: a'])
  expect((await session.get('/state')).body.pending).toBeNull()
})

test('a mark answers with the prompts that it took from the queue', async () => {
  const session = await dsh.session()
  await session.stall('A', 'halfDONE')
  await session.send('B')
  expect(await session.do('/mark', { seq: await session.seq('A') })).toMatchObject({ text: 'A', queued: ['B'] })
  expect(await session.next()).toEqual([])
})

test('a cancel brings the cut turns back', async () => {
  const session = await (await dsh.session()).chat('A', 'B')
  await session.do('/mark', { seq: await session.seq('A') })
  expect(await session.do('/cancel')).toEqual({ ok: true, revision: 2 })
  expect(await session.next()).toEqual(['user: A', 'assistant: a', 'user: B', 'assistant: b'])
})

test('a regenerate repeats the last request, and select brings back the first version', async () => {
  const session = await dsh.session()
  const original = await session.say('A', 'a')
  const again = await session.turn(async () => {
    expect(await session.do('/regenerate')).toEqual({ ok: true, revision: 1, started: true })
  }, 'a2')
  expect(again.raw).toBe(original.raw)
  const { a, a2 } = await seqsOf(session, 'a', 'a2')
  expect((await session.get('/message', { seq: a2 })).body.versions).toEqual([a, a2])
  expect(await session.do('/select', { seq: a })).toEqual({ ok: true, revision: 2 })
  expect(await session.next()).toEqual(['user: A', 'assistant: a'])
})

test('a regenerate keeps the tool results, unless its scope is the turn', async () => {
  const session = await parallelCalls(dsh)
  const reply = await session.turn(() => session.do('/regenerate', { scope: 'reply' }), 'b2')
  expect(transcript(reply).at(-1)).toBe('tool: two')
  const turn = await session.turn(() => session.do('/regenerate', { scope: 'turn' }), 'b3')
  expect(transcript(turn)).toEqual(['user: A', 'assistant: a', 'user: B'])
})

test('a regenerate with a target answers that turn again', async () => {
  const session = await (await dsh.session()).chat('A', 'B')
  const seq = await session.seq('a')
  await session.turn(() => session.do('/regenerate', { seq }), 'a2')
  expect(await session.next()).toEqual(['user: A', 'assistant: a2'])
})

test('a write also answers with the state when asked to', async () => {
  const session = await (await dsh.session()).chat('A')
  const { state } = await session.do('/delete?state=1', { seq: await session.seq('a') })
  expect({ ok: true, ...state }).toEqual((await session.get('/state')).body)
  expect(state.changes).toMatchObject([{ state: 'deleted', seq: await session.seq('a') }])
})
