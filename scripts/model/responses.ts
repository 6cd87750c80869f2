/** OpenAI Responses. Its items have ids, and it refuses one that comes back without the reasoning that led to it. */
import { type Completion, type Exchange, type Halves, type WireMessage, wireMessage } from './protocol.ts'
import { historyFault } from './rules.ts'

interface Item {
  type?: 'message' | 'reasoning' | 'function_call' | 'function_call_output'
  id?: string
  role?: WireMessage['role'] | 'developer'
  content?: string | { text?: string }[]
  summary?: { text: string }[]
  call_id?: string
  name?: string
  arguments?: string
  output?: string
}

export interface ResponsesBody {
  input: Item[]
}

const textIn = (content: Item['content'] = ''): string =>
  typeof content === 'string' ? content : content.map(({ text }) => text ?? '').join('')

/** The items of one answer make one message. */
function read(items: Item[]): WireMessage[] {
  const messages: WireMessage[] = []
  for (const {
    type,
    role,
    content,
    summary,
    call_id: id = '',
    name = '',
    arguments: args = '',
    output = '',
  } of items) {
    if (type === 'function_call_output') messages.push(wireMessage('tool', { text: output, callId: id }))
    else if (role && role !== 'assistant')
      messages.push(wireMessage(role === 'developer' ? 'system' : role, { text: textIn(content) }))
    else {
      if (messages.at(-1)?.role !== 'assistant') messages.push(wireMessage('assistant', {}))
      const reply = messages.at(-1) as WireMessage
      if (type === 'function_call') reply.calls.push({ id, name, args })
      else if (type === 'reasoning') reply.reasoning += textIn(summary)
      else reply.text += textIn(content)
    }
  }
  return messages
}

function pairingFault(items: Item[]): string | undefined {
  const ids = new Set(items.map(({ id }) => id))
  const orphan = items.find(({ id = '' }) => /_after_rs_/.test(id) && !ids.has(id.replace(/.*_after_/, '')))
  return orphan && `item ${orphan.id} was provided without its required reasoning item`
}

let answers = 0

function stream({ text, reasoning, calls, usage }: Completion): Halves {
  const thought = `rs_${++answers}`
  const idOf = (prefix: string): string => `${prefix}_${reasoning ? `after_${thought}` : answers}`
  const summary = [{ type: 'summary_text', text: reasoning }]
  const phase = calls.length > 0 ? 'commentary' : 'final_answer'
  const content = [{ type: 'output_text', text, annotations: [] }]
  const output = [
    ...(reasoning ? [{ type: 'reasoning', id: thought, summary, encrypted_content: `sealed(${reasoning})` }] : []),
    ...(text ? [{ type: 'message', id: idOf('msg'), role: 'assistant', phase, content }] : []),
    ...calls.map(({ id, name, args }) => ({
      type: 'function_call',
      id: idOf(`fc_${id}`),
      call_id: id,
      name,
      arguments: args,
    })),
  ]
  const event = (type: string, data: object): string => `event: ${type}\ndata: ${JSON.stringify({ type, ...data })}\n\n`
  const events = output.flatMap((item, output_index) => [
    event('response.output_item.added', { output_index, item }),
    event('response.output_item.done', { output_index, item }),
  ])
  const tokens = { input_tokens: usage.input, output_tokens: usage.output, total_tokens: usage.input + usage.output }
  const response = { id: `resp_${answers}`, status: 'completed', output, usage: tokens }
  return [events, [event('response.completed', { response })]]
}

export function responses({ input }: ResponsesBody): Exchange {
  const messages = read(input)
  return { messages, fault: historyFault(messages) ?? pairingFault(input), stream }
}
