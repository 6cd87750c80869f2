import type { Conversation } from '../../dsh/conversation.ts'
import manifest from '../../package.json' with { type: 'json' }
import type { Hook } from '../contract.ts'
import { Refusal } from '../refusal.ts'
import type { Service } from '../service.ts'

const lines = (hooks: Iterable<Hook>): string[] =>
  [...hooks].map(({ name, found }) => `  ${found ? 'found  ' : 'MISSING'} ${name}`)

/** For pasting into a bug report: always English, and without message text or paths. */
export function doctorText(service: Service, conversation: Conversation): string {
  const { host, diagnostics, settings } = service
  const { state, transcript } = conversation.projector
  const config = settings.read()
  const browser = lines(diagnostics.browserHooks.values())
  return [
    `${manifest.name} ${manifest.version}, Node ${process.versions.node}, ${process.platform}`,
    `Session: log format ${conversation.header.version}, revision ${state.revision}, ${transcript.skipped.length} skipped records`,
    `Config: ${config instanceof Refusal ? 'config.json cannot be read' : `modelTools ${config.modelTools}`}`,
    `Writes: ${service.readOnly(conversation)?.sentence('en') ?? 'accepted'}`,
    'Host half:',
    ...lines(host.hooks.list()),
    'Browser half:',
    ...(browser.length > 0 ? browser : ['  no browser has reported since DSH started']),
  ].join('\n')
}
