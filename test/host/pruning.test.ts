import { expect, test } from 'vitest'
import { bash, PROJECT, transcript, useDsh } from '../rig/index.ts'
import { compact, edit, on } from './steps.ts'

const dsh = useDsh({ files: PROJECT, contextWindow: 50_000 })

const PRUNED = /^tool: SECRET.*middle pruned/s
/** DSH reads a result through the plugin before it prunes, and gets no text of one that is not sent. */
const BROUGHT_BACK = /^tool: SECRET 0{20000}$/
const result = (session) => session.find(/^SECRET/, 0)

/** A turn whose result is long enough for DSH to prune. */
async function withLongResult() {
  const session = await (await dsh.session()).chat('A')
  await session.say('B', { text: 'wait', tools: [bash('printf "SEC%s %020000d" RET 0')] }, 'b')
  return session
}

/** DSH prunes when the provider refuses a request for its length. The summariser fails, so pruning is all it does. */
async function prune(session) {
  dsh.model.summarise({ status: 500 })
  const tooLong = { status: 400, text: "This model's maximum context length is 50000 tokens." }
  const request = await session.say('C', { tools: [bash('printf "other %020000d" 0')] }, tooLong, 'c')
  expect(transcript(request).at(-1)).toMatch(/^tool: other.*middle pruned/s)
  return transcript(request).slice(0, -2)
}

test.each([
  ['edited', '/edit', { text: 'mine' }, 'tool: mine'],
  ['deleted', '/delete', {}, 'tool: .'],
])('a result that was %s stays so when DSH prunes, and undo gives it back', async (_, route, body, read) => {
  const session = await withLongResult()
  await session.do(route, { ...(await result(session)), ...body })
  dsh.model.traffic.forbid('SECRET')
  expect((await prune(session))[4]).toBe(read)
  expect(dsh.model.summaries).not.toEqual([])
  await dsh.restart()
  expect((await session.next())[4]).toBe(read)
  dsh.model.traffic.allow('SECRET')
  await session.do('/undo')
  expect((await session.next())[4]).toMatch(BROUGHT_BACK)
})

test('a pinned result is sent whole when DSH prunes, also one that it had pruned before', async () => {
  const session = await withLongResult()
  await session.do('/pin', await result(session))
  expect((await prune(session))[4]).toMatch(BROUGHT_BACK)

  const late = await withLongResult()
  expect((await prune(late))[4]).toMatch(PRUNED)
  await late.do('/pin', await result(late))
  expect((await late.next())[4]).toMatch(BROUGHT_BACK)
  await compact(late)
  expect((await late.say('D', 'd')).raw).toMatch(/SECRET 0{20000}/)
})

test('a rewound result stays hidden when it is pruned, and returns with its turn', async () => {
  const session = await withLongResult()
  await on(session, '/mark', 'B')
  expect(await prune(session)).toEqual(['user: A', 'assistant: a', 'user: C'])
  await session.do('/undo')
  expect((await session.next()).slice(3)).toEqual([
    expect.stringContaining('[call bash]'),
    expect.stringMatching(BROUGHT_BACK),
    'assistant: b',
  ])
})

test('the result of a deleted step stays away when it is pruned', async () => {
  const session = await withLongResult()
  await on(session, '/delete', 'wait')
  expect(await prune(session)).toEqual(['user: A', 'assistant: a', 'user: B', 'assistant: b', 'user: C'])
})

test('a pruned result is edited by the seq of either copy, and the summariser reads the edit', async () => {
  const session = await withLongResult()
  await prune(session)
  await session.do('/edit', { seq: await session.seq(/^SECRET/, 0), text: 'first' })
  expect((await session.next())[4]).toBe('tool: first')
  await session.do('/edit', { seq: await session.seq(/^SECRET/, 1), text: 'second' })
  expect(transcript(await compact(session))[4]).toBe('tool: second')
})

test('an expanded summary holds a result as it was pruned', async () => {
  const session = await withLongResult()
  await prune(session)
  await compact(session)
  await edit(session, 'a', 'x')
  expect((await session.next())[4]).toMatch(PRUNED)
})

test('a text that was replaced does not come back with the pruned part of a result that is pinned later', async () => {
  const session = await (await dsh.session()).chat('A')
  await session.say('B', { tools: [bash('printf "SEC%s %010000d HID%s %010000d" RET 0 DEN 0')] }, 'b')
  expect((await prune(session)).join()).not.toContain('HIDDEN')
  expect(await session.do('/substitute', { find: 'HIDDEN', replace: 'x' })).toMatchObject({ count: 1 })
  dsh.model.traffic.forbid('HIDDEN')
  await session.do('/pin', await result(session))
  expect((await session.next())[4]).toMatch(PRUNED)
})
