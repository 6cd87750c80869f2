import { existsSync, rmSync } from 'node:fs'
import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { Desk } from './desk.ts'
import { lines } from './tree.ts'
import { useDesk } from './use-desk.ts'

const callsOf = (calls) => calls.map((call) => ({ call, expected: true }))

test('changes are read forwards, without the user’s, and between two versions', async () => {
  const { desk, chat } = useDesk({ f: lines(0, 1, 2), gone: 'x\n' })
  await chat.write('f', lines('one', 1, 2))
  desk.write('f', lines('one', 'user', 2))
  await chat.command('sed -i s/^2$/two/ f; rm gone; mkdir d; echo new > d/new')
  const first = callsOf(chat.path)
  const { files, diff } = await desk.workspaces.changes({ from: [], to: first }, 'f')
  expect(files).toEqual([
    { path: 'd/new', action: 'create', added: 1, removed: 0 },
    { path: 'f', action: 'modify', added: 2, removed: 2 },
    { path: 'gone', action: 'delete', added: 0, removed: 1 },
  ])
  expect(diff.match(/^[+-]\w+/gm)).toEqual(['-0', '+one', '-2', '+two'])
  await chat.to(1).restore()
  await chat.command('sed -i s/^2$/other/ f')
  const between = await desk.workspaces.changes({ from: first.slice(1), to: callsOf(chat.path.slice(1)) }, 'f')
  expect(between.files.map(({ action, path }) => `${action} ${path}`)).toEqual([
    'delete d/new',
    'modify f',
    'create gone',
  ])
  expect(between.diff.match(/^[+-]\w+/gm)).toEqual(['-two', '+other'])
})

test('a turn that is brought over has its files written, although the user had removed them by hand', async () => {
  const { desk, chat } = useDesk()
  await chat.write('a', 'text')
  const turn = chat.path
  await chat.to(0).write('b', '')
  desk.sh('rm a')
  await chat.only(turn, true)
  expect(desk.tree()).toEqual({ a: 'text', b: '' })
})

test.each([
  ['removes its file', 'echo x > made', 'rm made'],
  ['removes its folder', 'mkdir d; echo x > d/made', 'rm -r d'],
  ['renames its file', 'echo x > made', 'mv made renamed'],
  ['takes its change back', 'sed -i s/^0$/one/ f', 'sed -i s/^one$/0/ f'],
  ['takes a part of it back', 'sed -i -e s/^0$/debug/ -e s/^3$/fixed/ f', 'sed -i s/^debug$/0/ f'],
])('after a turn is taken out from under one that %s, both ends have their own files', async (_, first, second) => {
  for (const end of [0, 2]) {
    const { desk, chat } = useDesk({ f: lines(0, 1, 2, 3) })
    const trees = [desk.tree()]
    for (const command of [first, second]) await chat.command(command).then(() => trees.push(desk.tree()))
    const { path } = chat
    await chat.only(path.slice(0, 1), false)
    expect((await chat.to(path.slice(0, end)).restore()).skipped).toEqual([])
    expect(desk.tree()).toEqual(trees[end])
  }
})

test('going back over a turn that was brought here leaves what this branch had done alike', async () => {
  const { desk, chat } = useDesk({ f: lines(0, 1, 2, 3) })
  await chat.command('sed -i -e s/^0$/both/ -e s/^3$/there/ f; echo x > made')
  const turn = chat.path
  await chat.to(0).restore()
  await chat.command('sed -i s/^0$/both/ f; echo x > made')
  await chat.only(turn, true)
  expect(desk.tree()).toEqual({ f: lines('both', 1, 2, 'there'), made: 'x\n' })
  await chat.to(1).restore()
  expect(desk.tree()).toEqual({ f: lines('both', 1, 2, 3), made: 'x\n' })
})

test('the branch that a turn was brought from has its files, although this branch had made them alike', async () => {
  const { desk, chat } = useDesk()
  await chat.command('echo x > made')
  const turn = chat.path
  await chat.to(0).restore()
  await chat.command('echo x > made; echo y > more')
  await chat.only(turn, true)
  expect((await chat.to(turn).restore()).skipped).toEqual([])
  expect(desk.tree()).toEqual({ made: 'x\n' })
})

test('after one overwrite upon another, each point has its own files', async () => {
  const { desk, chat } = useDesk()
  for (const word of ['one', 'two']) await chat.command(`echo ${word} > f`)
  const [first, second] = chat.path
  const forced = { overwrite: ['f'] }
  await chat.only([first], false, forced)
  await chat.only([second], false, forced)
  await chat.to([second]).restore(forced)
  const trees = []
  for (const path of [[], [first, second], [first]]) {
    expect((await chat.to(path).restore()).skipped).toEqual([])
    trees.push(desk.tree())
  }
  expect(trees).toEqual([{}, { f: 'two\n' }, { f: 'one\n' }])
})

test('work that an overwrite took and a later restore brought back is not overwritten again unasked', async () => {
  const { desk, chat } = useDesk({ f: lines(0, 1) })
  await chat.write('f', lines('one', 1))
  await chat.write('f', lines('one', 'two'))
  const { path } = chat
  desk.write('f', lines('mine', 'two'))
  await chat.only(path.slice(0, 1), false, { overwrite: ['f'] })
  const overwritten = desk.read('f')
  await chat.to(path).restore()
  expect((await chat.to(path.slice(1)).restore()).skipped).toEqual(['modify f conflict replaced'])
  expect(desk.read('f')).toBe(lines('mine', 'two'))
  await chat.restore({ overwrite: ['f'] })
  expect(desk.read('f')).toBe(overwritten)
})

const PATHS = ['a', 'b', 'c']
/** Code repeats its lines, which is where two ways to find a difference can disagree. */
const line = fc.oneof(fc.constantFrom('}', '', 'return'), {
  weight: 2,
  arbitrary: fc.nat(9999).map((n) => `line ${n}`),
})
const edit = fc.record({
  path: fc.constantFrom(...PATHS),
  at: fc.nat(),
  removed: fc.nat(2),
  added: fc.array(line, { maxLength: 3 }),
  deletes: fc.nat(24).map((n) => n === 12),
})
const turn = fc.array(edit, { minLength: 1, maxLength: 2 })
const history = fc.record({
  files: fc.tuple(...PATHS.slice(1).map(() => fc.array(line, { minLength: 15, maxLength: 25 }))),
  turns: fc.array(turn, { minLength: 3, maxLength: 5 }),
  others: fc.array(turn, { minLength: 1, maxLength: 3 }),
  chosen: fc.nat(),
  isBrought: fc.boolean(),
})

const { SEED = 22, RUNS = 16, CASE } = process.env
const seeded = { seed: Number(SEED), numRuns: Number(RUNS), path: CASE, endOnFailure: true, unbiased: true }

const textOf = (list) => list.map((one) => `${one}\n`).join('')

const play = (desk, chat, edits) =>
  chat.command(() => {
    for (const { path, at, removed, added, deletes } of edits) {
      const old = existsSync(desk.at(path)) ? desk.read(path).split('\n').slice(0, -1) : []
      if (deletes) rmSync(desk.at(path), { force: true })
      else desk.write(path, textOf(old.toSpliced(at % (old.length + 1), removed, ...added)))
    }
  })

/** Each turn is also a commit of a repository that lies outside the workspace. */
async function playBesideGit(desk, { files, turns, others, chosen, isBrought }) {
  const git = (command) => desk.sh(`export GIT_DIR=../git GIT_WORK_TREE=.; ${command}`)
  const commit = 'git add -A; git commit -qm turn --allow-empty; git rev-parse HEAD'
  for (const [at, list] of files.entries()) desk.write(PATHS[at], textOf(list))
  const start = git(`git init -q --template=; ${commit}`).trim()
  const chat = desk.session()
  async function commitTurn(edits) {
    await play(desk, chat, edits)
    return { call: chat.path.at(-1), id: git(commit).trim() }
  }
  const played = []
  for (const edits of turns) played.push(await commitTurn(edits))
  if (isBrought) {
    await chat.to(0).restore()
    git(`git reset -q ${start}`)
    for (const edits of others) await commitTurn(edits)
  }
  const { call, id } = played[chosen % played.length]
  const { skipped } = await chat.only([call], isBrought)
  const ours = skipped.length === 0 && desk.tree()
  const command = `git ${isBrought ? 'cherry-pick' : 'revert'} -n ${id}`
  const isClean = git(`git reset -q --hard; git clean -qfd; ${command} >/dev/null 2>&1 && echo clean || true`) !== ''
  return [ours, isClean && desk.tree()]
}

test('taking a turn out and bringing one over give what git gives, whenever both merge cleanly', async () => {
  const counts = { clean: 0, conflict: 0, onlyHere: 0, onlyInGit: 0 }
  const property = fc.asyncProperty(history, async (drawn) => {
    const desk = new Desk({}, { limits: { userMs: -60_000 } })
    const [ours, gits] = await playBesideGit(desk, drawn).finally(() => desk.remove())
    if (ours && gits) expect(ours).toEqual(gits)
    counts[ours ? (gits ? 'clean' : 'onlyInGit') : gits ? 'onlyHere' : 'conflict']++
  })
  await fc.assert(property, seeded)
  if (process.env.RUNS) process.stdout.write(`${JSON.stringify(counts)}\n`)
  expect(Math.min(counts.clean, counts.conflict)).toBeGreaterThan(0)
})

/** Short files, so that turns often do the same, or take back what another did. */
const alike = fc.record({
  path: fc.constantFrom('a', 'b', 'd/e'),
  at: fc.nat(1),
  removed: fc.nat(1),
  added: fc.array(fc.constantFrom('x', 'y'), { maxLength: 1 }),
  deletes: fc.nat(3).map((n) => n === 2),
})
const anyTurn = fc.oneof(turn, fc.array(alike, { minLength: 1, maxLength: 2 }))
const NAMES = [...PATHS, 'd/e', 'd/']
const move = fc.record({
  kind: fc.constantFrom('drop', 'drop', 'pick', 'edit', 'go'),
  at: fc.nat(),
  edits: anyTurn,
  overwrite: fc.constantFrom([], NAMES),
})

test('whatever was taken out and brought over, going to a point gives the files that it had, or a conflict', async () => {
  const turns = fc.array(anyTurn, { minLength: 2, maxLength: 4 })
  const drawn = fc.record({ turns, moves: fc.array(move, { minLength: 1, maxLength: 7 }), end: fc.nat() })
  const counts = { whole: 0, conflict: 0 }
  const property = fc.asyncProperty(drawn, async ({ turns, moves, end }) => {
    const desk = new Desk({ a: lines(0, 1, 2, 3, 4, 5) }, { limits: { userMs: -60_000 } })
    try {
      const chat = desk.session()
      const points = [[[], desk.tree()]]
      for (const edits of turns) await play(desk, chat, edits).then(() => points.push([chat.path, desk.tree()]))
      const [visited, results] = [[], []]
      for (const { kind, at, edits, ...choice } of moves) {
        visited.push(chat.path)
        const calls = chat.calls
          .map(({ call }) => call)
          .filter((call) => chat.path.includes(call) === (kind === 'drop'))
        if (kind === 'edit') await play(desk, chat, edits)
        else if (kind === 'go') results.push(await chat.to(visited[at % visited.length]).restore(choice))
        else if (calls.length > 0) results.push(await chat.only([calls[at % calls.length]], kind === 'pick', choice))
      }
      const [path, tree] = points[end % points.length]
      results.push(await chat.to(path).restore())
      const left = results.flatMap(({ skipped }) => skipped).map((row) => row.split(' ')[1])
      // A folder that an overwrite had to make is no turn's, and stays.
      const names = moves.some(({ overwrite }) => overwrite.length > 0) ? NAMES.slice(0, -1) : NAMES
      for (const name of names)
        if (!left.some((path) => path.startsWith(name))) expect(desk.tree()[name], name).toBe(tree[name])
      counts[left.length > 0 ? 'conflict' : 'whole']++
    } finally {
      desk.remove()
    }
  })
  await fc.assert(property, seeded)
  if (process.env.RUNS) process.stdout.write(`${JSON.stringify(counts)}\n`)
  expect(counts.conflict).toBeLessThan(counts.whole)
})
