import { pathToFileURL } from 'node:url'
import { expect, test } from 'vitest'
import { dshPlugin } from '../../scripts/harness/install.ts'
import { run } from '../../scripts/harness/run.ts'
import { checkout } from '../rig/checkout.ts'
import { A_RECORD, prepareDsh } from '../rig/index.ts'
import { expectMainJob, servedClient } from './installed.ts'

test('a git URL installs in one line and does the main job, and removing it brings the original back', async () => {
  const dsh = await prepareDsh()
  await dshPlugin(dsh.home, 'web', 'add', `git+${pathToFileURL(await checkout())}`)
  const session = await expectMainJob(await dsh.start())

  await dsh.stop()
  await dshPlugin(dsh.home, 'web', 'remove', 'dsh-retcon')
  await dsh.start()
  // Without the plugin, DSH uploads any log.
  dsh.model.traffic.allow(A_RECORD)
  expect((await session.next()).slice(0, 2)).toEqual(['user: A', 'assistant: a'])
  expect(await servedClient(dsh)).toBeUndefined()
})

test('the package holds only what runs, its types, and what the Plugins page shows', async () => {
  // Through a shell, because npm is a batch file on Windows.
  const [{ files }] = JSON.parse(await run('npm pack --json --dry-run', [], { cwd: await checkout(), shell: true }))
  const besides = /^(README(\.zh)?\.md|dist\/[\w-]+\.js|dist\/licences\.txt|dist\/types\/.+\.d\.ts)$/
  expect(files.map(({ path }) => path).filter((path) => !besides.test(path))).toEqual([
    'LICENSE',
    'cordis.patch.yml',
    'icon.svg',
    'locale/en.json',
    'locale/zh.json',
    'package.json',
  ])
})
