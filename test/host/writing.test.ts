import { expect, test } from 'vitest'
import { modelOf } from '../rig/home.ts'
import { held, PROJECT, read, transcript, until, useDsh } from '../rig/index.ts'
import { compact, edit, on, refused, regenerate, stateOf, succeed } from './steps.ts'

const dsh = useDsh({ files: PROJECT })

const chat = async (...prompts) => (await dsh.session()).chat(...prompts)
const goOn = (session, body, ...replies) => session.turn(() => session.do('/continue', body), ...replies)

test('an inserted message is sent in its place, also by a fork that was cut before it was written', async () => {
  const session = await chat('A', 'B')
  const { messageId } = await on(session, '/insert', 'a', { role: 'user', text: 'aside' })
  await succeed(session, `/context insert-before ${await session.seq('A')} AI Once`)
  await session.do('/edit', { messageId, text: 'Aside' })
  const told = ['user: .', 'assistant: Once', 'user: A', 'assistant: a', 'user: Aside']
  expect(await (await session.fork(await session.seq('a'))).next()).toEqual(told)
  expect(await session.next()).toEqual([...told, 'user: B', 'assistant: b'])
  for (let step = 0; step < 3; step++) await session.command('/context undo')
  expect((await session.next()).slice(0, 4)).toEqual(['user: A', 'assistant: a', 'user: B', 'assistant: b'])
})

test('a pinned message outlives two summaries word for word, and one that is not pinned does not', async () => {
  const session = await dsh.session()
  await session.say('The door is red.', { tools: [read('one.txt')] }, 'a')
  await session.chat('B')
  await succeed(session, `/context pin ${await session.seq('The door is red.')}`)
  await on(session, '/pin', /first file/)
  await compact(session, 'one')
  await session.chat(`C ${'~'.repeat(4000)}`, 'D')
  await compact(session, 'two')
  expect(await session.next()).toEqual([
    'summary: two',
    'user: The door is red.',
    expect.stringMatching(/^user: \[tool result\].*first file/s),
    'assistant: d',
  ])
  await session.do('/undo')
  await session.do('/undo')
  expect((await session.next()).slice(0, 2)).toEqual(['summary: two', 'assistant: d'])
})

test('a reply is continued as it now reads, and both parts are one reply that can be undone', async () => {
  const session = await dsh.session()
  await session.say('A', { reasoning: 'why', text: 'Twice upon' })
  await edit(session, 'Twice upon', 'Once upon')
  const asked = transcript(await goOn(session, {}, { reasoning: 'I am asked to continue', text: ' a time.' }))
  expect(asked).toEqual([
    'user: A',
    'assistant: Once upon',
    expect.stringMatching(/^user: Your message was cut off.*"Once upon"/s),
  ])
  const joined = ['user: A', 'assistant: <think>why</think> Once upon a time.']
  expect(await (await session.fork()).next()).toEqual(joined)
  expect(await session.next()).toEqual(joined)
  await session.do('/undo')
  expect(await session.next()).toEqual(['user: A', 'assistant: <think>why</think> Once upon'])
})

test('an instruction and a model count for one attempt, also when it fails', async () => {
  const session = await chat('A')
  const { provider, model } = modelOf('openai')
  const steered = await regenerate(session, { instruction: 'Be brief.', fresh: true, provider, model }, 'a2')
  expect([steered.provider, transcript(steered)]).toEqual(['openai', ['user: A', 'user: Be brief.']])
  expect((await stateOf(session)).pagers[0].made).toEqual([{}, { instruction: 'Be brief.', provider, model }])
  await regenerate(session, { provider, model }, { status: 400 })
  const later = await session.say('B', 'b')
  expect([later.provider, transcript(later)]).toEqual(['deepseek', ['user: A', 'assistant: a2', 'user: B']])
  const systemOf = ({ messages }) => messages.filter(({ role }) => role === 'system').map(({ text }) => text)
  expect(systemOf(later)).toEqual(systemOf(dsh.model.requests[0]))
  expect(systemOf(steered).join()).not.toContain(modelOf('deepseek').model)
  await refused(session, '/regenerate', { model: 'no-such-model' }, 'unknown-model')
})

test("a crash in an attempt with another model leaves the session's own", async () => {
  const session = await chat('A')
  const [{ provider, model }, half] = [modelOf('openai'), held('never finished')]
  dsh.model.reply(half)
  await session.do('/regenerate', { provider, model })
  await half.reached
  await session.log()
  await dsh.kill()
  await dsh.start()
  const later = await session.say('B', 'b')
  expect([later.provider, transcript(later)]).toEqual(['deepseek', ['user: A', 'assistant: a', 'user: B']])
})

test('with keepLater the later turns follow both versions, also in a fork', async () => {
  const session = await chat('A', 'B')
  const asked = await regenerate(session, { seq: await session.seq('a'), keepLater: true }, 'a2')
  expect(transcript(asked)).toEqual(['user: A'])
  const kept = ['user: A', 'assistant: a2', 'user: B', 'assistant: b']
  expect(await (await session.fork(await session.seq('b'))).next()).toEqual(kept)
  expect(await session.next()).toEqual(kept)
  await on(session, '/select', 'a')
  expect(await session.next()).toEqual(['user: A', 'assistant: a', 'user: B', 'assistant: b'])
})

test("a call's arguments are edited, old results cleared, and a batch is one step", async () => {
  const session = await dsh.session()
  await session.say('A', { text: 'look', tools: [read('one.txt')] }, { tools: [read('two.txt')] }, 'a')
  await on(session, '/edit', 'look', { part: 'arguments', text: '{"file_path": "uno.txt"}' })
  expect(await session.do('/clear-results', { keepLast: 1, minTokens: 1 })).toMatchObject({ count: 1 })
  const operations = [
    { op: 'edit', seq: await session.seq('A'), text: 'X' },
    { op: 'retract', seq: await session.seq('a') },
  ]
  await refused(session, '/batch', { operations: [...operations, { op: 'delete', seq: 99999 }] }, 'unknown-message')
  await session.do('/batch', { operations })
  const request = await session.say('B', 'b')
  expect(request.messages.flatMap(({ calls }) => calls.map(({ args }) => JSON.parse(args).file_path))).toEqual([
    'uno.txt',
    'two.txt',
  ])
  const lines = transcript(request)
  expect([lines[0], lines[2], lines[4], lines[5]]).toEqual([
    'user: X',
    expect.stringMatching(/^tool: \[Cleared: the result of read uno.txt, about \d+ tokens\]$/),
    expect.stringContaining('second file'),
    'assistant: .',
  ])
  await session.do('/undo')
  expect((await session.get('/list')).body.rows.map(({ text }) => text)).toEqual(expect.arrayContaining(['A', 'a']))
})

test('a draft is written from the range as it reads, and neither it nor a failed or stopped one changes anything', async () => {
  const session = await chat('A', 'B', 'C')
  await edit(session, 'b', 'bee')
  const range = { start: await session.seq('B'), end: await session.seq('b') }
  const before = await session.events()
  dsh.model.reply('It was a bee.', { status: 400, text: 'no such luck' })
  expect(await session.do('/draft', { ...range, purpose: 'summary' })).toMatchObject({ text: 'It was a bee.' })
  expect(transcript(dsh.model.requests.at(-1))).toEqual([
    expect.stringMatching(/^user: \[user\]\nB\n\n\[assistant\]\nbee\n\nAbove is/),
  ])
  expect((await session.post('/draft', range)).body).toMatchObject({
    code: 'draft-failed',
    error: expect.stringContaining('no such luck'),
  })
  expect(await session.events()).toEqual(before)

  await on(session, '/mark', 'B')
  const lesson = held('C does not work.')
  dsh.model.reply(lesson)
  const drafting = session.do('/draft', { purpose: 'lesson' })
  await until('the draft to be asked for', () => transcript(dsh.model.requests.at(-1))[0].includes('given up'))
  lesson.release()
  expect(transcript(dsh.model.requests.at(-1))[0]).toMatch(/^user: \[user\]\nB.*bee.*\nC\n.*\nc\n/s)
  await session.do('/insert', { role: 'user', text: (await drafting).text })
  expect(await session.next()).toEqual(['user: A', 'assistant: a', 'user: C does not work.'])
  await on(session, '/select', 'B')
  expect((await session.next()).slice(0, 3)).toEqual(['user: A', 'assistant: a', 'user: B'])
})

test('a secret is replaced on every branch and in the summary, and a clean copy holds it nowhere and needs no plugin', async () => {
  const KEY = 'sk-Secret42'
  const session = await dsh.session()
  await session.say(
    `Use ${KEY} ${'~'.repeat(4000)}`,
    { reasoning: `so ${KEY}`, text: 'look', tools: [read(`${KEY}.txt`)] },
    `old ${KEY}`,
  )
  await regenerate(session, {}, `new ${KEY.toUpperCase()}`)
  await session.chat('B')
  await compact(session, `They use ${KEY}`)
  await session.say(`Again ${KEY}`, { text: 'peek', tools: [read(`${KEY}.md`)] }, 'c')
  const { total, matches } = (await session.get('/find', { text: KEY })).body
  expect(new Set(matches.map(({ part }) => part))).toEqual(new Set(['reply', 'thinking', 'arguments']))
  expect(await session.do('/substitute', { find: KEY, replace: '"$&"' })).toMatchObject({ count: total })
  dsh.model.traffic.forbid(/secret42/i)

  const request = await session.say('D', 'd')
  expect(transcript(request)[0]).toBe('summary: They use "$&"')
  const leaks = (value) => /secret42/i.test(JSON.stringify(value))
  expect([leaks(await session.events()), leaks(request.whole), leaks((await session.get('/export')).body)]).toEqual([
    true,
    false,
    false,
  ])
  expect(leaks((await session.events()).filter(({ type }) => type === 'hook/invoked'))).toBe(false)

  const copy = new session.constructor(dsh, (await session.do('/copy')).sessionId)
  expect((await dsh.remote.sessions()).map(({ sessionId }) => sessionId)).toContain(copy.id)
  await on(session, '/select', `old ${KEY}`)
  expect(leaks((await session.say('E', 'e')).whole)).toBe(false)

  await dsh.restart({ plugin: false })
  expect(leaks(await copy.log())).toBe(false)
  expect(await copy.next()).toEqual([...transcript(request), 'assistant: d'])
})
