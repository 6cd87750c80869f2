import { join } from 'node:path'
import { expect, test } from 'vitest'
import { A_RECORD, PROJECT, transcript, useDsh } from '../rig/index.ts'
import { toolsIn } from './model-tools.ts'
import { edit, on, stateOf } from './steps.ts'

const dsh = useDsh({ files: PROJECT, fixtures: [join(import.meta.dirname, 'neighbour.fixture.ts')] })

const PREFIXES = ['/api/retcon', '/api/time-weaver', '/api/dsh-context-surgery']

/** All that the plugin has put into DSH, as another plugin, a script, a user and the model find it. */
async function traces(session) {
  const commands = await dsh.rpc('commands/list', { args: { agentId: session.id } })
  const answers = await Promise.all(PREFIXES.map((prefix) => session.get(`${prefix}/message`, { seq: 0 })))
  const request = await (await dsh.session()).say('A', 'a')
  return {
    wrapped: JSON.parse((await session.command('/wrapped')).text),
    routes: PREFIXES.filter((_, at) => answers[at].body.ok !== undefined),
    commands: commands.map(({ name }) => name).filter((name) => name === 'context' || name === 'retcon'),
    tools: toolsIn(request),
    signal: 'retcon' in (await session.projections()),
  }
}

function setLoaded(loaded) {
  if (!loaded) dsh.model.traffic.allow(A_RECORD)
  return dsh.patch(
    loaded ? [] : [{ id: 'dsh-retcon', disabled: true }],
    async () => (await dsh.http('/api/retcon/config')).status === (loaded ? 200 : 404),
  )
}

test('unloading removes every wrapper, route, command and tool, and loading again finds the same state', async () => {
  const session = await (await dsh.session()).chat('A', 'B', 'C')
  await session.do('/config', { modelTools: 'on' })
  await edit(session, 'a', 'x')
  await on(session, '/mark', 'C')
  const loaded = await traces(session)
  expect(loaded).toMatchObject({
    wrapped: { length: 6 },
    routes: PREFIXES,
    commands: { length: 2 },
    tools: { length: 4 },
    signal: true,
  })
  const { hidden: _, ...state } = await stateOf(session)

  await setLoaded(false)
  expect(await traces(session)).toEqual({ wrapped: [], routes: [], commands: [], tools: [], signal: false })
  await setLoaded(true)
  expect(await traces(session)).toEqual(loaded)
  expect(await stateOf(session)).toMatchObject(state)
  expect(await session.next()).toEqual(['user: A', 'assistant: x', 'user: B', 'assistant: b'])
})

test('while it is unloaded the model reads the originals, and turns made meanwhile join the changed history', async () => {
  const session = await (await dsh.session()).chat('A')
  await edit(session, 'a', 'x')
  await session.chat('B')
  await setLoaded(false)
  expect(transcript(await session.say('C', 'c'))).toEqual([
    'user: A',
    'assistant: a',
    'user: B',
    'assistant: b',
    'user: C',
  ])
  await setLoaded(true)
  await edit(session, 'c', 'z')
  expect((await session.next()).join()).toBe('user: A,assistant: x,user: B,assistant: b,user: C,assistant: z')
})

test('loading in the middle of a turn applies the changes from the next request on', async () => {
  const session = await (await dsh.session()).chat('A')
  await edit(session, 'a', 'x')
  await setLoaded(false)
  const reply = await session.stall('B', 'whole')
  await setLoaded(true)
  reply.release()
  await session.idle()
  expect(await session.next()).toEqual(['user: A', 'assistant: x', 'user: B', 'assistant: whole'])
})
