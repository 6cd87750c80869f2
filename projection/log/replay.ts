/**
 * DSH's adapters keep a provider's signatures in `source.replayState`, aligned with the message's blocks by index. An
 * adapter discards a state that does not line up, and pi-ai then sends the reasoning as reply text.
 */
import * as z from 'zod'
import { type Block, blocksOf, type Message, reasoningOf, withContent, withReasoning } from './message.ts'

/** What a provider needs of the replies that are sent back to it. */
export interface ReplayRule {
  /**
   * What a change must leave alone for a reply's signatures to hold. With `nothing`, reasoning can be edited and stays
   * through every operation. Otherwise signature and reasoning go together, or stay together.
   */
  binds: 'nothing' | 'message' | 'prefix'
  /** Whether it refuses a turn in progress whose tool steps have lost their signatures. */
  checksSteps: boolean
}

/**
 * DeepSeek on either protocol wants reasoning back and checks no signature: api-docs.deepseek.com, "Thinking Mode". Other
 * servers of chat completions take it as plain text.
 */
const PLAIN: ReplayRule = { binds: 'nothing', checksSteps: false }
/** Gemini signs each part by itself, and checks the calls of the current turn: ai.google.dev, "Thought signatures". */
const GEMINI: ReplayRule = { binds: 'message', checksSteps: true }
/**
 * Anthropic binds a thinking block to all that precedes it. With manual thinking, a turn that uses tools must start with
 * one; adaptive thinking lifts that: platform.claude.com, "Extended thinking" and "Adaptive thinking".
 */
const MANUAL_THINKING: ReplayRule = { binds: 'prefix', checksSteps: true }
/** Also for a state of an unknown shape, where dropping the signature is the safe choice. */
const SIGNED: ReplayRule = { binds: 'prefix', checksSteps: false }
/** A gateway that speaks chat completions and passes on a signature with a call, as OpenRouter does for Gemini 3. */
const RELAYED: ReplayRule = { binds: 'nothing', checksSteps: true }

const THINKS_ADAPTIVELY = /claude-[a-z]+-(4[-.][6-9]|[5-9])(?!\d)/

/**
 * Whether a model refuses to go on from tool steps that another made. DSH sends signatures only to the model that gave
 * them, and does not tell a model's protocol before it has replied, so this goes by its id.
 */
export const wantsOwnSteps = (model: string): boolean => /gemini-(?![12]\b)/i.test(model)

interface ReplayState {
  response?: { kind?: string; api?: string; model?: string }
  blocks?: readonly { thoughtSignature?: unknown }[]
}

export function replayRuleOf({ source }: Message): ReplayRule {
  if (source.replayState === undefined) return PLAIN
  const { response, blocks } = (source.replayState ?? {}) as ReplayState
  if (response?.kind === 'deepseek-messages') return PLAIN
  switch (response?.api) {
    case 'openai-completions':
      return Array.isArray(blocks) && blocks.some((block) => block?.thoughtSignature) ? RELAYED : PLAIN
    case 'google-generative-ai':
    case 'google-vertex':
      return GEMINI
    case 'anthropic-messages':
    case 'bedrock-converse-stream':
      return THINKS_ADAPTIVELY.test(String(response.model)) ? SIGNED : MANUAL_THINKING
    default:
      return SIGNED
  }
}

export function unsign(message: Message): Message {
  const { replayState: _, ...source } = message.source
  return { ...message, source, content: withReasoning(message.content, '') }
}

const aligned = z.looseObject({
  response: z.looseObject({ api: z.string().optional() }),
  blocks: z.array(z.looseObject({ type: z.string(), thinkingSignature: z.string().optional() })),
})

/** A changed message with the replay state that it may keep. Encrypted reasoning holds the original text, so it goes. */
export function resign(changed: Message): Message {
  if (replayRuleOf(changed).binds !== 'nothing') return unsign(changed)
  const state = aligned.safeParse(changed.source.replayState).data
  if (!state) return changed
  // On chat completions the "signature" of plain reasoning is only the name of the field that carries it.
  const signature = state.blocks.find(({ type }) => type === 'reasoning')?.thinkingSignature ?? 'reasoning_content'
  const field = state.response.api && { thinkingSignature: /^\w+$/.test(signature) ? signature : 'reasoning' }
  const blocks = changed.content.map(({ type }: Block) => ({ type, ...(type === 'reasoning' && field) }))
  return { ...changed, source: { ...changed.source, replayState: { ...state, blocks } } }
}

/** As `resign`. DeepSeek refuses a step that calls tools and comes back without its reasoning, so that gets a placeholder. */
export function sendableAs(changed: Message, original: Message, placeholder: string): Message {
  const lostReasoning = blocksOf(changed, 'tool-call').length > 0 && reasoningOf(original) && !reasoningOf(changed)
  return resign(lostReasoning ? withContent(changed, withReasoning(changed.content, placeholder)) : changed)
}
