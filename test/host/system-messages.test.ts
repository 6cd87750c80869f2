/** DSH keeps its system prompt, and each change of it or of the tools, among the messages. */
import { expect, test } from 'vitest'
import { useDsh } from '../rig/index.ts'
import { setTools } from './model-tools.ts'
import { compact, edit, on, refused } from './steps.ts'

const dsh = useDsh()

const systemPrompts = ({ messages }) =>
  messages
    .filter(({ role, text }) => role === 'system' && text)
    .map(({ text }) => (text.includes('You are in plan mode') ? 'plan' : 'plain'))

test('a rewind to the first prompt spares the system prompt, which takes no operation', async () => {
  const session = await (await dsh.session()).chat('A')
  const { seq } = (await session.history()).find(({ type }) => type === 'system/message')
  await refused(session, '/delete', { seq }, 'standing-context')
  await on(session, '/mark', 'A')
  expect(systemPrompts(await session.say('B'))).toEqual(['plain'])
})

test('tools that were added in a turn that is rewound are still offered', async ({ onTestFinished }) => {
  const session = await (await dsh.session()).chat('A')
  await setTools(dsh, 'on')
  onTestFinished(() => setTools(dsh, 'off'))
  await session.chat('B')
  await on(session, '/mark', 'B')
  const { body } = await session.say('C')
  const added = body.messages.flatMap(({ content }) => content).flatMap(({ tool }) => tool?.name ?? [])
  const offered = body.tools.filter(({ name, defer_loading }) => !defer_loading || added.includes(name))
  expect(offered.map(({ name }) => name)).toContain('context_edit')
})

test('the list names system, time and summary rows, and a change of tools is not blank', async ({ onTestFinished }) => {
  const session = await (await dsh.session()).chat('A')
  const listed = async () => (await session.command('/context list 0')).text.split('\n').slice(1)
  const speakers = (rows) => rows.map((row) => /^\[\d+\] (\w+) \S/.exec(row)?.[1])
  await setTools(dsh, 'on')
  onTestFinished(() => setTools(dsh, 'off'))
  await session.chat('B', 'C')
  const rows = await listed()
  expect(rows).toContainEqual(expect.stringMatching(/^\[\d+\] SYSTEM .*context_edit/))
  expect(new Set(speakers(rows))).toEqual(new Set(['SYSTEM', 'CONTEXT', 'TIME', 'YOU', 'AI']))
  await compact(session)
  expect(await listed()).toContainEqual(expect.stringMatching(/^\[\d+\] SUMMARY short$/))
})

test('an expanded summary brings back no outdated system prompt', async () => {
  const session = await (await dsh.session()).chat('A')
  await session.command('/plan')
  expect(systemPrompts(await session.say('B', 'b')).at(-1)).toBe('plan')
  await session.command('/plan off')
  await session.chat('C')
  await compact(session)
  await session.chat('D')
  await edit(session, 'a', 'x')
  expect(systemPrompts(await session.say('E'))).toEqual(['plain'])
})
