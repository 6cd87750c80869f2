import type { Conversation } from '../../dsh/sessions/conversation.ts'
import manifest from '../../package.json' with { type: 'json' }
import type { Config, Hook } from '../contract.ts'
import { Refusal, sentenceOf } from '../sentences/index.ts'
import type { Service } from '../service.ts'

const UPLOAD = 'on, so DeepSeek is sent the original of all that is changed (Settings → General turns it off)'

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
export function doctorText(service: Service, conversation: Conversation): string {
  const { host, diagnostics, settings } = service
  const { state } = conversation.projector
  const config = settings.read()
  const refusal = service.readOnly(conversation)
  const browser = [...diagnostics.browserHooks.values()]
  return [
    `${manifest.name} ${manifest.version}, DSH ${host.version() ?? 'of unknown version'}, Node ${process.versions.node}, ${process.platform}`,
    `Session: log format ${conversation.header.version}, revision ${state.revision}, ${state.records.skipped.length} skipped records`,
    `Config: ${config instanceof Refusal ? 'config.json cannot be read' : choices(config)}`,
    `Log upload: ${host.uploadsLogs() ? UPLOAD : 'off'}`,
    `Writes: ${refusal ? sentenceOf(refusal, 'en') : 'accepted'}`,
    ...section('Host half', host.hooks.list()),
    ...(browser.length > 0
      ? section('Browser half', browser)
      : ['Browser half: no browser has reported since DSH started']),
  ].join('\n')
}
