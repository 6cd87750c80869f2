/** Which DSH the scripts take, in a copy of them that has nothing installed. */
import { spawnSync } from 'node:child_process'
import { cpSync, mkdirSync, writeFileSync } from 'node:fs'
import { dirname, join, relative } from 'node:path'
import { beforeEach, expect, test } from 'vitest'
import { root, WHEEL } from '../../scripts/harness/paths.ts'
import { scratchFolder } from './folder.ts'

let cwd: string

beforeEach(() => {
  cwd = scratchFolder()
  for (const path of ['dependencies.ts', 'harness', 'wheel'])
    cpSync(join(root, 'scripts', path), join(cwd, 'scripts', path), { recursive: true })
  writeFileSync(join(cwd, 'package.json'), '{"type": "module"}')
})

/** With no Python on PATH. */
const node = (args, env = {}) =>
  spawnSync(process.execPath, args, { cwd, env: { PATH: cwd, ...env }, encoding: 'utf8' })
const choose = (env) =>
  node(['-e', "import('./scripts/harness/host.ts').then(({ host }) => console.log(host.version))"], env)

test('without pip or micromamba, set-up says what to install', () => {
  expect(node(['scripts/dependencies.ts'])).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/Install Python 3 with pip.*DSH_BIN/s),
  })
})

test('an installed wheel is the default', () => {
  const bin = join(cwd, relative(root, WHEEL.bin))
  mkdirSync(dirname(bin), { recursive: true })
  writeFileSync(bin, '')
  expect(choose().stdout).toBe('0.2.1-rc.2\n')
})

test("DSH_BIN picks the user's own DSH by its version, and says when that does not run", () => {
  writeFileSync(join(cwd, 'dsh.js'), "console.log('0.3.0')")
  expect(choose({ DSH_BIN: join(cwd, 'dsh.js') }).stdout).toBe('0.3.0\n')
  expect(choose({ DSH_BIN: join(cwd, 'missing') }).stderr).toContain('which does not run')
})
