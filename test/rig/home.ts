import { cp, readFile, rename, symlink, writeFile } from 'node:fs/promises'
import { basename, join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { writeFiles } from '../../scripts/harness/files.ts'
import { WELCOMED } from '../../scripts/harness/launch.ts'
import type { Provider } from '../../scripts/model/protocol.ts'

export interface HomeOptions {
  /** `false` boots DSH without the plugin. */
  plugin?: boolean
  /** The provider that new sessions use. The others go through DSH's pi-ai adapter. */
  provider?: Provider
  contextWindow?: number
  /** How often DSH repeats a failed request. Default 0, so that one scripted failure fails the turn. */
  retries?: number
  /** Settings by the id of their plugin, each laid over the rig's own for that id. */
  settings?: Record<string, object>
  /** Rows of the profile's cordis.patch.yml. */
  patch?: object[]
  /** Absolute paths of plugins (.ts or .mjs) to load beside this one. */
  fixtures?: string[]
}

const profileOf = (home: string): string => join(home, 'profiles', 'web')

export const patchPath = (home: string): string => join(profileOf(home), 'cordis.patch.yml')

/** Gives `home` the template's web profile. Its packages are linked, since no test changes them. */
export async function copyProfile(template: string, home: string): Promise<void> {
  await cp(profileOf(template), profileOf(home), {
    recursive: true,
    filter: (path) => basename(path) !== 'node_modules',
  })
  await symlink(join(profileOf(template), 'node_modules'), join(profileOf(home), 'node_modules'), 'junction')
}

/** DSH's default model, as its own catalogue has it. */
const FLASH = {
  id: 'deepseek-flash',
  name: 'DeepSeek-V4.1-Flash',
  systemPromptUpdate: 'in-history',
  toolUpdate: 'addition-only',
}

/** What `session.selectModel` takes for a provider. */
export function modelOf(provider: Provider): { provider: string; model: string; reasoningEffort?: string } {
  if (provider === 'deepseek') return { provider: 'deepseek-official', model: FLASH.id }
  if (provider === 'gemini') return { provider: 'google', model: 'gemini-3-scripted', reasoningEffort: 'high' }
  return { provider: `loopback-${provider}`, model: 'scripted', reasoningEffort: 'high' }
}

function modelSettings(modelUrl: string, options: HomeOptions): Record<string, object> {
  const { provider = 'deepseek', contextWindow = 1_000_000, retries = 0 } = options
  const retryPolicy = { mode: 'normal', maxRetries: retries }
  const input = ['text', 'image']
  const route = (api: string | undefined, path: string, id = 'scripted') => ({
    api,
    baseURL: modelUrl + path,
    apiKeyEnv: 'DEEPSEEK_API_KEY',
    retryPolicy,
    models: [{ id, contextWindow, input, reasoningEfforts: { off: null, high: 'high' } }],
  })
  return {
    'agent-default-model': modelOf(provider),
    'llm-deepseek': {
      retryPolicy,
      // DSH keeps the longest reply free, and its default of 256,000 tokens is more than a test's window.
      ...(options.contextWindow && { maxTokens: 1 }),
      // A session that DSH 0.1 stored goes on with the model of that time.
      models: [FLASH, { id: 'deepseek-v4-flash', name: 'DeepSeek-V4-Flash' }].map((model) => ({
        ...model,
        contextWindow,
        inputModalities: input,
      })),
    },
    'llm-pi-ai': {
      providers: {
        'loopback-openai': route('openai-completions', '/openai'),
        'loopback-openrouter': route('openai-completions', '/openrouter'),
        'loopback-responses': route('openai-responses', '/responses'),
        // DSH speaks Gemini's protocol only for the provider of that name in its catalogue.
        google: route(undefined, '/gemini', 'gemini-3-scripted'),
        'loopback-anthropic': route('anthropic-messages', '/anthropic'),
      },
    },
  }
}

/** DSH's Plugins page would otherwise ask public registries which is nearest. */
const OFFLINE = { 'ui-plugin-manager': { registryProbeEnabled: false }, 'plugin-manager': { fallbackRegistries: [] } }

function settingsOf(modelUrl: string, options: HomeOptions): Record<string, object> {
  const settings: Record<string, object> = {
    'ui-settings-general': WELCOMED,
    ...OFFLINE,
    ...modelSettings(modelUrl, options),
  }
  for (const [name, section] of Object.entries(options.settings ?? {}))
    settings[name] = { ...settings[name], ...section }
  return settings
}

/** DSH keeps its settings as rows of the profile's patch. JSON is YAML, so DSH reads them as its own. */
function settingRows(modelUrl: string, options: HomeOptions): object[] {
  return Object.entries(settingsOf(modelUrl, options)).map(([id, config]) => ({ id, config }))
}

/** What DSH's compaction keeps free. A smaller window gets none, and so is full at 80%. */
const HEADROOM = 65_536

/** A running DSH watches this file and applies it. It can read a plain write half done, and then miss the rest. */
export async function writePatch(home: string, modelUrl: string, options: HomeOptions): Promise<void> {
  const { patch = [], contextWindow = Number.POSITIVE_INFINITY } = options
  const isSmall = contextWindow <= HEADROOM
  const fixtures = [
    join(import.meta.dirname, 'status.fixture.ts'),
    ...(isSmall ? [join(import.meta.dirname, 'no-headroom.fixture.ts')] : []),
    ...(options.fixtures ?? []),
  ]
  const inserts = await Promise.all(
    fixtures.map(async (path) => {
      // From the home, since DSH would take the project's package.json for the fixture's own.
      const id = basename(path)
      await writeFiles(home, { [`fixtures/${id}.mjs`]: `export * from ${JSON.stringify(pathToFileURL(path))}` })
      return { insert: [{ id, name: pathToFileURL(join(home, 'fixtures', `${id}.mjs`)).href }] }
    }),
  )
  const draft = join(home, 'patch.tmp')
  await writeFile(draft, JSON.stringify([...settingRows(modelUrl, options), ...inserts, ...patch]))
  await rename(draft, patchPath(home))
}

/** Lists the plugin among the profile's bundles, or takes it off the list as `dsh plugin remove` does. */
export async function writeBundles(home: string, { plugin = true }: HomeOptions): Promise<void> {
  const path = join(profileOf(home), 'package.json')
  const manifest = JSON.parse(await readFile(path, 'utf8'))
  const others = manifest.dsh.profile.bundles.filter((name: string) => name !== 'dsh-retcon')
  manifest.dsh.profile.bundles = plugin ? [...others, 'dsh-retcon'] : others
  await writeFile(path, JSON.stringify(manifest))
}
