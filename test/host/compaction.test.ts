import { expect, test } from 'vitest'
import { PROJECT, png, read, standingContext, transcript, useDsh } from '../rig/index.ts'
import { compact, edit, findSummary, isHidden, on, refused, regenerate } from './steps.ts'

const dsh = useDsh({ files: PROJECT })

const kindsOf = (request) => standingContext(request).map(({ kind }) => kind)
const ONCE_EACH = ['instructions', 'runtime', 'skills']

test('the summariser reads none of what was edited, retracted, deleted, rewound or regenerated', async () => {
  const session = await dsh.session()
  await session.say('A', 'OLD edited')
  await session.say('B', { text: 'OLD retracted', reasoning: 'OLD reasoning' })
  await session.say('C', { text: 'OLD deleted', tools: [read('one.txt')] }, 'OLD version')
  await regenerate(session, {}, 'c')
  await session.say('OLD prompt', 'OLD rewound')
  await edit(session, 'OLD edited', 'x')
  await on(session, '/retract', 'OLD retracted')
  await on(session, '/delete', 'OLD deleted')
  await on(session, '/mark', 'OLD prompt')
  await session.chat('D')

  dsh.model.traffic.forbid(/OLD |first file|another answer/)
  const request = await compact(session)
  expect(transcript(request)).toEqual([
    'user: A',
    'assistant: x',
    'user: B',
    'assistant: .',
    'user: C',
    'assistant: c',
    'user: D',
  ])
  expect(await session.next()).toEqual(['summary: short', 'assistant: d'])
})

test('a rewind to a prompt after the summary keeps the summary', async () => {
  const session = await (await dsh.session()).chat('A', 'B')
  await compact(session)
  await session.chat('C')
  await on(session, '/mark', 'C')
  const request = await session.say('D', 'd')
  expect(transcript(request)).toEqual(['summary: short', 'assistant: b', 'user: D'])
  expect(kindsOf(request).sort()).toEqual(ONCE_EACH)
})

test('a rewind to a summarised prompt brings the earlier turns back, and history loads after the next compaction', async () => {
  const session = await (await dsh.session()).chat('A', 'B', 'C')
  await compact(session)
  await on(session, '/mark', 'B')
  expect(await isHidden(session, /<compacted-summary>/)).toBe(true)
  const request = await session.say('D', 'd')
  expect(transcript(request)).toEqual(['user: A', 'assistant: a', 'user: D'])
  expect(kindsOf(request).sort()).toEqual(ONCE_EACH)

  const summariser = transcript(await compact(session, 'second')).join('\n')
  expect(summariser).toMatch(/\bA\b.*\ba\b.*\bD\b/s)
  expect(summariser).not.toMatch(/^[BC]$|summary: short/m)
  await dsh.restart()
  expect(await session.history()).toEqual(await session.events())
  expect(await session.next()).toEqual(['summary: second', 'assistant: d'])
})

test('an edit of a summarised reply brings back every summarised turn, with calls and images', async () => {
  const session = await dsh.session()
  await session.say({ text: 'A', images: [png()] }, { tools: [read('one.txt')] }, 'a')
  await session.chat('B')
  await compact(session)
  await session.chat('C')
  await edit(session, 'a', 'x')
  const request = await session.say('D', 'd')
  expect(transcript(request)).toEqual([
    'user: A [image]',
    'assistant: <think>I need a tool.</think> [call read]',
    expect.stringContaining('first file'),
    'assistant: x',
    'user: B',
    'assistant: b',
    'user: C',
    'assistant: c',
    'user: D',
  ])
  expect(kindsOf(request).sort()).toEqual(ONCE_EACH)
})

test('a second compaction right after an edit behind the first succeeds, and AGENTS.md is sent once', async () => {
  const session = await dsh.session()
  await session.say('A', 'OLD reply')
  await session.chat('B')
  await compact(session)
  await edit(session, 'OLD reply', 'NEW reply')
  dsh.model.traffic.forbid('OLD reply')
  const summariser = await compact(session, 'a longer summary than the first')
  expect(summariser.raw).toContain('NEW reply')

  const request = await session.say('C', 'c')
  expect(transcript(request)).toEqual(['summary: a longer summary than the first', 'assistant: b', 'user: C'])
  expect(kindsOf(request).sort()).toEqual(ONCE_EACH)
})

test('an edit behind nested summaries opens only those that cover it', async () => {
  const session = await (await dsh.session()).chat('A', 'B')
  await compact(session, 'first')
  await session.chat('C', 'D')
  await compact(session, 'second')
  await edit(session, 'c', 'x')
  const tail = ['assistant: b', 'user: C', 'assistant: x', 'user: D', 'assistant: d']
  expect(await session.next()).toEqual(['summary: first', ...tail])
  await edit(session, 'a', 'y')
  const request = await session.say('E', 'e')
  expect(transcript(request).slice(0, 8)).toEqual(['user: A', 'assistant: y', 'user: B', ...tail])
  expect(kindsOf(request).sort()).toEqual(ONCE_EACH)
})

test('regenerating the last reply after a compaction sends its prompt, and the summary then returns', async () => {
  const session = await (await dsh.session()).chat('A', 'B')
  await compact(session)
  const request = await regenerate(session, {}, 'b2')
  expect(transcript(request)).toEqual(['user: A', 'assistant: a', 'user: B'])
  expect(kindsOf(request).sort()).toEqual(ONCE_EACH)
  expect(await session.next()).toEqual(['summary: short', 'assistant: b2'])
})

test('a compaction during a pending rewind summarises only what is left, and cancel brings the rest back', async () => {
  const session = await (await dsh.session()).chat('A', 'B', 'C')
  await on(session, '/mark', 'B')
  expect(transcript(await compact(session))).toEqual(['user: A', 'assistant: a'])
  await session.do('/cancel')
  expect(await session.next()).toEqual([...'ABC'].flatMap((p) => [`user: ${p}`, `assistant: ${p.toLowerCase()}`]))
})

test('behind an edited summary, operations are refused until it is restored', async () => {
  const session = await (await dsh.session()).chat('A', 'B')
  await compact(session)
  const { seq } = await findSummary(session, 'short')
  await session.do('/edit', { seq, text: 'my own summary' })
  const attempts = [
    ['/edit', { seq: await session.seq('a'), text: 'x' }],
    ['/mark', { seq: await session.seq('B') }],
    ['/regenerate', {}],
  ]
  for (const [route, body] of attempts) {
    const { status, body: failure } = await refused(session, route, body, 'summary-edited')
    expect([status, failure.error]).toEqual([409, expect.stringContaining(`Restore message ${seq}`)])
  }
  expect(await session.next()).toEqual(['user: my own summary', 'assistant: b'])

  await session.do('/restore', { seq })
  await edit(session, 'a', 'x')
  expect((await session.next()).slice(0, 2)).toEqual(['user: A', 'assistant: x'])
})

test('the next summariser reads an edited summary as edited', async () => {
  const session = await (await dsh.session()).chat('A', 'B')
  await compact(session)
  await session.do('/edit', { ...(await findSummary(session, 'short')), text: 'my own summary' })
  await session.chat('C')
  expect(transcript(await compact(session, 'second'))).toEqual(['user: my own summary', 'assistant: b', 'user: C'])
})

test('a summariser that fails leaves the changed history as it was', async () => {
  const session = await (await dsh.session()).chat('A', 'B')
  await edit(session, 'a', 'x')
  dsh.model.summarise({ status: 500 })
  expect(await session.command('/compact')).toMatchObject({ kind: 'error' })
  await edit(session, 'b', 'y')
  expect(await session.next()).toEqual(['user: A', 'assistant: x', 'user: B', 'assistant: y'])
})
