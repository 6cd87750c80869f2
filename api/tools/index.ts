/** The model's tools. Text that the model reads could steer it into rewriting history, so they are off by default. */
import * as z from 'zod'
import type { FrontEnds, Tool } from '../../dsh/registry/front-ends.ts'
import type { Caller } from '../contract.ts'
import { declarationOf, listInput, object, parse, parseIntent } from '../input.ts'
import { failureOf, Refusal, refuse } from '../sentences/index.ts'
import type { Service } from '../service.ts'
import { operate, type SurgeryName } from '../surgery.ts'
import { approvalReason, type ToolIntent } from './approval.ts'

const MODEL: Caller = { author: 'model', language: 'en' }

const SEQ = 'The seq of a message, as context_list shows it.'
const MEANINGS: Record<string, string> = {
  seq: SEQ,
  start: SEQ,
  end: SEQ,
  text: 'The new text.',
  role: 'The role in which the new text is read.',
  part: 'reply (default): the text. thinking: the reasoning. all: the whole message, with its tool calls.',
  limit: 'Only the last N messages.',
}

/** JSON Schema for some of the fields that a schema validates, in the subset that DSH takes. */
function parameters(schema: z.ZodType, fields: string[], required: string[]): Tool['parameters'] {
  const { properties = {} } = z.toJSONSchema(schema)
  const described = fields.map((field) => {
    const { type, enum: values } = properties[field] as z.core.JSONSchema.BaseSchema
    // The model is not offered a call's arguments: it could not name the call.
    const offered = values && { enum: values.filter((value) => value !== 'arguments') }
    return [field, { type, ...offered, description: MEANINGS[field] }]
  })
  return { type: 'object', properties: Object.fromEntries(described), required }
}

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
      return failureOf(result, 'en')
    },
  })
  function writing(op: SurgeryName, fields: string[], required = fields): Omit<Tool, 'description'> {
    // Only what the tool offers passes, so the model can name no other session, and do nothing that the question omits.
    const offered = object(Object.fromEntries([...fields, 'messageId'].map((field) => [field, z.unknown().optional()])))
    const intentOf = (input: unknown): ToolIntent | Refusal => {
      const known = parse(offered, input)
      return known instanceof Refusal ? known : (parseIntent(op, known) as ToolIntent | Refusal)
    }
    return {
      parameters: parameters(declarationOf(op).input, fields, required),
      ...tool(`context_${op}`, async (sessionId, input) => {
        const intent = intentOf(input)
        const answer = intent instanceof Refusal ? intent : await operate(service, op, { ...intent, sessionId }, MODEL)
        if (answer instanceof Refusal) return answer
        const { revision: _, ...fields } = answer
        return fields
      }),
      async approval(sessionId, input) {
        const intent = intentOf(input)
        if (service.settings.current().modelTools !== 'ask' || intent instanceof Refusal) return undefined
        const target = intent.op === 'replace' ? { seq: intent.start } : intent
        const message = await service.read('message', { ...target, sessionId }, MODEL)
        if (message instanceof Refusal && message.code === 'no-target') return undefined
        const role = message instanceof Refusal || message.role === 'tool' ? undefined : message.role
        return approvalReason(service.language.current(), intent, role)
      },
    }
  }
  return [
    {
      ...tool('context_list', async (sessionId, input) => {
        const query = parse(listInput, input)
        return query instanceof Refusal ? query : service.read('previews', { ...query, sessionId }, MODEL)
      }),
      description:
        'List the messages of this conversation as you read them, each with its seq and the start of its text.',
      parameters: parameters(listInput, ['limit'], []),
      approval: async () => undefined,
    },
    {
      ...writing('edit', ['seq', 'text', 'role', 'part'], ['seq', 'text']),
      description:
        'Change an earlier message of this conversation, from the next step on. The user sees it and can undo it.',
    },
    {
      ...writing('delete', ['seq']),
      description: 'Remove an earlier message from this conversation. A step that goes takes its tool results along.',
    },
    {
      ...writing('replace', ['start', 'end', 'role', 'text']),
      description: 'Replace the earlier messages from start to end, both included, with one message.',
    },
  ]
}

/** Keeps the tools registered while `modelTools` is not `off`. */
export function offerTools(service: Service, frontEnds: FrontEnds): void {
  let withdraw: (() => void)[] | undefined
  service.settings.subscribe(({ modelTools }) => {
    if (modelTools !== 'off') {
      withdraw ??= toolsOf(service).map((tool) => frontEnds.tool(tool))
      return
    }
    for (const one of withdraw ?? []) one()
    withdraw = undefined
  })
}
