import { spawnSync } from 'node:child_process'
import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { dirname, join } from 'node:path'
import { DatabaseSync } from 'node:sqlite'
import { buildSync } from 'esbuild'
import { afterAll, expect, test } from 'vitest'
import { unpackStore } from '../rig/released-home.ts'
import { rowsOf } from './desk.ts'
import { lines } from './tree.ts'
import { useDesk } from './use-desk.ts'

// It is started many times, and one bundle starts much faster than the sources.
const fixture = join(mkdtempSync(join(tmpdir(), 'retcon-fixture-')), 'restore.mjs')
const entryPoints = [join(import.meta.dirname, 'restore.fixture.ts')]
buildSync({ entryPoints, outfile: fixture, bundle: true, platform: 'node', format: 'esm' })
afterAll(() => rmSync(dirname(fixture), { recursive: true }))

/** The tests may run as root, whom modes refuse nothing. So mounts do the refusing, through bubblewrap. */
function run(job, mounts = []) {
  const node = [process.execPath, '--no-warnings', fixture, JSON.stringify(job)]
  const [program, ...args] = mounts.length > 0 ? ['bwrap', '--dev-bind', '/', '/', ...mounts, ...node] : node
  const { stdout, stderr, signal } = spawnSync(program, args, { encoding: 'utf8' })
  expect(stderr).toBe('')
  return { killed: signal === 'SIGKILL', result: stdout && JSON.parse(stdout) }
}

async function changedDesk() {
  const { desk, chat } = useDesk({ a: lines(0, 1), 'gone/b': 'old b', f: 'a file' })
  const original = desk.tree()
  await chat.command('sed -i 1s/0/agent/ a; rm -r gone f; mkdir f; echo in > f/x')
  return { desk, original, changed: desk.tree(), job: { folder: desk.folder, destination: chat.to(0).destination() } }
}

async function recover(desk) {
  desk.start()
  for (const { id } of await desk.workspaces.unsettled()) await desk.workspaces.settle(id, false)
  expect(await desk.workspaces.unsettled()).toEqual([])
}

test('kill -9 at each write of a restore leaves every file whole, and the next start rolls it back', async () => {
  const { desk, original, changed, job } = await changedDesk()
  const states = new Set()
  for (let killAt = 1; ; killAt++) {
    if (!run({ ...job, killAt }).killed) break
    const tree = desk.tree()
    for (const [path, text] of Object.entries(tree).filter(([path]) => !path.includes('.retcon-'))) {
      expect([original[path], changed[path]]).toContain(text)
    }
    states.add(JSON.stringify(tree))
    await recover(desk)
    expect(desk.tree(), `killed at write ${killAt}`).toEqual(changed)
  }
  expect(states.size).toBeGreaterThan(8)
  expect(desk.tree()).toEqual(original)
})

test('a rollback can be killed too, and keeps what the user changed after the crash', async () => {
  const { desk, changed, job } = await changedDesk()
  expect(run({ ...job, killAt: 10 }).killed).toBe(true)
  expect(desk.read('a')).toBe(lines(0, 1))
  desk.write('a', lines(0, 'user'))
  let killAt = 1
  while (run({ ...job, rollBack: true, killAt }).killed) killAt++
  expect(killAt).toBeGreaterThan(3)
  expect(desk.tree()).toEqual({ ...changed, a: lines('agent', 'user') })
})

test.each(['work', 'store'])('a full disk under the %s refuses the restore, and changes nothing', (full) => {
  const { desk } = useDesk()
  const { result } = run({ folder: desk.folder, full }, ['--size', '4000000', '--tmpfs', join(desk.folder, full)])
  expect(result.refused.aborted).toBe('disk-full')
  expect(result.after).toEqual(result.before)
  expect(result.again.restored).toHaveLength(4)
})

test('a read-only folder is reported, and does not stop the others', async () => {
  const { desk, chat } = useDesk({ a: '0', 'locked/b': '0' })
  await chat.command('printf 1 | tee a locked/b locked/c')
  const locked = desk.at('locked')
  const { result } = run({ folder: desk.folder, destination: chat.to(0).destination() }, ['--ro-bind', locked, locked])
  expect(rowsOf(result.skipped)).toEqual([
    'modify locked/b unavailable unwritable',
    'delete locked/c unavailable unwritable',
  ])
  expect(result.skipped[0].code).toBe('EROFS')
  expect(desk.tree()).toEqual({ a: '0', 'locked/': '', 'locked/b': '1', 'locked/c': '1' })
})

test('a capture that would fill the disk gives up and frees what it took, and file tools are still captured', () => {
  const { desk } = useDesk()
  const { result } = run({ folder: desk.folder, low: true }, ['--size', '4000000', '--tmpfs', desk.store])
  expect([result.gaps, rowsOf(result.verdicts)]).toEqual([['disk-low'], ['delete small clean']])
  expect(result.free).toBeGreaterThan(0.6)
})

test('a migration of the released store that is killed gives the same store at the next start', () => {
  function migrated(...kills) {
    const { desk } = useDesk()
    unpackStore('dsh-0.2.1-rc.2', desk.store, '/projects')
    const job = { folder: desk.folder, migrate: true }
    for (const killAt of kills) expect(run({ ...job, killAt }).killed).toBe(true)
    expect(run(job).killed).toBe(false)
    using store = new DatabaseSync(join(desk.store, 'store.sqlite'))
    const tables = store.prepare("SELECT name FROM sqlite_schema WHERE type = 'table'").all()
    return Object.fromEntries(tables.map(({ name }) => [name, store.prepare(`SELECT * FROM ${name}`).all()]))
  }
  const whole = migrated()
  expect(whole.restores.length).toBeGreaterThan(0)
  expect(migrated(1, whole.changes.length, whole.changes.length + 3)).toEqual(whole)
})
