import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { bash, read, Session, transcript, useDsh } from '../rig/index.ts'

const dsh = useDsh({ files: { 'one.txt': 'first file\n' } })

const copyOf = async (session) => new Session(dsh, (await session.do('/copy')).sessionId)
const on = async (session, route, text, more = {}) => session.do(route, { ...(await session.find(text)), ...more })
const LONG = `A ${'~'.repeat(4000)}`

async function compacted() {
  const session = await dsh.session()
  await session.say(LONG, { text: 'look', tools: [read('one.txt')] }, 'a')
  await session.chat('B', 'C')
  dsh.model.summarise('DIGEST')
  expect(await session.command('/compact')).toMatchObject({ kind: 'success' })
  return session.chat('D')
}

test('a clean copy has the permissions, preset, model and title of its session', async () => {
  const session = await dsh.session()
  await dsh.rpc('agentPresets/select', { args: { agentId: session.id, agentPreset: 'minimal' } })
  expect(await session.command('/permission read-only')).toMatchObject({ kind: 'success' })
  await session.chat('A')
  await session.rpc('session.rename', { title: 'Audit' })
  await session.use('openai')
  await (await dsh.session()).use('deepseek')

  const copy = await copyOf(session)
  const [own, copied] = [await session.say('B', 'b'), await copy.say('B', 'b')]
  expect(copied.provider).toBe('openai')
  expect(copied.body.tools).toEqual(own.body.tools)
  const { title, agentPreset, permissions } = await session.projections()
  expect([title, agentPreset, JSON.stringify(permissions)]).toEqual([
    'Audit',
    'minimal',
    expect.stringContaining('read-only'),
  ])
  expect(await copy.projections()).toMatchObject({ title, agentPreset, permissions })
})

test('the copy of a read-only session cannot write, and that of another can', async () => {
  for (const [preset, writes] of [
    ['workspace-write', true],
    ['read-only', false],
  ]) {
    const session = await (await dsh.session()).chat('A')
    await session.command(`/permission ${preset}`)
    const write = { name: 'write', args: { file_path: `${preset}.txt`, content: 'x' } }
    await (await copyOf(session)).say('B', { tools: [write] }, 'b')
    expect(existsSync(join(dsh.workspace, `${preset}.txt`))).toBe(writes)
  }
})

test('a copy has the turns behind a summary, and sends the summary with what is pinned', async () => {
  const session = await compacted()
  const copy = await copyOf(session)
  expect(await copy.next()).toEqual(await session.next())
  await on(copy, '/edit', 'a', { text: 'x' })
  expect(await copy.next()).toEqual(expect.arrayContaining([`user: ${LONG}`, 'assistant: x', 'user: D']))

  await on(session, '/pin', 'B')
  const { messages } = await (await copyOf(session)).say('E', 'e')
  expect(messages.map(({ text }) => text).join('\n')).toMatch(/DIGEST.*\bB\b.*\nD\n/s)
})

test('an edited summary stands for its turns in a copy', async () => {
  const session = await compacted()
  await on(session, '/edit', /DIGEST/, { text: 'SHORTER' })
  const copy = await copyOf(session)
  expect(JSON.stringify(await copy.events())).not.toMatch(/DIGEST|~~~/)
  expect(transcript(await copy.say('E', 'e')).join('\n')).toContain('SHORTER')
})

test('a copy learns no original from the files that its session captured', async () => {
  const session = await dsh.session()
  await session.say('A', { tools: [bash('echo Hunter2 > Hunter2.txt')] }, 'a')
  await session.do('/substitute', { find: 'Hunter2', replace: 'x' })
  dsh.model.traffic.forbid('Hunter2')
  const copy = await copyOf(session)
  const listed = async (one) => (await one.command('/context list-files t1')).text
  expect([await listed(session), await listed(copy)]).toEqual([
    expect.stringContaining('Hunter2.txt'),
    expect.stringContaining('not captured'),
  ])
  await copy.do('/mark', { turnAt: 1 })
  await copy.next()
  expect(JSON.stringify(await copy.events())).not.toContain('Hunter2')
})
