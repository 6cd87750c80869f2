import { randomBytes } from 'node:crypto'
import { existsSync, readFileSync, renameSync, rmSync, statSync, utimesSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { DatabaseSync } from 'node:sqlite'
import { expect, test } from 'vitest'
import { storedText, useDesk } from './use-desk.ts'

/** Stops the workspaces, changes the bytes of the store, and starts them again. */
function tamper(desk, change) {
  desk.workspaces.close()
  const file = join(desk.store, 'store.sqlite')
  writeFileSync(file, change(readFileSync(file)))
  desk.start()
}

const replacing = (text, other) => (bytes) => Buffer.from(bytes.toString('latin1').replaceAll(text, other), 'latin1')

test('the journal and the contents outlast a restart', async () => {
  const { desk, chat } = useDesk({ a: '0' })
  await chat.command('printf 1 > a')
  desk.start()
  await chat.to(0).restore()
  expect(desk.tree()).toEqual({ a: '0' })
})

test('the least recently used session’s contents go first, and its files are then listed and left', async () => {
  const { desk, chat } = useDesk({}, { limits: { storeBytes: 5_000_000 } })
  const [second, third] = [desk.session('second'), desk.session('third')]
  const originals = {}
  for (const session of [chat, second, third]) {
    originals[session.name] = randomBytes(2_000_000)
    desk.write(session.name, originals[session.name])
    await session.write(session.name, 'short')
    if (session === second) await chat.write('again', 'used')
  }
  await desk.workspaces.prune(desk.root)
  expect(statSync(join(desk.store, 'store.sqlite')).size).toBeLessThan(5_000_000)
  expect((await second.to(0).restore()).skipped).toEqual(['modify second unavailable pruned'])
  expect(desk.read('second')).toBe('short')
  for (const session of [chat, third]) {
    await session.to(0).restore()
    expect(readFileSync(desk.at(session.name)).equals(originals[session.name])).toBe(true)
  }
})

test('pruning drops a workspace’s old copies and keeps its present ones', async () => {
  const { desk, chat } = useDesk({ kept: 'original' }, { limits: { storeBytes: 2_500_000 } })
  for (let n = 0; n < 5; n++) {
    desk.write('mine', randomBytes(1_000_000))
    await chat.command('true')
    await desk.workspaces.prune(desk.root)
  }
  expect(statSync(join(desk.store, 'store.sqlite')).size).toBeLessThan(3_000_000)
  await chat.command('echo agent > kept')
  await chat.to(0).restore()
  expect(desk.read('kept')).toBe('original')
})

test('another process’s restore is left to it, unless that was before the last boot', async () => {
  const { desk, chat } = useDesk()
  await chat.command('true')
  const marker = join(desk.store, `restoring-${process.ppid}-theirs`)
  writeFileSync(marker, '')
  expect(await desk.workspaces.unsettled()).toEqual([])
  utimesSync(marker, 1, 1)
  expect(await desk.workspaces.unsettled()).toMatchObject([{ id: 'theirs' }])
})

test('a damaged copy is never written, and does not stop the others', async () => {
  const { desk, chat } = useDesk({ a: 'the first text', b: 'another' })
  await chat.command('printf 1 | tee a b')
  tamper(desk, replacing('the first text', 'the worst text'))
  expect((await chat.to(0).restore()).skipped).toEqual(['modify a unavailable pruned'])
  expect(desk.tree()).toEqual({ a: '1', b: 'another' })
})

test('a damaged copy of the file that a restore replaces is mended first', async () => {
  const { desk, chat } = useDesk({ a: '0' })
  await chat.write('a', 'the agent text')
  tamper(desk, replacing('the agent text', 'the worst text'))
  await chat.undo(await chat.to(0).restore())
  expect(desk.read('a')).toBe('the agent text')
})

test.each([
  ['overwritten', (desk) => tamper(desk, (bytes) => randomBytes(bytes.length))],
  ['overwritten after its first page', (desk) => tamper(desk, (bytes) => bytes.fill(7, 16384))],
  ['cut short', (desk) => tamper(desk, (bytes) => bytes.subarray(0, 20_000))],
  ['deleted while it is open', (desk) => rmSync(desk.store, { recursive: true })],
])('a store that was %s knows nothing, deletes nothing, and works again', async (how, harm) => {
  const { desk, chat } = useDesk({ a: '0' })
  await chat.command('printf 1 > a; touch b')
  await chat.write('c', '')
  harm(desk)
  expect((await chat.to(0).preview()).gaps).toEqual(['uncaptured'])
  expect(await chat.restore()).toMatchObject({ restored: [], skipped: ['modify c unavailable uncaptured'] })
  expect(existsSync(join(desk.store, 'damaged.sqlite'))).toBe(!how.startsWith('deleted'))
  await chat.command('printf 2 > a')
  await chat.to(0).restore()
  expect(desk.tree()).toEqual({ a: '1', b: '', c: '' })
})

/** What the store takes once its log has been moved into it. */
function sizeOf(desk) {
  desk.start()
  return statSync(join(desk.store, 'store.sqlite')).size
}

test('each undo and redo of a restore stores as much as the first', async () => {
  const { desk, chat } = useDesk({ a: '0' })
  await chat.command('printf 1 > a; touch b')
  let last = await chat.to(0).restore()
  for (let n = 0; n < 20; n++) last = await chat.undo(last)
  using store = new DatabaseSync(join(desk.store, 'store.sqlite'))
  const sizes = store
    .prepare('SELECT length(manifest) AS size FROM restores')
    .all()
    .map(({ size }) => size)
  expect([sizes.length, Math.max(...sizes) - Math.min(...sizes) < 20]).toEqual([21, true])
  expect(desk.tree()).toEqual({ a: '0' })
})

test('the user’s versions that no call replaced are let go', async () => {
  const { desk, chat } = useDesk()
  for (let n = 0; n < 12; n++) {
    desk.write('mine', randomBytes(500_000))
    await chat.command('true')
    await desk.workspaces.prune(desk.root)
  }
  expect(sizeOf(desk)).toBeLessThan(2_000_000)
})

/** Fills the store several times over, in this workspace and in another. */
async function churn(desk, chat) {
  const other = desk.session('other')
  other.owner.root = desk.at('../other')
  desk.write('../other/large', randomBytes(1_500_000))
  await desk.workspaces.prepare(other.owner)
  for (let n = 0; n < 8; n++) {
    await chat.write('large', randomBytes(600_000))
    await desk.workspaces.prune(desk.root)
  }
}

test('the bytes of a conflict that was overwritten outlive every prune', async () => {
  const { desk, chat } = useDesk({ f: '0' }, { limits: { storeBytes: 2_500_000 } })
  await chat.write('f', 'agent')
  desk.write('f', 'by hand')
  const restore = await chat.to(0).restore({ overwrite: ['f'] })
  await churn(desk, desk.session('busy'))
  desk.workspaces.limit({ storeBytes: 0 })
  await desk.workspaces.prune(desk.root)
  await chat.undo(restore)
  expect(desk.read('f')).toBe('by hand')
})

test.each([
  [2_500_000, 'agent'],
  [0, '0'],
])('what else a restore replaced is pruned last: with room for %i bytes, Undo gives %j', async (storeBytes, text) => {
  const { desk, chat } = useDesk({ f: '0' }, { limits: { storeBytes } })
  await chat.write('f', 'agent')
  const restore = await chat.to(0).restore()
  const busy = desk.session('busy')
  await churn(desk, busy)
  expect(await busy.to(1).rows()).toEqual([expect.stringContaining(storeBytes ? 'pruned' : 'uncaptured')])
  await chat.undo(restore)
  expect(desk.read('f')).toBe(text)
})

test('the journal counts towards the limit, and a list says when its part of it has gone', async () => {
  const { desk, chat } = useDesk({}, { limits: { storeBytes: 1_000_000 } })
  for (let n = 0; n < 20; n++) await chat.command(`touch ${n} # ${'x'.repeat(100_000)}`)
  expect(sizeOf(desk)).toBeGreaterThan(2_000_000)
  await desk.workspaces.prune(desk.root)
  expect(sizeOf(desk)).toBeLessThan(1_100_000)
  expect((await chat.to(0).preview()).gaps).toEqual(['uncaptured'])
  expect(await chat.to(chat.calls.slice(0, -1).map(({ call }) => call)).rows()).toEqual(['delete 19 clean'])
})

test('a workspace that is missing for a while loses nothing', async () => {
  const { desk, chat } = useDesk({ a: '0', b: '0' })
  await chat.command('printf 1 > a')
  renameSync(desk.root, desk.at('../unmounted'))
  await chat.command(() => {})
  await desk.workspaces.prune(desk.folder)
  desk.start()
  await desk.workspaces.prune(desk.folder)
  renameSync(desk.at('../unmounted'), desk.root)
  expect((await chat.to(0).restore()).restored).toEqual(['modify a clean'])
  expect(desk.tree()).toEqual({ a: '0', b: '0' })
})

test('a conflict is not overwritten when there is no room for its bytes', async () => {
  const { desk, chat } = useDesk({ f: '0' }, { limits: { storeBytes: 1_000_000 } })
  await chat.write('f', 'agent')
  desk.write('f', 'x'.repeat(1_100_000))
  expect((await chat.to(0).restore({ overwrite: ['f'] })).skipped).toEqual(['modify f unavailable no-room'])
  expect(desk.read('f')).toHaveLength(1_100_000)
})

test.each([true, false])('with a named point: %s, its files outlive the copies of later turns', async (isNamed) => {
  const { desk, chat } = useDesk({}, { limits: { storeBytes: 2_500_000 } })
  await chat.write('large', 'at the point')
  await desk.workspaces.setPoints(chat.owner, isNamed ? [chat.path] : [])
  await churn(desk, chat)
  expect(sizeOf(desk)).toBeLessThan(2_600_000)
  await chat.to(1).restore()
  expect(desk.read('large') === 'at the point').toBe(isNamed)
})

test('what only a session that is gone could use is let go, and what its fork can use stays', async () => {
  const { desk, chat } = useDesk({ a: 'FIRST TEXT', b: 'SECOND TEXT' })
  const [gone, fork] = [desk.session('gone'), desk.session('fork')]
  fork.owner.family = chat.owner.family
  await chat.write('a', '')
  await fork.write('c', '')
  await gone.write('b', '')
  await desk.workspaces.forget(['one', 'gone'])
  expect((await desk.workspaces.sessions()).sort()).toEqual(['fork', 'one'])
  expect([await chat.to(0).rows(), await gone.to(0).rows()]).toEqual([
    ['modify a clean'],
    ['modify b unavailable uncaptured'],
  ])
})

test('erasing deletes each copy that holds a text, names the last ones first, and leaves no byte of it', async () => {
  const wide = Buffer.from('\uFEFFsk-secret', 'utf16le')
  const { desk, chat } = useDesk({
    old: `${'x'.repeat(40_000)} SK-SECRET`,
    wide,
    still: 'sk-secret here',
    other: 'plain',
  })
  await chat.command('rm old wide other # sk-secret')
  desk.write('../store/damaged.sqlite', 'sk-secret')
  const erasure = { source: 'sk-secret', flags: 'i' }
  const { copies, last } = await desk.workspaces.erase({ ...erasure, dryRun: true })
  expect([copies, last.map(({ path }) => path).sort()]).toEqual([
    4,
    [join(desk.store, 'damaged.sqlite'), 'old', 'wide'],
  ])
  expect(storedText(desk)).toMatch(/SK-SECRET/)
  await desk.workspaces.erase(erasure)
  expect(storedText(desk).replaceAll('\0', '')).not.toMatch(/sk-secret/i)
  expect(await chat.to(0).restore()).toMatchObject({
    restored: ['create other clean'],
    skipped: ['create old unavailable pruned', 'create wide unavailable pruned'],
  })
})

test('a store of a newer version is refused, and left as it is', async () => {
  const { desk, chat } = useDesk()
  await chat.write('a', '')
  desk.start()
  using store = new DatabaseSync(join(desk.store, 'store.sqlite'))
  store.exec('PRAGMA user_version = 99')
  expect(await chat.to(0).restore()).toMatchObject({ aborted: 'store', detail: expect.stringContaining('newer') })
  expect(store.prepare('SELECT path FROM changes').all()).toEqual([{ path: 'a' }])
})
