import type { Command } from '../../dsh/registry/front-ends.ts'
import type { Conversation } from '../../dsh/sessions/conversation.ts'
import { parseIntent, type WriteName } from '../../projection/index.ts'
import type { Language } from '../contract.ts'
import { listInput, parse } from '../input.ts'
import type { Errand } from '../request.ts'
import { Refusal, refuse, SENTENCES, sentenceOf } from '../sentences/index.ts'
import type { Service } from '../service.ts'
import { doctorText } from './doctor.ts'
import { listText, promptsText } from './list.ts'
import { OPERATIONS } from './operations.ts'
import { parseCommand, usageOf } from './parse.ts'

const DEFAULT_LIMIT = 10

/** The `run` of a subcommand that reads its session. */
export const asking =
  (
    service: Service,
    answer: (
      conversation: Conversation,
      input: Record<string, unknown>,
      language: Language,
    ) => string | Refusal | Promise<string | Refusal>,
  ): Errand['run'] =>
  async (sessionId, input, language) => {
    const conversation = await service.read(sessionId)
    return conversation instanceof Refusal ? conversation : answer(conversation, input, language)
  }

const writing =
  (service: Service, op: WriteName): Errand['run'] =>
  async (sessionId, input, language) => {
    const intent = parseIntent(op, input)
    const done =
      intent instanceof Refusal
        ? intent
        : await service.perform({ sessionId, intent, author: 'user', language, input, byCommand: true })
    if (done instanceof Refusal) return done
    const said = done.operation && SENTENCES[language].done[op]?.(done.target?.seq, done.operation as never)
    const text = [said, done.remark].filter(Boolean).join('\n')
    return text || SENTENCES[language].command.unchanged
  }

function subcommandsOf(service: Service, command: string): Errand[] {
  const all: Errand[] = [
    {
      name: 'list',
      words: ['limit?'],
      run: asking(service, ({ projector }, input, language) => {
        const query = parse(listInput, { limit: DEFAULT_LIMIT, ...input })
        return query instanceof Refusal ? query : listText(projector.composition(), query.limit, language)
      }),
    },
    {
      name: 'prompts',
      words: [],
      run: asking(service, ({ projector }, _, language) => promptsText(projector.composition(), language)),
    },
    ...OPERATIONS.map((subcommand) => ({ ...subcommand, run: writing(service, subcommand.op) })),
    ...service.companions.flatMap(({ subcommands = [] }) => subcommands),
    {
      name: 'doctor',
      words: [],
      run: asking(service, (conversation) => doctorText(service, conversation)),
    },
    {
      name: 'help',
      words: [],
      run: async (_, __, language) =>
        all.map((one) => `/${command} ${usageOf(one)} — ${SENTENCES[language].help[one.name]}`).join('\n'),
    },
  ]
  return all
}

function commandOf(service: Service, name: string, describedIn: Language): Command {
  const subcommands = subcommandsOf(service, name)
  async function answer(sessionId: string, line: string, language: Language): Promise<string | Refusal> {
    const parsed = parseCommand(line, subcommands)
    if (parsed.kind === 'unknown') return refuse('unknown-subcommand', parsed.name, name)
    if (parsed.kind === 'misused') return refuse('usage', `/${name} ${usageOf(parsed.subcommand)}`)
    return parsed.subcommand.run(sessionId, parsed.input, language)
  }

  return {
    description: SENTENCES[describedIn].command.description,
    hint: 'list | edit <seq> <text> | delete <seq> | rewind <seq> | undo | help',
    async run(sessionId, line) {
      const language = service.language.current()
      const result = await answer(sessionId, line, language)
      if (!(result instanceof Refusal)) return { kind: 'success', text: result }
      service.diagnostics.refused(`/${name}`, result)
      return { kind: 'error', text: sentenceOf(result, language) }
    },
  }
}

/** DSH keeps the description that a command was registered with, so each change of language registers it again. */
export function offerCommand(service: Service, name: string): void {
  let withdraw: (() => void) | undefined
  service.language.subscribe((language) => {
    withdraw?.()
    withdraw = service.host.frontEnds.command(name, commandOf(service, name, language))
  })
}
