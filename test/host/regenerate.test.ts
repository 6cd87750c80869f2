import { readFile } from 'node:fs/promises'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { bash, held, PROJECT, png, read, transcript, useDsh } from '../rig/index.ts'
import { edit, isHidden, regenerate, stateOf } from './steps.ts'

const dsh = useDsh({ files: PROJECT })

test('three regenerates send the original request three times, images included', async () => {
  const session = await (await dsh.session()).chat('A')
  const original = await session.say({ text: 'B', images: [png()] }, { text: 'b', reasoning: 'why' })
  for (const reply of ['b2', 'b3', 'b4']) expect((await regenerate(session, {}, reply)).raw).toBe(original.raw)
  expect(await session.next()).toEqual(['user: A', 'assistant: a', 'user: B [image]', 'assistant: b4'])
})

test('regenerating an older reply answers that prompt, and the later turns stay with the old version', async () => {
  const session = await dsh.session()
  const original = await session.say('A', 'a')
  await session.chat('B')
  const seq = await session.seq('a')
  expect((await regenerate(session, { seq }, 'a2')).raw).toBe(original.raw)
  expect(await session.next()).toEqual(['user: A', 'assistant: a2'])
  await session.do('/select', { seq })
  expect(await session.next()).toEqual(['user: A', 'assistant: a', 'user: B', 'assistant: b'])
})

test('regenerating a reply runs no tool twice, and the whole turn starts again from its prompt', async () => {
  const session = await dsh.session()
  await session.say('A', { tools: [bash('echo ran >> count.txt')] }, 'a')
  const [first, last] = dsh.model.requests
  expect((await regenerate(session, {}, 'a2')).raw).toBe(last.raw)
  expect(await readFile(join(dsh.workspace, 'count.txt'), 'utf8')).toBe('ran\n')

  await regenerate(session, { scope: 'turn' }, { tools: [read('two.txt')] }, 'a3')
  expect(dsh.model.requests.at(-2).raw).toBe(first.raw)
  expect(await session.next()).toEqual([
    'user: A',
    'assistant: <think>I need a tool.</think> [call read]',
    expect.stringContaining('second file'),
    'assistant: a3',
  ])
})

test('a regenerate answers the prompt as it was edited', async () => {
  const session = await (await dsh.session()).chat('A')
  await edit(session, 'A', 'X')
  expect(transcript(await regenerate(session, {}, 'x'))).toEqual(['user: X'])
})

test('a stopped turn is answered before the prompt that was queued behind it', async () => {
  const session = await dsh.session()
  await session.stall('A', 'halfDONE')
  await session.send('B')
  await session.stop()
  await regenerate(session, {}, 'a', 'b')
  expect(dsh.model.requests.slice(1).map((request) => transcript(request))).toEqual([
    ['user: A'],
    ['user: A', 'assistant: a', 'user: B'],
  ])
})

test('a failed turn is tried again with the same request', async () => {
  const session = await (await dsh.session()).chat('A')
  const failed = await session.say('B', { tools: [read('one.txt')] }, { status: 500 })
  expect((await regenerate(session, {}, 'b')).raw).toBe(failed.raw)
  expect((await session.next()).at(-1)).toBe('assistant: b')
})

test('when the provider fails, the old reply is back and the error stands at it', async () => {
  const session = await (await dsh.session()).chat('A')
  await regenerate(session, {}, { status: 500, text: 'Overloaded' })
  const { failures, canUndo } = await stateOf(session)
  const end = (await session.history()).findLast(({ type }) => type === 'turn/end')
  expect(end.data.reason.kind).toBe('error')
  expect(failures).toMatchObject([{ seq: await session.seq('a'), error: expect.stringContaining('Overloaded') }])
  expect(await isHidden(session, 'a')).toBe(false)
  expect(canUndo).toBe(false)
  expect(await session.next()).toEqual(['user: A', 'assistant: a'])
})

test.each([
  ['is empty', ['']],
  ['holds only reasoning', [{ text: '', reasoning: 'hmm' }]],
  ['fails after a tool call', [{ text: 'wait', tools: [read('one.txt')] }, { status: 500 }]],
])('the old reply is back when the new one %s', async (_, replies) => {
  const session = await (await dsh.session()).chat('A')
  await regenerate(session, {}, ...replies)
  expect(await session.next()).toEqual(['user: A', 'assistant: a'])
})

test('a crash while the new reply streams puts the old one back, and starts no turn', async () => {
  const session = await (await dsh.session()).chat('A')
  const reply = held('a2')
  dsh.model.reply(reply)
  await session.do('/regenerate')
  await reply.reached
  await dsh.kill()
  await dsh.start()

  const cold = await stateOf(session)
  expect(await isHidden(session, 'a')).toBe(false)
  expect(await session.next()).toEqual(['user: A', 'assistant: a'])
  expect(dsh.model.requests).toHaveLength(3)
  expect(await stateOf(session)).toMatchObject({ revision: cold.revision, canUndo: false })
})

test('a log that ends at any event of a regenerate opens with a whole reply, and no notice', async () => {
  const session = await (await dsh.session()).chat('A')
  await regenerate(session, {}, 'a2')
  const log = await session.log()
  const from = log.events.findIndex(({ type }) => type === 'hook/invoked')
  const end = log.events.findLastIndex(({ type }) => type === 'turn/end')
  for (let last = from; last <= end; last++) {
    const crashed = await dsh.seed({ events: log.events.slice(0, last + 1) })
    const before = dsh.model.requests.length
    const at = `after ${log.events[last].type}`
    expect(await crashed.next(), at).toEqual(['user: A', last === end ? 'assistant: a2' : 'assistant: a'])
    expect(dsh.model.requests, at).toHaveLength(before + 1)
  }
})
