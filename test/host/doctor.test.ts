import { join } from 'node:path'
import { expect, test } from 'vitest'
import { host, startDsh } from '../rig/index.ts'

test('the doctor finds every hook of the pinned DSH, lists what a browser misses first, and gives away no text', async () => {
  const dsh = await startDsh()
  const s = await (await dsh.session()).chat('PRIVATE')
  const { text } = await s.command('/retcon doctor')
  expect(text).toContain(`DSH ${host.version},`)
  expect(text).toContain('Writes: accepted')
  expect(text).toMatch(/^Host half: (\d+) of \1 hooks found$/m)
  expect(text).toContain('no browser has reported')
  for (const secret of ['PRIVATE', dsh.home, s.id]) expect(text).not.toContain(secret)

  const hooks = ['b', 'z', 'a'].map((name) => ({ name, found: name !== 'z' }))
  await dsh.http('/api/retcon/diag', { body: { event: 'boot', hooks } })
  const lines = (await s.command('/retcon doctor')).text.split('\n')
  expect(lines.slice(-4)).toEqual(['Browser half: 2 of 3 hooks found', '  MISSING z', '  found   a', '  found   b'])
})

test('a DSH whose sessions cannot be wrapped refuses writes without loading one, says why, and sends only unchanged sessions', async () => {
  const dsh = await startDsh()
  const s = await (await dsh.session()).chat('A')
  const seq = await s.seq('a')
  const changed = await (await dsh.session()).chat('ORIGINAL')
  await changed.do('/edit', { seq: await changed.seq('ORIGINAL'), text: 'x' })
  dsh.model.traffic.forbid('ORIGINAL')
  await dsh.restart({ fixtures: [join(import.meta.dirname, 'doctor.fixture.ts')] })
  const before = await s.events()

  const { status, body } = await s.post('/edit', { seq, text: 'x' })
  expect([status, body.code]).toEqual([409, 'unsupported-host'])
  expect(body.error).toContain('a session that can be wrapped')
  expect((await s.get('/state')).body.readOnly).toBe(body.error)
  expect(await s.events()).toEqual(before)

  expect(await changed.refused('B')).toContain('This DSH lacks a session that can be wrapped')
  expect(await s.next()).toEqual(['user: A', 'assistant: a'])
  const { text } = await s.command('/retcon doctor')
  expect(text).toContain(`Writes: ${body.error}`)
  expect(text).toMatch(/hooks found\n {2}MISSING a session that can be wrapped \(writes need it\)\n {2}found/)
})
