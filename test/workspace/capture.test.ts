import { existsSync, statSync } from 'node:fs'
import { join } from 'node:path'
import { setTimeout as delay } from 'node:timers/promises'
import { expect, onTestFinished, test, vi } from 'vitest'
import { useDesk } from './use-desk.ts'

test('capture and preview write nothing to the workspace', async () => {
  const { desk, chat } = useDesk({ a: 'old\n' })
  await chat.command('echo new > a; echo b > b')
  const { verdicts, gaps, diff } = await chat.to(0).preview('a')
  const row = { status: 'clean', source: 'shell', call: 'one 0', command: 'echo new > a; echo b > b', removed: 1 }
  expect(verdicts).toEqual([
    { ...row, path: 'a', action: 'modify', added: 1 },
    { ...row, path: 'b', action: 'delete', added: 0 },
  ])
  expect([gaps, diff]).toEqual([[], '@@ -1,1 +1,1 @@\n-new\n+old\n'])
  expect(desk.tree()).toEqual({ a: 'new\n', b: 'b\n' })
})

test('what the user changes between commands is not the agent’s', async () => {
  const { desk, chat } = useDesk({ a: '1', b: '1' })
  await chat.command('echo 2 > a')
  desk.sh('echo mine > b; echo mine > c')
  await chat.command('true')
  expect(await chat.to(0).rows()).toEqual(['modify a clean'])
})

test('a change of the same size, at once or with its time put back, is seen', async () => {
  const { desk, chat } = useDesk({ a: '0', b: '0' })
  for (let n = 1; n < 10; n++) {
    await chat.command(() => desk.write('a', String(n)))
    expect(await desk.workspaces.changedBy(chat.path.slice(-1))).toHaveLength(1)
  }
  await delay(50)
  await chat.command('cp -p b ../b; printf 1 > b; touch -r ../b b')
  await chat.to(0).restore()
  expect(desk.tree()).toEqual({ a: '0', b: '0' })
})

test('a program’s ignored files are not read, in nested repositories too; a file tool’s are', async () => {
  const { desk, chat } = useDesk({
    '.gitignore': '\uFEFF*.log\r\n/build/\r\n.env\r\n',
    '.env': 'KEY=1',
    'sub/.gitignore': '!keep.log\n',
    'inner/.git/info/exclude': 'local\n',
  })
  await chat.command(() => desk.sh('mkdir build; touch a.log build/x sub/keep.log sub/b.log inner/c.log inner/local'))
  await chat.write('.env', 'KEY=2')
  expect(await chat.to(0).rows()).toEqual([
    'modify .env clean',
    'delete a.log unavailable ignored',
    'delete build/x unavailable ignored',
    'delete inner/c.log clean',
    'delete inner/local unavailable ignored',
    'delete sub/b.log unavailable ignored',
    'delete sub/keep.log clean',
  ])
  await chat.restore()
  expect(desk.read('.env')).toBe('KEY=1')
})

test.each([
  ['node_modules\n', ['delete a clean', 'delete node_modules/x unavailable ignored']],
  ['node_modules\nwork\n', ['delete a clean', 'delete node_modules/x clean']],
])('a workspace in a repository that ignores %j', async (text, rows) => {
  const { desk, chat } = useDesk({ '../.git/HEAD': '', '../.gitignore': text })
  await chat.command(() => desk.sh('mkdir node_modules; touch a node_modules/x'))
  expect(await chat.to(0).rows()).toEqual(rows)
})

test('a file that stops being ignored was not created, and one that starts was not deleted', async () => {
  const { desk, chat } = useDesk({
    '.gitignore': 'secret\ndata/\n',
    secret: 's',
    'data/x': 'x',
    notes: 'n',
    'docs/y': 'y',
  })
  const before = desk.tree()
  await delay(50)
  await chat.command(() => desk.sh('printf "notes\\ndocs/\\n" > .gitignore; echo more >> secret'))
  expect(await chat.to(0).rows()).toEqual(['modify .gitignore clean', 'modify secret unavailable ignored'])
  await chat.restore()
  expect(desk.tree()).toEqual({ ...before, secret: 'smore\n' })
})

test('a file moved out of an ignored place may be the only copy, and stays until it is named', async () => {
  const { desk, chat } = useDesk({ '.gitignore': '.env', '.env': 'KEY', old: 'text' })
  await delay(50)
  await chat.command(() => desk.sh('mv .env env.txt; mv old new'))
  expect(await chat.to(0).restore()).toMatchObject({
    restored: ['delete new clean', 'create old clean'],
    skipped: ['create .env unavailable ignored', 'delete env.txt conflict moved-in'],
  })
  expect(desk.read('env.txt')).toBe('KEY')
})

test('another session’s file tool and restore during a command are not the command’s', async () => {
  const { desk, chat } = useDesk({ a: '0', b: '0', c: '0' })
  const other = desk.session('other')
  await other.write('c', 'theirs')
  await chat.command(async () => {
    await other.to(0).restore()
    await other.write('b', 'theirs')
    desk.write('a', 'ours')
  })
  expect(await chat.to(0).rows()).toEqual(['modify a clean'])
})

test('what changed while commands of two sessions ran is unsure for both', async () => {
  const { desk, chat } = useDesk()
  const other = desk.session('other')
  await chat.command(async () => {
    desk.write('before', '')
    await other.command(() => desk.write('during', ''))
    desk.write('later', '')
  })
  expect(await chat.to(0).rows()).toEqual([
    'delete before clean',
    'delete during conflict unsure',
    'delete later clean',
  ])
  expect(await other.to(0).rows()).toEqual(['delete during conflict unsure'])
})

test('overlapping commands of one session journal a change once', async () => {
  const { desk, chat } = useDesk({ a: '0' })
  await chat.command(() => chat.command('printf 1 > a'))
  expect(await desk.workspaces.changedBy(chat.path)).toHaveLength(1)
  expect(await chat.to(0).rows()).toEqual(['modify a clean'])
})

test('a file past the limit is listed and left, and does not stop the others', async () => {
  const { desk, chat } = useDesk(
    { big: 'x'.repeat(101), idle: 'x'.repeat(101), a: '1' },
    { limits: { fileBytes: 100 } },
  )
  await chat.command('echo >> big; echo >> a')
  await chat.write('grown', 'x'.repeat(101))
  expect(await chat.to(0).restore()).toMatchObject({
    restored: ['modify a clean'],
    skipped: ['modify big unavailable too-large', 'delete grown unavailable too-large'],
  })
  expect(Object.keys(desk.tree())).toEqual(['a', 'big', 'grown', 'idle'])
})

test.each([
  [{ workspaceFiles: 2 }, 'too-many-files'],
  [{ workspaceBytes: 5 }, 'too-many-bytes'],
])('past %j, file tools alone are captured, until the workspace has shrunk', async (limits, gap) => {
  const { desk, chat } = useDesk({ a: '11', b: '11', c: '11' }, { limits })
  await chat.command('printf 22 > a')
  await chat.write('b', '22')
  expect(await chat.to(0).preview()).toMatchObject({ verdicts: [{ path: 'b' }], gaps: [gap] })
  desk.sh('rm c')
  await desk.workspaces.prepare(chat.owner)
  await chat.command('printf 33 > a')
  expect(await chat.to(0).preview()).toMatchObject({ verdicts: [{ path: 'a' }, { kept: true }], gaps: [] })
})

test('a write that was refused is not listed, and a name that cannot be opened is', async () => {
  const { desk, chat } = useDesk({ '../outside': 'x' })
  await desk.workspaces.beforeWrite('refused', { ...chat.owner, call: chat.call() }, desk.at('../outside'))
  await desk.workspaces.after('refused')
  await chat.command('touch "$(printf "a\\377")"; ln -s "$(printf "a\\377")" link')
  expect(await chat.to(0).rows()).toEqual([
    'delete a\uFFFD unavailable unreadable',
    'delete link unavailable unreadable',
  ])
})

test('a home folder is never compared', async () => {
  const { desk, chat } = useDesk()
  vi.stubEnv('HOME', desk.root)
  onTestFinished(vi.unstubAllEnvs)
  await chat.command('touch a')
  expect(await chat.to(0).preview()).toMatchObject({ verdicts: [], gaps: ['home'] })
})

test('calls that were never captured, or whose capture was cut short, are owned up to', async () => {
  const { desk, chat } = useDesk({ a: 'written unseen' })
  chat.call('a')
  await chat.startCommand()
  desk.start()
  expect((await chat.to(0).preview()).gaps.sort()).toEqual(['interrupted', 'uncaptured'])
  expect((await chat.restore()).skipped).toEqual(['modify a unavailable uncaptured'])
})

test('the store is its owner’s alone, and is not captured when it lies in the workspace', async () => {
  const { desk } = useDesk()
  const { chat } = useDesk({}, { folder: desk.root, root: desk.root })
  await chat.command('touch a')
  expect(await chat.to(0).rows()).toEqual(['delete a clean'])
  const modes = ['', 'store.sqlite', 'store.sqlite-wal'].map(
    (name) => statSync(join(desk.root, 'store', name)).mode & 0o777,
  )
  expect(modes).toEqual([0o700, 0o600, 0o600])
  expect(existsSync(desk.store)).toBe(false)
})
