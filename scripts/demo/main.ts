// `npm start`: the real DSH web app with the plugin as it is in this checkout, in a home of its own.
import { once } from 'node:events'
import { appendFileSync, existsSync } from 'node:fs'
import { rm } from 'node:fs/promises'
import { createServer } from 'node:net'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { writeFiles } from '../harness/files.ts'
import { host } from '../harness/host.ts'
import { installPlugin } from '../harness/install.ts'
import { launch, WELCOMED } from '../harness/launch.ts'
import { root } from '../harness/paths.ts'
import { ScriptedModel } from '../model/server.ts'
import { improvise } from './model.ts'
import { SAMPLE_FILES } from './project.ts'
import { playSample } from './sample.ts'

/** One for each DSH, since an older one cannot read what a newer one has stored. */
const folder = join(root, '.cache', 'demo', `dsh-${host.version}`)
const home = join(folder, 'home')
const cwd = join(folder, 'basket')
const logPath = join(folder, 'dsh.log')

/** Between two words of a scripted reply, so that it can be seen to stream, and be stopped. */
const PACE_MS = 25

/** Checked first, so that a second start does not reinstall the plugin under a demo that is running. */
async function freePort(): Promise<number> {
  // Not DSH's own 3080, where the user's DSH may be running.
  const port = Number(process.env.PORT?.trim() || 3081)
  if (!Number.isInteger(port) || port < 0 || port > 65_535) {
    throw new Error(`PORT must be a number from 0 to 65535, not "${process.env.PORT}".`)
  }
  const probe = createServer().listen(port, '127.0.0.1')
  await once(probe, 'listening').catch(({ message }) => {
    throw new Error(`Port ${port} is not free (${message}). Set PORT to another.`)
  })
  probe.close()
  return port
}

/** pnpm keeps what it has installed when the tarball's path is the same, whatever the tarball now holds. */
async function reinstall(): Promise<void> {
  for (const name of ['node_modules', 'package.json', 'pnpm-lock.yaml']) {
    await rm(join(home, 'profiles', 'web', name), { recursive: true, force: true })
  }
  await installPlugin(home)
}

/**
 * The sample always comes from the scripted model, so that starting the demo costs nothing. The plugin is there
 * already, to capture the files that the sample changes.
 */
async function createHome(model: ScriptedModel): Promise<void> {
  await rm(folder, { recursive: true, force: true })
  await writeFiles(home, { 'settings.yaml': JSON.stringify({ 'ui-onboarding': WELCOMED }) })
  await writeFiles(cwd, SAMPLE_FILES)
  await installPlugin(home)
  console.log('Making the sample project and its conversation.')
  const dsh = await launch({ home, cwd, modelUrl: model.url })
  await playSample(dsh.remote, model, cwd)
  await dsh.stop()
  await writeFiles(folder, { ready: '' })
}

/** The first stands in for DSH's default model. The second is there to be chosen as another. */
const SCRIPTED_MODELS = [
  { id: 'deepseek-flash', name: 'Scripted model' },
  { id: 'scripted-too', name: 'Another scripted model' },
].map((model) => ({ ...model, inputModalities: ['text', 'image'] }))

/** Into the home's patch. The profile's is where DSH keeps what the user sets. */
async function addDemoRows(scripted: boolean): Promise<void> {
  const rows = [
    { insert: [{ id: 'demo-page', name: pathToFileURL(join(home, 'demo', 'page.mjs')).href, config: { scripted } }] },
    ...(scripted ? [{ id: 'llm-deepseek', config: { models: SCRIPTED_MODELS } }] : []),
  ]
  await writeFiles(home, {
    'cordis.patch.yml': JSON.stringify(rows),
    // DSH goes by the nearest package.json. With the project's, it would serve the client in dist/.
    'demo/package.json': JSON.stringify({ name: 'retcon-demo', version: '0.0.0', private: true }),
    'demo/page.mjs': `export * from ${JSON.stringify(import.meta.resolve('./page.ts'))}`,
  })
}

async function serve(model: ScriptedModel): Promise<void> {
  const port = await freePort()
  const scripted = !process.env.DEEPSEEK_API_KEY?.trim()
  console.log('Building the plugin and installing it.')
  await (existsSync(join(folder, 'ready')) ? reinstall() : createHome(model))
  await addDemoRows(scripted)

  console.log(`Starting DSH ${host.version}.`)
  let requests = 0
  model.respond = (request) => ({ ...improvise(request, ++requests), paceMs: PACE_MS })
  const dsh = await launch({ home, cwd, port, modelUrl: scripted ? model.url : undefined, open: process.stdout.isTTY })
  dsh.follow((text) => appendFileSync(logPath, text))
  console.log(`
  Open   ${dsh.loginUrl}
  Model  ${scripted ? 'a scripted local model; set DEEPSEEK_API_KEY to use DeepSeek' : 'DeepSeek, with your DEEPSEEK_API_KEY'}
  Data   ${folder} (delete it to start afresh)

Ctrl+C stops it.`)
  let stopped: Promise<void> | undefined
  const stop = (): void => {
    stopped ??= dsh.stop()
  }
  process.on('SIGINT', stop).on('SIGTERM', stop)
  const status = await dsh.exited
  if (status && !stopped) throw new Error(`DSH ended with status ${status}. What it printed is in ${logPath}.`)
}

const model = await new ScriptedModel().start()
try {
  await serve(model)
} catch (error) {
  console.error((error as Error).message)
  process.exit(1)
}
model.stop()
