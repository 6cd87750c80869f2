/**
 * DSH's token meter prices the raw surface. Left alone, it would compact a context that is mostly hidden, and let an
 * expanded summary overflow the window.
 */
import type { TokenMeasurement } from '@deepseek-ai/dsh-token-meter'
import { type Message, userMessage } from '../projection/message.ts'
import type { Conversation, LiveConversation } from './conversation.ts'
import type { Conversations } from './conversations.ts'
import type { Hooks } from './hooks.ts'
import { type Context, toDsh } from './types.ts'
import { wrap } from './wrap.ts'

/** The share of the window that DSH keeps out of a summary by default. */
const RETAINED_SHARE = 0.16

/** DSH's own estimate of tokens. A host without a meter has no compaction either, and everything costs 0. */
export class Pricer {
  #estimate: (message: Message) => number = () => 0

  use(estimate: (message: Message) => number): void {
    this.#estimate = estimate
  }

  of(messages: readonly Message[]): number {
    return messages.reduce((sum, message) => sum + this.#estimate(message), 0)
  }

  /** What precedes the messages in a request. */
  overhead(conversation: Conversation): { system: number; tools: number } {
    const { system, tools } = conversation.envelope()
    const price = (text: string): number => this.#estimate(userMessage('', [{ type: 'text', text }]))
    return { system: system ? price(system) : 0, tools: tools.length > 0 ? price(JSON.stringify(tools)) : 0 }
  }
}

export function correctPressure(ctx: Context, conversations: Conversations, pricer: Pricer, hooks: Hooks): void {
  hooks.note('tokenMeter', false)
  ctx.inject(['tokenMeter'], (scope) => {
    const meter = scope.tokenMeter
    if (!hooks.note('tokenMeter', hooks.require('tokenMeter', meter, 'measure', 'estimateMessage'))) return
    const estimate = meter.estimateMessage.bind(meter)
    pricer.use((message) => estimate(toDsh(message)))

    const compacting = new Map<unknown, LiveConversation>()
    scope.on(
      'session/event',
      (session, event) => {
        if (event.type === 'compaction/end') compacting.delete(event.data.compactionId)
        if (event.type !== 'compaction/start') return
        const conversation = conversations.of(session)
        if (conversation?.projector.inUse) compacting.set(event.data.compactionId, conversation)
      },
      { global: true },
    )
    scope.effect(() =>
      wrap(meter, 'measure', (native, session, ...rest) => {
        const measured = native(session, ...rest)
        const conversation = conversations.of(session)
        return conversation?.projector.inUse ? corrected(measured, conversation, pricer) : measured
      }),
    )
    // Compaction refuses a summary that is not smaller than the raw price of what it replaces. What it really
    // replaces can be far larger than that, so the new summary is let off the difference.
    scope.effect(() =>
      wrap(meter, 'estimateMessage', (native, message) => {
        const conversation = 'compactionId' in message.source && compacting.get(message.source.compactionId)
        return Math.max(0, native(message) - (conversation ? surplus(conversation, pricer) : 0))
      }),
    )
  })
}

/** How much more the surface events stand for than they hold. */
function surplus({ projector }: LiveConversation, pricer: Pricer): number {
  return projector.transcript.surface.reduce((sum, { seq, message }) => {
    const projected = projector.messageAt(seq)
    return projected && projected !== message ? sum + Math.max(0, pricer.of([projected]) - pricer.of([message])) : sum
  }, 0)
}

function corrected(measured: TokenMeasurement, conversation: LiveConversation, pricer: Pricer): TokenMeasurement {
  const difference = pricer.of(conversation.projector.history().messages) - measured.surfaceTokens
  // The provider's figure already holds the difference as it stood at that request.
  const then = measured.baseline.kind === 'usage' ? conversation.lastRequest() : undefined
  const counted = then ? pricer.of(then.messages) - pricer.of(then.raw) : 0
  const totalTokens = Math.max(0, measured.totalTokens + difference - counted)
  return { ...measured, totalTokens, nodes: compactable(measured.nodes, conversation) }
}

/**
 * Compaction finds nothing to summarise while the raw tail after the first event is smaller than what it retains,
 * even if that event is an expanded summary that fills the window. So the last event, which is always retained,
 * stands in for the missing tail. No other price may rise: compaction logs the prices of what it replaces, and
 * false ones make the session's history unloadable.
 */
function compactable(nodes: TokenMeasurement['nodes'], conversation: LiveConversation): TokenMeasurement['nodes'] {
  const { projector, session } = conversation
  const last = nodes.at(-1)
  if (!last || nodes.length < 2 || projector.transcript.compaction) return nodes
  if (projector.history().expanded.length === 0) return nodes
  const retained = Math.ceil((session.requestContext()?.contextWindow ?? 0) * RETAINED_SHARE)
  const tail = nodes.slice(1).reduce((sum, node) => sum + node.tokens, 0)
  return tail < retained ? nodes.with(-1, { ...last, tokens: last.tokens + retained - tail }) : nodes
}
