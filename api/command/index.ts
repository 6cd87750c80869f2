import type { FrontEnds } from '../../dsh/registry/front-ends.ts'
import type { Language } from '../contract.ts'
import { Refusal, refuse, SENTENCES, sentenceOf } from '../sentences/index.ts'
import type { Service } from '../service.ts'
import { parseCommand, usageOf } from './parse.ts'
import { SUBCOMMANDS } from './subcommands.ts'

const HINT = 'list | edit <seq> <text> | delete <seq> | rewind <seq> | undo | help'

/** The text that is looked for may be a secret, also after a mistyped subcommand. */
function logged(line: string): string {
  const parsed = parseCommand(line, SUBCOMMANDS)
  if (parsed.kind === 'unknown') return ' …'
  return parsed.subcommand.seeks ? ` ${parsed.subcommand.name} …` : line
}

/** DSH keeps the description that a command was registered with, so each change of language registers it again. */
export function offerCommand(service: Service, frontEnds: FrontEnds, name: string): void {
  async function answer(sessionId: string, line: string, language: Language): Promise<string | Refusal> {
    const parsed = parseCommand(line, SUBCOMMANDS)
    if (parsed.kind === 'unknown') return refuse('unknown-subcommand', parsed.name, name)
    if (parsed.kind === 'late-option') return refuse('late-option', parsed.option)
    if (parsed.kind === 'misused') return refuse('usage', `/${name} ${usageOf(parsed.subcommand)}`)
    const { run } = parsed.subcommand
    if (run) return run(service, { ...parsed.input, sessionId }, { author: 'user', language, byCommand: true })
    return SUBCOMMANDS.map((one) => `/${name} ${usageOf(one)} — ${SENTENCES[language].help[one.name]}`).join('\n')
  }

  let withdraw: (() => void) | undefined
  service.language.subscribe((language) => {
    withdraw?.()
    withdraw = frontEnds.command(name, {
      description: SENTENCES[language].command.description,
      hint: HINT,
      logged,
      async run(sessionId, line) {
        const language = service.language.current()
        const result = await answer(sessionId, line, language)
        if (!(result instanceof Refusal)) return { kind: 'success', text: result }
        service.diagnostics.refused(`/${name}`, result)
        return { kind: 'error', text: sentenceOf(result, language) }
      },
    })
  })
}
