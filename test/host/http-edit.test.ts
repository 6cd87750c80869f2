import { expect, test } from 'vitest'
import { PROJECT, png, useDsh } from '../rig/index.ts'
import { parallelCalls, STEP, seqsOf, twoTurns } from './conversations.ts'

const dsh = useDsh({ files: PROJECT })

const PICTURES = { text: 'A', images: [png('ff0000'), png('00ff00')] }

test('an edit changes the reply, keeps its reasoning and answers with the new revision', async () => {
  const session = await twoTurns(dsh)
  const seq = await session.seq('a')
  expect(await session.post('/edit', { seq, text: 'x' })).toEqual({ status: 200, body: { ok: true, revision: 1 } })
  expect(await session.do('/edit', { seq, text: 'y', ifRevision: 1 })).toEqual({ ok: true, revision: 2 })
  expect(await session.next()).toEqual(['user: A', 'assistant: <think>why</think> y', 'user: B', 'assistant: b'])
})

test('reasoning can be changed, removed and added, apart from the reply', async () => {
  const session = await twoTurns(dsh)
  const { a, b } = await seqsOf(session, 'a', 'b')
  await session.do('/edit', { seq: a, text: 'x' })
  await session.do('/edit', { seq: a, part: 'thinking', text: 'because' })
  expect((await session.next())[1]).toBe('assistant: <think>because</think> x')
  await session.do('/edit', { seq: a, part: 'thinking', text: '' })
  await session.do('/edit', { seq: b, part: 'thinking', text: 'so' })
  expect((await session.next()).slice(1, 4)).toEqual(['assistant: x', 'user: B', 'assistant: <think>so</think> b'])
})

test('a prompt, each step and a tool result can be edited by their ids, and the calls stay', async () => {
  const session = await parallelCalls(dsh)
  for (const text of ['B', 'looking', 'two', 'b']) {
    await session.do('/edit', { messageId: (await session.find(text)).messageId, text: `${text}!` })
  }
  expect((await session.next()).slice(2)).toEqual([
    'user: B!',
    STEP.replace('looking', 'looking!'),
    'tool: one',
    'tool: two!',
    'assistant: b!',
  ])
})

test('a step that calls tools keeps the placeholder as reasoning when that is cleared', async () => {
  const session = await parallelCalls(dsh)
  await session.do('/edit', { seq: await session.seq('looking'), part: 'thinking', text: '' })
  expect((await session.next())[3]).toBe(STEP.replace('plan', '.'))
})

test("an edit keeps a prompt's images, and a whole rewrite drops them", async () => {
  const session = await dsh.session()
  await session.say(PICTURES, 'a')
  const seq = await session.seq('A')
  await session.do('/edit', { seq, text: 'X' })
  expect((await session.next())[0]).toBe('user: X [image] [image]')
  await session.do('/edit', { seq, text: 'Y', part: 'all' })
  expect((await session.next())[0]).toBe('user: Y')
})

test('one image can be taken out, and the other is still sent', async () => {
  const session = await dsh.session()
  const before = await session.say(PICTURES, 'a')
  const imagesIn = (request) => request.messages.flatMap(({ images }) => images)
  const seq = await session.seq('A')
  expect(await session.do('/remove-image', { seq, index: 0 })).toEqual({ ok: true, revision: 1 })
  expect(imagesIn(await session.say('B'))).toEqual([imagesIn(before)[1]])
  expect(await session.post('/remove-image', { seq, index: 0 })).toMatchObject({
    status: 400,
    body: { code: 'no-such-image' },
  })
})

test('a reply can become a prompt, and a prompt a reply', async () => {
  const session = await twoTurns(dsh)
  const { a, B } = await seqsOf(session, 'a', 'B')
  await session.do('/edit', { seq: a, text: 'X', part: 'all', role: 'user' })
  await session.do('/edit', { seq: B, text: 'y', role: 'assistant' })
  expect(await session.next()).toEqual(['user: A', 'user: X', 'assistant: y', 'user: .', 'assistant: b'])
})

test('a retracted reply leaves the placeholder of that moment, or the one that was asked for', async () => {
  const session = await twoTurns(dsh)
  const { a, b } = await seqsOf(session, 'a', 'b')
  expect(await session.do('/retract', { seq: a })).toEqual({ ok: true, revision: 1, originalText: 'a' })
  await session.do('/retract', { seq: b, placeholder: '[已撤回]' })
  expect(await session.next()).toEqual(['user: A', 'assistant: .', 'user: B', 'assistant: [已撤回]'])
})

test('a range becomes one message, and the standing context inside it stays', async () => {
  const session = await twoTurns(dsh)
  const { A, B } = await seqsOf(session, 'A', 'B')
  expect(await session.do('/replace', { start: A, end: B, role: 'user', text: 'X' })).toEqual({ ok: true, revision: 1 })
  expect(await session.next({ context: true })).toEqual([
    'user: X',
    'context: instructions',
    'context: runtime',
    'context: skills',
    'assistant: b',
  ])
})

test('a deleted message can be restored, and that undone and redone', async () => {
  const session = await twoTurns(dsh)
  const seq = await session.seq('a')
  const second = async (route, body, revision) => {
    expect(await session.do(route, body)).toEqual({ ok: true, revision })
    return (await session.next())[1]
  }
  expect(await second('/delete', { seq }, 1)).toBe('user: B')
  expect(await second('/restore', { seq }, 2)).toBe('assistant: <think>why</think> a')
  expect(await second('/undo', {}, 3)).toBe('user: B')
  expect(await second('/redo', {}, 4)).toBe('assistant: <think>why</think> a')
})

test('a write is on disk when it is answered', async () => {
  const session = await twoTurns(dsh)
  await session.do('/delete', { seq: await session.seq('b') })
  await dsh.kill()
  await dsh.start()
  expect(await session.next()).toEqual(['user: A', 'assistant: <think>why</think> a', 'user: B'])
})
