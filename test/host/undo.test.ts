import { expect, test } from 'vitest'
import { PROJECT, read, useDsh } from '../rig/index.ts'
import { compact, edit, on, recordsOf, refused, regenerate, stateOf } from './steps.ts'

const dsh = useDsh({ files: PROJECT })

const WHOLE = ['user: A', 'assistant: a', 'user: B', 'assistant: b']

/** What the model would read, asked on a fork so that the probe leaves this session as it is. */
const peek = async (session) => (await session.fork()).next()

test('every kind of operation is undone and redone in order, across restarts', async () => {
  const session = await dsh.session()
  await session.say('A', { text: 'wait', tools: [read('one.txt')] }, { text: 'a', reasoning: 'why' })
  await session.chat('B', 'C', 'D')
  const range = { start: await session.seq('B'), end: await session.seq('b'), role: 'user', text: 'R' }
  const operations = [
    () => edit(session, 'a', 'x'),
    () => on(session, '/edit', 'a', { part: 'thinking', text: 'other' }),
    () => on(session, '/retract', 'c'),
    () => on(session, '/delete', 'wait'),
    () => session.do('/replace', range),
    () => on(session, '/restore', 'a'),
    () => regenerate(session, {}, 'd2'),
    () => on(session, '/mark', 'C'),
  ]
  const histories = [await peek(session)]
  for (const operation of operations) {
    await operation()
    histories.push(await peek(session))
  }
  expect(new Set(histories.map(String)).size).toBe(histories.length)

  await dsh.restart()
  for (const history of histories.toReversed().slice(1)) {
    await session.do('/undo')
    expect(await peek(session)).toEqual(history)
  }
  await refused(session, '/undo', {}, 'nothing-to-undo')
  await dsh.restart()
  for (const history of histories.slice(1)) {
    await session.do('/redo')
    expect(await peek(session)).toEqual(history)
  }
  await refused(session, '/redo', {}, 'nothing-to-redo')
  expect(await session.next()).toEqual(histories.at(-1))
})

test('a new message keeps redo, and a new operation clears it', async () => {
  const session = await (await dsh.session()).chat('A')
  await edit(session, 'a', 'x')
  await session.do('/undo')
  await session.chat('B')
  expect(await stateOf(session)).toMatchObject({ canUndo: false, canRedo: true })
  await edit(session, 'b', 'y')
  expect(await stateOf(session)).toMatchObject({ canUndo: true, canRedo: false })
})

test('messages sent after a rewind stay as a version when it is undone, and redo returns to them', async () => {
  const session = await (await dsh.session()).chat('A', 'B')
  await on(session, '/mark', 'B')
  await session.chat('C')
  await session.do('/undo')
  expect((await stateOf(session)).pagers).toMatchObject([{ current: 0, versions: { length: 2 } }])
  expect(await session.next()).toEqual(WHOLE)
  await session.do('/redo')
  expect(await session.next()).toEqual(['user: A', 'assistant: a', 'user: C', 'assistant: c'])
})

test('a message that was deleted before a compaction is back after undo', async () => {
  const session = await (await dsh.session()).chat('A', 'B')
  await on(session, '/delete', 'a')
  await compact(session)
  await session.do('/undo')
  expect(await session.next()).toEqual(WHOLE)
})

test('undoing an edit behind a summary brings the summary back, and redo opens it again', async () => {
  const session = await (await dsh.session()).chat('A', 'B')
  await compact(session)
  await edit(session, 'a', 'x')
  await session.do('/undo')
  expect(await session.next()).toEqual(['summary: short', 'assistant: b'])
  await dsh.restart()
  await session.do('/redo')
  expect((await session.next()).slice(0, 4)).toEqual(WHOLE.with(1, 'assistant: x'))
})

test('restore reaches behind a summary after a restart, and leaves other changes', async () => {
  const session = await (await dsh.session()).chat('A', 'B')
  await on(session, '/retract', 'a')
  await edit(session, 'B', 'X')
  await compact(session)
  await dsh.restart()
  await on(session, '/restore', 'a')
  expect(await session.next()).toEqual(WHOLE.with(2, 'user: X'))
})

test('a rewind that a compaction has followed can be undone', async () => {
  const session = await (await dsh.session()).chat('A', 'B')
  await on(session, '/mark', 'B')
  await session.chat('C', 'D')
  await compact(session)
  await session.do('/undo')
  expect(await session.next()).toEqual(WHOLE)
})

test('an older version can be chosen behind a summary', async () => {
  const session = await (await dsh.session()).chat('A', 'B')
  await regenerate(session, {}, 'b2')
  await session.chat('C')
  await compact(session)
  await on(session, '/select', 'b')
  expect(await session.next()).toEqual(WHOLE)
  await on(session, '/select', 'b2')
  expect(await session.next()).toEqual(['summary: short', 'assistant: c'])
})

test('Restore brings a replaced range back at once, and a result only with its step', async () => {
  const session = await dsh.session()
  await session.say('A', { text: 'look', tools: [read('one.txt')] }, 'a')
  const whole = await peek(session)
  const [start, end, result] = await Promise.all(['A', 'a', /first file/].map((text) => session.seq(text)))
  await session.do('/replace', { start, end, role: 'user', text: 'X' })
  expect(await peek(session)).toEqual(['user: X'])
  await session.do('/restore', { seq: result, lastChange: true })
  expect(await peek(session)).toEqual(whole)

  await on(session, '/delete', 'look')
  const { body } = await refused(session, '/restore', { seq: result }, 'step-removed')
  expect(body.error).toContain(`Restore message ${await session.seq('look')} first`)
})

test('deleting what is deleted writes nothing, so one undo brings it back', async () => {
  const session = await (await dsh.session()).chat('A', 'B')
  await on(session, '/delete', 'a')
  await on(session, '/delete', 'a')
  expect(await recordsOf(session)).toHaveLength(1)
  await session.do('/undo')
  expect(await session.next()).toEqual(WHOLE)
})
