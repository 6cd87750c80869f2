import manifest from '../package.json' with { type: 'json' }
import type { Config, Hook } from './contract.ts'
import { noInput } from './input.ts'
import { readOnly } from './plan.ts'
import { inSession } from './route.ts'
import { Refusal, sentenceOf } from './sentences/index.ts'

const UPLOAD = { changed: 'withheld, since this session has changes', unchanged: 'on, until this session is changed' }

/** What is missing comes first. */
function section(half: string, hooks: readonly (Hook & { vital?: boolean })[]): string[] {
  const sorted = hooks.toSorted((a, b) => Number(a.found) - Number(b.found) || a.name.localeCompare(b.name, 'en'))
  return [
    `${half}: ${hooks.filter((hook) => hook.found).length} of ${hooks.length} hooks found`,
    ...sorted.map(({ name, found, vital }) =>
      found ? `  found   ${name}` : `  MISSING ${name}${vital ? ' (writes need it)' : ''}`,
    ),
  ]
}

/** The placeholder is the user's own text. */
const choices = ({ placeholder: _, ...config }: Config): string =>
  Object.entries(config)
    .map((setting) => setting.join(' '))
    .join(', ')

/** For pasting into a bug report: always English, and without message text or paths. */
export const doctor = inSession(noInput, (conversation, _, call) => {
  const { host, diagnostics, settings } = call
  const { state } = conversation.projector
  const file = settings.read()
  const refusal = readOnly(call, conversation)
  const browser = [...diagnostics.browserHooks.values()]
  const lines = [
    `${manifest.name} ${manifest.version}, DSH ${host.about.version() ?? 'of unknown version'}, Node ${process.versions.node}, ${process.platform}`,
    `Session: log format ${conversation.header.version}, revision ${state.revision}, ${state.records.skipped.length} skipped records`,
    `Config: ${file instanceof Refusal ? 'config.json cannot be read' : choices(file.config)}`,
    `Log upload: ${host.about.uploadsLogs() ? UPLOAD[conversation.hasRecords ? 'changed' : 'unchanged'] : 'off'}`,
    `Writes: ${refusal ? sentenceOf(refusal, 'en') : 'accepted'}`,
    ...section('Host half', host.hooks.list()),
    ...(browser.length > 0
      ? section('Browser half', browser)
      : ['Browser half: no browser has reported since DSH started']),
  ]
  return { text: lines.join('\n') }
})
