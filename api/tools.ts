/** The model's tools. Text that the model reads could steer it into rewriting history, so they are off by default. */
import type { Tool } from '../dsh/outlets.ts'
import { approvalReason } from './approval.ts'
import { listInput, parse, parseIntent } from './input.ts'
import { languageOf } from './language.ts'
import { preview } from './preview.ts'
import { Refusal, refuse } from './refusal.ts'
import type { Service } from './service.ts'
import { listOf } from './views/messages.ts'
import { surgeryAnswer } from './views/surgery.ts'

/** Whole messages would put the conversation into the context a second time. */
const PREVIEW_LENGTH = 200

const seq = { type: 'integer', description: 'The seq of a message, as context_list shows it.' }
const text = { type: 'string', description: 'The new text.' }
const role = { type: 'string', enum: ['user', 'assistant'], description: 'The role in which the new text is read.' }
const part = {
  type: 'string',
  enum: ['reply', 'thinking', 'all'],
  description: 'reply (default): the text. thinking: the reasoning. all: the whole message, with its tool calls.',
}

const parameters = (properties: object, required: string[]): Tool['parameters'] => ({
  type: 'object',
  properties,
  required,
})

function toolsOf(service: Service): Tool[] {
  const tool = (
    name: string,
    answer: (sessionId: string, input: unknown) => Promise<object | Refusal>,
  ): Pick<Tool, 'name' | 'run'> => ({
    name,
    run: async (sessionId, input) => {
      // The setting can change between the request that offered the tool and the call, or during its approval.
      const off = service.settings.current().modelTools === 'off'
      const result = off ? refuse('tools-off') : await answer(sessionId, input)
      if (!(result instanceof Refusal)) return { ok: true, ...result }
      service.diagnostics.refused(name, result)
      return result.failure('en')
    },
  })
  const writing = (op: 'edit' | 'delete' | 'replace'): Omit<Tool, 'description' | 'parameters'> => ({
    ...tool(`context_${op}`, async (sessionId, input) => {
      const intent = parseIntent(op, input)
      const done = intent instanceof Refusal ? intent : await service.perform({ sessionId, intent, author: 'model' })
      return done instanceof Refusal ? done : surgeryAnswer(done)
    }),
    approval: (input) => {
      if (service.settings.current().modelTools !== 'ask') return undefined
      const intent = parseIntent(op, input)
      return intent instanceof Refusal ? undefined : approvalReason(languageOf(service), intent)
    },
  })
  return [
    {
      ...tool('context_list', async (sessionId, input) => {
        const query = parse(listInput, input)
        if (query instanceof Refusal) return query
        const conversation = await service.read(sessionId)
        if (conversation instanceof Refusal) return conversation
        const { total, rows } = listOf(conversation.projector, query.limit)
        const previews = rows.map((row) => ({ ...row, text: preview(row.text, PREVIEW_LENGTH) }))
        return { sessionId, total, rows: previews }
      }),
      description:
        'List the messages of this conversation as you read them, each with its seq and the start of its text.',
      parameters: parameters({ limit: { type: 'integer', description: 'Only the last N messages.' } }, []),
      approval: () => undefined,
    },
    {
      ...writing('edit'),
      description:
        'Change an earlier message of this conversation, from the next step on. The user sees it and can undo it.',
      parameters: parameters({ seq, text, role, part }, ['seq', 'text']),
    },
    {
      ...writing('delete'),
      description: 'Remove an earlier message from this conversation. A step that goes takes its tool results along.',
      parameters: parameters({ seq }, ['seq']),
    },
    {
      ...writing('replace'),
      description: 'Replace the earlier messages from start to end, both included, with one message.',
      parameters: parameters({ start: seq, end: seq, role, text }, ['start', 'end', 'role', 'text']),
    },
  ]
}

/** Keeps the tools registered while `modelTools` is not `off`. */
export function offerTools(service: Service): void {
  let withdraw: (() => void)[] | undefined
  service.settings.subscribe(({ modelTools }) => {
    if (modelTools !== 'off') {
      withdraw ??= toolsOf(service).map((tool) => service.host.outlets.tool(tool))
      return
    }
    for (const one of withdraw ?? []) one()
    withdraw = undefined
  })
}
