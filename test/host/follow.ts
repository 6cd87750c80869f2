/** Steps that the tests of what follows the head share. */
import { setTimeout as delay } from 'node:timers/promises'
import { fileURLToPath } from 'node:url'
import { expect } from 'vitest'
import { transcript, until } from '../rig/index.ts'
import { edit, on } from './steps.ts'

export const FIXTURE = fileURLToPath(new URL('follow.fixture.ts', import.meta.url))

/** A scripted step that calls one tool. */
export const calls = (name, args = {}) => ({ tools: [{ name, args }] })

/** What the request's newest tool result says. */
export const lastResult = (request) => transcript(request).findLast((line) => line.startsWith('tool: '))

export const systemPrompts = (request) => request.messages.filter(({ role }) => role === 'system')

export const inPlanMode = (request) => systemPrompts(request).at(-1).text.includes('You are in plan mode')

/** What the banner is told, as `kind: outcome`. */
export const followed = async (session) =>
  (await session.get('/state')).body.followed.map(({ kind, outcome }) => `${kind}: ${outcome}`)

/** How many requests the model has had, once a turn that was about to start would have asked it. */
export async function requestsAtRest(session) {
  await delay(300)
  await session.idle()
  return session.dsh.model.requests.length
}

/** A session whose log holds each event that follows a move, and a check that DSH reads it back after a restart. */
export async function withAllFollowed(dsh) {
  const session = await dsh.session()
  const todos = (content) => calls('todo_write', { todos: [{ content, status: 'pending' }] })
  await session.say('A', todos('first'), 'a')
  await session.say(
    'B',
    calls('create_goal', { objective: 'Ship it', max_goal_rounds: 1 }),
    todos('second'),
    'b',
    'round',
  )
  await until('the goal to end', async () => (await session.projections()).goal?.goal.phase === 'blocked')
  await session.command('/plan')
  dsh.model.respond = ({ kind, raw }) => (kind === 'title' && raw.includes('Edited') ? 'New title' : undefined)
  await edit(session, 'A', 'Edited')
  await until('the new title', async () => (await session.projections()).title === 'New title')
  await on(session, '/mark', 'B')
  await session.log()
  return { expectUnharmed: () => expectAllFollowed(session) }
}

export async function expectAllFollowed(session) {
  await session.do('/cancel')
  expect(await session.projections()).toMatchObject({
    title: 'New title',
    plan: { active: true },
    goal: { goal: { objective: 'Ship it', phase: 'blocked' } },
  })
  await on(session, '/mark', 'B')
  expect(await session.projections()).toMatchObject({
    plan: { active: false },
    goal: null,
    todos: [{ content: 'first' }],
  })
  expect(await session.next()).toContain('user: Edited')
}
