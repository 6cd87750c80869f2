/** The files of a turn that is taken out, brought over, tried again or named. */
import { join } from 'node:path'
import { DatabaseSync } from 'node:sqlite'
import { expect, test } from 'vitest'
import { transcript, until, useDsh } from '../rig/index.ts'
import { lines } from '../workspace/tree.ts'
import { erase } from './erase.ts'
import { project, rows, shell, write } from './files.ts'

const dsh = useDsh()

const stateOf = async (session) => (await session.get('/state')).body
const changesOf = async (session, query) => (await session.get('/changes', query)).body
const counted = ({ files }) =>
  files.map(({ action, path, added, removed }) => `${action} ${path} +${added} -${removed}`)
const noteOn = (names) => `user: Turns that are no longer part of this conversation left these files changed: ${names}.`

async function runEnds(session) {
  await until('the run to end or wait', async () => !(await stateOf(session)).run?.running)
  await session.idle()
}

test('taking a turn out merges its changes out, leaves a conflict, tells the model, and is one undo', async () => {
  const { session, tree } = await project(dsh, { m: lines(0, 1), c: '0\n' })
  await session.say('A', shell('sed -i 1s/0/A/ m; echo A > c; touch a'), 'a')
  await session.say('B', shell('sed -i 3s/1/B/ m; echo B > c'), 'b')
  const before = tree()
  const { restored, skipped } = await session.do('/drop', { turnAt: 1, files: true })
  expect([rows(restored), rows(skipped)]).toEqual([['delete a clean', 'modify m merged'], ['modify c conflict']])
  expect([tree(), (await stateOf(session)).files.changed]).toEqual([{ m: lines(0, 'B'), c: 'B\n' }, 1])
  await session.do('/undo')
  expect(tree()).toEqual(before)
  await session.do('/redo')
  expect((await session.next()).at(-1)).toBe(noteOn('"c"'))
})

test('a turn that is taken out without its files is named to the model, also in a regenerate', async () => {
  const { session } = await project(dsh)
  await session.say('A', shell('touch a'), 'a')
  await session.chat('B')
  await session.do('/drop', { turnAt: 1 })
  expect(transcript(await session.turn(() => session.do('/regenerate'), 'b2'))).toEqual(['user: B', noteOn('"a"')])
})

test('bringing a turn over merges in its changes alone, and changes are read forwards', async () => {
  const { session, tree, rewind } = await project(dsh, { m: lines(0, 1) })
  await session.say('A', shell('touch only-a'), 'a')
  await session.say('B', shell('sed -i 1s/0/B/ m'), write('b', 'b\n'), 'b')
  const seq = await session.seq('B')
  await rewind('A', { files: true })
  await session.say('C', shell('sed -i 3s/1/C/ m'), 'c')
  const between = await changesOf(session, { turnAt: 1, against: seq })
  expect(counted(between)).toEqual(['delete b +0 -1', 'modify m +2 -2', 'delete only-a +0 -0'])

  await session.do('/pick', { seq })
  expect([tree(), (await stateOf(session)).files]).toMatchObject([{ m: lines(0, 'C') }, { changed: 2 }])
  await session.do('/undo')
  await session.command(`/context pick ${seq} --files`)
  expect(tree()).toEqual({ m: lines('B', 'C'), b: 'b\n' })
  expect(counted(await changesOf(session))).toEqual(['create b +1 -0', 'modify m +2 -2'])
  expect((await changesOf(session, { turnAt: 2, path: 'm' })).diff).toMatch(/^@@.*\n-0\n\+B\n/)
  expect((await session.command('/context changes t2')).text).toBe('Changes:\n- create b (+1 −0)\n- modify m (+1 −1)')
  expect((await session.command('/context changes-from t1 t2')).text).toContain('- create b')
  expect((await changesOf(session, { against: 'no such name' })).code).toBe('unknown-label')
  expect((await session.next()).at(-1)).toBe('assistant: b')
  await rewind('C', { files: true })
  expect(tree()).toEqual({ m: lines(0, 1) })
})

test('each try starts from the same files, choosing one brings its files, and the run is one undo', async () => {
  const { session, tree } = await project(dsh, { f: '0' })
  await session.say('A', shell('printf a >> f; touch first'), 'a')
  const before = tree()
  dsh.model.reply(
    shell('printf 1 >> f; touch one'),
    'one',
    shell('printf x >> f; touch half'),
    { status: 400 },
    shell('printf 3 >> f'),
    'three',
  )
  await session.do('/regenerate', { tries: [{}, {}, {}], files: true })
  await runEnds(session)
  expect(tree()).toEqual({ f: '03' })
  await session.do('/select', { seq: await session.seq('one'), files: true })
  expect(tree()).toEqual({ f: '01', one: '' })
  await session.do('/undo')
  const { skipped } = await session.do('/undo', { files: true })
  expect([skipped, tree(), (await stateOf(session)).canUndo]).toEqual([[], before, false])
  await session.do('/redo')
  expect(tree()).toEqual({ f: '03' })
})

test('the undo of a run takes back its restores, and only offers to take back what its tools did', async () => {
  const { session, tree } = await project(dsh, { m: lines(0, 1, 2), c: lines(0, 1) })
  await session.say('A', shell('sed -i 1s/0/A/ m c; touch first'), 'a')
  const before = tree()
  dsh.model.reply(
    shell('sed -i 3s/1/X/ m c; touch one'),
    'one',
    shell('sed -i 5s/2/Y/ m; sed -i 1s/0/Y/ c; touch two'),
    'two',
  )
  await session.do('/regenerate', { tries: [{}, {}], files: true })
  await runEnds(session)
  await session.do('/undo')
  expect(tree()).toEqual({ m: lines('A', 1, 'Y'), c: lines('Y', 1), first: '', two: '' })
  expect((await stateOf(session)).files.changed).toBe(3)
  expect(rows((await session.do('/files')).restored)).toEqual(['modify c clean', 'modify m merged', 'delete two clean'])
  expect([tree(), (await stateOf(session)).files.changed]).toEqual([before, 0])
})

test('the undo of a run with its files takes what its tools did, also after an undo that left it and a redo', async () => {
  const { session, tree } = await project(dsh, { m: lines(0, 1, 2), c: lines(0) })
  await session.say('A', shell('sed -i 1s/0/A/ m c; touch first'), 'a')
  const before = tree()
  dsh.model.reply('one', shell('sed -i 5s/2/Y/ m; sed -i 1s/0/Y/ c; touch two'), 'two')
  await session.do('/regenerate', { tries: [{}, {}], files: true })
  await runEnds(session)
  const after = tree()
  await session.do('/undo')
  await session.do('/redo')
  expect(tree()).toEqual(after)
  const { skipped } = await session.do('/undo', { files: true })
  expect([skipped, tree()]).toEqual([[], before])
  await session.do('/redo')
  expect(tree()).toEqual(after)
})

test('a path that was left out stays out after a try that failed, and an undo without files says so', async () => {
  const { session, tree } = await project(dsh)
  await session.say('A', write('goes', ''), write('stays', ''), 'a')
  dsh.model.reply({ status: 400 }, 'two')
  await session.do('/regenerate', { tries: [{}, {}], files: true, paths: ['goes'] })
  await runEnds(session)
  expect([tree(), (await stateOf(session)).run]).toEqual([{ stays: '' }, null])
  await session.do('/undo', { files: false })
  expect((await stateOf(session)).files.last).toEqual({ restored: 0, left: 0, mayLack: true })
})

test('tries wait while something unsure would stay, and go on at the user’s word', async () => {
  const { session, tree, save } = await project(dsh)
  await session.say('A', write('a', 'agent'), 'a')
  save('a', 'mine')
  const tries = { tries: [{}, {}], files: true }
  expect((await session.post('/regenerate', tries)).body.code).toBe('files-in-doubt')
  expect((await session.command('/context try 2')).text).toContain('--no-files')
  dsh.model.reply(shell('sleep 2.1; touch late'), 'one')
  await session.do('/regenerate', { ...tries, overwrite: ['a'] })
  await runEnds(session)
  expect(await stateOf(session)).toMatchObject({
    run: { done: 1, running: false },
    runHalt: { code: 'files-in-doubt' },
  })
  expect([(await session.post('/resume-run')).body.error, tree()]).toEqual([
    expect.stringContaining('late'),
    { late: '' },
  ])
  await session.turn(() => session.do('/resume-run', { unsure: true }), 'two')
  expect(tree()).toEqual({})
})

test('a named point is known to the store for as long as it has its name, and going there brings its files', async () => {
  const { session, tree } = await project(dsh)
  await session.say('A', shell('printf 1 > f'), 'a')
  await session.do('/label', { turnAt: 1, name: 'works' })
  await session.say('B', shell('printf 2 > f; touch g'), 'b')
  await session.do('/select', { label: 'works', files: true })
  expect(tree()).toEqual({ f: '1' })
  using store = new DatabaseSync(join(dsh.home, 'retcon', 'files', 'store.sqlite'))
  const points = () =>
    store.prepare('SELECT json_array_length(calls) AS calls FROM points WHERE session = ?').all(session.id)
  expect(points()).toEqual([{ calls: 1 }])
  await session.do('/label', { label: 'works', name: '' })
  await until('the point to be let go', () => points().length === 0)
})

test.for([
  ['replaced', (session) => session.do('/substitute', { find: 'Hunter2', replace: 'x' })],
  ['erased', (session) => erase(dsh, 'Hunter2', { sessions: [session.id] })],
])('the model is not told the name of a kept file once that text is %s', async ([, remove]) => {
  const { session } = await project(dsh)
  await session.say('A', write('Hunter2/a.txt', ''), shell('touch plain.txt Hunter2-$((6*7))'), 'a')
  await remove(session)
  dsh.model.traffic.forbid('Hunter2')
  await session.do('/mark', { turnAt: 1 })
  expect(await session.next()).toEqual([noteOn('[removed], [removed], "plain.txt"')])
})
