import { expect, test } from 'vitest'
import { standingKind } from '../../scripts/model/wording.ts'
import { PROJECT, png, useDsh } from '../rig/index.ts'
import { parallelCalls, SURGERY, seqsOf, twoTurns, WEAVER } from './conversations.ts'

const dsh = useDsh({ files: PROJECT })

/** A conversation with each kind of change, and a placeholder prompt where one was deleted. */
async function changed() {
  const session = await (await parallelCalls(dsh)).chat('C', 'D')
  const seqs = await seqsOf(session, 'a', 'B', 'one', 'C', 'c', 'D')
  await session.do('/retract', { seq: seqs.a })
  await session.do('/delete', { seq: seqs.B })
  await session.do('/edit', { seq: seqs.one, text: 'uno' })
  await session.do('/replace', { start: seqs.C, end: seqs.c, role: 'user', text: 'X' })
  await session.do('/mark', { seq: seqs.D })
  return session
}

/** DSH keeps its system prompt among the messages. */
const sentBefore = ({ messages }, prompt) => {
  const at = messages.findLastIndex(({ text }) => text === prompt)
  return messages.slice(0, at).map(({ role, text }) => ({ role, text }))
}

test('each list has the roles and texts of the next request, in its order', async () => {
  const session = await changed()
  const { total, rows } = (await session.get('/list')).body
  const surgery = (await session.get(`${SURGERY}/list`)).body
  const { entries } = (await session.get('/context')).body
  const sent = sentBefore(await session.say('E'), 'E')
  expect(surgery).toEqual({ ok: true, sessionId: session.id, total, rows })
  expect(total).toBe(sent.length)
  const asListed = async (entry) =>
    entry.cut ? { ...entry, text: (await session.get('/message', { seq: entry.seq })).body.reply } : entry
  expect(await Promise.all(entries.map(asListed))).toMatchObject(rows)
  expect(rows.map(({ role, text }) => ({ role, text }))).toEqual(sent)
})

test("/context lists the next request's messages, with the speaker of each", async () => {
  const session = await changed()
  const { text } = await session.command('/context list 0')
  const sent = sentBefore(await session.say('E'), 'E')
  const speakers = { system: 'SYSTEM', user: 'YOU', assistant: 'AI', tool: 'TOOL' }
  const speakerOf = (role, text) =>
    ({ time: 'TIME' })[standingKind(text)] ?? (standingKind(text) ? 'CONTEXT' : speakers[role])
  const starts = sent.map(({ role, text }) => `${speakerOf(role, text)} ${text.replace(/\s+/g, ' ').slice(0, 100)}`)
  const [, ...lines] = text.split('\n')
  expect(lines).toEqual(starts.map((start) => expect.stringContaining(`] ${start}`)))
})

test('a limit gives the last rows, and 0 or none gives all', async () => {
  const session = await twoTurns(dsh)
  const rows = [
    { ...(await session.find('B')), type: 'user/message', role: 'user', text: 'B' },
    { ...(await session.find('b')), type: 'assistant/message', role: 'assistant', text: 'b' },
  ]
  // Three are standing context. DSH adds its system prompt and the time.
  const total = 9
  expect((await session.get('/list', { limit: 2 })).body).toEqual({ ok: true, total, rows })
  expect((await session.get(`${SURGERY}/list`, { limit: 2 })).body.rows).toEqual(rows)
  for (const limit of [0, '', 99]) expect((await session.get('/list', { limit })).body.rows).toHaveLength(total)
})

test('a message is given as it was changed, beside its original text', async () => {
  const session = await twoTurns(dsh)
  const { seq, messageId } = await session.find('a')
  await session.do('/edit', { seq, text: 'x' })
  const expected = {
    ok: true,
    revision: 1,
    seq,
    messageId,
    type: 'assistant/message',
    role: 'assistant',
    reply: 'x',
    reasoning: 'why',
    hasReasoning: true,
    originalText: 'a',
    versions: [seq],
  }
  expect((await session.get('/message', { seq })).body).toMatchObject(expected)
  expect((await session.get('/message', { seq: '', messageId })).body).toMatchObject(expected)
  await session.do('/edit', { seq, part: 'thinking', text: '' })
  expect((await session.get('/message', { seq })).body).toMatchObject({ reasoning: '', hasReasoning: false })
})

test('the state says what can be undone and redone', async () => {
  const session = await twoTurns(dsh)
  const state = async () => (await session.get('/state')).body
  expect(await state()).toMatchObject({ ok: true, revision: 0, pending: null, canUndo: false, canRedo: false })
  await session.do('/delete', { seq: await session.seq('a') })
  expect(await state()).toMatchObject({ revision: 1, canUndo: true, canRedo: false })
  await session.do('/undo')
  expect(await state()).toMatchObject({ revision: 2, canUndo: false, canRedo: true })
})

test.for([`${WEAVER}/image`])('%s serves an image only to the session that refers to it', async (route) => {
  const session = await dsh.session()
  await session.say({ text: 'A', images: [png('123456')] }, 'a')
  const [{ attachmentId }] = (await session.do('/mark', { seq: await session.seq('A') })).images
  const data = png('123456').toString('base64')
  expect((await session.get(route, { attachmentId })).body).toEqual({
    ok: true,
    mediaType: 'image/png',
    name: 'image-1.png',
    data,
  })
  const other = await (await dsh.session()).chat('A')
  expect(await other.get(route, { attachmentId })).toMatchObject({ status: 404, body: { code: 'unknown-image' } })
})

test('a session that is not loaded is read as it was, and its log stays as it is', async () => {
  const session = await changed()
  const cold = await dsh.seed(await session.log())
  const before = await cold.events()
  const seq = await session.seq('a')
  for (const route of ['/list', '/message', '/state', `${WEAVER}/state`, `${WEAVER}/message`]) {
    expect(await cold.get(route, { seq })).toEqual(await session.get(route, { seq }))
  }
  expect(await cold.events()).toEqual(before)
})
