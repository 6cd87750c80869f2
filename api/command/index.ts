import type { FrontEnds } from '../../dsh/registry/front-ends.ts'
import type { Language } from '../contract.ts'
import { Refusal, refuse, SENTENCES, sentenceOf } from '../sentences/index.ts'
import type { Service } from '../service.ts'
import { parseCommand, type Subcommand, typedAs, usageOf } from './parse.ts'
import { SUBCOMMANDS } from './subcommands.ts'

const HINT = 'list | edit <seq> <text> | delete <seq> | rewind <seq> | undo | help'

/** The text that is looked for may be a secret, also after a mistyped subcommand. */
function logged(line: string): string {
  const parsed = parseCommand(line, SUBCOMMANDS)
  if (parsed.kind === 'unknown') return ' …'
  return parsed.subcommand.seeks ? ` ${parsed.subcommand.name} …` : line
}

/** The service names the fields of a request, where the user has typed words and options. */
function asTyped(refusal: Refusal, subcommand: Subcommand, usage: string): Refusal {
  if (refusal.code === 'files-in-doubt') return refuse('doubt-options', refusal)
  const takesTarget = subcommand.words.some((word) => word.includes('target'))
  if (takesTarget && ['unknown-message', 'unknown-label'].includes(refusal.code))
    return refuse('no-such-target', refusal)
  const [first, second] = refusal.details
  const [word, other] = [first, second].map((field) => typedAs(subcommand, String(field)))
  if (refusal.code === 'bad-field' && word) return refuse('bad-word', word, second as never, usage)
  return refusal.code === 'conflicting-fields' && word && other ? refuse(refusal.code, word, other) : refusal
}

/** DSH keeps the description that a command was registered with, so each change of language registers it again. */
export function offerCommand(service: Service, frontEnds: FrontEnds, name: string): void {
  async function answer(sessionId: string, line: string, language: Language): Promise<string | Refusal> {
    const helpOf = (one: Subcommand): string => `/${name} ${usageOf(one)} — ${SENTENCES[language].help[one.name]}`
    const parsed = parseCommand(line, SUBCOMMANDS)
    if (parsed.kind === 'unknown') return refuse('unknown-subcommand', parsed.name, name)
    if (parsed.kind === 'late-option') return refuse('late-option', parsed.option)
    const { subcommand } = parsed
    if (parsed.kind === 'misused') return refuse('usage', helpOf(subcommand))
    if (subcommand.run) {
      const caller = { author: 'user', language, byCommand: true } as const
      const result = await subcommand.run(service, { ...parsed.input, sessionId }, caller)
      return result instanceof Refusal ? asTyped(result, subcommand, helpOf(subcommand)) : result
    }
    if (parsed.input.subcommand === undefined) return SUBCOMMANDS.map(helpOf).join('\n')
    const asked = parseCommand(String(parsed.input.subcommand), SUBCOMMANDS)
    return asked.kind === 'unknown' ? refuse('unknown-subcommand', asked.name, name) : helpOf(asked.subcommand)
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
