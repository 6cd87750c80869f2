import type { Conversation } from '../dsh/conversation.ts'
import type { Pricer } from '../dsh/pressure.ts'
import type { Message } from '../projection/message.ts'
import type { Projector } from '../projection/projector.ts'
import type { Operation } from '../projection/record.ts'
import { type Refusal, refuse } from './refusal.ts'

export interface Budget {
  /** The tokens of a request with these messages. */
  price(messages: readonly Message[]): number
  window(): number | undefined
}

/** An expansion must leave room for the next prompt or the summariser's instruction, or the session is stuck. */
const USABLE_SHARE = 0.95
/** DSH estimates 0.25 tokens for any character, and DeepSeek's documentation gives 0.6 for a Chinese one. */
const CJK_SURCHARGE = 0.35
const NOT_CJK = /[^\p{scx=Han}\p{scx=Hiragana}\p{scx=Katakana}\p{scx=Hangul}]+/gu

export function budgetOf(conversation: Conversation, pricer: Pricer): Budget {
  return {
    price(messages) {
      const { system, tools } = pricer.overhead(conversation)
      const cjk = messages.reduce((sum, { content }) => sum + JSON.stringify(content).replace(NOT_CJK, '').length, 0)
      return system + tools + pricer.of(messages) + Math.ceil(cjk * CJK_SURCHARGE)
    },
    window() {
      const { contextWindow } = conversation.envelope()
      return contextWindow && Math.floor(contextWindow * USABLE_SHARE)
    },
  }
}

/** The two reasons why an operation may not reach behind a summary. */
export function expansionRefusal(projector: Projector, operation: Operation, budget: Budget): Refusal | undefined {
  if (projector.transcript.summaries.length === 0) return undefined
  const before = projector.history()
  const after = projector.preview(operation)
  const opened = after.expanded.filter((summary) => !before.expanded.includes(summary))
  const edited = opened.find((summary) => after.outlook.overlayOf(summary))
  if (edited) return refuse('summary-edited', edited.seq)
  // A summary that is open already counts too: another branch under it can be far longer.
  const outermost = opened[0] ?? after.expanded[0]
  const window = outermost && budget.window()
  if (!outermost || !window) return undefined
  const tokens = budget.price(after.messages)
  const overflows = tokens > window && tokens > budget.price(before.messages)
  return overflows ? refuse('window-exceeded', outermost.seq, tokens, window) : undefined
}
