import { createHash } from 'node:crypto'
import {
  type Completion,
  type Exchange,
  type Halves,
  halve,
  pieces,
  type WireMessage,
  wireMessage,
} from './protocol.ts'
import { bareStepFault, historyFault, isBlank } from './rules.ts'
import { partPrompts, timeless } from './wording.ts'

type Content = string | Block[]

type Block =
  | { type: 'text'; text: string }
  | { type: 'image'; source: { data?: string; file_id?: string } }
  | { type: 'thinking'; thinking: string; signature: string }
  | { type: 'tool_use'; id: string; name: string; input: object }
  | { type: 'tool_result'; tool_use_id: string; content: Content }

interface Message {
  role: 'system' | 'user' | 'assistant'
  content: Content
}

export interface MessagesBody {
  system?: Content
  tools?: object[]
  thinking?: { type: string }
  messages: Message[]
}

const blocksOf = (content: Content): Block[] =>
  typeof content === 'string' ? [{ type: 'text', text: content }] : content

function only<Type extends Block['type']>(type: Type, content: Content) {
  return blocksOf(content).filter((block): block is Extract<Block, { type: Type }> => block.type === type)
}

function read(role: WireMessage['role'], content: Content, callId?: string): WireMessage {
  return wireMessage(role, {
    text: only('text', content)
      .map(({ text }) => text)
      .join(''),
    reasoning: only('thinking', content)
      .map(({ thinking }) => thinking)
      .join(''),
    images: only('image', content).map(({ source }) => source.data ?? source.file_id ?? ''),
    calls: only('tool_use', content).map(({ id, name, input }) => ({ id, name, args: JSON.stringify(input) })),
    callId,
  })
}

/** Results ride in a user message. They keep their place before or after its other blocks, since they must be first. */
function split({ role, content }: Message): WireMessage[] {
  const results = only('tool_result', content).map((result) => read('tool', result.content, result.tool_use_id))
  const blocks = blocksOf(content)
  if (results.length > 0 && results.length === blocks.length) return results
  const resultsLead = blocks.slice(0, results.length).every(({ type }) => type === 'tool_result')
  return resultsLead ? [...results, read(role, content)] : [read(role, content), ...results]
}

/**
 * Binds a thinking block to its text, the system prompt, the tools and the first `count` messages, as Anthropic's
 * prefix check does. Cache markers move with every request and do not count. Nor does the clock, so that two runs of
 * one conversation are signed alike.
 */
function sign(thinking: string, { system = [], tools, messages }: MessagesBody, count: number): string {
  const before = messages.slice(0, count).map(({ role, content }) => [role, blocksOf(content)])
  const signed = JSON.stringify([thinking, blocksOf(system), tools, before], (key, value) =>
    key === 'cache_control' ? undefined : value,
  )
  return createHash('sha256').update(timeless(signed)).digest('base64')
}

function blockFault(body: MessagesBody): string | undefined {
  for (const [index, { role, content }] of body.messages.entries()) {
    for (const block of blocksOf(content)) {
      if (block.type === 'text' && isBlank(block.text)) return `messages.${index} has a blank text block`
      if (block.type === 'image' && role === 'assistant') return `messages.${index} has an image in a reply`
    }
  }
  return undefined
}

function signatureFault(body: MessagesBody): string | undefined {
  const forged = body.messages.findIndex(({ content }, index) =>
    only('thinking', content).some(({ thinking, signature }) => signature !== sign(thinking, body, index)),
  )
  return forged < 0 ? undefined : `messages.${forged} has an invalid signature in a thinking block`
}

/** With manual thinking, a turn that is still in its tool loop must have begun with a thinking block. */
function openTurnFault({ thinking, messages }: MessagesBody): string | undefined {
  const prompt = messages.findLastIndex(
    ({ role, content }) => role === 'user' && only('tool_result', content).length === 0,
  )
  const first = messages[prompt + 1]
  if (thinking?.type !== 'enabled' || first?.role !== 'assistant') return undefined
  return blocksOf(first.content)[0]?.type === 'thinking'
    ? undefined
    : `messages.${prompt + 1} must start with a thinking block`
}

function stream({ text, reasoning, calls, usage, wordByWord, cutOff }: Completion, body: MessagesBody): Halves {
  const event = (type: string, data = {}) => `event: ${type}\ndata: ${JSON.stringify({ type, ...data })}\n\n`
  let index = -1
  const open = (block: object) => event('content_block_start', { index: ++index, content_block: block })
  const delta = (type: string, change: object) => event('content_block_delta', { index, delta: { type, ...change } })
  const close = () => event('content_block_stop', { index })
  const words = (key: string, value: string) =>
    pieces(value, wordByWord).map((piece) => delta(`${key}_delta`, { [key]: piece }))
  const [head, tail] = halve(text)

  const before = [event('message_start', { message: { id: 'scripted', usage: { input_tokens: usage.input } } })]
  if (reasoning) {
    before.push(
      open({ type: 'thinking', thinking: '' }),
      ...words('thinking', reasoning),
      delta('signature_delta', { signature: sign(reasoning, body, body.messages.length) }),
      close(),
    )
  }
  if (text) before.push(open({ type: 'text', text: '' }), ...words('text', head))

  const after = text ? [...words('text', tail), close()] : []
  for (const { id, name, args } of calls) {
    after.push(
      open({ type: 'tool_use', id, name, input: {} }),
      delta('input_json_delta', { partial_json: args }),
      close(),
    )
  }
  const stop = { stop_reason: cutOff ? 'max_tokens' : calls.length > 0 ? 'tool_use' : 'end_turn' }
  after.push(event('message_delta', { delta: stop, usage: { output_tokens: usage.output } }), event('message_stop'))
  return [before, after]
}

/** Anthropic's Messages API. */
export function anthropic(body: MessagesBody): Exchange {
  const messages = [read('system', body.system ?? []), ...body.messages.flatMap(split)]
  return {
    messages,
    fault: historyFault(messages) ?? blockFault(body) ?? signatureFault(body) ?? openTurnFault(body),
    stream: (completion) => stream(completion, body),
  }
}

/** DSH's DeepSeek adapter joins all user messages between two replies into one, which is parted again here. */
function unjoin({ role, content }: Message): WireMessage[] {
  if (role !== 'user') return [read(role, content)]
  const rest = blocksOf(content).filter(({ type }) => type !== 'tool_result')
  return [
    ...only('tool_result', content).map((result) => read('tool', result.content, result.tool_use_id)),
    ...partPrompts(rest).map((blocks) => read('user', blocks)),
  ]
}

/** DeepSeek, as DSH speaks to it. It signs its thinking and does not check the signatures. */
export function deepseekMessages(body: MessagesBody, files: ReadonlyMap<string, string>): Exchange {
  const messages = [read('system', body.system ?? []), ...body.messages.flatMap(unjoin)].map((message) => ({
    ...message,
    images: message.images.map((image) => files.get(image) ?? image),
  }))
  const thinks = body.thinking?.type !== 'disabled'
  return {
    messages,
    fault: historyFault(messages) ?? blockFault(body) ?? (thinks ? bareStepFault(messages, 'thinking') : undefined),
    stream: (completion) => stream(completion, body),
  }
}
