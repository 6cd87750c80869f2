/** A new version changes nothing that exists, an attempt can be made again, and what cannot be sent is refused first. */
import { expect, test } from 'vitest'
import { modelOf } from '../rig/home.ts'
import { PROJECT, png, read, transcript, useDsh } from '../rig/index.ts'
import { seqsOf } from './conversations.ts'
import { pairs } from './runs.ts'
import { bulk, on, recordsOf, refused, regenerate, stateOf, succeed } from './steps.ts'

const contextWindow = 100_000
const models = [
  { id: modelOf('deepseek').model, name: 'Seeing', contextWindow, inputModalities: ['text', 'image'] },
  { id: 'blind', name: 'Blind', contextWindow, inputModalities: ['text'] },
]
const dsh = useDsh({ files: PROJECT, contextWindow, settings: { 'llm-deepseek': { models } } })

const chat = async (...prompts) => (await dsh.session()).chat(...prompts)
const treeOf = async (session) => (await session.get('/tree')).body.nodes
const FAILURE = { status: 500, text: 'down' }

test('a prompt that is resent in other words has them on the new version alone', async () => {
  const session = await dsh.session()
  await session.say('Capital of France?', 'Paris')
  const seq = await session.seq('Capital of France?')
  expect(transcript(await regenerate(session, { seq, text: 'Capital of Japan?' }, 'Tokyo'))).toEqual([
    'user: Capital of Japan?',
  ])
  expect(await recordsOf(session)).toHaveLength(1)
  const tree = await treeOf(session)
  expect(tree.map(({ preview }) => preview).sort()).toEqual([
    'Capital of France?',
    'Capital of Japan?',
    'Paris',
    'Tokyo',
  ])
  const fork = await session.fork()
  await fork.do('/select', { node: (await treeOf(fork)).find((node) => node.seq === seq).node })
  await session.do('/undo')
  for (const one of [session, fork]) expect(await one.next()).toEqual(pairs('Capital of France?', 'Paris'))
})

test('a shortened reply is continued, and a corrected result gone on from, with one undo back to the whole', async () => {
  const session = await dsh.session()
  await session.say('A', { reasoning: 'look', tools: [read('one.txt')] }, 'One two three.')
  const before = (await session.get('/list')).body.rows
  const reply = await session.seq('One two three.')
  const continued = await session.turn(() => session.do('/continue', { seq: reply, text: 'One two' }), ' four.')
  expect(transcript(continued).at(-2)).toBe('assistant: One two')
  expect((await session.get('/list', { limit: 1 })).body.rows[0].text).toBe('One two four.')
  await session.do('/undo')
  const corrected = await regenerate(
    session,
    { seq: await session.seq(/first file/), scope: 'step', text: 'fixed' },
    'a2',
  )
  expect(transcript(corrected).at(-1)).toBe('tool: fixed')
  await session.do('/undo')
  expect((await session.get('/list')).body.rows).toEqual(before)
})

test('an instruction is given after the reply that it is about, and with fresh alone', async () => {
  const session = await chat('A')
  const about = await regenerate(session, { instruction: 'Shorter.' }, 'a2')
  expect(transcript(about)).toEqual(['user: A', 'assistant: a', expect.stringMatching(/^user: .*Shorter\.$/s)])
  const fresh = await session.turn(() => succeed(session, '/context steer --fresh Longer.'), 'a3')
  expect(transcript(fresh)).toEqual(['user: A', 'user: Longer.'])
  expect(await session.next()).toEqual(pairs('A', 'a3'))
})

test.for([
  ['/regenerate', 'a', { instruction: 'Shorter.', ...modelOf('gemini') }],
  ['/regenerate', 'A', { text: 'X' }],
  ['/continue', 'a', { text: 'Once' }],
])('a failed %s of %s is retried as it was asked', async ([route, text, body]) => {
  const session = await chat('A')
  const failed = await session.turn(() => on(session, route, text, body), FAILURE)
  const again = await session.turn(() => session.do('/retry'), 'done')
  expect([again.provider, transcript(again)]).toEqual([failed.provider, transcript(failed)])
  await refused(session, '/retry', {}, 'nothing-to-retry')
  await session.do('/undo')
  expect(await session.next()).toEqual(pairs('A', 'a'))
})

test('a failed attempt, and a failed turn of the user, are retried with another model', async () => {
  const session = await chat('A')
  const { model } = modelOf('gemini')
  await regenerate(session, { instruction: 'Shorter.', fresh: true }, FAILURE)
  const attempt = await session.turn(() => succeed(session, `/context retry ${model}`), 'a2')
  expect([attempt.provider, transcript(attempt)]).toEqual(['gemini', ['user: A', 'user: Shorter.']])
  await session.say('B', FAILURE)
  const turn = await session.turn(() => succeed(session, `/context regenerate-with ${model}`), 'b')
  expect([turn.provider, transcript(turn)]).toEqual(['gemini', pairs('A', 'a2', 'B')])
})

test('later turns are kept with their insertions, pins and versions', async () => {
  const session = await chat('A', 'B')
  await regenerate(session, {}, 'b2')
  const { a, b, b2 } = await seqsOf(session, 'a', 'b', 'b2')
  const prompt = await session.do('/insert', { seq: a, role: 'user', text: 'I' })
  await session.do('/insert', { seq: prompt.seq, role: 'assistant', text: 'i' })
  await session.do('/pin', { seq: prompt.seq })
  await regenerate(session, { seq: a, keepLater: true }, 'a2')
  const { pagers, pinned } = await stateOf(session)
  expect([pagers.at(-1).versions, pinned]).toEqual([[b, b2], [prompt.seq]])
  const visible = (await treeOf(session)).filter((node) => node.visible)
  expect(visible.map(({ position, preview }) => position + preview)).toEqual(['1A', '1a2', '2I', '2i', '3B', '3b2'])
  await session.do('/select', { node: pagers.at(-1).nodes[0] })
  expect(await session.next()).toEqual(pairs('A', 'a2', 'I', 'i', 'B', 'b'))
  expect((await session.do('/mark', { turnAt: 2 })).text).toBe('I')
  expect(await session.next()).toEqual(pairs('A', 'a2'))
})

test('the command continues an early reply with its pin and the later turn', async () => {
  const session = await chat('A', 'B')
  await on(session, '/pin', 'a')
  const seq = await session.seq('a')
  await session.turn(() => succeed(session, `/context continue ${seq}`), ' more')
  expect((await stateOf(session)).pinned).toContain(await session.seq(' more'))
  expect(await session.next()).toEqual(pairs('A', 'a more', 'B', 'b'))
})

test('what was undone can still be reapplied after a regenerate that fails', async () => {
  const session = await chat('A')
  await on(session, '/edit', 'A', { text: 'X' })
  await session.do('/undo')
  await regenerate(session, {}, FAILURE)
  await session.do('/redo')
  expect(await session.next()).toEqual(pairs('X', 'a'))
})

test('pins and an instruction that the window cannot hold are refused, each by its name', async () => {
  const session = await chat('A', 'B')
  await on(session, '/edit', 'a', { text: bulk('a', 45_000) })
  await on(session, '/pin', 'a')
  await on(session, '/edit', 'b', { text: bulk('b', 44_000) })
  const pins = await refused(session, '/pin', { seq: await session.seq('b') }, 'window-full')
  expect(pins).toMatchObject({ status: 409, body: { error: expect.stringContaining('pinned messages') } })
  const { body } = await refused(session, '/regenerate', { instruction: 'x'.repeat(4e6) }, 'window-full')
  expect(body.error).toContain('instruction')
})

test('a model that takes no images redoes the answer to one only at the user’s word', async () => {
  const session = await dsh.session()
  await session.say({ text: 'A', images: [png()] }, 'a')
  const seq = await session.seq('A')
  await refused(session, '/regenerate', { model: 'blind' }, 'takes-no-images')
  await refused(session, '/regenerate', { tries: [{}, { model: 'blind' }], dryRun: true }, 'takes-no-images')
  expect(transcript(await regenerate(session, {}, 'a2'))).toEqual(['user: A [image]'])

  await session.rpc('session.selectModel', { ...modelOf('deepseek'), model: 'blind' })
  await refused(session, '/replay', { prompts: [seq] }, 'takes-no-images')
  await refused(session, '/regenerate', {}, 'takes-no-images')
  const blind = await session.turn(() => succeed(session, '/context regenerate --without-images'), 'a3')
  expect(blind.messages.flatMap(({ images }) => images)).toEqual([])
  await session.use('deepseek')
})
