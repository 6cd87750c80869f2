import { expect, test } from 'vitest'
import { bash, PROJECT, png, read, standingContext, transcript, useDsh } from '../rig/index.ts'
import { edit, on, stateOf } from './steps.ts'

const dsh = useDsh({ files: PROJECT })

const STANDING = ['context: instructions', 'context: runtime', 'context: skills']

const write = (path) => ({ name: 'write', args: { file_path: path, content: 'text\n' } })

test('a rewind to the first prompt still sends AGENTS.md, the runtime context and the skill catalogue', async () => {
  const session = await (await dsh.session()).chat('A', 'B')
  await on(session, '/mark', 'A')
  expect(await session.next({ context: true })).toEqual(STANDING)
})

test('a rewind to a first prompt whose turn was stopped sends all standing context too', async () => {
  const session = await dsh.session()
  await session.stall('A', 'halfDONE')
  await session.stop()
  await on(session, '/mark', 'A')
  expect(await session.next({ context: true })).toEqual(STANDING)
})

test('after a rewind past a change of permissions, the model is told the policy in force', async () => {
  const session = await (await dsh.session()).chat('A', 'B')
  await session.command('/permission read-only')
  await session.chat('C')
  await on(session, '/mark', 'B')
  const request = await session.say('D', 'd')
  expect(transcript(request)).toEqual(['user: A', 'assistant: a', 'user: D'])
  expect(standingContext(request).findLast(({ kind }) => kind === 'runtime').text).toContain('policy: read-only')
})

test('an invoked skill goes with its prompt, and comes back with it', async () => {
  const session = await (await dsh.session()).chat('A')
  await session.say('/greet', 'hello')
  await on(session, '/mark', '/greet')
  expect(await session.next()).toEqual(['user: A', 'assistant: a'])
  await session.do('/undo')
  expect((await session.next()).slice(2)).toEqual([
    'user: /greet',
    expect.stringContaining('Say hello twice.'),
    'assistant: hello',
  ])
})

test('a rewind is pending until the next prompt, and gives the prompt as edited', async () => {
  const session = await (await dsh.session()).chat('A', 'B', 'C')
  await edit(session, 'B', 'X')
  expect(await on(session, '/mark', 'B')).toMatchObject({ text: 'X', images: [], queued: [] })
  expect((await stateOf(session)).pending).toMatchObject({ text: 'X', cut: { messages: 4, turns: 2 } })
  await session.chat('D')
  expect((await stateOf(session)).pending).toBeNull()
  expect(await session.post('/cancel')).toMatchObject({ status: 409 })
})

test('one cancel takes back two marks', async () => {
  const session = await (await dsh.session()).chat('A', 'B')
  await on(session, '/mark', 'B')
  await on(session, '/mark', 'A')
  await session.do('/cancel')
  expect(await session.next()).toEqual(['user: A', 'assistant: a', 'user: B', 'assistant: b'])
})

test('a rewind is still pending after a restart, with its images, and can be cancelled', async () => {
  const session = await (await dsh.session()).chat('A')
  const images = [png('ff0000'), png('00ff00')]
  await session.say({ text: 'B', images }, 'b')
  await on(session, '/mark', 'B')
  const { pending } = await stateOf(session)
  await dsh.restart()

  expect((await stateOf(session)).pending).toEqual(pending)
  const served = await Promise.all(
    pending.images.map(({ attachmentId }) => session.get('/api/time-weaver/image', { attachmentId })),
  )
  expect(served.map(({ body }) => body.data)).toEqual(images.map((image) => image.toString('base64')))
  await session.do('/cancel')
  expect(await session.next()).toEqual(['user: A', 'assistant: a', 'user: B [image] [image]', 'assistant: b'])
})

test('a pending rewind names the files that the cut turns wrote, and no other', async () => {
  const session = await dsh.session()
  await session.say('A', { tools: [write('kept.txt')] }, 'a')
  const change = (path) => ({ name: 'edit', args: { file_path: path, old_string: 'first', new_string: '1st' } })
  const steps = [[write('new.txt'), read('one.txt'), bash('true')], [change('one.txt')], [change('missing.txt')]]
  await session.say('B', ...steps.map((tools) => ({ tools })), 'b')
  await on(session, '/mark', 'B')
  expect((await stateOf(session)).pending.effects).toEqual({ files: ['new.txt', 'one.txt'] })
})
