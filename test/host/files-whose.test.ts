/** Restores beside a person at work, beside background jobs, and across a restart. */
import { existsSync, globSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { DatabaseSync } from 'node:sqlite'
import { setTimeout as delay } from 'node:timers/promises'
import { expect, test } from 'vitest'
import { transcript, until, useDsh } from '../rig/index.ts'
import { project, rows, shell, write } from './files.ts'

const dsh = useDsh({ own: true })

/** Goes on once the file is there. */
const waitFor = (path) => `until [ -e ${path} ]; do sleep 0.05; done`
const background = (command) => shell(command, { run_in_background: true })
const stateOf = async (session) => (await session.get('/state')).body

test('what the user saves during a long command is listed under it, and stays until it is asked for', async () => {
  const { session, root, tree, save, rewind } = await project(dsh, { notes: 'old' })
  const command = `sleep 2.2; touch started; ${waitFor('made')}`
  const turn = session.say('A', write('own', ''), shell(command), 'a')
  await until('the command to be under way', () => existsSync(join(root, 'started')))
  save('notes', 'mine')
  save('made', 'mine')
  await turn
  const { restored, skipped } = await rewind('A', { files: true })
  expect([rows(restored), tree()]).toEqual([['delete own clean'], { notes: 'mine', made: 'mine', started: '' }])
  expect(skipped).toMatchObject(
    ['made', 'notes', 'started'].map((path) => ({ path, status: 'conflict', unsure: true, command })),
  )
  await session.do('/files', { unsure: true })
  expect(tree()).toEqual({ notes: 'old' })
})

test('what the user saves during a long command also stays when the agent then renames the file', async () => {
  const { session, root, tree, save, rewind } = await project(dsh)
  const waiting = shell(`sleep 2.2; touch started; ${waitFor('go')}; rm started go`)
  const turn = session.say('A', write('draft', 'theirs'), waiting, shell('mv draft final'), 'a')
  await until('the command to be under way', () => existsSync(join(root, 'started')))
  save('draft', 'mine')
  save('go', '')
  await turn
  const { skipped } = await rewind('A', { files: true })
  expect([rows(skipped), tree()]).toEqual([['delete final conflict'], { final: 'mine' }])
})

test('a background job is followed to its end, and waiting for it owns no change', async () => {
  const { session, tree, save, rewind, list } = await project(dsh)
  const command = `${waitFor('go')}; sleep 2.1; touch late`
  const request = await session.say('A', background(command), 'a')
  const [job] = /bash-\w+/.exec(transcript(request).join())
  await delay(2100)
  const waiting = {
    tools: [{ name: 'job_output', args: { job_id: job, wait: true } }],
    midway: () => save('go', 'mine'),
  }
  expect(transcript(await session.say('B', waiting, 'b')).join('\n')).toContain('completed')
  expect(tree()).toEqual({ go: 'mine', late: '' })
  await rewind('A', { files: true })
  expect(await list()).toMatchObject({
    files: ['go', 'late'].map((path) => ({ path, unsure: true, command })),
    incomplete: null,
  })
  expect(tree()).toEqual({ go: 'mine', late: '' })
})

test('the user is told before a restore stops a server, and a restore that is refused stops none', async () => {
  const { session, tree, rewind, list } = await project(dsh)
  await session.say('A', write('a', ''), background('sleep 600'), 'a')
  const stops = [{ kind: 'job', label: 'sleep 600' }]
  expect((await session.do('/regenerate', { scope: 'turn', files: true, dryRun: true })).preview.stops).toMatchObject(
    stops,
  )
  await rewind('A')
  expect(await list()).toMatchObject({ stops, incomplete: expect.stringContaining('still running') })
  const isRunning = async () => (await stateOf(session)).parked.some(({ running }) => running)

  using store = new DatabaseSync(join(dsh.home, 'retcon', 'files', 'store.sqlite'))
  store.exec("CREATE TRIGGER refusing BEFORE INSERT ON restores BEGIN SELECT raise(FAIL, 'broken'); END")
  expect([(await session.post('/files')).body.code, await isRunning()]).toEqual(['files-store', true])
  store.exec('DROP TRIGGER refusing')

  expect((await session.command('/context files')).text).toContain('first stops this background work: sleep 600')
  expect([await isRunning(), tree()]).toEqual([true, { a: '' }])
  expect((await session.command('/context files')).text).not.toContain('still running')
  expect([await isRunning(), tree()]).toEqual([false, {}])
})

test('the list names what was done in git', async () => {
  const { session, sh, rewind } = await project(dsh, { f: '0' })
  const git = 'git -c user.name=t -c user.email=t@example.com'
  sh(`git init -qb main; git add f; ${git} commit -qm first`)
  await session.say('A', write('g', ''), shell(`git checkout -qb side; git add g; ${git} commit -qm agent`), 'a')
  const { incomplete, skipped } = await rewind('A', { files: true })
  expect(incomplete).toMatch(/the checkout of side \(from main\); the new branch side at \w{7}/)
  expect(rows(skipped)).toEqual(['delete g conflict'])
})

test('kept changes are listed at the next rewind, and the banner counts only what differs', async () => {
  const { session, sh, rewind, list } = await project(dsh, { a: '0', b: '0' })
  await session.say('A', shell('printf 1 | tee a b'), 'a')
  await rewind('A')
  sh('printf 0 > b')
  expect((await stateOf(session)).files.changed).toBe(1)
  await session.say('B', 'b')
  expect((await stateOf(session)).files.changed).toBe(0)
  await rewind('B')
  expect((await list()).files).toMatchObject([{ path: 'a', status: 'conflict', kept: true }])
  expect((await stateOf(session)).files.changed).toBe(1)
})

test('undoing a restore after a turn that edited the same file leaves no mixed folder', async () => {
  const { session, tree, rewind } = await project(dsh, { a: '0' })
  await session.say('A', shell('printf 1 > a; touch b'), 'a')
  await rewind('A')
  await session.do('/files')
  await session.say('B', shell('printf 2 > a; touch c'), 'b')
  expect([(await session.do('/undo')).skipped, tree()]).toEqual([[], { a: '1', b: '' }])
})

test('a name with a line break or a quote is one row, which overwrite takes as shown', async () => {
  const name = 'a\n"b".txt'
  const { session, tree, save, rewind } = await project(dsh)
  await session.say('A', write(name, 'agent'), 'a')
  save(name, 'mine')
  await rewind('A')
  const shown = /^- delete (".*") \(/m.exec((await session.command('/context list-files')).text)[1]
  await session.command(`/context overwrite ${shown}`)
  expect(tree()).toEqual({})
})

test('what a command had changed when DSH died is listed, and the copies of a deleted session are let go', async () => {
  const gone = await project(dsh, { a: 'old' })
  await gone.session.say('A', shell('rm a'), 'a')
  const { session, root, rewind, list } = await project(dsh)
  session.say('A', shell('touch half; sleep 30'), 'a').catch(() => {})
  await until('the command to be under way', () => existsSync(join(root, 'half')))
  const sessions = () => {
    using store = new DatabaseSync(join(dsh.home, 'retcon', 'files', 'store.sqlite'))
    return store
      .prepare('SELECT id FROM sessions')
      .all()
      .map(({ id }) => id)
  }
  expect(sessions()).toContain(gone.session.id)
  await dsh.kill()
  for (const log of globSync(join(dsh.home, 'sessions', '*', gone.session.id))) rmSync(log, { recursive: true })
  await dsh.start()
  await rewind('A')
  expect((await list()).files).toMatchObject([{ path: 'half', unsure: true }])
  await session.say('B', 'b')
  await until('the store to let go', () => !sessions().includes(gone.session.id))
  expect(sessions()).toContain(session.id)
})

test('a cancel says that nothing came back when the store has been deleted', async () => {
  const { session, tree, rewind } = await project(dsh)
  await session.say('A', write('a', ''), 'a')
  await rewind('A', { files: true })
  rmSync(join(dsh.home, 'retcon', 'files'), { recursive: true })
  expect((await session.do('/cancel')).incomplete).toContain('cannot be put back')
  expect([tree(), (await stateOf(session)).files.last]).toEqual([{}, { restored: 0, left: 0, mayLack: true }])
})
