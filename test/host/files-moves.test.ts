import { existsSync, readdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { DatabaseSync } from 'node:sqlite'
import { setImmediate } from 'node:timers/promises'
import { expect, test } from 'vitest'
import { transcript, until, useDsh } from '../rig/index.ts'
import { edit, look, project, rows, shell, write } from './files.ts'
import { ELSEWHERE } from './files-elsewhere.fixture.ts'

const dsh = useDsh({ fixtures: [join(import.meta.dirname, 'files-elsewhere.fixture.ts')] })

const redoTurn = (session, more, ...replies) =>
  session.turn(() => session.do('/regenerate', { scope: 'turn', ...more }), ...replies)

test('a redone turn starts on the old files, and paging and Undo bring each version’s back', async () => {
  const { session, tree } = await project(dsh, { a: '0' })
  await session.say('A', shell('printf 1 >> a; touch one'), 'first')
  const first = tree()
  await redoTurn(session, { files: true }, shell('printf 2 >> a'), write('two', ''), 'second')
  const second = { a: '02', two: '' }
  expect(tree()).toEqual(second)
  const { nodes } = (await session.get('/tree')).body
  expect(nodes.map(({ files }) => files.toSorted())).toEqual([[], ['a', 'one'], ['a', 'two']])

  const [one, two] = [await session.seq('first'), await session.seq('second')]
  await session.do('/select', { seq: one })
  expect([tree(), (await session.get('/state')).body.files.changed]).toEqual([second, 3])
  await session.do('/select', { seq: one, files: true })
  expect(tree()).toEqual(first)
  await session.do('/select', { seq: two, files: true })
  expect(tree()).toEqual(second)
  for (const expected of [first, second, first]) {
    await session.do('/undo')
    expect(tree()).toEqual(expected)
  }
  await session.do('/redo')
  expect(tree()).toEqual(second)
  await session.do('/undo')
  expect([tree(), await session.next()]).toEqual([first, expect.arrayContaining(['assistant: first'])])
})

test('when the redone turn fails, the old files are back with the old reply', async () => {
  const { session, tree } = await project(dsh, { a: '0' })
  await session.say('A', shell('printf 1 >> a'), 'first')
  await redoTurn(session, { files: true }, shell('printf 2 >> a; touch half'), { status: 400 })
  expect((await session.get('/files')).body.files).toEqual([])
  expect([tree(), (await session.get('/state')).body.canUndo]).toEqual([{ a: '01' }, false])
  await session.do('/mark', { seq: await session.seq('A'), files: true })
  expect(tree()).toEqual({ a: '0' })
})

test('the files of a failed turn go back unasked, so its server is parked and not stopped', async () => {
  const { session, tree } = await project(dsh)
  await session.say('A', write('a', ''), 'first')
  await redoTurn(session, { files: true }, shell('sleep 600', { run_in_background: true }), { status: 400 })
  expect([(await session.get('/files')).body.files, tree()]).toEqual([[], { a: '' }])
  expect((await session.do('/stop-parked')).stopped).toMatchObject([{ label: 'sleep 600' }])
})

test('turns that a regenerate keeps keep their files, and can still be rewound with them', async () => {
  const { session, tree, rewind } = await project(dsh)
  await session.say('A', shell('touch old'), 'a')
  await session.say('B', shell('touch later'), 'b')
  await redoTurn(session, { seq: await session.seq('a'), keepLater: true, files: true }, shell('touch new'), 'a2')
  expect([tree(), (await session.get('/state')).body.files.changed]).toEqual([{ later: '', new: '' }, 0])
  await rewind('B', { files: true })
  expect(tree()).toEqual({ new: '' })
})

test('files alone go to just before a message, and the model is told what they lack', async () => {
  const { session, tree, list } = await project(dsh)
  await session.say('A', shell('touch one'), shell('touch two; echo TWO'), shell('touch three'), 'a')
  const seq = await session.seq(/^TWO/)
  expect(rows((await list({ seq })).files)).toEqual(['delete three clean', 'delete two clean'])
  await session.do('/files', { seq, paths: ['./two'] })
  expect(tree()).toEqual({ one: '', three: '' })
  expect((await session.next()).slice(-2)).toEqual([
    'assistant: a',
    'user: These files do not hold changes that were made earlier in this conversation: "two".',
  ])
  await session.do('/undo')
  expect(tree()).toEqual({ one: '', two: '', three: '' })
})

test('the model is told which files were kept, and again when that note is rewound', async () => {
  const { session, tree, rewind, sh } = await project(dsh)
  await session.say('A', shell('touch kept undone'), 'a')
  const plain = await session.say('B', shell('touch other'), 'b')
  expect(transcript(await session.turn(() => session.do('/regenerate'), 'b2'))).toEqual(transcript(plain))
  await rewind('B', { files: true })
  await rewind('A')
  sh('rm undone')
  const note = 'user: Turns that are no longer part of this conversation left these files changed: "kept".'
  expect(transcript(await session.say('C', 'c'))).toEqual(['user: C', note])
  expect(transcript(await session.say('D', 'd'))).toEqual(['user: C', note, 'assistant: c', 'user: D'])
  await rewind('C', { files: true })
  expect([tree(), await session.next()]).toEqual([{ kept: '' }, [note]])
})

test('a fork restores what its parent’s turns did', async () => {
  const { session, tree } = await project(dsh, { a: '0' })
  await session.chat('A')
  await session.say('B', shell('printf 1 > a'), 'b')
  const fork = await session.fork()
  await fork.say('C', shell('touch c'), 'c')
  await fork.do('/mark', { seq: await fork.seq('B'), files: true })
  expect(tree()).toEqual({ a: '0' })
})

test('a restore stops the background commands of the turns that are left, and says what it cannot list', async () => {
  const { session, root, sh, rewind, list } = await project(dsh, { '.gitignore': 'ticks' })
  await session.say('A', shell('while true; do echo >> ticks; sleep 0.05; done', { run_in_background: true }), 'a')
  const ticking = () => sh('rm -f ticks; sleep 0.5; ls').includes('ticks')
  await rewind('A')
  await until('the command to run', () => existsSync(join(root, 'ticks')))
  expect((await list()).incomplete).toContain('still running')
  await session.do('/files')
  expect(ticking()).toBe(false)
})

test('a restored file counts as unread', async () => {
  const { session, tree } = await project(dsh, { a: 'old', b: 'old' })
  await session.say('A', look('a'), look('b'), 'a')
  await session.say('B', edit('a', 'old', 'new'), 'b')
  await session.do('/files', { seq: await session.seq('B') })
  const request = await session.say('C', write('a', 'blind'), write('b', 'seen'), 'c')
  expect([tree(), transcript(request).join()]).toEqual([
    { a: 'old', b: 'seen' },
    expect.stringMatching(/not been read|without reading/),
  ])
})

test('the command lists, restores and overwrites', async () => {
  const { session, tree, save } = await project(dsh, { 'my notes': 'old\n' })
  await session.say('A', shell('echo agent > "my notes"'), write('b', 'b\n'), 'a')
  const text = async (line) => (await session.command(`/context ${line}`)).text
  expect(await text('files')).toBe('Nothing needed changing.')
  save('my notes', 'user\n')
  await text(`rewind ${await session.seq('A')}`)
  const left = [
    'Left as they are:',
    '- modify "my notes" (+1 −1, during: echo agent > "my notes") — The same lines have been changed since.',
    '/context overwrite <path> replaces a file that is in conflict.',
  ]
  expect(await text('list-files')).toBe(['A restore would:', '- delete b (+0 −1)', ...left].join('\n'))
  expect(await text('files')).toBe(['Restored files:', '- delete b (+0 −1)', ...left].join('\n'))
  await text('overwrite "my notes"')
  expect(tree()).toEqual({ 'my notes': 'old\n' })
  expect(await text('cancel')).toContain('- create b (+1 −0)')
  expect(tree()).toEqual({ 'my notes': 'user\n', b: 'b\n' })
})

test('with the setting always, the command’s rewind restores files', async () => {
  const { session, tree } = await project(dsh)
  await session.say('A', shell('touch a'), 'a')
  await dsh.http('/api/retcon/config', { body: { restoreFiles: 'always' } })
  const { text } = await session.command(`/context rewind ${await session.seq('A')}`)
  await dsh.http('/api/retcon/config', { body: { restoreFiles: 'ask' } })
  expect([tree(), text]).toEqual([{}, expect.stringContaining('- delete a')])
})

test('a session whose tools work elsewhere offers no restore, and says why', async () => {
  const { session, tree, rewind, list } = await project(dsh, { [ELSEWHERE]: '' })
  await session.say('A', shell('touch a'), 'a')
  const { body } = await session.post('/mark', { seq: await session.seq('A'), files: true })
  expect(body).toMatchObject({ code: 'files-unavailable', error: expect.stringContaining('another machine') })
  await rewind('A')
  expect((await session.get('/state')).body.files).toEqual({ changed: 0, unavailable: body.error })
  expect([await list(), tree()]).toEqual([
    { ok: true, files: [], incomplete: body.error },
    { [ELSEWHERE]: '', a: '' },
  ])
})

test('bad input, and a workspace that has gone, are refused with the reason', async () => {
  const { session, sh, rewind } = await project(dsh)
  await session.say('A', shell('touch a'), 'a')
  const seq = await session.seq('A')
  expect((await session.post('/mark', { seq, files: true, paths: [1] })).body.code).toBe('bad-field')
  expect((await session.post('/files', { seq: 9999 })).body.code).toBe('unknown-message')
  await rewind('A', { files: true })
  sh('rmdir "$PWD"')
  expect((await session.post('/files', { seq })).body.code).toBe('files-unavailable')
  expect((await session.do('/cancel')).revision).toBe(2)
})

/** A turn that made so many files that restoring them reports progress, rewound. */
async function rewoundMany(files) {
  const many = await project(dsh)
  await many.session.chat('FIRST')
  await many.session.say('A', shell(`for n in $(seq ${files}); do echo $n > f$n; done`), 'a')
  await many.rewind('A')
  const progress = async (seen) => (await many.session.get('/files/progress', { seen })).body.progress
  return { ...many, progress, count: () => Object.keys(many.tree()).length }
}

test('an edit that comes between a restore and its record rolls the restore back', async () => {
  const { session, progress, count } = await rewoundMany(3000)
  const seq = await session.seq('first')
  const [refused] = await Promise.all([
    session.post('/files', { unsure: true }),
    progress(0).then(() => session.do('/edit', { seq, text: 'edited' })),
  ])
  expect([refused.body.code, count()]).toEqual(['stale-revision', 3000])
})

test('after kill -9 a restore is rolled back, half done or whole, unless the log records it', async () => {
  const [recorded, unrecorded] = [await project(dsh), await project(dsh)]
  for (const { session, rewind } of [recorded, unrecorded]) {
    await session.say('A', shell('touch a'), 'a')
    await rewind('A', { files: true })
  }
  const { session, progress, count, root } = await rewoundMany(3000)
  const restoring = session.post('/files', { unsure: true }).catch(() => 'killed')
  expect(await progress(0)).toEqual({ done: expect.any(Number), total: 3000 })
  while (existsSync(join(root, 'f1'))) await setImmediate()
  const { pid } = dsh
  await dsh.kill()
  expect([await restoring, count() < 3000]).toEqual(['killed', true])

  // The other two as if DSH had died just after writing the record, and just before.
  const store = join(dsh.home, 'retcon', 'files')
  const database = new DatabaseSync(join(store, 'store.sqlite'))
  const ids = database.prepare('SELECT id FROM restores ORDER BY rowid DESC LIMIT 2 OFFSET 1').all()
  database.prepare("UPDATE restores SET hash = 'in no log' WHERE id = ?").run(ids[0].id)
  database.close()
  for (const { id } of ids) writeFileSync(join(store, `restoring-${pid}-${id}`), '')

  await dsh.start()
  await until('the recovery', () => !readdirSync(store).some((name) => name.startsWith('restoring')))
  expect([count(), recorded.tree(), unrecorded.tree()]).toEqual([3000, {}, { a: '' }])
  expect((await session.do('/files', { unsure: true })).restored).toHaveLength(3000)
  expect(count()).toBe(0)
})
