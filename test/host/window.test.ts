import { expect, onTestFinished, test } from 'vitest'
import { modelOf } from '../rig/home.ts'
import { PROJECT, Session, useDsh } from '../rig/index.ts'
import { bulk, compact, edit, findSummary, labels, on, refused, stateOf } from './steps.ts'

const models = [
  { id: modelOf('deepseek').model, name: 'Usual', contextWindow: 50_000 },
  { id: 'narrow', name: 'Narrow', contextWindow: 20_000 },
]
const dsh = useDsh({ files: PROJECT, contextWindow: 50_000, settings: { 'llm-deepseek': { models } } })

/** Two nested summaries whose turns, A to E, do not fit the window together. */
async function overfull(before = async () => {}) {
  const session = await (await dsh.session()).chat('A')
  await before(session)
  await session.say('B', bulk('b', 24_000))
  await session.chat('C')
  await compact(session, 'first')
  await session.say('D', bulk('d', 24_000))
  await session.chat('E')
  await compact(session, 'second')
  return session
}

test('an edit whose expansion would not fit is refused, also when cold, and the summary can be edited', async () => {
  const session = await overfull()
  const { seq } = await findSummary(session, 'second')
  await dsh.restart()
  const log = await session.log()
  const { status, body } = await refused(
    session,
    '/edit',
    { ...(await session.find('a')), text: 'x' },
    'window-exceeded',
  )
  expect([status, body.error]).toEqual([409, expect.stringContaining(`can be edited: it is message ${seq}`)])
  expect(await session.log()).toEqual(log)

  await session.do('/edit', { seq, text: 'my own summary' })
  expect(await session.next()).toEqual(['user: my own summary', 'assistant: e'])
})

test('an undo whose expansion would not fit is refused and stays on the stack', async () => {
  const session = await overfull((early) => edit(early, 'a', 'x'))
  await refused(session, '/undo', {}, 'window-exceeded')
  expect(await stateOf(session)).toMatchObject({ canUndo: true })
})

test('an operation that leaves enough out goes behind both summaries', async () => {
  const session = await overfull()
  await on(session, '/delete', /^b ~/)
  expect(labels(await session.next()).join()).toBe(
    'user: A,assistant: a,user: B,user: C,assistant: c,user: D,assistant: d,user: E,assistant: e',
  )
})

test('a summary that is already open does not let a longer branch overflow the window', async () => {
  const session = await overfull()
  await on(session, '/mark', 'B')
  await edit(session, 'a', 'x')
  await refused(session, '/cancel', {}, 'window-exceeded')
  await refused(session, '/select', await session.find('e'), 'window-exceeded')
  await on(session, '/restore', 'a')
  await session.do('/cancel')
  expect(await session.next()).toEqual(['summary: second', 'assistant: e'])
})

test('the longest expansion that is accepted can still be summarised within the window', async () => {
  const session = await (await dsh.session()).chat('A', 'B')
  await compact(session, 'first')
  const seq = await session.seq('a')
  let tokens = 42_000
  while ((await session.post('/edit', { seq, text: bulk('x', tokens) })).status === 409) tokens -= 100
  expect(tokens).toBeGreaterThan(37_000)

  dsh.model.limit = 50_000
  onTestFinished(() => {
    dsh.model.limit = Infinity
  })
  dsh.model.summarise('second')
  expect(await session.next()).toEqual(['summary: second', 'assistant: b'])
})

test("Chinese counts at a provider's price, which is over twice DSH's estimate", async () => {
  const session = await (await dsh.session()).chat('A')
  await session.say('B', '长'.repeat(80_000))
  await session.chat('C')
  await compact(session)
  await refused(session, '/edit', { seq: await session.seq('a'), text: 'x' }, 'window-exceeded')
  await edit(session, /^长/, '短'.repeat(50_000))
})

test('a text that is larger than the window by itself is refused, and one that fits is sent', async () => {
  const session = await (await dsh.session()).chat('A')
  const [seq, text] = [await session.seq('a'), bulk('x', 60_000)]
  for (const [route, body] of [
    ['/edit', { seq, text }],
    ['/edit', { seq, part: 'thinking', text }],
    ['/retract', { seq, placeholder: text }],
    ['/insert', { seq, role: 'user', text }],
    ['/replace', { start: await session.seq('A'), end: seq, role: 'user', text }],
    ['/batch', { operations: [{ op: 'edit', seq, text }] }],
    ['/substitute', { find: 'a', replace: text }],
  ]) {
    const { body: answer } = await refused(session, route, body, 'text-too-large')
    expect(answer.error).toContain('of 50000 tokens')
  }
  await edit(session, 'a', bulk('x', 20_000))
  expect(labels(await session.next())).toEqual(['user: A', 'assistant: x'])
})

test('a regenerate, a try and a retry are measured by the window of the model that they name', async () => {
  const session = await (await dsh.session()).chat('A')
  const instruction = bulk('i', 25_000)
  const narrow = { instruction, model: 'narrow' }
  expect((await refused(session, '/regenerate', narrow, 'window-full')).body.error).toContain('of 19000 tokens')
  await refused(session, '/regenerate', { tries: [{}, narrow] }, 'window-full')
  await session.turn(() => session.do('/regenerate', { instruction }), { status: 400 })
  await refused(session, '/retry', { model: 'narrow' }, 'window-full')
})

test('a clean copy is compacted before its first turn where its session is', async () => {
  const session = await dsh.session()
  for (const name of ['A', 'B']) await session.say(name, bulk(name.toLowerCase(), 17_000))
  const copy = new Session(dsh, (await session.do('/copy')).sessionId)
  for (const one of [session, copy]) expect((await one.next())[0]).toMatch(/^summary: /)
})
