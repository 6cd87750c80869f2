import type { Command } from '../../dsh/outlets.ts'
import type { Language } from '../contract.ts'
import { listInput, parse, parseIntent } from '../input.ts'
import { languageOf } from '../language.ts'
import { Refusal, refuse } from '../refusal.ts'
import type { Service } from '../service.ts'
import { doctorText } from './doctor.ts'
import { listText } from './list.ts'
import { parseCommand } from './parse.ts'
import { helpText, STRINGS, usageOf } from './strings.ts'

const DEFAULT_LIMIT = 10

export function commandOf(service: Service, name: string): Command {
  async function answer(sessionId: string, line: string, language: Language): Promise<string | Refusal> {
    const parsed = parseCommand(line)
    if (parsed.kind === 'unknown') return refuse('unknown-subcommand', parsed.name, name)
    if (parsed.kind === 'misused') return refuse('usage', `/${name} ${usageOf(parsed.name)}`)
    const { action, input } = parsed
    if (action === 'help') return helpText(language, name)
    if (action === 'list' || action === 'doctor') {
      const conversation = await service.read(sessionId)
      if (conversation instanceof Refusal) return conversation
      if (action === 'doctor') return doctorText(service, conversation)
      const query = parse(listInput, { limit: DEFAULT_LIMIT, ...input })
      return query instanceof Refusal ? query : listText(conversation.projector, query.limit, language)
    }
    const intent = parseIntent(action, input)
    const done = intent instanceof Refusal ? intent : await service.perform({ sessionId, intent, author: 'user' })
    if (done instanceof Refusal) return done
    const strings = STRINGS[language]
    const queued = done.record?.operation.op === 'mark' ? done.record.operation.queued.map(({ text }) => text) : []
    const said = strings.done[action]?.(done.record?.target?.seq)
    return [said, ...(queued.length > 0 ? [strings.queued, ...queued] : [])].join('\n')
  }

  return {
    description: STRINGS[languageOf(service)].description,
    hint: 'list | edit <seq> <text> | delete <seq> | rewind <seq> | undo | help',
    async run(sessionId, line) {
      const language = languageOf(service)
      const result = await answer(sessionId, line, language)
      if (!(result instanceof Refusal)) return { kind: 'success', text: result }
      service.diagnostics.refused(`/${name}`, result)
      return { kind: 'error', text: result.sentence(language) }
    },
  }
}
