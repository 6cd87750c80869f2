/**
 * DSH's token meter prices the raw surface. Left alone, it would compact a context that is mostly hidden, and let an
 * expanded summary overflow the window.
 */

import type { TokenMeasurement } from '@deepseek-ai/dsh-token-meter'
import type { Projector } from '../../projection/index.ts'
import { originalOf } from '../patches.ts'
import type { LiveConversation } from '../sessions/conversation.ts'
import { type Context, toDsh } from '../types.ts'
import type { Wiring } from '../wiring.ts'
import type { Pricer } from './pricer.ts'

/** The share of the window that DSH keeps out of a summary by default. */
const RETAINED_SHARE = 0.16

export function correctPressure(ctx: Context, { conversations, patches }: Wiring, pricer: Pricer): void {
  patches.onService('tokenMeter.measure', (native, session, ...rest) => {
    const measured = native(session, ...rest)
    const conversation = conversations.changed(session)
    return conversation ? corrected(measured, conversation, pricer) : measured
  })
  // Compaction refuses a summary that is not smaller than the raw price of what it replaces. What it really
  // replaces can be far larger than that, so the new summary is let off the difference.
  patches.onService('tokenMeter.estimateMessage', (native, message) => {
    const conversation = 'compactionId' in message.source && conversations.compacting(message.source.compactionId)
    return Math.max(0, native(message) - (conversation ? surplus(conversation, pricer) : 0))
  })
  // Without its source, the summary of a compaction under way is priced as any other message.
  ctx.inject(['tokenMeter'], ({ tokenMeter }) => {
    // A call through Cordis's proxy takes longer than the estimate.
    const meter = originalOf(tokenMeter)
    pricer.use((message) => meter.estimateMessage(toDsh({ ...message, source: { kind: 'user' } })))
  })
}

/** How much more the surface events stand for than they hold. */
function surplus({ projector }: LiveConversation, pricer: Pricer): number {
  const composition = projector.composition()
  return projector.state.surface.order.reduce((sum, { seq, stored }) => {
    const projected = composition.messageAt(seq)
    return projected && projected !== stored ? sum + Math.max(0, pricer.of([projected]) - pricer.of([stored])) : sum
  }, 0)
}

type Nodes = TokenMeasurement['nodes']

const total = (prices: readonly number[]): number => prices.reduce((sum, price) => sum + price, 0)

function corrected(measured: TokenMeasurement, conversation: LiveConversation, pricer: Pricer): TokenMeasurement {
  const { projector } = conversation
  const { messages, attempts, turns, surface } = projector.state
  const composition = projector.composition()
  // An untouched event keeps the meter's own price, which knows what an image costs.
  const prices = measured.nodes.map(({ seq, tokens }, at) => {
    const projected = composition.messageAt(seq)
    const logged = surface.order[at]?.seq === seq ? surface.order[at] : messages.bySeq(seq)
    if (projected === logged?.stored) return tokens
    return projected ? pricer.of([projected]) : 0
  })
  const tools = pricer.tools(conversation)
  const tokens = Math.max(tools + total(prices), calibrated(conversation, pricer, tools))
  const window = conversation.session.requestContext()?.contextWindow ?? 0
  // A regenerate repeats a request. While that fits, a compaction would only change it, or swallow its prompt.
  // A replayed prompt is a new turn, and is compacted for as any other.
  const repeats = attempts.running?.redoes !== undefined && attempts.running.seq > (turns.lastReply?.seq ?? -1)
  const totalTokens = repeats && tokens <= window ? 0 : tokens
  // Once a compaction has started, it logs the prices of what it replaces.
  const nodes = surface.compaction ? measured.nodes : steered(measured.nodes, prices, projector, window)
  return { ...measured, totalTokens, nodes }
}

/**
 * The estimate, plus what the provider counted beyond the estimate of the last request. The meter's own baseline is
 * of no use: it drops the provider's count once hidden text outweighs it, and counts the last prompt twice.
 */
function calibrated(conversation: LiveConversation, pricer: Pricer, overhead: number): number {
  const { projector } = conversation
  const now = overhead + pricer.of(projector.composition().messages)
  const reply = projector.state.turns.lastReply
  const event = reply && conversation.eventAt(reply.seq)
  const usage = event?.type === 'assistant/message' && event.data.usage
  if (!reply || !usage) return now
  const counted = usage.inputTokens + (usage.cacheReadTokens ?? 0) + (usage.cacheWriteTokens ?? 0) + usage.outputTokens
  const then = overhead + pricer.of(conversation.lastRequest()) + pricer.of([reply.stored])
  return now + Math.round(Math.max(0, counted - then) * Math.min(1, now / then))
}

/**
 * Compaction walks back from the last event until it has enough to retain, and summarises the rest. These prices
 * make it stop where the projected ones would. Only the last event, which is always retained, may rise above its raw
 * price: if a false high price is ever logged, DSH's figures go negative and the session's history no longer loads.
 */
function steered(nodes: Nodes, prices: readonly number[], projector: Projector, window: number): Nodes {
  const retained = Math.ceil(window * RETAINED_SHARE)
  const atMost = (node: Nodes[number], tokens = 0) => (tokens < node.tokens ? { ...node, tokens } : node)
  const lowered = nodes.map((node, at) => atMost(node, prices[at]))
  // DSH keeps the system prompt on the surface, and never summarises it.
  const first = projector.state.surface.order[0]?.stored.role === 'system' ? 1 : 0
  let cut = nodes.length
  for (let tail = 0; cut > first && tail < retained; ) tail += prices[--cut] ?? 0
  // DSH would retain an expanded summary whole, however much of the window it fills.
  if (cut === first && (prices[first] ?? 0) > (nodes[first]?.tokens ?? 0)) cut += 1
  const last = lowered.at(-1)
  if (!last || cut === first || cut === nodes.length) return lowered
  const lacking = Math.max(0, retained - total(lowered.slice(cut).map(({ tokens }) => tokens)))
  return lowered.with(-1, { ...last, tokens: last.tokens + lacking })
}
