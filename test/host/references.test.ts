import { expect, test } from 'vitest'
import { PROJECT, useDsh } from '../rig/index.ts'
import { compact, edit, on, regenerate } from './steps.ts'

const dsh = useDsh({ files: PROJECT })

/** The conversation that the model reads when a new session mentions this one. */
async function recall(session) {
  const { messages } = await (await dsh.session()).say(session.mention(), 'seen')
  const [conversation] = /(?<="conversation":)\[.*?\}\]/s.exec(messages.map(({ text }) => text).join('\n'))
  return JSON.parse(conversation).map(({ role, text }) => `${role}: ${text}`)
}

test('a mention recalls the changed history, also of a session that is not loaded', async () => {
  const session = await (await dsh.session()).chat('A', 'B', 'C', 'D')
  await edit(session, 'a', 'x')
  await on(session, '/delete', 'B')
  await on(session, '/retract', 'b')
  await on(session, '/mark', 'D')
  await regenerate(session, {}, 'c2')
  const changed = ['user: A', 'assistant: x', 'assistant: .', 'user: C', 'assistant: c2']
  expect(await recall(session)).toEqual(changed)

  await dsh.restart()
  const log = await session.log()
  expect(await recall(session)).toEqual(changed)
  expect(await session.log()).toEqual(log)
})

test('a mention recalls a changed role as the model reads it', async () => {
  const session = await (await dsh.session()).chat('A', 'B')
  await on(session, '/edit', 'a', { text: 'mine', role: 'user' })
  await on(session, '/edit', 'B', { text: 'yours', role: 'assistant' })
  expect(await recall(session)).toEqual(['user: A', 'user: mine', 'assistant: yours', 'assistant: b'])
})

test('a mention recalls a summary while it holds, and its messages once it is stale', async () => {
  const session = await (await dsh.session()).chat('A', 'B')
  await edit(session, 'b', 'y')
  await compact(session)
  expect(await recall(session)).toEqual([expect.stringContaining('short'), 'assistant: y'])
  await edit(session, 'a', 'x')
  expect(await recall(session)).toEqual(['user: A', 'assistant: x', 'user: B', 'assistant: y'])
})

test.each(['/mark', '/delete'])('what a prompt recalled goes with it on %s', async (route) => {
  const other = await (await dsh.session()).chat('SECRET')
  const session = await (await dsh.session()).chat('A')
  expect((await session.say(other.mention(), 'seen')).raw).toContain('SECRET')
  await on(session, route, '@other')
  expect((await session.say('B', 'b')).whole).not.toContain('SECRET')
})
