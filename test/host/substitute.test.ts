import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { PROJECT, until, useDsh } from '../rig/index.ts'
import { calls, lastResult } from './follow.ts'
import { attachedIn, on, stateOf } from './steps.ts'

const dsh = useDsh({ files: PROJECT })

const besideOf = async (session) => {
  const { title, goal, todos } = await session.projections()
  return [title, goal?.goal.objective, todos?.[0]?.content]
}

test('the title, the goal and the todos follow a replacement, its undo, a move and a fork', async () => {
  const session = await (await dsh.session()).chat('A')
  await session.say('B', calls('create_goal', { objective: 'Ship ZEBRA', max_goal_rounds: 1 }), 'b', 'round')
  await until('the goal to end', async () => (await session.projections()).goal?.goal.phase === 'blocked')
  await session.say('C', calls('todo_write', { todos: [{ content: 'Feed ZEBRA', status: 'pending' }] }), 'c')
  await session.rpc('session.rename', { title: 'On ZEBRA' })
  const { beside } = (await session.get('/find', { text: 'zebra' })).body
  expect(beside.map(({ where }) => where)).toEqual(['title', 'goal', 'todos'])
  const all = (word) => [`On ${word}`, `Ship ${word}`, `Feed ${word}`]

  await session.do('/substitute', { find: 'ZEBRA', replace: 'horse' })
  expect(await besideOf(session)).toEqual(all('horse'))
  await session.do('/substitute', { find: 'horse', replace: 'a pony' })
  expect(await besideOf(session)).toEqual(all('a pony'))
  await session.do('/undo')
  await session.do('/undo')
  expect(await besideOf(session)).toEqual(all('ZEBRA'))
  await session.do('/redo')
  expect(await besideOf(session)).toEqual(all('horse'))

  dsh.model.traffic.forbid('ZEBRA')
  expect((await besideOf(await session.fork(await session.seq('c')))).join()).not.toContain('ZEBRA')
  await on(session, '/mark', 'B')
  await session.do('/cancel')
  expect(await besideOf(session)).toEqual(all('horse'))
  expect(lastResult(await session.say('Goal?', calls('get_goal'), 'told'))).toContain('Ship horse')
  expect((await session.get('/find', { text: 'zebra' })).body.total).toBe(0)
})

test('an error and an attachment’s name lose the text, and the file can still be read', async () => {
  const session = await dsh.session()
  await session.say({ text: 'A', files: { 'OKAPI.txt': 'inside' } }, 'a')
  await session.say('B', { status: 400, text: 'bad key OKAPI' })
  await session.do('/substitute', { find: 'OKAPI', replace: 'x' })
  expect((await stateOf(session)).errors).toMatchObject([{ message: expect.stringContaining('bad key x') }])
  dsh.model.traffic.forbid('OKAPI')
  const path = attachedIn(await session.say('C', 'c'))
  expect([path.slice(-6), readFileSync(path, 'utf8')]).toEqual(['/x.txt', 'inside'])
  expect((await session.get('/export', { format: 'json' })).body.text).not.toContain('OKAPI')
})

test('a match in AGENTS.md, in a queued prompt or in what a subagent was told is named, since it stays', async () => {
  const session = await dsh.session()
  await session.say(
    'A',
    calls('subagent', { description: 'Task', prompt: 'rhyme', run_in_background: false }),
    'x',
    'a',
  )
  await session.stall('a rhyme')
  await session.send('another rhyme')
  await session.stop()
  const unchanged = [
    { where: 'AGENTS.md', count: 1 },
    { where: 'queue', count: 1 },
    { where: 'subagent', count: 1 },
  ]
  expect((await session.post('/find', { text: 'rhyme' })).body).toMatchObject({ unchanged })
  expect(await session.do('/substitute', { find: 'rhyme', replace: 'x' })).toMatchObject({ unchanged })
})
