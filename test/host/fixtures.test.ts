/** Users keep their logs and settings for good. These files were written by the plugin, and are never rewritten. */
import { cp, readFile } from 'node:fs/promises'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { PROJECT, useDsh } from '../rig/index.ts'
import { on, recordsOf, stateOf } from './steps.ts'

const dsh = useDsh({ files: PROJECT })

const fixture = (name) => join(import.meta.dirname, '..', 'fixtures', name)

async function openLog(name = 'format-1.jsonl') {
  const lines = (await readFile(fixture(name), 'utf8')).trim().split('\n')
  const [header, ...events] = lines.map((line) => JSON.parse(line))
  const session = await dsh.seed({ header, events })
  // DSH migrates it here.
  await session.history()
  return session
}

test('the stored log holds every kind of record', async () => {
  const session = await openLog()
  const kinds = new Set((await recordsOf(session)).map(({ op }) => op))
  expect([...kinds].sort().join(' ')).toBe(
    'cancel delete edit inherit mark redo regenerate remove-image replace restore retract select undo',
  )
})

test('the stored log opens to its history', async () => {
  expect(await (await openLog()).next()).toEqual([
    'user: A',
    'assistant: <think>I need a tool.</think> wait [call read]',
    expect.stringContaining('first file'),
    'assistant: behind the summary',
    'user: B',
    'assistant: inherited',
    'user: D',
    'assistant: <think>why</think> d',
    'user: 新的\r\n问题',
    'assistant: [retracted]',
    'user: R',
    'user: G',
    'assistant: g',
    // DSH 0.1 copied this fork's log up to the parent's next prompt, which DSH 0.2 takes for queued.
    'user: C',
    'assistant: probed',
  ])
})

test('the stored log opens to its pending rewind, versions and changes', async () => {
  const session = await openLog()
  const { changes, ...state } = await stateOf(session)
  expect(state).toMatchObject({
    pending: { text: 'H', queued: ['queued'] },
    pagers: [{ versions: [await session.seq('g'), await session.seq('g2')], current: 0 }],
    canRedo: true,
    problems: [],
  })
  const described = async ({ seq, state }) => `${(await session.get('/message', { seq })).body.originalText} ${state}`
  expect(await Promise.all(changes.map(described))).toEqual([
    'a edited',
    'b edited',
    'D edited',
    'E edited',
    'e retracted',
    'F edited',
    'f deleted',
  ])
})

test('the stored log opens to its undo stack, which ends at what the fork inherited', async () => {
  const session = await openLog()
  await session.do('/redo')
  const undone = []
  for (let state = await stateOf(session); state.canUndo; state = await stateOf(session)) {
    undone.push(state.lastOperation.op)
    await session.do('/undo')
  }
  expect(undone.join(' ')).toBe('edit mark edit regenerate replace restore delete retract edit edit remove-image')
  // The image itself is not in the log, so no request can be built with it.
  await on(session, '/mark', 'D')
  expect(await session.next()).toEqual(['summary: short', 'assistant: inherited'])
})

test('the stored config.json is read as it was saved', async () => {
  await cp(fixture('config.json'), join(dsh.home, 'retcon', 'config.json'))
  const session = await (await dsh.session()).chat('A')
  expect((await session.get('/config')).body.config).toEqual({
    placeholder: '[已撤回]',
    modelTools: 'ask',
    restoreFiles: 'ask',
    fileStoreMiB: 2048,
    removedRows: 'line',
  })
  await on(session, '/retract', 'a')
  expect(await session.next()).toEqual(['user: A', 'assistant: [已撤回]'])
})

test('the stored log of record version 2 opens to its history, its versions and its undo stack', async () => {
  const session = await openLog('format-2.jsonl')
  expect(await stateOf(session)).toMatchObject({ pinned: [await session.seq('A')], canRedo: true, problems: [] })
  expect(await (await openLog('format-2.jsonl')).next()).toEqual([
    'user: Write',
    'assistant: <think>I need a tool.</think> [call write]',
    expect.stringMatching(/^tool: \[Cleared: the result of write note.txt/),
    'assistant: written',
    'user: A',
    expect.stringContaining('"note.txt"'),
    'assistant: <think>I need a tool.</think> wait [call bash] [call bash]',
    expect.stringMatching(/^tool: \[Cleared: the result of bash true/),
    'tool: two',
    'assistant: a',
    'user: inserted',
    'user: R',
    'user: X',
    'assistant: x',
    'user: D',
    'assistant: d2',
    'user: E',
    'assistant: e and more',
    'user: F',
    'assistant: f',
  ])

  const undone = []
  for (let state = await stateOf(session); state.canUndo; state = await stateOf(session)) {
    undone.push(state.lastOperation.op)
    // The copies of files are not in the log.
    await session.do('/undo', { files: false })
  }
  expect(undone.join(' ')).toBe(
    'continue regenerate restore delete batch replace clear-results edit substitute pin insert files',
  )
  expect(await stateOf(session)).toMatchObject({ changes: [], pinned: [], placed: [] })
})

test('the stored log of format 3 opens to its history, its versions, its names and its undo stack', async () => {
  const session = await openLog('format-3.jsonl')
  const { pagers, problems } = await stateOf(session)
  expect([pagers.map(({ current, versions }) => `${current + 1}/${versions.length}`), problems]).toEqual([
    ['2/2', '2/2', '2/2', '2/2', '3/3'],
    [],
  ])
  const { nodes } = (await session.get('/tree', { discarded: 1 })).body
  expect(nodes.flatMap(({ label, preview }) => (label ? `${label}: ${preview}` : []))).toEqual([
    'start: a2',
    'good: f4',
  ])
  expect(nodes.filter(({ discarded }) => discarded)).toMatchObject([{ preview: 'f3' }])
  expect(await (await openLog('format-3.jsonl')).next()).toEqual([
    'user: A',
    'assistant: <think>I need a tool.</think> wait [call bash]',
    'tool: [Cleared: the result of bash echo one, about 9 tokens]',
    ...['assistant: a2', 'user: B', 'assistant: b', 'user: C reworded', 'assistant: c2', 'user: inserted', 'user: E'],
    'assistant: <think>I need a tool.</think> look [call bash]',
    'tool: two\n',
    ...['assistant: e and more', 'user: D', 'assistant: d replaced', 'user: F', 'assistant: f4'],
    ...['user: B', 'assistant: .', 'user: F', 'assistant: f5', 'user: Keep it short.'],
  ])

  const undone = []
  for (let state = await stateOf(session); state.canUndo; state = await stateOf(session)) {
    undone.push(state.lastOperation.op)
    await session.do('/undo', { files: false })
  }
  expect(undone.join(' ')).toBe(
    'retract substitute clear-results note replay label discard regenerate retry pick drop continue regenerate edit pin insert',
  )
  const texts = (await session.next()).flatMap((line) => /^user: (.*)/.exec(line)?.[1] ?? [])
  expect(texts).toEqual([...'ABCDE'])
})
