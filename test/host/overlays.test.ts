import { expect, test } from 'vitest'
import { PROJECT, png, read, transcript, useDsh } from '../rig/index.ts'
import { edit, on, stateOf } from './steps.ts'

const dsh = useDsh({ files: PROJECT })

test('an edited reply keeps its reasoning and its tool calls', async () => {
  const session = await dsh.session()
  const step = { text: 'wait', reasoning: 'look', tools: [read('one.txt')] }
  await session.say('A', step, { text: 'a', reasoning: 'why' })
  await edit(session, 'wait', 'hold on')
  await edit(session, 'a', 'x')
  expect(await session.next()).toEqual([
    'user: A',
    'assistant: <think>look</think> hold on [call read]',
    expect.stringContaining('first file'),
    'assistant: <think>why</think> x',
  ])
})

test('editing the first of three replies twice leaves one reply with the latest text', async () => {
  const session = await (await dsh.session()).chat('A', 'B', 'C')
  await edit(session, 'a', 'x')
  await edit(session, 'a', 'y')
  expect(await session.next()).toEqual([
    'user: A',
    'assistant: y',
    'user: B',
    'assistant: b',
    'user: C',
    'assistant: c',
  ])
})

test('a retracted reply that is then edited reads as the edit, before and after a restart', async () => {
  const session = await dsh.session()
  await session.say('A', { text: 'a', reasoning: 'why' })
  await on(session, '/retract', 'a')
  expect(await session.next()).toEqual(['user: A', 'assistant: .'])
  await edit(session, 'a', 'x')
  expect((await session.next()).slice(0, 2)).toEqual(['user: A', 'assistant: x'])
  await dsh.restart()
  expect((await session.next()).slice(0, 2)).toEqual(['user: A', 'assistant: x'])
})

test('a step that calls a tool still sends reasoning when its reasoning is cleared', async () => {
  const session = await dsh.session()
  await session.say('A', { text: 'wait', reasoning: 'HUSHED', tools: [read('one.txt')] }, 'a')
  await on(session, '/edit', 'wait', { part: 'thinking', text: '' })
  dsh.model.traffic.forbid('HUSHED')
  const request = await session.say('B', 'b')
  expect(request.messages.find(({ calls }) => calls.length > 0).reasoning).toBe('.')
})

test('of two identical prompts around an injected message and a failed turn, only the edited one changes', async () => {
  const session = await dsh.session()
  await session.say('same', 'a')
  await session.say('/greet', { status: 500 })
  await session.say('same', 'c')
  await session.do('/edit', { seq: await session.seq('same', 1), text: 'other' })
  expect(await session.next()).toEqual([
    'user: same',
    'assistant: a',
    'user: /greet',
    expect.stringContaining('Say hello twice.'),
    'user: other',
    'assistant: c',
  ])
})

test('an edited prompt keeps its images, and a retracted one loses them', async () => {
  const session = await dsh.session()
  await session.say({ text: 'A', images: [png('ff0000')] }, 'a')
  await session.say({ text: 'B', images: [png('00ff00')] }, 'b')
  await edit(session, 'A', 'X')
  await on(session, '/retract', 'B')
  expect(await session.next()).toEqual(['user: X [image]', 'assistant: a', 'user: .', 'assistant: b'])
})

test('a retraction keeps the placeholder that was given at that moment', async () => {
  const session = await (await dsh.session()).chat('A', 'B')
  await on(session, '/retract', 'a', { placeholder: '[gone]' })
  await on(session, '/retract', 'b')
  expect(await session.next()).toEqual(['user: A', 'assistant: [gone]', 'user: B', 'assistant: .'])
})

test('a record that is malformed or names a missing message is reported, and the turn runs', async () => {
  const log = await (await (await dsh.session()).chat('A')).log()
  const record = (matcher, at) => ({
    type: 'hook/invoked',
    data: { turn: 1, point: 'dsh-retcon', dialect: 'codex', handlerId: `record-${at}`, matcher },
  })
  const matchers = ['{"v":1,"op":"delete","target":"nowhere","placeholder":"."}', '{"v":']
  const session = await dsh.seed({ ...log, events: [...log.events, ...matchers.map(record)] })

  expect(transcript(await session.say('B', 'b'))).toEqual(['user: A', 'assistant: a', 'user: B'])
  const { problems } = await stateOf(session)
  expect(problems).toEqual(
    ['missing-message', 'malformed'].map((reason, at) => ({ seq: log.events.length + at, reason })),
  )
})
