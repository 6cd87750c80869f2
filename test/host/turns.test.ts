/** Taking turns out, bringing them over, naming points and discarding versions, by command and over HTTP. */
import { expect, test } from 'vitest'
import { PROJECT, read, useDsh } from '../rig/index.ts'
import { seqsOf } from './conversations.ts'
import { compact, refused, regenerate, stateOf, succeed } from './steps.ts'

const dsh = useDsh({ files: PROJECT })

const chat = async (...prompts) => (await dsh.session()).chat(...prompts)
const run = (session, line) => succeed(session, `/context ${line}`)
const turns = (...prompts) => prompts.flatMap((prompt) => [`user: ${prompt}`, `assistant: ${prompt.toLowerCase()}`])
const treeOf = async (session, query) => (await session.get('/tree', query)).body.nodes

test('a turn is taken out with its steps, and brought back at the end', async () => {
  const session = await chat('A')
  await session.say('B', { reasoning: 'look', tools: [read('one.txt')] }, 'b')
  await session.chat('C')
  const { B, C } = await seqsOf(session, 'B', 'C')
  await session.do('/drop', { turnAt: 2, dryRun: true })
  expect((await stateOf(session)).revision).toBe(0)
  expect(await run(session, 'drop t2')).toBe(`Took out the turn of [${B}].`)
  dsh.model.traffic.forbid('first file')
  expect(await session.next()).toEqual(turns('A', 'C'))
  expect(await run(session, 'turns')).toMatch(
    new RegExp(`^t2 \\[${C}\\] YOU 2/2 C$.*branches:\n\\[${B}\\] YOU 1/2 B$`, 'ms'),
  )

  await refused(session, '/pick', { seq: C }, 'already-visible')
  dsh.model.traffic.allow('first file')
  await run(session, `pick ${B}`)
  expect((await session.next()).slice(6)).toEqual([
    'user: B',
    'assistant: <think>look</think> [call read]',
    expect.stringContaining('first file'),
    'assistant: b',
  ])
})

test('a named point is gone to by its name as people type it, and one undo returns', async () => {
  const session = await chat('A', 'B')
  await run(session, 'label t1 Before the refactor')
  await refused(session, '/label', { turnAt: 2, name: 'before the REFACTOR' }, 'label-taken')
  expect(await run(session, 'turns')).toContain('AI “Before the refactor” a')
  await run(session, 'select before  the refactor')
  expect((await stateOf(session)).turnCount).toBe(1)
  await run(session, 'undo')
  expect((await stateOf(session)).turnCount).toBe(2)
  await session.do('/select', { label: 'Before the refactor' })
  expect(await session.next()).toEqual(turns('A'))
  await run(session, 'unlabel Before the refactor')
  expect((await refused(session, '/select', { label: 'Before the refactor' }, 'unknown-label')).status).toBe(404)
})

test('a discarded version leaves the pager, the tree and the search, until it is selected', async () => {
  const session = await chat('A')
  await regenerate(session, {}, 'a worse one')
  const seq = await session.seq('a worse one')
  const seen = async () => [
    (await stateOf(session)).pagers.length,
    (await treeOf(session)).filter((node) => node.seq === seq).length,
    (await session.get('/find', { text: 'worse' })).body.total,
  ]
  expect(await seen()).toEqual([1, 1, 1])
  await run(session, `discard ${seq}`)
  expect(await seen()).toEqual([0, 0, 0])
  expect(await session.next()).toEqual(turns('A'))
  const { node } = (await treeOf(session, { discarded: 1 })).find(({ discarded }) => discarded)
  await session.do('/select', { node })
  expect(await seen()).toEqual([1, 1, 1])
})

test('what was taken out, brought over and named holds behind a summary, in a fork and after a restart', async () => {
  const session = await chat('A', 'B', 'C', 'D')
  await compact(session)
  await run(session, 'label t3 third')
  await run(session, 'drop t2')
  await run(session, `pick ${await session.seq('B')}`)
  await session.chat('E')
  const fork = await session.fork()
  await dsh.restart()
  for (const one of [session, fork]) expect(await one.next()).toEqual(turns('A', 'C', 'D', 'B', 'E'))
  await run(fork, 'select third')
  expect(await fork.next()).toEqual(turns('A', 'B', 'C'))
})
