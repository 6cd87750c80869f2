/** Replays and tries, as the driver takes them through the real agent. */
import { expect, test } from 'vitest'
import { modelOf } from '../rig/home.ts'
import { asked, bash, held, png, transcript, useDsh } from '../rig/index.ts'
import { seqsOf } from './conversations.ts'
import { pairs, run } from './runs.ts'
import { compact, refused, stateOf, succeed } from './steps.ts'

const dsh = useDsh()

const chat = async (...prompts) => (await dsh.session()).chat(...prompts)

/** Redoes A of A, B, C and replays the others. Returns while the answer to B is half streamed. */
async function heldAtB(reply = 'b2 half') {
  const session = await chat('A', 'B', 'C')
  const second = held(reply)
  dsh.model.reply('a2', second)
  await session.do('/regenerate', { seq: await session.seq('A'), replayLater: true })
  await second.reached
  await session.history()
  return { session, second }
}

test('a reworded prompt is followed by each later one with its attachments, and all is one undo', async () => {
  const session = await chat('A')
  await session.say({ text: 'B', images: [png()], files: { 'notes.txt': 'hello' } }, 'b')
  const withB = (await session.next())[2]
  expect(withB).toMatch(/notes\.txt.*\[image\]/s)
  const body = { seq: await session.seq('A'), text: 'X', replayLater: true }
  const requests = await run(session, () => session.do('/regenerate', body), 'x', 'b2', 'p2')
  const all = ['user: X', 'assistant: x', withB, 'assistant: b2', 'user: probe']
  expect(requests.map((one) => transcript(one))).toEqual([all.slice(0, 1), all.slice(0, 3), all])
  expect((await stateOf(session)).run).toBeNull()

  const texts = async () =>
    (await session.get('/list')).body.rows.filter(({ role }) => role === 'assistant').map(({ text }) => text)
  await session.do('/undo')
  expect([await texts(), (await stateOf(session)).canUndo]).toEqual([['a', 'b', 'probed'], false])
  expect(await run(session, () => session.do('/redo'))).toEqual([])
  expect(await session.next()).toEqual([...all, 'assistant: p2'])
})

test('chosen prompts of any branch are replayed at the head, by seq or by the number of their turn', async () => {
  const session = await chat('A', 'B')
  const { B } = await seqsOf(session, 'B')
  await session.do('/mark', { seq: B })
  await session.chat('C')
  await run(session, () => succeed(session, `/context replay [${B}], t1`), 'b2', 'a2')
  expect(await session.next()).toEqual(pairs('A', 'a', 'C', 'c', 'B', 'b2', 'A', 'a2'))
})

test('each try starts from the same point with its own instruction and model, also after one that fails', async () => {
  const session = await chat('A')
  const line = `/context try Be brief. | model=${modelOf('gemini').model.toUpperCase()} In verse. | Be kind.`
  const requests = await run(session, () => succeed(session, line), { status: 500, text: 'down' }, 'a2', 'a3')
  expect(requests.map((one) => [one.provider, ...transcript(one)])).toEqual([
    ['deepseek', 'user: A', 'user: Be brief.'],
    ['gemini', 'user: A', 'user: In verse.'],
    ['deepseek', 'user: A', 'user: Be kind.'],
  ])
  const { a, a2, a3 } = await seqsOf(session, 'a', 'a2', 'a3')
  expect((await stateOf(session)).pagers).toMatchObject([{ versions: [a, a2, a3] }])
  await session.do('/undo')
  expect(await session.next()).toEqual(pairs('A', 'a'))
  await refused(session, '/regenerate', { tries: [{}, { model: 'nobody' }] }, 'unknown-model')
})

test.for([
  ["DSH's Stop", (session) => session.stop()],
  ['stop-run', (session) => succeed(session, '/context stop-run')],
])('%s stops the attempt and the run, and resume-run does what was left', async ([, stop]) => {
  const { session } = await heldAtB()
  expect((await stateOf(session)).run).toMatchObject({ kind: 'replay', done: 1, total: 3, running: true })
  await refused(session, '/resume-run', {}, 'run-under-way')
  expect(await run(session, () => stop(session))).toEqual([])
  expect((await stateOf(session)).run).toMatchObject({ done: 2, total: 3, running: false })
  const requests = await run(session, () => succeed(session, '/context resume-run'), 'c2')
  expect(requests.map((one) => transcript(one).at(-1))).toEqual(['user: C'])
  await refused(session, '/stop-run', {}, 'no-run')
})

test('a prompt that is sent during a run is answered after the attempt, and ends the run', async () => {
  const { session, second } = await heldAtB('b2')
  await session.send('D')
  await run(session, second.release, 'd')
  expect((await stateOf(session)).run).toBeNull()
  expect(await session.next()).toEqual(pairs('A', 'a2', 'B', 'b2', 'D', 'd'))
})

test('undo during a run stops it, and returns the conversation as it was', async () => {
  const { session } = await heldAtB()
  expect(await run(session, () => session.do('/undo'))).toEqual([])
  expect(await stateOf(session)).toMatchObject({ run: null, canUndo: false })
  expect(await session.next()).toEqual(pairs('A', 'a', 'B', 'b', 'C', 'c'))
})

test('undo before the first attempt has brought text leaves nothing to resume', async () => {
  const session = await chat('A')
  const first = held('')
  dsh.model.reply(first)
  await session.do('/regenerate', { tries: [{}, {}] })
  await first.reached
  await session.do('/undo')
  expect(await stateOf(session)).toMatchObject({ run: null, canUndo: false })
  expect(await session.next()).toEqual(pairs('A', 'a'))
})

test('a replay waits at a failure, and goes on once that prompt is retried', async () => {
  const session = await chat('A', 'B', 'C')
  const start = () => succeed(session, '/context regenerate --replay-later t1')
  expect(await run(session, start, 'a2', { status: 500, text: 'down' })).toHaveLength(2)
  expect((await stateOf(session)).run).toMatchObject({ done: 1, running: false })
  await run(session, () => session.do('/retry'), 'b2', 'c2')
  expect(await session.next()).toEqual(pairs('A', 'a2', 'B', 'b2', 'C', 'c2'))
})

const QUESTION = { name: 'ask_user_question', args: { questions: [{ id: 'q', question: 'Which?' }] } }
const WIDER = bash('true')
Object.assign(WIDER.args, { sandbox_permissions: 'danger-full-access', justification: 'It needs more.' })

test.for([
  ['question', QUESTION, { answers: [{ id: 'q', selected: [], custom: 'This.' }] }],
  ['approval', WIDER, 'rejected'],
])('a run waits while DSH has a %s open', async ([kind, call, answer]) => {
  const session = await chat('A', 'B')
  dsh.model.reply({ tools: [call] })
  await session.do('/regenerate', { seq: await session.seq('A'), replayLater: true })
  const open = await asked(session, kind)
  expect([(await stateOf(session)).run, dsh.model.requests.length]).toMatchObject([{ done: 0, running: true }, 3])
  const requests = await run(session, () => open.answer(answer), 'a2', 'b2')
  expect(requests.map((one) => transcript(one).at(-1))).toEqual([expect.stringMatching(/^tool: /), 'user: B'])
})

test('a replay reaches behind a summary, in a fork, and leaves its parent as it is', async () => {
  const parent = await chat('A', 'B', 'C')
  await compact(parent)
  const fork = await parent.fork()
  const requests = await run(fork, () => succeed(fork, '/context resend --replay-later t2 X'), 'x', 'c2')
  expect(requests.map((one) => transcript(one))).toEqual([pairs('A', 'a', 'X'), pairs('A', 'a', 'X', 'x', 'C')])
  expect(await parent.next()).toEqual(['summary: short', 'assistant: c'])
})

test('after kill -9 in a run no model is called until it is resumed, and the cut attempt is made again', async () => {
  const { session: replay } = await heldAtB()
  const tries = await chat('A')
  const cut = held('a3 half')
  dsh.model.reply('a2', cut)
  const { provider, model } = modelOf('openai')
  await tries.do('/regenerate', {
    tries: [{ instruction: 'One.' }, { instruction: 'Two.', provider, model }, { instruction: 'Three.' }],
  })
  await cut.reached
  await Promise.all([replay.log(), tries.log()])
  await dsh.kill()
  const before = dsh.model.requests.length
  await dsh.start()

  for (const session of [replay, tries]) {
    const waiting = { done: 1, total: 3, running: false }
    expect((await stateOf(session)).run).toMatchObject(waiting)
    await succeed(session, '/context list')
    await session.idle()
    expect((await stateOf(session)).run).toMatchObject(waiting)
  }
  expect(dsh.model.requests).toHaveLength(before)
  await run(replay, () => replay.do('/resume-run'), 'b2', 'c2')
  expect(await replay.next()).toEqual(pairs('A', 'a2', 'B', 'b2', 'C', 'c2'))
  const requests = await run(tries, () => tries.do('/resume-run'), 'a3', 'a4')
  expect(requests.map((one) => [one.provider, transcript(one).at(-1)])).toEqual([
    ['openai', 'user: Two.'],
    ['deepseek', 'user: Three.'],
  ])
})
