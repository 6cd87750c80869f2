import { appendFile } from 'node:fs/promises'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { expect, test } from 'vitest'
import { dshPlugin } from '../../scripts/harness/install.ts'
import { run } from '../../scripts/harness/run.ts'
import { checkout } from '../rig/checkout.ts'
import { prepareDsh } from '../rig/index.ts'

const CLIENT = '/plugins/dsh-retcon/client.js'

/** Each of these tests installs the project's packages from nothing. */
const SLOW = { timeout: 600_000 }

/** Through a shell, because npm is a batch file on Windows. */
const npm = (command, cwd) => run(`npm ${command}`, [], { cwd, shell: true })

async function expectMainJob(dsh) {
  await dsh.start()
  const session = await (await dsh.session()).chat('A')
  await session.do('/edit', { seq: await session.seq('a'), text: 'edited' })
  expect(await session.next()).toEqual(['user: A', 'assistant: edited'])
  expect(await dsh.http(CLIENT)).toEqual({ status: 200, body: expect.stringContaining('id:"dsh-retcon"') })
  expect((await dsh.http('/')).body).toContain(CLIENT)
  return session
}

test('the tarball holds only what runs, installs, does the main job and can be removed', SLOW, async () => {
  const clone = await checkout()
  await npm('ci --prefer-offline --no-audit', clone)
  const [{ filename, files }] = JSON.parse(await npm('pack --json', clone))
  const manuals = /^README(\.zh)?\.md$/
  expect(files.map(({ path }) => path).filter((path) => !manuals.test(path))).toEqual([
    'LICENSE',
    'cordis.patch.yml',
    'dist/client.js',
    'dist/host.js',
    'package.json',
  ])

  const dsh = await prepareDsh()
  await dshPlugin(dsh.home, 'web', 'add', join(clone, filename))
  const session = await expectMainJob(dsh)

  await dsh.stop()
  await dshPlugin(dsh.home, 'web', 'remove', 'dsh-retcon')
  await dsh.start()
  expect((await session.next()).slice(0, 2)).toEqual(['user: A', 'assistant: a'])
  expect((await dsh.http('/')).body).not.toContain(CLIENT)
})

test('a git URL installs once its build is allowed, and does the main job', SLOW, async () => {
  const url = `git+${pathToFileURL(await checkout())}`
  const dsh = await prepareDsh()
  const refusal = await dshPlugin(dsh.home, 'web', 'add', url).catch((error) => error.message)
  const key = /"dsh-retcon@git\+.*#[0-9a-f]{40}"/.exec(refusal)?.[0]
  expect(key, refusal).toBeDefined()

  await appendFile(join(dsh.home, 'profiles', 'web', 'pnpm-workspace.yaml'), `allowBuilds:\n  ${key}: true\n`)
  await dshPlugin(dsh.home, 'web', 'add', url)
  await expectMainJob(dsh)
})
