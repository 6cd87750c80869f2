import type { Command } from '../../dsh/outlets.ts'
import type { Language } from '../contract.ts'
import { listInput, parse, parseIntent } from '../input.ts'
import { languageOf } from '../language.ts'
import { Refusal } from '../refusal.ts'
import type { Service } from '../service.ts'
import { doctorText } from './doctor.ts'
import { listText } from './list.ts'
import { type Action, parseCommand } from './parse.ts'
import { helpText, STRINGS, usageOf } from './strings.ts'

const DEFAULT_LIMIT = 10

export function commandOf(service: Service, name: string): Command {
  async function answer(
    sessionId: string,
    action: Action,
    input: object,
    language: Language,
  ): Promise<string | Refusal> {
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
      const strings = STRINGS[language]
      const parsed = parseCommand(line)
      if (parsed.kind === 'unknown') return { kind: 'error', text: strings.unknown(parsed.name, name) }
      if (parsed.kind === 'misused') return { kind: 'error', text: strings.usage(`/${name} ${usageOf(parsed.name)}`) }
      const result = await answer(sessionId, parsed.action, parsed.input, language)
      if (!(result instanceof Refusal)) return { kind: 'success', text: result }
      service.diagnostics.refused(`/${name}`, result)
      return { kind: 'error', text: result.sentence(language) }
    },
  }
}
