import { cp, readFile, symlink, writeFile } from 'node:fs/promises'
import { basename, join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { writeFile as writeAtomically } from 'atomically'
import { writeFiles } from '../../scripts/harness/files.ts'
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

/** Gives `home` the template's web profile. Its packages are linked, since no test changes them. */
export async function copyProfile(template: string, home: string): Promise<void> {
  await cp(profileOf(template), profileOf(home), {
    recursive: true,
    filter: (path) => basename(path) !== 'node_modules',
  })
  await symlink(join(profileOf(template), 'node_modules'), join(profileOf(home), 'node_modules'), 'junction')
}

/** What `session.selectModel` takes for each provider. */
export const MODELS: Record<Provider, object> = {
  deepseek: { provider: 'deepseek-official', model: 'deepseek-v4-flash' },
  openai: { provider: 'loopback-openai', model: 'scripted', reasoningEffort: 'high' },
  anthropic: { provider: 'loopback-anthropic', model: 'scripted', reasoningEffort: 'high' },
}

function modelSettings(modelUrl: string, options: HomeOptions): Record<string, object> {
  const { provider = 'deepseek', contextWindow = 1_000_000, retries = 0 } = options
  const retryPolicy = { mode: 'normal', maxRetries: retries }
  const input = ['text', 'image']
  const route = (api: string, path: string) => ({
    api,
    baseURL: modelUrl + path,
    apiKeyEnv: 'DEEPSEEK_API_KEY',
    retryPolicy,
    models: [{ id: 'scripted', contextWindow, input, reasoningEfforts: { off: null, high: 'high' } }],
  })
  return {
    'agent-default-model': MODELS[provider],
    'llm-deepseek': {
      retryPolicy,
      models: [{ id: 'deepseek-v4-flash', name: 'DeepSeek-V4-Flash', contextWindow, inputModalities: input }],
    },
    'llm-pi-ai': {
      providers: {
        'loopback-openai': route('openai-completions', '/openai'),
        'loopback-anthropic': route('anthropic-messages', '/anthropic'),
      },
    },
  }
}

/** JSON is YAML, so DSH reads these files as its own. */
export async function writeSettings(home: string, modelUrl: string, options: HomeOptions): Promise<void> {
  const settings: Record<string, object> = { ...WELCOMED, ...modelSettings(modelUrl, options) }
  for (const [name, section] of Object.entries(options.settings ?? {}))
    settings[name] = { ...settings[name], ...section }
  await writeFiles(home, { 'settings.yaml': JSON.stringify(settings) })
}

/** A running DSH watches this file and applies it. It can read a plain write half done, and then miss the rest. */
export async function writePatch(home: string, { patch = [], fixtures = [] }: HomeOptions): Promise<void> {
  const inserts = fixtures.map((path) => ({ insert: [{ id: basename(path), name: pathToFileURL(path).href }] }))
  await writeAtomically(join(profileOf(home), 'cordis.patch.yml'), JSON.stringify([...inserts, ...patch]))
}

/** Lists the plugin among the profile's bundles, or takes it off the list as `dsh plugin remove` does. */
export async function writeBundles(home: string, { plugin = true }: HomeOptions): Promise<void> {
  const path = join(profileOf(home), 'package.json')
  const manifest = JSON.parse(await readFile(path, 'utf8'))
  const others = manifest.dsh.profile.bundles.filter((name: string) => name !== 'dsh-retcon')
  manifest.dsh.profile.bundles = plugin ? [...others, 'dsh-retcon'] : others
  await writeFile(path, JSON.stringify(manifest))
}
