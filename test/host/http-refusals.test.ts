/** What is refused for the state that DSH has a session in, and the dry runs of the writes that are no operation. */
import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { useDsh } from '../rig/index.ts'
import { seqsOf } from './conversations.ts'

const dsh = useDsh({ own: true })

test('a dry run of /copy, /draft or /config makes, asks and saves nothing', async () => {
  const session = await (await dsh.session()).chat('A')
  const { A, a } = await seqsOf(session, 'A', 'a')
  const effects = async (dryRun) => {
    const [sessions, requests] = [(await dsh.remote.sessions()).length, dsh.model.requests.length]
    await session.do('/draft', { start: A, end: a, dryRun })
    await session.do('/copy', { dryRun })
    await session.do('/config', { removedRows: 'none', dryRun })
    return {
      made: (await dsh.remote.sessions()).length - sessions,
      asked: dsh.model.requests.length - requests,
      saved: existsSync(join(dsh.home, 'retcon', 'config.json')),
    }
  }
  dsh.model.reply('A draft.')
  expect(await effects(true)).toEqual({ made: 0, asked: 0, saved: false })
  expect(await effects(false)).toEqual({ made: 1, asked: 1, saved: true })
})

test('an archived session refuses what would start a turn, and takes it once it is unarchived', async () => {
  const session = await (await dsh.session()).chat('A')
  await session.rpc('workspace.archiveSession')
  const before = await session.events()
  for (const route of ['/regenerate', '/continue']) {
    const body = { code: 'archived', error: expect.stringContaining('Unarchive') }
    expect(await session.post(route)).toMatchObject({ status: 409, body })
  }
  expect(await session.events()).toEqual(before)
  await session.rpc('workspace.unarchiveSession')
  await session.turn(() => session.do('/regenerate'), 'a2')
  expect(await session.next()).toEqual(['user: A', 'assistant: a2'])
})

test('a session that DSH cannot migrate is refused with the cause that DSH gives', async () => {
  const session = await dsh.seed({ header: { version: 0 }, events: [{ type: 'of/another-plugin', data: {} }] })
  const refusal = { status: 409, body: { code: 'log-unreadable', error: expect.stringContaining('of/another-plugin') } }
  expect(await session.get('/state')).toMatchObject(refusal)
  expect(await session.post('/regenerate')).toMatchObject(refusal)
})

test('a setting out of range is called by its label, with its range', async () => {
  const save = async (lang) => (await dsh.http(`/api/retcon/config?lang=${lang}`, { body: { fileStoreMiB: 0 } })).body
  expect((await save('zh')).error).toBe('“文件副本的空间上限（MiB）”必须是不小于 1 的整数。')
  expect((await save('en')).error).toMatch(/^“Space for copies of files, in MiB”.* a whole number, 1 or more\.$/)
})
