import { expect, test } from 'vitest'
import { PROJECT, read, transcript, useDsh } from '../rig/index.ts'
import { bulk, compact, refused, regenerate, succeed } from './steps.ts'

const dsh = useDsh({ files: PROJECT })

const NOTE = 'No new characters.'

test('the note goes with each request, also of a fork, a copy and Revise, and no summary reads it', async () => {
  const session = await dsh.session()
  await session.say(bulk('A', 1000), 'a')
  await session.do('/note', { text: NOTE })
  expect(transcript(await session.say('B', 'b')).slice(1)).toEqual(['assistant: a', `user: ${NOTE}`, 'user: B'])
  expect((await compact(session)).whole).not.toContain(NOTE)
  const later = ['summary: short', 'assistant: b', `user: ${NOTE}`, 'user: C']
  expect(transcript(await session.say('C', 'c'))).toEqual(later)
  expect(transcript(await (await session.fork()).say('D', 'd')).slice(-2)).toEqual([`user: ${NOTE}`, 'user: D'])
  const copy = new session.constructor(dsh, (await session.do('/copy')).sessionId)
  expect(transcript(await copy.say('D', 'd')).slice(-2)).toEqual([`user: ${NOTE}`, 'user: D'])
  await session.do('/revise', { seq: await session.seq('c'), passage: 'c', instruction: 'Longer', count: 1 })
  expect(dsh.model.requests.at(-1).whole).toContain(NOTE)
})

test('the command sets, moves and removes the note, and an empty one removes nothing', async () => {
  const session = await (await dsh.session()).chat('A')
  await succeed(session, `/context note-at 2 ${NOTE}`)
  expect(await session.command('/context note')).toMatchObject({ kind: 'error' })
  expect(transcript(await session.say('B', 'b'))[0]).toBe(`user: ${NOTE}`)
  await refused(session, '/note', { text: 'x'.repeat(50_001) }, 'bad-field')
  await succeed(session, '/context clear-note')
  dsh.model.traffic.forbid(NOTE)
  expect(await session.next()).toEqual(['user: A', 'assistant: a', 'user: B', 'assistant: b'])
})

test('a provider that signs thinking accepts each request while the note comes, moves, changes and goes', async () => {
  const session = await dsh.session()
  await session.use('anthropic')
  const thought = (text, tools) => ({ text, reasoning: `why ${text}`, tools })
  const signedIn = async (asked) => transcript(await asked).flatMap((line) => /why (\w+)/.exec(line)?.[1] ?? [])
  await session.say(bulk('A', 1000), thought('a'))
  await session.do('/note', { text: NOTE })
  await session.say('B', thought('look', [read('one.txt')]), thought('b'))
  expect(await signedIn(regenerate(session, {}, thought('b2')))).toEqual(['a', 'look'])
  await session.do('/note', { text: 'Other', depth: 3 })
  expect(await signedIn(session.say('C', thought('c')))).toEqual([])
  await session.do('/note', { text: '' })
  expect(await signedIn(session.say('D', thought('d')))).toEqual(['a'])
  expect(await signedIn(session.say('E', thought('e')))).toEqual(['a', 'd'])
  await compact(session)
})
