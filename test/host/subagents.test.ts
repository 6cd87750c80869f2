import { expect, test } from 'vitest'
import { held, PROJECT, Session, transcript, until, useDsh } from '../rig/index.ts'
import { edit, logged, on, refused, regenerate, stateOf } from './steps.ts'

const dsh = useDsh({ files: PROJECT })

/** DSH runs every subagent in the background. */
const delegate = (name) => ({
  tools: [{ name, args: { description: 'Do a task', prompt: 'TASK' } }],
})
const isChild = (request) => request.kind === 'chat' && transcript(request).includes('user: TASK')

/** What the subagent reads, without DSH's word on how to report. */
const readByChild = () =>
  transcript(dsh.model.requests.find(isChild)).filter((line) => !line.includes('Your parent agent id'))

/** The blocks of one report reach DSH's model as so many texts. */
const joined = (lines) => lines.join('\n')

async function childOf(session) {
  const sessions = await dsh.remote.sessions()
  return new Session(dsh, sessions.find(({ parentSessionId }) => parentSessionId === session.id).sessionId)
}

/** The next subagent's answer waits until it is released. */
function holdChild() {
  const child = held('REPORT')
  dsh.model.respond = (request) => (isChild(request) ? child : undefined)
  return child
}

/** Turn A starts a subagent. Turn B follows. */
async function withBackgroundChild() {
  const session = await dsh.session()
  const child = holdChild()
  await session.say('A', delegate('subagent'), 'a')
  await child.reached
  await session.chat('B')
  return { session, child }
}

test('a forked subagent reads the changed history, and takes no operation of its own', async () => {
  const session = await (await dsh.session()).chat('A', 'B', 'C')
  await on(session, '/mark', 'C')
  await on(session, '/retract', 'b')
  await edit(session, 'a', 'x')
  const { reached } = holdChild()
  await session.say('D', delegate('subagent_fork'), 'd')
  await reached
  expect(readByChild()).toEqual(['user: A', 'assistant: x', 'user: B', 'assistant: .', 'user: TASK'])

  const child = await childOf(session)
  expect(await refused(child, '/regenerate', {}, 'subagent')).toMatchObject({ status: 409 })
  expect((await stateOf(child)).readOnly).toContain('subagent')
})

test('a forked subagent reads the path in its order: reworded, with a turn taken out and one brought over', async () => {
  const session = await (await dsh.session()).chat('A', 'B', 'C', 'D')
  await session.turn(() => on(session, '/regenerate', 'A', { text: 'X', keepLater: true }), 'x')
  for (const prompt of ['B', 'C']) await on(session, '/drop', prompt)
  await on(session, '/pick', 'B')
  const { reached } = holdChild()
  await session.say('E', delegate('subagent_fork'), 'e')
  await reached
  const turns = ['X', 'D', 'B'].flatMap((prompt) => [`user: ${prompt}`, `assistant: ${prompt.toLowerCase()}`])
  expect(readByChild()).toEqual([...turns, 'user: TASK'])
})

test('a subagent that a replayed turn forks reads the turns before that one', async () => {
  const session = await (await dsh.session()).chat('A', 'B')
  await on(session, '/mark', 'B')
  const { reached } = holdChild()
  const replay = async () => session.do('/replay', { prompts: [await session.seq('B')] })
  await session.turn(replay, delegate('subagent_fork'), 'b2')
  await reached
  expect(readByChild().filter((line) => line !== 'user: B')).toEqual(['user: A', 'assistant: a', 'user: TASK'])
})

test('a subagent that a regenerated turn forks does not read the old reply', async () => {
  const session = await (await dsh.session()).chat('A', 'B')
  const { reached } = holdChild()
  await regenerate(session, {}, delegate('subagent_fork'), 'b2')
  await reached
  expect(readByChild()).toEqual(['user: A', 'assistant: a', 'user: B', 'user: TASK'])
})

test('a report during a pending rewind leaves it pending, and cancel brings back the old tail with the report', async () => {
  const { session, child } = await withBackgroundChild()
  await on(session, '/mark', 'B')
  await session.turn(async () => child.release(), 'noted')
  expect((await stateOf(session)).pending).toMatchObject({ text: 'B' })

  await session.do('/cancel')
  expect(joined((await session.next()).slice(3))).toMatch(/^assistant: a\nuser: B\nassistant: b(\nuser: .*)+REPORT$/)
})

test('a report that arrives during a regenerate that fails still reaches the model', async () => {
  const { session, child } = await withBackgroundChild()
  const reply = held({ text: 'wait', tools: [{ name: 'get_goal' }] })
  dsh.model.reply(reply, { status: 500 })
  await session.do('/regenerate')
  await reply.reached
  child.release()
  await until('the report', async () => JSON.stringify(await session.history()).includes('subagent-settled'))
  reply.release()
  await logged(session, 'turn/end', 3)
  await session.idle()
  expect(joined((await session.next()).slice(4))).toMatch(/^user: B\nassistant: b(\nuser: .*)+REPORT/)
})
