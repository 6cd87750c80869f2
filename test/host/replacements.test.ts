import { join } from 'node:path'
import { expect, test } from 'vitest'
import { held, PROJECT, transcript, until, useDsh } from '../rig/index.ts'
import { calls, lastResult } from './follow.ts'
import { compact, edit, on, refused, succeed } from './steps.ts'

const fixtures = ['neighbour', 'own-turn'].map((name) => join(import.meta.dirname, `${name}.fixture.ts`))
const dsh = useDsh({ files: PROJECT, fixtures })

const SQUASHED = ['user: A', 'assistant: a', 'user: squashed', 'user: C', 'assistant: c']

async function squash(session, start, end) {
  const line = `/squash ${await session.seq(start)} ${await session.seq(end)}`
  await succeed(session, line)
}

async function squashed() {
  const session = await (await dsh.session()).chat('A', 'B', 'C')
  await squash(session, 'B', 'b')
  return session
}

test("another plugin's replacement is base history beside an edit, for the model and the summariser", async () => {
  const session = await squashed()
  await edit(session, 'a', 'x')
  expect(await (await session.fork()).next()).toEqual(SQUASHED.with(1, 'assistant: x'))
  expect(transcript(await compact(session))).toEqual(SQUASHED.with(1, 'assistant: x').slice(0, -1))
})

test('the replacement can be edited, and what it covers refuses and points to it', async () => {
  const session = await squashed()
  const { body } = await refused(session, '/delete', await session.find('b'), 'replaced')
  expect(body.error).toContain(`Change message ${await session.seq('squashed')}`)
  await edit(session, 'squashed', 'mine')
  expect(await session.next()).toEqual(SQUASHED.with(2, 'user: mine'))
})

test('the replacement goes and returns with the messages that it covers', async () => {
  const session = await squashed()
  await on(session, '/mark', 'B')
  expect(await session.next()).toEqual(SQUASHED.slice(0, 2))
  await session.do('/undo')
  expect(await session.next()).toEqual(SQUASHED)
})

test('a replacement over an edited message takes its place', async () => {
  const session = await (await dsh.session()).chat('A', 'B', 'C')
  await edit(session, 'b', 'y')
  await squash(session, 'B', 'b')
  expect(await session.next()).toEqual(SQUASHED)
})

test('an expanded summary holds the replacement, not what it covers', async () => {
  const session = await squashed()
  await compact(session)
  await edit(session, 'a', 'x')
  expect(await session.next()).toEqual(SQUASHED.with(1, 'assistant: x'))
})

test("another plugin's tool may edit in its own turn and rewind elsewhere, and is refused what would stop that turn", async () => {
  const [session, other] = [await (await dsh.session()).chat('A'), await (await dsh.session()).chat('A')]
  const change = async (op, target, more) =>
    calls('change', { op, sessionId: target.id, seq: await target.seq('A'), ...more })
  const rewind = await change('mark', session)
  const steps = [rewind, await change('edit', session, { text: 'X' }), await change('mark', other)]
  const results = transcript(await session.say('B', ...steps, 'b')).filter((line) => line.startsWith('tool: '))
  expect(results).toEqual(['tool: own-turn', 'tool: done', 'tool: done'])

  const isChild = (request) => request.kind === 'chat' && transcript(request).includes('user: TASK')
  const answered = held()
  dsh.model.respond = (request) =>
    isChild(request) ? (lastResult(request) ? 'done' : { ...rewind, midway: () => answered.reached }) : undefined
  dsh.model.reply(calls('subagent', { description: 'Do a task', prompt: 'TASK' }), answered)
  await session.send('C')
  const inChild = () => dsh.model.requests.filter(isChild).map(lastResult).find(Boolean)
  expect(await until('the subagent to have its answer', inChild)).toBe('tool: own-turn')
  answered.release()
  await session.idle()
})
