import { chmod, readFile, rm, writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import { afterEach, expect, test } from 'vitest'
import { useDsh } from '../rig/index.ts'
import { RETCON, seqsOf, WEAVER } from './conversations.ts'
import { project, write } from './files.ts'

const dsh = useDsh()

const DEFAULTS = { placeholder: '.', modelTools: 'off', restoreFiles: 'ask', fileStoreMiB: 2048, removedRows: 'line' }

const path = () => join(dsh.home, 'retcon', 'config.json')
afterEach(() => rm(path(), { force: true }))

test.for([RETCON, WEAVER])('%s/config starts with the defaults, and a POST changes what it names', async (prefix) => {
  const config = async (body) => (await dsh.http(`${prefix}/config`, { body })).body
  expect(await config()).toEqual({ ok: true, config: DEFAULTS })
  await config({ placeholder: '[已撤回]' })
  const changed = { placeholder: '[已撤回]', modelTools: 'ask' }
  expect(await config({ modelTools: 'ask' })).toEqual({ ok: true, config: { ...DEFAULTS, ...changed } })
  expect(JSON.parse(await readFile(path(), 'utf8'))).toEqual(changed)
})

test('a retraction keeps the placeholder of its moment, and the setting outlasts a restart', async () => {
  const session = await (await dsh.session()).chat('A', 'B')
  const { a, b } = await seqsOf(session, 'a', 'b')
  await session.do('/retract', { seq: a })
  await session.do('/config', { placeholder: '[retracted]' })
  await dsh.restart()
  await session.do('/retract', { seq: b })
  expect(await session.next()).toEqual(['user: A', 'assistant: .', 'user: B', 'assistant: [retracted]'])
})

test('a file that cannot be read is reported and left as it is, and operations go on with the last good settings', async () => {
  const session = await (await dsh.session()).chat('A')
  await session.do('/config', { placeholder: '[last]' })
  const broken = '{"placeholder": "[mine]",}'
  await writeFile(path(), broken)
  await expect.poll(() => dsh.output).toContain(`${path()} cannot be read`)
  const refusal = { status: 409, body: { code: 'config-unreadable', error: expect.stringContaining(path()) } }
  expect(await session.get('/config')).toMatchObject(refusal)
  expect(await session.post('/config', { placeholder: 'x' })).toMatchObject(refusal)
  await session.do('/retract', { seq: await session.seq('a') })
  expect(await session.next()).toEqual(['user: A', 'assistant: [last]'])
  expect(await readFile(path(), 'utf8')).toBe(broken)
})

test('capture stays off while a file that switched it off cannot be read, also after a restart', async () => {
  const { session, tree, list } = await project(dsh, { 'a.txt': 'one\n' })
  const captured = async (prompt) => {
    await session.say(prompt, write(`${prompt}.txt`, 'new\n'), 'done')
    expect(Object.keys(tree())).toContain(`${prompt}.txt`)
    const { files } = await list({ seq: await session.seq(prompt) })
    return files.some(({ status }) => status !== 'unavailable')
  }
  expect(await captured('A')).toBe(true)
  await session.do('/config', { restoreFiles: 'off' })
  await writeFile(path(), '{"restoreFiles": "off",}')
  expect(await captured('B')).toBe(false)
  await dsh.restart()
  expect(await captured('C')).toBe(false)
  expect((await session.get('/state')).body.files.unavailable).toContain('config.json cannot be read')
})

test('a read-only file refuses a save with the reason, and is left as it is', async () => {
  const locked = '{"placeholder": "[mine]"}'
  await writeFile(path(), locked, { mode: 0o444 })
  const save = () => dsh.http(`${RETCON}/config`, { body: { removedRows: 'none' } })
  const error = expect.stringContaining(`${path()} cannot be written (the file is read-only)`)
  expect(await save()).toMatchObject({ status: 409, body: { code: 'config-unwritable', error } })
  expect(await readFile(path(), 'utf8')).toBe(locked)
  await chmod(path(), 0o644)
  expect((await save()).body.config).toEqual({ ...DEFAULTS, placeholder: '[mine]', removedRows: 'none' })
})
