import { cp, mkdir, readFile, symlink, writeFile } from 'node:fs/promises'
import { basename, dirname, join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { WELCOMED } from '../../scripts/harness/launch.ts'
import type { Provider } from '../../scripts/model/protocol.ts'

export interface HomeOptions {
  /** `false` boots DSH without the plugin. */
  plugin?: boolean
  /** The provider that new sessions use. The other two go through DSH's pi-ai adapter. */
  provider?: Provider
  contextWindow?: number
  /** How often DSH repeats a failed request. Default 0, so that one scripted failure fails the turn. */
  retries?: number
  /** Sections of settings.yaml, each laid over the rig's section of that name. */
  settings?: Record<string, object>
  /** Rows of the profile's cordis.patch.yml. */
  patch?: object[]
  /** Absolute paths of plugins (.ts or .mjs) to load beside this one. */
  fixtures?: string[]
}

const profileOf = (home: string): string => join(home, 'profiles', 'web')

export async function writeFiles(folder: string, files: Record<string, string>): Promise<void> {
  await mkdir(folder, { recursive: true })
  for (const [name, text] of Object.entries(files)) {
    await mkdir(dirname(join(folder, name)), { recursive: true })
    await writeFile(join(folder, name), text)
  }
}

/** Gives `home` the template's web profile. Its packages are linked, since no test changes them. */
export async function copyProfile(template: string, home: string): Promise<void> {
  await cp(profileOf(template), profileOf(home), {
    recursive: true,
    filter: (path) => basename(path) !== 'node_modules',
  })
  await symlink(join(profileOf(template), 'node_modules'), join(profileOf(home), 'node_modules'), 'junction')
}

/** JSON is YAML, so DSH reads these files as its own. */
export async function writeSettings(home: string, options: HomeOptions): Promise<void> {
  const { contextWindow = 1_000_000, retries = 0 } = options
  const retryPolicy = { mode: 'normal', maxRetries: retries }
  const settings: Record<string, object> = {
    ...WELCOMED,
    'llm-deepseek': {
      retryPolicy,
      models: [
        { id: 'deepseek-v4-flash', name: 'DeepSeek-V4-Flash', contextWindow, inputModalities: ['text', 'image'] },
      ],
    },
  }
  for (const [name, section] of Object.entries(options.settings ?? {}))
    settings[name] = { ...settings[name], ...section }
  await writeFiles(home, { 'settings.yaml': JSON.stringify(settings) })
}

/** A running DSH watches this file and applies it. */
export async function writePatch(home: string, { patch = [], fixtures = [] }: HomeOptions): Promise<void> {
  const inserts = fixtures.map((path) => ({ insert: [{ id: basename(path), name: pathToFileURL(path).href }] }))
  await writeFiles(profileOf(home), { 'cordis.patch.yml': JSON.stringify([...inserts, ...patch]) })
}

/** Lists the plugin among the profile's bundles, or takes it off the list as `dsh plugin remove` does. */
export async function writeBundles(home: string, { plugin = true }: HomeOptions): Promise<void> {
  const path = join(profileOf(home), 'package.json')
  const manifest = JSON.parse(await readFile(path, 'utf8'))
  const others = manifest.dsh.profile.bundles.filter((name: string) => name !== 'dsh-retcon')
  manifest.dsh.profile.bundles = plugin ? [...others, 'dsh-retcon'] : others
  await writeFile(path, JSON.stringify(manifest))
}
