import { expect, test } from 'vitest'
import { useDsh } from '../rig/index.ts'
import { SURGERY, seqsOf, twoTurns } from './conversations.ts'

const dsh = useDsh()

const written = { ok: true, revision: 1, replacementSeq: expect.any(Number) }

test('a message is found by its id', async () => {
  const session = await twoTurns(dsh)
  const { seq, messageId } = await session.find('a')
  expect((await session.get(`${SURGERY}/message`, { messageId })).body).toMatchObject({
    ok: true,
    sessionId: session.id,
    seq,
    messageId,
    type: 'assistant/message',
    role: 'assistant',
    reply: 'a',
    reasoning: 'why',
    hasReasoning: true,
  })
})

test.for([
  [{}, { role: 'assistant', part: 'reply' }, 'assistant: <think>why</think> x'],
  [{ part: 'thinking' }, { role: 'assistant', part: 'thinking' }, 'assistant: <think>x</think> a'],
  [{ part: 'all' }, { role: 'assistant', part: 'all' }, 'assistant: x'],
  [{ part: 'all', role: 'user' }, { role: 'user', part: 'all' }, 'user: x'],
])('an edit with %j answers with its role and part', async ([fields, answer, line]) => {
  const session = await twoTurns(dsh)
  const { seq, messageId } = await session.find('a')
  const edited = await session.do(`${SURGERY}/edit`, { messageId, text: 'x', ...fields })
  expect(edited).toEqual({ ...written, shadowedSeq: seq, text: 'x', ...answer })
  expect(await session.next()).toEqual(['user: A', line, 'user: B', 'assistant: b'])
})

test('a delete answers with the seq that it shadows', async () => {
  const session = await twoTurns(dsh)
  const seq = await session.seq('a')
  expect(await session.do(`${SURGERY}/delete`, { seq })).toEqual({ ...written, shadowedSeq: seq })
  expect(await session.next()).toEqual(['user: A', 'user: B', 'assistant: b'])
})

test('a replace answers with its role and text', async () => {
  const session = await twoTurns(dsh)
  const { a, b } = await seqsOf(session, 'a', 'b')
  const fields = { role: 'assistant', text: 'x' }
  expect(await session.do(`${SURGERY}/replace`, { start: a, end: b, ...fields })).toEqual({ ...written, ...fields })
  expect(await session.next()).toEqual(['user: A', 'assistant: x'])
})

test('a replacementSeq names its message in later calls, as a target and as either end of a range', async () => {
  const session = await (await dsh.session()).chat('A', 'B', 'C')
  const { a, B, c } = await seqsOf(session, 'a', 'B', 'c')
  const call = async (route, body) => (await session.do(SURGERY + route, body)).replacementSeq
  const again = await call('/edit', { seq: await call('/edit', { seq: a, text: 'x' }), text: 'y' })
  expect((await session.get(`${SURGERY}/message`, { seq: again })).body).toMatchObject({ seq: a, reply: 'y' })
  const end = await call('/edit', { seq: B, text: 'Z' })
  const range = await call('/replace', { start: again, end, role: 'user', text: 'R' })
  await call('/edit', { seq: range, text: 'S' })
  await call('/delete', { seq: await call('/edit', { seq: c, text: 'w' }) })
  expect(await session.next()).toEqual(['user: A', 'user: S', 'assistant: b', 'user: C'])
})
