import {
  type Completion,
  type Exchange,
  type Halves,
  halve,
  pieces,
  type WireMessage,
  wireMessage,
} from './protocol.ts'
import { historyFault } from './rules.ts'

type Part = { type: 'text'; text: string } | { type: 'image_url'; image_url: { url: string } }

interface Message {
  reasoning?: string
  role: WireMessage['role'] | 'developer'
  content: string | Part[] | null
  tool_calls?: { id: string; function: { name: string; arguments: string } }[]
  tool_call_id?: string
}

export interface ChatCompletionsBody {
  messages: Message[]
}

function read(message: Message): WireMessage {
  const parts: Part[] = Array.isArray(message.content)
    ? message.content
    : [{ type: 'text', text: message.content ?? '' }]
  return wireMessage(message.role === 'developer' ? 'system' : message.role, {
    text: parts.map((part) => (part.type === 'text' ? part.text : '')).join(''),
    reasoning: message.reasoning ?? '',
    images: parts.flatMap((part) => (part.type === 'image_url' ? [part.image_url.url.replace(/^.*?,/, '')] : [])),
    calls: (message.tool_calls ?? []).map(({ id, function: call }) => ({ id, name: call.name, args: call.arguments })),
    callId: message.tool_call_id,
  })
}

function stream(completion: Completion, details: object[] = []): Halves {
  const { text, reasoning, calls, usage, wordByWord } = completion
  const event = (chunk: object) => `data: ${JSON.stringify({ id: 'scripted', ...chunk })}\n\n`
  const delta = (change: object, finish: string | null = null) =>
    event({ choices: [{ index: 0, delta: change, finish_reason: finish }] })
  const words = (key: string, value: string) => pieces(value, wordByWord).map((piece) => delta({ [key]: piece }))
  const [head, tail] = halve(text)
  return [
    [delta({ role: 'assistant' }), ...words('reasoning', reasoning), ...words('content', head)],
    [
      ...words('content', tail),
      ...calls.map(({ id, name, args }, index) =>
        delta({ tool_calls: [{ index, id, type: 'function', function: { name, arguments: args } }] }),
      ),
      ...(details.length > 0 ? [delta({ reasoning_details: details })] : []),
      delta({}, calls.length > 0 ? 'tool_calls' : 'stop'),
      event({ choices: [], usage: { prompt_tokens: usage.input, completion_tokens: usage.output } }),
      'data: [DONE]\n\n',
    ],
  ]
}

/** An OpenAI-compatible server that names its reasoning `reasoning`, as vLLM does. */
export function openai(body: ChatCompletionsBody): Exchange {
  const messages = body.messages.map(read)
  return { messages, fault: historyFault(messages), stream }
}

/** OpenRouter, which adds an encrypted copy of the reasoning. Here it is only marked: `sealed(why)`. */
export function openrouter(body: ChatCompletionsBody): Exchange {
  const sealed = ({ reasoning, calls }: Completion) =>
    reasoning
      ? [{ type: 'reasoning.encrypted', id: calls[0]?.id ?? 'reply', data: `sealed(${reasoning})`, index: 0 }]
      : []
  return { ...openai(body), stream: (completion) => stream(completion, sealed(completion)) }
}
