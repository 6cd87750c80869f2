import { cp, mkdir, mkdtemp, readFile, realpath, rm, symlink, writeFile } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { expect, inject, onTestFinished, test } from 'vitest'
import manifest from '../../package.json' with { type: 'json' }
import { root, tscBin } from '../../scripts/harness/paths.ts'
import { runNode } from '../../scripts/harness/run.ts'
import { startDsh } from '../rig/index.ts'

const PLUGIN = join(import.meta.dirname, 'consumer.fixture.ts')

test('another plugin, and the example of the reference, compile against the installed package', async () => {
  const project = await mkdtemp(join(tmpdir(), 'retcon-consumer-'))
  onTestFinished(() => rm(project, { recursive: true }))
  const modules = join(project, 'node_modules')
  const installed = await realpath(join(inject('template'), 'profiles', 'web', 'node_modules', 'dsh-retcon'))
  await cp(installed, join(modules, 'dsh-retcon'), { recursive: true })
  await cp(PLUGIN, join(project, 'plugin.mts'))
  const reference = await readFile(join(root, 'docs', 'reference.md'), 'utf8')
  await writeFile(join(project, 'example.mts'), /^```ts\r?\n(.*?)^```/ms.exec(reference)[1])
  for (const name of [...Object.keys(manifest.dependencies), '@deepseek-ai/cordis', '@types/node']) {
    await mkdir(join(modules, name, '..'), { recursive: true })
    await symlink(join(root, 'node_modules', name), join(modules, name), 'junction')
  }
  const options = ['--noEmit', '--strict', '--module', 'nodenext', '--target', 'esnext', '--types', 'node']
  expect(await runNode([tscBin, 'plugin.mts', 'example.mts', ...options], { cwd: project })).toBe('')
})

test('another plugin edits and reads a conversation through ctx.retcon', async () => {
  const dsh = await startDsh({ fixtures: [PLUGIN] })
  const session = await dsh.session()
  await session.say('Name a colour.', 'Red.')
  expect(JSON.parse((await session.command('/shout')).text)).toMatchObject({
    revision: 1,
    texts: ['Red.', 'RED.'],
    refused: { ok: false, code: 'stale-revision', error: expect.stringContaining('对话已被更改') },
    incomplete: { ok: false, code: 'missing-field' },
    misnamed: { ok: false, code: 'unknown-route' },
  })
  expect(await session.next()).toEqual(['user: Name a colour.', 'assistant: RED.'])
})
