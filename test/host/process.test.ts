import { writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { expect, inject, test } from 'vitest'
import { startDsh } from '../rig/index.ts'

test('a stop right after a reply and a rename keeps both, by Ctrl+C and by SIGTERM', async () => {
  const dsh = await startDsh()
  for (const signal of ['SIGINT', 'SIGTERM']) {
    if (!dsh.running) await dsh.start()
    const session = await dsh.session()
    await session.say('A', `reply before ${signal}`)
    await session.rpc('session.rename', { title: `title before ${signal}` })
    await dsh.stop(signal)
    const events = await session.events()
    const last = (type) => JSON.stringify(events.findLast((event) => event.type === type))
    expect(last('assistant/message')).toContain(`reply before ${signal}`)
    expect(last('session/title')).toContain(`title before ${signal}`)
  }
})

test('the built host half, loaded and used, adds no listener to the process and replaces no global', async () => {
  const dsh = await startDsh({ plugin: false, fixtures: [join(import.meta.dirname, 'process.fixture.ts')] })
  const load = (path) => dsh.http(`/load?url=${encodeURIComponent(pathToFileURL(path))}`)
  const footprint = async () => (await dsh.http('/footprint')).body

  await load(join(inject('template'), 'profiles', 'web', 'node_modules', 'dsh-retcon', 'dist', 'host.js'))
  const save = () => dsh.http('/api/retcon/config', { body: { placeholder: 'x' } })
  await expect.poll(save).toMatchObject({ status: 200, body: { ok: true } })
  expect(await footprint()).toEqual({ listeners: [], replaced: [] })

  const rude = join(dsh.home, 'rude.mjs')
  await writeFile(
    rude,
    "process.on('SIGHUP', () => {}); export function apply() { Request = class extends Request {} }",
  )
  await load(rude)
  expect(await footprint()).toEqual({ listeners: ['SIGHUP'], replaced: ['globalThis.Request'] })
})
