import { expect, test } from 'vitest'
import { PROJECT, useDsh } from '../rig/index.ts'
import { compact, edit, on, recordsOf, regenerate, stateOf } from './steps.ts'

const dsh = useDsh({ files: PROJECT })

const forkAt = async (session, text) => session.fork(await session.seq(text))
const inherits = async (session) => (await recordsOf(session)).filter(({ op }) => op === 'inherit').length

test('a fork at a reply has the edit that was made to it after a later turn', async () => {
  const session = await (await dsh.session()).chat('A', 'B')
  await edit(session, 'a', 'x')
  expect(await (await forkAt(session, 'a')).next()).toEqual(['user: A', 'assistant: x'])
})

test('a fork does not have an edit that its log copied and its parent later undid', async () => {
  const session = await (await dsh.session()).chat('A')
  await edit(session, 'a', 'x')
  await session.chat('B')
  await session.do('/undo')
  expect(await (await forkAt(session, 'a')).next()).toEqual(['user: A', 'assistant: a'])
})

test('a fork at version 1 of a regenerated reply has version 1, and starts no turn', async () => {
  const session = await (await dsh.session()).chat('A')
  await regenerate(session, {}, 'a2')
  expect(await (await forkAt(session, 'a2')).next()).toEqual(['user: A', 'assistant: a2'])
  await on(session, '/select', 'a')
  const fork = await forkAt(session, 'a')
  expect(await fork.next()).toEqual(['user: A', 'assistant: a'])
  expect(dsh.model.requests).toHaveLength(4)
})

test('a fork during a pending rewind has the shorter history, with nothing to cancel or undo', async () => {
  const session = await (await dsh.session()).chat('A', 'B')
  await on(session, '/mark', 'B')
  const fork = await session.fork()
  expect(await stateOf(fork)).toMatchObject({ pending: null, canUndo: false, canRedo: false })
  expect(await fork.next()).toEqual(['user: A', 'assistant: a'])
  expect((await stateOf(session)).pending).toMatchObject({ text: 'B' })
})

test('a fork of a fork has the changes of both, and no later change crosses over', async () => {
  const session = await (await dsh.session()).chat('A', 'B', 'C')
  await edit(session, 'a', 'x')
  const child = await forkAt(session, 'b')
  await child.chat('D')
  await edit(child, 'b', 'y')
  const grandchild = await forkAt(child, 'b')
  await on(child, '/restore', 'a')
  expect(await grandchild.next()).toEqual(['user: A', 'assistant: x', 'user: B', 'assistant: y'])
  expect((await child.next()).slice(0, 4)).toEqual(['user: A', 'assistant: a', 'user: B', 'assistant: y'])
  expect((await session.next()).slice(0, 4)).toEqual(['user: A', 'assistant: x', 'user: B', 'assistant: b'])
})

test('a fork keeps a summary that holds, and opens one that a later edit made stale', async () => {
  const session = await (await dsh.session()).chat('A', 'B')
  await edit(session, 'A', 'X')
  await compact(session)
  await session.chat('C', 'D')
  const rest = ['assistant: b', 'user: C', 'assistant: c']
  expect(await (await forkAt(session, 'c')).next()).toEqual(['summary: short', ...rest])
  await edit(session, 'a', 'y')
  expect(await (await forkAt(session, 'c')).next()).toEqual(['user: X', 'assistant: y', 'user: B', ...rest])
})

test('a fork of a session without operations has no record', async () => {
  const fork = await (await (await dsh.session()).chat('A')).fork()
  await fork.chat('B')
  expect(await recordsOf(fork)).toEqual([])
})

test('a fork of a cold parent inherits, survives kill -9 at once, and never inherits again', async () => {
  const session = await (await dsh.session()).chat('A', 'B')
  await edit(session, 'a', 'x')
  await dsh.restart()
  const fork = await forkAt(session, 'a')
  await dsh.kill()
  await dsh.start()

  await edit(session, 'a', 'later')
  expect(await fork.next()).toEqual(['user: A', 'assistant: x'])
  expect(await inherits(fork)).toBe(1)
})

test('a fork that another DSH process made in this home does not inherit again when it is loaded here', async () => {
  const session = await (await dsh.session()).chat('A', 'B')
  await edit(session, 'a', 'x')
  const fork = await forkAt(session, 'a')
  await edit(fork, 'a', 'own')
  const stored = await dsh.seed(await fork.log())
  expect(await stored.next()).toEqual(['user: A', 'assistant: own'])
  expect(await inherits(stored)).toBe(1)
})
