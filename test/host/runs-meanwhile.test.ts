/** A run, and what else happens while it goes on: compaction, changes, reports, forks, other providers. */
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { modelOf } from '../rig/home.ts'
import { bash, held, PROJECT, read, transcript, useDsh } from '../rig/index.ts'
import { pairs, run } from './runs.ts'
import { bulk, labels, logged, stateOf } from './steps.ts'

const dsh = useDsh({
  files: PROJECT,
  contextWindow: 50_000,
  fixtures: [join(import.meta.dirname, 'early-stop.fixture.ts')],
})

const chat = async (...prompts) => (await dsh.session()).chat(...prompts)
const replayAll = (session) => () => session.do('/regenerate', { turnAt: 1, replayLater: true })

/** Starts to replay all, and returns while the first attempt is half streamed. */
async function started(session) {
  const first = held('a2')
  dsh.model.reply(first)
  await replayAll(session)()
  await first.reached
  return first
}

test('a replay that fills the window is compacted on its way, and still is one undo', async () => {
  const session = await chat('A', 'B', 'C', 'D', 'E', 'F')
  dsh.model.summarise('short')
  const replies = [...[...'abcd'].map((reply) => bulk(`${reply}2`, 9000)), 'e2', 'f2']
  const requests = await run(session, replayAll(session), ...replies)
  expect(requests.map((one) => transcript(one).at(-1))).toEqual([...'ABCDEF'].map((prompt) => `user: ${prompt}`))
  expect(dsh.model.summaries).toHaveLength(1)
  const [summarised, after] = [transcript(dsh.model.summaries[0]), await session.next()]
  expect(after[0]).toBe('summary: short')
  const whole = labels([...summarised, ...after.slice(1)]).join()
  expect(whole.match(/\b([A-F]|[a-f]2?)\b/g).join(' ')).toBe('A a2 B b2 C c2 D d2 E e2 F f2')
  await session.do('/undo')
  expect(await session.next()).toEqual(pairs(...'AaBbCcDdEeFf'))
})

test('a text that is replaced during a run is not replayed', async () => {
  const session = await chat('A')
  await session.say('The key is hunter2.', 'b')
  const first = await started(session)
  await session.do('/substitute', { find: 'hunter2', replace: 'gone' })
  dsh.model.traffic.forbid('hunter2')
  await run(session, first.release, 'b2')
  expect(await session.next()).toEqual(pairs('A', 'a2', 'The key is gone.', 'b2'))
})

test('a replayed prompt brings its skill and its recalled session, once', async () => {
  const other = await chat('Elsewhere')
  const session = await chat('A')
  await session.say('/greet Ann', 'b')
  const before = transcript(await session.say(other.mention(), 'c'))
  expect(before.join()).toMatch(/Say hello twice.*Elsewhere/s)
  const requests = await run(session, replayAll(session), 'a', 'b', 'c2')
  expect(transcript(requests.at(-1))).toEqual(before)
})

test('a report that arrives between two attempts is answered, and the run goes on', async () => {
  const session = await chat('A', 'B')
  const job = bash('echo done')
  job.args.run_in_background = true
  const closing = { text: 'a2', midway: () => logged(session, 'job/settled') }
  const requests = await run(session, replayAll(session), { tools: [job] }, closing, 'noted', 'b2')
  expect(transcript(requests.at(-1)).slice(-2)).toEqual(['assistant: noted', 'user: B'])
  expect((await stateOf(session)).run).toBeNull()
})

test('a fork that is made during a run calls no model, and the run goes on in its parent', async () => {
  const session = await chat('A', 'B', 'C')
  const second = held('b2')
  dsh.model.reply('a2', second)
  await replayAll(session)()
  await second.reached
  const fork = await session.fork(await session.seq('a2'))
  expect(await run(session, second.release, 'c2')).toHaveLength(1)
  expect(await fork.next()).toEqual(pairs('A', 'a2'))
  expect(await (await session.fork()).next()).toEqual(pairs('A', 'a2', 'B', 'b2', 'C', 'c2'))
})

test('a stop that follows the start at once leaves the conversation as it was', async () => {
  const session = await chat('A', 'B')
  dsh.model.respond = () => held('')
  await replayAll(session)()
  await session.do('/stop-run')
  expect((await stateOf(session)).run).toMatchObject({ done: 0, running: false })
  dsh.model.respond = undefined
  expect(await session.next()).toEqual(pairs(...'AaBb'))
})

test("DSH's Stop between two attempts is not lost", async () => {
  const session = await (await dsh.session({ sessionId: 'session-stopped-early' })).chat('A', 'B')
  expect(await run(session, replayAll(session), 'a2')).toHaveLength(1)
  expect((await stateOf(session)).run).toMatchObject({ done: 1, running: false })
  await run(session, () => session.do('/resume-run'), 'b2')
  expect(await session.next()).toEqual(pairs('A', 'a2', 'B', 'b2'))
})

test('tries with tools on providers that sign them, and a turn of each brought together, are accepted', async () => {
  const session = await chat('A', 'B')
  const providers = ['anthropic', 'gemini', 'responses']
  const replies = providers.flatMap((text) => [{ reasoning: 'look', tools: [read('one.txt')] }, text])
  const requests = await run(
    session,
    () => session.do('/regenerate', { turnAt: 1, tries: providers.map(modelOf), keepLater: true }),
    ...replies,
  )
  expect(requests.map(({ provider }) => provider)).toEqual(providers.flatMap((one) => [one, one]))
  const said = async () => (await session.next()).filter((line) => !/^tool|\[call|probe|model changed/.test(line))
  expect(await said()).toEqual(pairs('A', 'responses', 'B', 'b'))
  await session.do('/drop', { turnAt: 1 })
  await session.do('/pick', { seq: await session.seq('anthropic') })
  for (const provider of [...providers, 'deepseek']) {
    await session.use(provider)
    expect(await said()).toEqual(pairs('B', 'b', 'A', 'anthropic'))
  }
})
