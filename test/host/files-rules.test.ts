import { mkdirSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { getAttributeSync, setAttributeSync } from '@napi-rs/xattr'
import { expect, onTestFinished, test } from 'vitest'
import { asked, transcript, until, useDsh } from '../rig/index.ts'
import { lines, treeOf } from '../workspace/tree.ts'
import { edit, look, project, rows, shell, write } from './files.ts'
import { callTool } from './model-tools.ts'

const dsh = useDsh()

async function configure(change, back) {
  await dsh.http('/api/retcon/config', { body: change })
  onTestFinished(() => dsh.http('/api/retcon/config', { body: back }))
}

test('files move only when asked, whatever the setting, and capture leaves no trace in the log', async () => {
  await configure({ restoreFiles: 'always' }, { restoreFiles: 'ask' })
  const { session, tree, rewind, list } = await project(dsh, { a: 'SECRET\n' })
  await session.say('A', shell('echo new > a'), write('b', 'b\n'), 'a')
  const records = async () => (await session.history()).filter(({ type }) => type === 'hook/invoked')
  expect(await records()).toEqual([])
  const { preview } = await rewind('A', { files: true, dryRun: true })
  expect(preview.files).toEqual([
    { path: 'a', action: 'modify', status: 'clean', source: 'shell', command: 'echo new > a', added: 1, removed: 1 },
    { path: 'b', action: 'delete', status: 'clean', source: 'tool', added: 0, removed: 1 },
  ])
  await rewind('A')
  const diff = '@@ -1,1 +1,1 @@\n-new\n+SECRET\n'
  expect(await list({ path: 'a' })).toEqual({ ok: true, files: preview.files, incomplete: null, diff })
  expect((await session.get('/state')).body.files).toEqual({ changed: 2, unavailable: null })
  expect(tree()).toEqual({ a: 'new\n', b: 'b\n' })

  expect(await session.do('/files')).toMatchObject({ restored: preview.files, skipped: [] })
  expect(tree()).toEqual({ a: 'SECRET\n' })
  expect(await session.do('/files')).toMatchObject({ revision: 2, restored: [], skipped: [] })
  expect((await records()).map(({ data }) => JSON.parse(data.matcher)).slice(1)).toEqual([
    { v: 3, op: 'files', by: 'user', manifest: expect.stringMatching(/^[0-9a-f]{64}$/) },
  ])
  expect((await session.get('/state')).body).toMatchObject({ files: { changed: 0 }, pending: { text: 'A' } })
})

test('a file’s row has its command as the call now reads', async () => {
  const { session, rewind } = await project(dsh, { a: 'old\n' })
  await session.say('A', shell('echo new > a'), 'a')
  const command = async () => (await rewind('A', { files: true, dryRun: true })).preview.files[0].command
  expect(await command()).toBe('echo new > a')
  await session.do('/substitute', { find: 'new', replace: 'other' })
  expect(await command()).toBe('echo other > a')
})

test('the model’s tools move no file, even when they ask to', async () => {
  await configure({ restoreFiles: 'always', modelTools: 'on' }, { restoreFiles: 'ask', modelTools: 'off' })
  const { session, tree, rewind } = await project(dsh, { a: 'old\n' })
  await session.say('A', shell('echo new > a'), 'a')
  const range = { start: await session.seq('A'), end: await session.seq('a'), role: 'user', text: 'Gone.' }
  const { answer } = await callTool(session, 'context_replace', { ...range, files: true })
  expect([answer.ok, tree()]).toEqual([true, { a: 'new\n' }])

  await session.do('/undo')
  await rewind('A', { files: true })
  expect(tree()).toEqual({ a: 'old\n' })
})

test('a restore takes out what the cut turns and their subagents did, and nothing else', async () => {
  const { session, another, tree, save, rewind } = await project(dsh, { '.gitignore': '.env\n', '.env': 'KEY=1\n' })
  await session.say('A', shell('echo a > earlier'), 'a')
  const before = tree()
  const child = [shell('echo x > by-child'), write('by-child-tool', 'x'), 'REPORT']
  // The subagent's report may start a turn at any time, so each other session has a script of its own.
  const scripts = { 'user: TASK': child, 'user: OTHER': [shell('printf theirs > by-other'), 'done'] }
  dsh.model.respond = (request) => scripts[transcript(request)[0]]?.shift()
  const delegate = {
    tools: [{ name: 'subagent', args: { description: 'Do', prompt: 'TASK', run_in_background: false } }],
  }
  await session.say('B', look('.env'), edit('.env', '1', '2'), shell('rm earlier; mkdir d; touch d/x'), delegate, 'b')
  await until('the subagent to end', () => child.length === 0)
  save('by-user', 'mine')
  await (await another()).say('OTHER')
  expect(rows((await rewind('B', { files: true })).restored)).toEqual([
    'modify .env clean',
    'delete by-child clean',
    'delete by-child-tool clean',
    'delete d/x clean',
    'create earlier clean',
  ])
  expect(tree()).toEqual({ ...before, 'by-user': 'mine', 'by-other': 'theirs' })
})

test('what the user does while a command waits for approval is not the command’s', async () => {
  const { session, tree, save, rewind } = await project(dsh)
  const wider = { sandbox_permissions: 'danger-full-access', justification: 'To test' }
  const turn = session.say('A', shell('touch by-agent', wider), 'a')
  const approval = await asked(session, 'approval')
  save('by-user', 'mine')
  await approval.answer('allowed-once')
  await turn
  expect(rows((await rewind('A', { files: true })).restored)).toEqual(['delete by-agent clean'])
  expect(tree()).toEqual({ 'by-user': 'mine' })
})

test('other people’s changes are merged or left, and what is overwritten by name comes back with Undo', async () => {
  const { session, another, tree, save, rewind, list } = await project(dsh, { m: lines(0, 1, 2), c: 'old\n' })
  await session.say('A', shell('sed -i 1s/0/agent/ m; echo agent > c'), 'a')
  save('m', lines('agent', 'user', 2))
  save('c', 'user\n')
  await (await another()).say('OTHER', shell('sed -i 5s/2/other/ m'), 'done')
  const { restored, skipped } = await rewind('A', { files: true })
  expect([rows(restored), rows(skipped)]).toEqual([['modify m merged'], ['modify c conflict']])
  const merged = { m: lines(0, 'user', 'other'), c: 'user\n' }
  expect(tree()).toEqual(merged)
  expect((await list({ lang: 'zh' })).files).toMatchObject([{ path: 'c', reason: '同一处内容后来又被修改过。' }])
  await session.do('/files', { overwrite: ['c'] })
  expect(tree()).toEqual({ ...merged, c: 'old\n' })
  await session.do('/undo')
  expect(tree()).toEqual(merged)
})

test('Undo, Redo and Cancel take the files along, in one step with the move', async () => {
  const { session, tree, rewind } = await project(dsh, { a: '0' })
  await session.say('A', shell('printf 1 > a; touch b'), 'a')
  const [before, after] = [{ a: '0' }, tree()]
  const state = async () => (await session.get('/state')).body
  async function play(...steps) {
    for (const [route, expected] of steps) {
      await session.do(route)
      expect(tree(), route).toEqual(expected)
    }
  }
  await rewind('A', { files: true })
  await play(['/undo', after], ['/redo', before], ['/undo', after], ['/redo', before], ['/cancel', after])
  expect(await state()).toMatchObject({ canUndo: false, pending: null, files: { changed: 0 } })

  await rewind('A')
  await play(['/files', before], ['/cancel', after])
  expect(await state()).toMatchObject({ canUndo: false, files: { changed: 0 } })
  await play(['/redo', before], ['/undo', after], ['/redo', before])
  await session.do('/undo', { files: false })
  expect([tree(), (await state()).files.changed]).toEqual([before, 2])
})

test('what was not captured, or is too large, is listed and left alone', async () => {
  await configure({ restoreFiles: 'off' }, { restoreFiles: 'ask' })
  const { session, tree, rewind, list, sh } = await project(dsh)
  await session.say('A', write('unseen', 'x'), shell('touch unseen-too'), 'a')
  expect((await session.get('/state')).body.files.unavailable).toContain('restoreFiles is off')
  await dsh.http('/api/retcon/config', { body: { restoreFiles: 'ask' } })
  await session.say('B', shell('truncate -s 51M big; touch seen'), 'b')
  const { restored, skipped } = await rewind('A', { files: true })
  expect([rows(restored), rows(skipped)]).toEqual([
    ['delete seen clean'],
    ['delete big unavailable', 'modify unseen unavailable'],
  ])
  expect((await list()).incomplete).toBe('Some tool calls were not captured, or their record is gone.')
  sh('rm big')
  expect(tree()).toEqual({ unseen: 'x', 'unseen-too': '' })
})

test('bytes, modes, attributes, links and names come back exactly, and the user’s repository is not touched', async () => {
  const { session, root, sh, rewind } = await project(dsh, { crlf: '\uFEFFone\r\ntwo', '第一章 é.txt': '正文' })
  sh('mkdir -p repo; git init -q repo; printf "\\326\\320\\000" > repo/gbk; echo x > run; chmod +x run; ln -s run link')
  sh('cd repo; git add gbk; echo "* filter=spy" > .gitattributes; git config filter.spy.clean "touch ../ran"')
  setAttributeSync(join(root, 'repo/gbk'), 'user.tag', 'red')
  const before = treeOf(root)
  const command = 'echo x > repo/gbk; chmod -x run; ln -sfn /etc link; mv 第一章* moved'
  await session.say('A', look('crlf'), edit('crlf', 'two', '2'), shell(command), 'a')
  const after = treeOf(root)
  expect((await rewind('A', { files: true })).restored).toHaveLength(6)
  expect(String(getAttributeSync(join(root, 'repo/gbk'), 'user.tag'))).toBe('red')
  expect(treeOf(root)).toEqual(before)
  await session.do('/undo')
  expect(treeOf(root)).toEqual(after)
})

test('tools run as ever while the store cannot be used, and a restore says why it cannot', async () => {
  const { session, tree, rewind, list } = await project(dsh)
  const store = join(dsh.home, 'retcon', 'files')
  mkdirSync(store, { recursive: true })
  rmSync(store, { recursive: true })
  writeFileSync(store, 'not a folder')
  const request = await session.say('A', shell('touch a; echo OUTPUT'), write('b', ''), 'a')
  expect([tree(), transcript(request).join()]).toEqual([{ a: '', b: '' }, expect.stringContaining('OUTPUT')])
  const refused = await session.post('/mark', { seq: await session.seq('A'), files: true })
  expect([refused.body.code, (await session.get('/state')).body.revision]).toEqual(['files-store', 0])
  await rewind('A')
  expect((await list()).incomplete).toContain('The store of file copies cannot be used')

  rmSync(store)
  await session.say('B', shell('touch c'), 'b')
  await rewind('B', { files: true })
  expect(tree()).toEqual({ a: '', b: '' })
})
