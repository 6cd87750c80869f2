import { statSync } from 'node:fs'
import { expect, test } from 'vitest'
import { lines, treeOf } from './tree.ts'
import { useDesk } from './use-desk.ts'

/** Runs a command, restores to before it, and undoes that: each must give the tree that was there. */
async function roundTrip(setup, command) {
  const { desk, chat } = useDesk()
  desk.sh(setup)
  const before = desk.tree()
  await chat.command(command)
  const after = desk.tree()
  expect(after).not.toEqual(before)
  const restore = await chat.to(0).restore()
  expect([desk.tree(), restore.skipped, await chat.rows()]).toEqual([before, [], []])
  const undo = await chat.undo(restore)
  expect([desk.tree(), undo.skipped]).toEqual([after, []])
  await chat.undo(undo)
  expect(desk.tree()).toEqual(before)
}

test.each([
  ['line ends and a missing last one', 'printf "a\\r\\nb\\rc" > f', 'printf "a\\nb\\n" > f'],
  ['bytes that are no UTF-8', 'printf "\\326\\320\\377\\376\\000" > f', 'echo text > f'],
  ['an empty file', 'touch f', 'echo text > f'],
  ['the executable bit', 'echo a > f; echo b > g; chmod +x g', 'chmod +x f; rm g'],
  ['names in any script', 'echo a > "第一章 é.txt"; echo b > "-a\\"\'\n\\\\b"', 'rm ./*; echo c > "نص 😀"'],
  [
    'links, also dangling or to a folder',
    'mkdir d; touch d/x; ln -s d l; ln -s none m',
    'rm l m; ln -s /etc l; ln -s d n',
  ],
  ['a file turned into a link, and back', 'echo a > f; ln -s f l', 'rm f l; echo b > l; ln -s l f'],
  ['a file turned into a folder', 'echo a > f', 'rm f; mkdir -p f/deep; echo b > f/deep/x'],
  ['a folder turned into a file', 'mkdir -p f/deep; echo a > f/deep/x', 'rm -r f; echo b > f'],
  ['a folder turned into a link', 'mkdir f g; echo a > f/x; echo b > g/x', 'rm -r f; ln -s g f'],
  ['new folders, but not one that was there empty', 'mkdir old', 'mkdir -p old/a/b new; touch old/a/b/x new/y'],
  ['empty folders that were made and removed', 'mkdir uploads', 'rmdir uploads; mkdir -p a/b'],
  ['a renamed folder', 'mkdir -p a/b; echo x > a/b/x; sleep 0.05', 'mv a c'],
])('%s: restored and undone exactly', (_, setup, command) => roundTrip(setup, command))

test('a folder comes back with its permissions, and one that was made for a later write goes', async () => {
  const { desk, chat } = useDesk({ 'private/key': 'k' })
  desk.sh('chmod 700 private')
  const before = desk.tree()
  await chat.command('rm -r private; mkdir -p a/b')
  await chat.write('a/b/c', '')
  await chat.to(0).restore()
  expect([desk.tree(), statSync(desk.at('private')).mode & 0o777]).toEqual([before, 0o700])
})

test('a restore touches no other file, and leaves a folder in which the user has put something', async () => {
  const { desk, chat } = useDesk({ other: 'x' })
  await chat.command('mkdir d; touch d/a')
  desk.write('d/mine', 'mine')
  const { ctimeMs } = statSync(desk.at('other'))
  await chat.to(0).restore()
  expect(desk.tree()).toEqual({ 'd/': '', 'd/mine': 'mine', other: 'x' })
  expect(statSync(desk.at('other')).ctimeMs).toBe(ctimeMs)
})

test('the user’s changes before, between and after the agent’s all stay', async () => {
  const { desk, chat } = useDesk({ f: lines('before', 1, 2, 3, 4) })
  await chat.write('f', lines('before', 'agent', 2, 3, 4))
  desk.write('f', lines('before', 'agent', 'between', 3, 4))
  await chat.command('sed -i s/^3$/agent/ f')
  desk.write('f', lines('before', 'agent', 'between', 'agent', 'after'))
  expect((await chat.to(0).restore()).restored).toEqual(['modify f merged'])
  expect(desk.read('f')).toBe(lines('before', 1, 'between', 3, 'after'))
})

test('a merge keeps an encoding, line ends and a mode that the user set', async () => {
  const gbk = (first, last) => Buffer.from(`${first}\r\n\xd6\xd0\r\n\xce\xc4\r\n${last}`, 'latin1')
  const { desk, chat } = useDesk({ f: gbk('a', 'z') })
  await chat.write('f', gbk('agent', 'z'))
  desk.write('f', gbk('agent', 'user'))
  desk.sh('chmod +x f')
  await chat.to(0).restore()
  expect(desk.tree().f).toBe(`+x ${gbk('a', 'user').toString('latin1')}`)
})

test.each([
  ['the same line', 'echo 0 > f', 'echo agent > f', 'echo user > f', 'modify f conflict overlap'],
  [
    'a file that is not text',
    'printf "0\\n\\0\\n\\n0" > f',
    'sed -i 1s/0/1/ f',
    'echo >> f',
    'modify f conflict not-text',
  ],
  ['a file that the agent made', 'true', 'echo agent > f', 'echo user >> f', 'delete f conflict replaced'],
  ['a file that the agent deleted', 'echo 0 > f', 'rm f', 'echo user > f', 'modify f conflict replaced'],
  ['a file by deleting it', 'echo 0 > f', 'echo agent > f', 'rm f', 'create f conflict replaced'],
  ['a file into a link', 'echo 0 > f', 'echo agent > f', 'echo x > ../x; ln -sf ../x f', 'modify f conflict replaced'],
  ['a file to read-only', 'echo 0 > f', 'echo agent > f', 'chmod a-w f', 'modify f conflict read-only'],
])('the user changed %s: left until named, and then undone', async (_, setup, agent, user, row) => {
  const { desk, chat } = useDesk()
  desk.sh(setup)
  const original = desk.tree()
  await chat.command(`${agent}; touch other`)
  desk.sh(user)
  const { other, ...users } = desk.tree()
  expect(await chat.to(0).restore()).toMatchObject({ restored: ['delete other clean'], skipped: [row] })
  expect([desk.tree(), await chat.rows()]).toEqual([users, [row]])
  const forced = await chat.restore({ overwrite: ['f'] })
  expect([desk.tree(), await chat.rows()]).toEqual([original, []])
  await chat.undo(forced)
  expect(desk.tree()).toEqual(users)
})

test('a path that became a folder, or lies behind a link, is not written even by name', async () => {
  const { desk, chat } = useDesk({ f: '0', 'd/x': '0', '../outside/x': '1', ok: '0' })
  await chat.command('printf 1 | tee f d/x ok')
  desk.sh('rm -r f d; mkdir f; echo mine > f/mine; ln -s ../outside d')
  expect(await chat.to(0).restore({ overwrite: ['f', 'd/x'] })).toMatchObject({
    restored: ['modify ok clean'],
    skipped: ['modify d/x unavailable obstructed', 'modify f unavailable obstructed'],
  })
  expect([desk.read('f/mine'), desk.read('../outside/x')]).toEqual(['mine\n', '1'])
})

test('a folder that replaced a file stays when the user has a file in it', async () => {
  const { desk, chat } = useDesk({ f: '0' })
  await chat.command('rm f; mkdir f; touch f/a')
  desk.write('f/mine', 'mine')
  expect((await chat.to(0).restore()).skipped).toEqual(['create f unavailable obstructed'])
  expect(desk.tree()).toEqual({ 'f/': '', 'f/mine': 'mine' })
})

test('nothing in .git or outside the workspace is written, and no hook or filter runs', async () => {
  const { desk, chat } = useDesk({ a: '0', '.gitattributes': '* filter=spy' })
  desk.sh(
    'git init -q; git add a; git config filter.spy.clean "touch ../ran"; git config core.fsmonitor "touch ../ran"',
  )
  await chat.command('echo 1 > a; echo 1 > .git/by-shell')
  await chat.write('.git/by-tool', '1')
  await chat.write('../outside', '1')
  const git = treeOf(desk.at('.git'))
  expect(await chat.to(0).restore()).toMatchObject({
    restored: ['modify a clean'],
    skipped: ['modify ../outside unavailable outside', 'modify .git/by-tool unavailable git'],
  })
  expect(treeOf(desk.at('.git'))).toEqual(git)
  expect(Object.keys(treeOf(desk.folder)).filter((path) => !path.includes('/'))).toEqual(['outside'])
})

test('a path that is left out stays due', async () => {
  const { desk, chat } = useDesk()
  await chat.command('touch a b')
  await chat.to(0).restore({ paths: ['a', 'not-listed'] })
  expect([desk.tree(), await chat.differing()]).toEqual([{ b: '' }, [{ path: 'b', kind: 'surplus', isKnown: true }]])
})

test('paging takes one version’s changes out and puts the other’s back', async () => {
  const { desk, chat } = useDesk({ f: '0' })
  await chat.command('printf 1 > f; touch one')
  const first = chat.path
  await chat.to(0).restore()
  await chat.command('printf 2 > f; touch two')
  const second = chat.path
  await chat.to(first).restore()
  expect(desk.tree()).toEqual({ f: '1', one: '' })
  await chat.to(second).restore()
  expect(desk.tree()).toEqual({ f: '2', two: '' })
})

test('files that were kept when a turn started stay through later restores', async () => {
  const { desk, chat } = useDesk({ f: '0' })
  await chat.command('printf 1 > f; touch kept')
  const first = chat.path
  await chat.to(0).command('printf 2 > f')
  const second = chat.path
  await chat.to(first).restore()
  expect(desk.tree()).toEqual({ f: '1', kept: '' })
  await chat.to(second).restore()
  expect(desk.tree()).toEqual({ f: '2', kept: '' })
  await chat.to(0).restore()
  expect(desk.tree()).toEqual({ f: '1', kept: '' })
})

test('undoing a move also takes out what the turns since have done, and redoing it brings that back', async () => {
  const { desk, chat } = useDesk({ f: '0' })
  await chat.command('printf 1 > f')
  const first = chat.path
  const restore = await chat.to(0).restore()
  await chat.command('printf 2 > f; touch two')
  const second = chat.path
  const undo = await chat.to(first).undo(restore, {}, true)
  expect([desk.tree(), await chat.rows()]).toEqual([{ f: '1' }, []])
  await chat.to(second).undo(undo, {}, true)
  expect([desk.tree(), await chat.rows()]).toEqual([{ f: '2', two: '' }, []])
})

test('an undo keeps what the user has changed since the restore', async () => {
  const { desk, chat } = useDesk({ f: lines(0, 1) })
  await chat.write('f', lines('agent', 1))
  const restore = await chat.to(0).restore()
  desk.write('f', lines(0, 'user'))
  await chat.undo(restore)
  expect(desk.read('f')).toBe(lines('agent', 'user'))
})

// Each of two files is copied, drafted and renamed, with a report after each. Report 6 follows the last rename.
test.each([1, 2, 3, 4, 5])('a file that changes after report %i of a restore is left as it is', async (moment) => {
  let reports = 0
  const report = () => ++reports === moment && desk.write('b', 'user')
  const { desk, chat } = useDesk({ a: '0', b: '0' }, { report })
  await chat.command('printf 1 | tee a b')
  expect(await chat.to(0).restore()).toMatchObject({
    restored: ['modify a clean'],
    skipped: ['modify b conflict changed'],
  })
  expect(desk.tree()).toEqual({ a: '0', b: 'user' })
})

test('a restore that its caller could not record is rolled back', async () => {
  const { desk, chat } = useDesk({ a: '0' })
  await chat.command('printf 1 > a; touch b')
  const { id } = await desk.workspaces.restore(chat.owner, chat.to(0).destination(), {})
  expect([desk.tree(), await desk.workspaces.unsettled()]).toEqual([{ a: '0' }, []])
  await desk.workspaces.settle(id, false)
  expect(desk.tree()).toEqual({ a: '1', b: '' })
})
