/**
 * What one provider needs of the replies that operations have changed, and no other may get. The lines of a
 * conversation are the same for every model, so this is added to a request just before its adapter.
 */
import * as z from 'zod'
import {
  type Block,
  blocksOf,
  DEFAULT_PLACEHOLDER,
  type Message,
  type Route,
  reasoningOf,
  sameRoute,
  withReasoning,
} from '../../projection/index.ts'
import type { Context } from '../types.ts'
import type { Wiring } from '../wiring.ts'

interface OutgoingRequest extends Route {
  messages: readonly Message[]
  tools?: readonly unknown[]
}

/** The message as DSH logged it. Undefined in a conversation without operations. */
type StoredAs = (id: string) => Message | undefined

/** The request itself, if it needs nothing. */
function forProvider<Request extends OutgoingRequest>(request: Request, storedAs: StoredAs): Request {
  const messages = isDeepSeek(request.provider) ? withPlaceholders(request, storedAs) : withPhases(request, storedAs)
  return messages.every((message, at) => message === request.messages[at]) ? request : { ...request, messages }
}

/** The routes of DSH's own DeepSeek adapter. */
const isDeepSeek = (provider = ''): boolean => provider === 'deepseek-official' || provider === 'deepseek-account'

const isReasoning = (block: Block): boolean => block.type === 'reasoning' && block.text !== ''

/**
 * DeepSeek wants the reasoning of every tool step back, and of every reply once the request has tools:
 * api-docs.deepseek.com, "Thinking Mode". Other providers would read a placeholder there as reply text.
 */
function withPlaceholders({ messages, tools = [] }: OutgoingRequest, storedAs: StoredAs): Message[] {
  function lacksReasoning(message: Message): boolean {
    if (message.role !== 'assistant' || message.content.some(isReasoning)) return false
    const { source, id } = message
    const isStep = blocksOf(message, 'tool-call').length > 0
    if (isStep && source.replayState === undefined && !isDeepSeek(source.provider)) return true
    if (tools.length === 0) return false
    const stored = storedAs(id)
    return source.provider === 'dsh-retcon' || (stored !== undefined && reasoningOf(stored) !== '')
  }
  return messages.map((message) =>
    lacksReasoning(message) ? { ...message, content: withReasoning(message.content, DEFAULT_PLACEHOLDER) } : message,
  )
}

const responsesState = z.looseObject({
  response: z.looseObject({ api: z.string().endsWith('-responses') }),
  blocks: z.array(z.looseObject({ type: z.string(), textSignature: z.string().optional() })),
})

/**
 * OpenAI Responses marks each text as `commentary` or `final_answer`, and wants that `phase` back (the `phase` of a
 * message in its API reference). DSH keeps it in the text's signature, beside the item's id. A reply that has lost its
 * reasoning gets the phase back without any item id, since OpenAI refuses an id whose reasoning item is missing.
 */
function withPhases(request: OutgoingRequest, storedAs: StoredAs): Message[] {
  const bareIds = new Map<string, string>()
  function bare(id: string): string {
    const [callId = id] = id.split('|')
    bareIds.set(id, callId)
    return callId
  }
  return request.messages.map((message) => {
    // The summariser's instruction has no source.
    if (message.role === 'user') return message
    const { source } = message
    const callId = source.callId && bareIds.get(source.callId)
    if (callId) return { ...message, toolCallId: callId, source: { ...source, callId } }
    const isUnsigned = message.role === 'assistant' && source.replayState === undefined && sameRoute(source, request)
    const state = isUnsigned ? responsesState.safeParse(storedAs(message.id)?.source.replayState).data : undefined
    const phases = state?.blocks.flatMap(({ type, textSignature }) => (type === 'text' ? [phaseIn(textSignature)] : []))
    if (!phases?.some(Boolean)) return message
    const content = message.content.map((block) =>
      block.type === 'tool-call' ? { ...block, id: bare(block.id) } : block,
    )
    // An edit makes one text of several, which then has the phase of the last.
    const kept = phases.slice(-blocksOf(message, 'text').length)
    const blocks = content.map(({ type }) =>
      type === 'text' ? { type, textSignature: JSON.stringify({ v: 1, id: '', phase: kept.shift() }) } : { type },
    )
    return { ...message, content, source: { ...source, replayState: { ...state, blocks } } }
  })
}

const phaseIn = (signature = ''): string | undefined => /"phase":"(\w+)"/.exec(signature)?.[1]

/** `forAdapter` is the only place where a request can be changed knowing its provider. */
export function fitToProviders(ctx: Context, { patches, conversations }: Wiring): void {
  patches.onService('llm.forAdapter', (native, options, ...rest) => {
    const conversation = conversations.changed(options.sessionId && ctx.sessions.get(options.sessionId))
    const storedAs = (id: string): Message | undefined => conversation?.projector.state.messages.byId(id)?.stored
    return native(forProvider(options as typeof options & OutgoingRequest, storedAs), ...rest)
  })
}
