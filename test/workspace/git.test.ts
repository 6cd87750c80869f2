import { existsSync, lstatSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { setTimeout as delay } from 'node:timers/promises'
import * as fc from 'fast-check'
import { expect, onTestFinished, test, vi } from 'vitest'
import { Desk } from './desk.ts'
import { treeOf } from './tree.ts'
import { storedText, useDesk } from './use-desk.ts'

const INIT = 'git init -qb main; git add -A; git commit -qm first'

const eventsOf = ({ git }) => git.map(({ kind, name }) => (kind.startsWith('stash') ? kind : `${kind} ${name}`))

test('ignored files that a command names come back, and reading one leaves no copy', async () => {
  const { desk, chat } = useDesk({
    '.gitignore': '.env*\ndata/',
    '.env': 'KEY=1',
    '.env.b': 'OTHER=7',
    'data/local.db': 'rows',
  })
  const before = desk.tree()
  await chat.command('cat .env.b; echo KEY=2 > .env; rm data/local.db')
  expect((await chat.to(0).restore()).skipped).toEqual([])
  expect(desk.tree()).toEqual(before)
  expect([storedText(desk).includes('KEY=1'), storedText(desk).includes('OTHER=7')]).toEqual([true, false])
})

test('other changes among ignored files are named and left, by folder where they are many', async () => {
  const { desk, chat } = useDesk({ '.gitignore': '*.log\nout/', 'a.log': '', 'out/0': '' })
  await chat.command(() => desk.sh('echo x > a.log; cd out; touch $(seq 30)'))
  expect(await chat.to(0).rows()).toEqual(['modify a.log unavailable ignored', 'modify out/ unavailable ignored'])
})

test('a tracked file that a rule matches, an ignored repository and a worktree come back', async () => {
  const { desk, chat } = useDesk({ '.gitignore': '*.lock\nvendor/', 'a.lock': '0', 'vendor/lib/x': '0', y: '0' })
  desk.sh(`(cd vendor/lib; ${INIT}); git init -qb main; git add -f a.lock y; git commit -qm first`)
  desk.sh('git worktree add -q .agents/worktrees/w; echo "*" > .agents/worktrees/.gitignore')
  const paths = ['.agents/worktrees/w/y', 'a.lock', 'vendor/lib/x']
  await chat.command(() => desk.sh(`printf 1 | tee ${paths.join(' ')}`))
  expect((await chat.to(0).restore()).restored).toEqual(paths.map((path) => `modify ${path} clean`))
  expect(paths.map(desk.read)).toEqual(['0', '0', '0'])
})

test('a working directory outside the workspace is followed too', async () => {
  const { desk, chat } = useDesk({ '../other/a': '0' })
  await chat.command('printf 1 > a; touch b', { directory: desk.at('../other') })
  await chat.to(0).restore()
  expect(treeOf(desk.at('../other'))).toEqual({ a: '0' })
})

test('a file that git ignores globally is not in the store', async () => {
  const { desk, chat } = useDesk({ '.env': 'THE SECRET', a: 'THE PUBLIC', '../config/git/ignore': '.env' })
  vi.stubEnv('XDG_CONFIG_HOME', desk.at('../config'))
  onTestFinished(vi.unstubAllEnvs)
  desk.sh(INIT)
  await chat.command('true')
  expect([storedText(desk).includes('THE PUBLIC'), storedText(desk).includes('THE SECRET')]).toEqual([true, false])
})

test('after a checkout, one branch does not get the other’s files, and the list names the checkout', async () => {
  const { desk, chat } = useDesk({ f: 'main' })
  desk.sh(`${INIT}; git checkout -qb side; printf side > f; git commit -qam side; git checkout -q main`)
  await chat.command('git checkout -q side')
  await chat.write('new', 'agent')
  const restore = await chat.to(0).restore()
  expect(restore).toMatchObject({ restored: ['delete new clean'], skipped: ['modify f conflict branch'] })
  expect([eventsOf(restore), desk.sh('git status --porcelain')]).toEqual([['checkout side'], ''])
})

test('a commit stays and is named, and its files go back', async () => {
  const { desk, chat } = useDesk({ f: '0' })
  desk.sh(INIT)
  await chat.command('printf 1 > f; git commit -qam agent')
  const git = treeOf(desk.at('.git'))
  expect(eventsOf(await chat.to(0).restore())).toEqual(['commit main'])
  expect([desk.read('f'), treeOf(desk.at('.git'))]).toEqual(['0', git])
})

test('a stash stays and is named, and the work that it took comes back', async () => {
  const { desk, chat } = useDesk({ f: '0' })
  desk.sh(`${INIT}; printf mine > f`)
  await chat.command('git stash -q')
  expect(eventsOf(await chat.to(0).restore())).toEqual([expect.stringMatching(/^stash\b/)])
  expect([desk.read('f'), desk.sh('git show stash:f')]).toEqual(['mine', 'mine'])
})

test('what came out of a stash that is gone stays', async () => {
  const { desk, chat } = useDesk({ f: '0' })
  desk.sh(`${INIT}; printf mine > f; git stash -q`)
  await chat.command('git stash pop -q')
  const restore = await chat.to(0).restore()
  expect([restore.skipped, eventsOf(restore)]).toEqual([['modify f conflict unstashed'], ['stash-dropped']])
  expect(desk.read('f')).toBe('mine')
})

test.each([
  ['gzip data.log', 'data.log.gz'],
  ['tar cf all.tar out && rm -r out', 'all.tar'],
  [['tar cf all.tar out', 'rm -r out'], 'all.tar'],
  [['mv ../paper in', 'mv in renamed'], 'renamed'],
])('%j: what may be the last form of something stays', async (commands, path) => {
  const { desk, chat } = useDesk(
    { '.gitignore': '*.log\nout/', 'data.log': 'x'.repeat(200), 'out/a': 'a', '../paper': 'p' },
    { limits: { fileBytes: 100 * (path === 'all.tar' ? 1000 : 1) } },
  )
  await delay(50)
  for (const command of [commands].flat()) {
    await chat.command(command)
    await delay(30)
  }
  expect((await chat.to(0).restore()).skipped.join()).toContain(`delete ${path} conflict`)
  expect(existsSync(desk.at(path))).toBe(true)
})

test.each([
  ['tar cf all.tar big/x; find big/x -type f -delete', 'all.tar', []],
  ['cat big/x/y/* > all; rm -r big/x/y', 'all', ['create big/x/y/ unavailable ignored']],
  ['tar cPf all.tar ../far/*; rm ../far/*', 'all.tar', []],
])('%s: what is made of a folder that is not watched stays', async (command, path, others) => {
  const files = { '.gitignore': 'big/', 'big/1': '', 'big/2': '', 'big/x/y/a': 'a', '../far/b': 'b', 'src/c': 'c' }
  const { chat } = useDesk(files, { limits: { ignoredFolderNames: 2 } })
  await chat.command(command)
  await chat.command('tar cf src.tar src')
  expect(await chat.to(0).rows()).toEqual([`delete ${path} conflict last-form`, ...others, 'delete src.tar clean'])
})

const NAMES = ['a', 'B', 'b.log', 'c d', '#e', '!f', '[g]', 'é']
const FOLDERS = ['', 'x/', 'x/y/', 'Z/', 'x/y/a.d/', 'inner/', 'inner/x/', 'x/tree/', 'x/tree/x/']
const RULES = [
  ...[
    'a',
    'b',
    '/a',
    '*.log',
    '*.LOG',
    'c d',
    'c\\ d ',
    '\\#e',
    '#e',
    '\\!f',
    '\\[g]',
    '[a-c]',
    '?',
    '??',
    'é',
    'É',
    '*',
    '/*',
  ],
  ...['x', 'x/', '/x/', 'z/', 'y/*', 'x/**', '**/y', 'x/**/a', '**/a.d/', '*/', 'x/y/a', 'inner', 'tree/', ''],
]
const rules = fc
  .array(fc.tuple(fc.constantFrom('', '', '!'), fc.constantFrom(...RULES)), { maxLength: 4 })
  .map((lines) => lines.map((parts) => parts.join('')))
const ALL = FOLDERS.flatMap((folder) => NAMES.map((name) => folder + name))
const trees = fc.record({
  tracked: fc.subarray(ALL, { maxLength: 12 }),
  missing: fc.subarray(ALL, { maxLength: 20 }),
  ignores: fc.array(fc.tuple(fc.constantFrom(...FOLDERS), rules), { minLength: 1, maxLength: 5 }),
  exclude: rules,
  global: rules,
  ignoreCase: fc.boolean(),
  end: fc.constantFrom('\n', '\r\n'),
})

/** `inner/` is a repository of its own, and `x/tree/` a linked worktree. */
const TOPS = ['inner/', 'x/tree/', '']

test('on generated trees, the files that are followed are those that git lists', async () => {
  const seen = { listed: 0, ignored: 0 }
  async function compare(desk, { tracked, missing, ignores, exclude, global, ignoreCase, end }) {
    desk.write('../global', global.join(end))
    desk.write('../config', `[core]\nexcludesFile = ${desk.at('../global')}\n`)
    vi.stubEnv('GIT_CONFIG_GLOBAL', desk.at('../config'))
    desk.sh(`git init -q --template=; git commit -qm 0 --allow-empty; git worktree add -q x/tree; git init -q --template= inner
      git config core.ignorecase ${ignoreCase}`)
    for (const path of ALL) desk.write(path, 'old')
    for (const top of TOPS) {
      const own = tracked.filter((path) => TOPS.find((one) => path.startsWith(one)) === top)
      const quoted = own.map((path) => `'${path.slice(top.length)}'`).join(' ')
      if (own.length > 0) desk.sh(`git --literal-pathspecs add -f -- ${quoted}`, desk.at(top))
    }
    desk.sh(`rm -f ${missing.map((path) => `'./${path}'`).join(' ')}`)
    desk.write('.git/info/exclude', exclude.join(end))
    for (const [folder, lines] of ignores) desk.write(`${folder}.gitignore`, lines.join(end))

    const isFile = (path) => lstatSync(desk.at(path), { throwIfNoEntry: false })?.isFile()
    const listedIn = (top) => desk.sh('git ls-files -z --cached --others --exclude-standard', desk.at(top)).split('\0')
    const listed = TOPS.flatMap((top) => listedIn(top).map((path) => top + path)).filter(isFile)
    const present = [...new Set([...ALL, ...ignores.map(([folder]) => `${folder}.gitignore`)])].filter(isFile)
    const chat = desk.session()
    await chat.command(() => {
      for (const path of present) desk.write(path, `${readFileSync(join(desk.root, path))}${end}# changed`)
    })
    const followed = (await chat.to(0).preview()).verdicts.filter(({ status }) => status !== 'unavailable')
    expect(followed.map(({ path }) => path).sort()).toEqual(listed.sort())
    seen.listed += listed.length
    seen.ignored += present.length - listed.length
  }
  onTestFinished(vi.unstubAllEnvs)
  const property = fc.asyncProperty(trees, async (tree) => {
    const desk = new Desk()
    await compare(desk, tree).finally(() => desk.remove())
  })
  await fc.assert(property, {
    endOnFailure: true,
    seed: Number(process.env.SEED ?? 5),
    numRuns: Number(process.env.RUNS ?? 10),
  })
  expect(Math.min(seen.listed, seen.ignored)).toBeGreaterThan(50)
})
