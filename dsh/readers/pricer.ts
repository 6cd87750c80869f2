import { type Message, textBlock, writtenMessage } from '../../projection/index.ts'
import type { Conversation } from '../sessions/conversation.ts'

/** DSH estimates 0.25 tokens for any character, and DeepSeek's documentation gives 0.6 for a Chinese one. */
const CJK_SURCHARGE = 0.35
const NOT_CJK = /[^\p{scx=Han}\p{scx=Hiragana}\p{scx=Katakana}\p{scx=Hangul}]+/gu
const BEYOND_LATIN = /[\u0100-\uffff]/

function remembered(price: (message: Message) => number): (messages: readonly Message[]) => number {
  const known = new WeakMap<Message, number>()
  function learn(message: Message): number {
    const tokens = price(message)
    known.set(message, tokens)
    return tokens
  }
  return (messages) => messages.reduce((sum, message) => sum + (known.get(message) ?? learn(message)), 0)
}

function surchargeOf({ content }: Message): number {
  const text = JSON.stringify(content)
  return BEYOND_LATIN.test(text) ? Math.ceil(text.replace(NOT_CJK, '').length * CJK_SURCHARGE) : 0
}

/** Estimates of tokens. A host without a meter has no compaction either, and DSH's estimate is then 0. */
export class Pricer {
  /** DSH's own estimate, which its compaction goes by. */
  of: (messages: readonly Message[]) => number = () => 0
  /** Closer to what a provider counts. */
  counted: (messages: readonly Message[]) => number = remembered(surchargeOf)

  use(estimate: (message: Message) => number): void {
    this.of = remembered(estimate)
    this.counted = remembered((message) => estimate(message) + surchargeOf(message))
  }

  /** The next request, as the Context tab adds it up. */
  request(conversation: Conversation): number {
    return this.tools(conversation) + this.counted(conversation.projector.composition().messages)
  }

  /** What precedes the messages in a request. */
  tools(conversation: Conversation): number {
    const { tools } = conversation.envelope()
    return tools.length > 0 ? this.of([writtenMessage('', 'user', [textBlock(JSON.stringify(tools))])]) : 0
  }
}
