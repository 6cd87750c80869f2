import { type Message, textBlock, writtenMessage } from '../../projection/index.ts'
import type { Conversation } from '../sessions/conversation.ts'

/** DSH estimates 0.25 tokens for any character, and DeepSeek's documentation gives 0.6 for a Chinese one. */
const CJK_SURCHARGE = 0.35
const NOT_CJK = /[^\p{scx=Han}\p{scx=Hiragana}\p{scx=Katakana}\p{scx=Hangul}]+/gu

function remembered(price: (message: Message) => number): (messages: readonly Message[]) => number {
  const known = new WeakMap<Message, number>()
  return (messages) => {
    let sum = 0
    for (const message of messages) {
      const tokens = known.get(message) ?? price(message)
      known.set(message, tokens)
      sum += tokens
    }
    return sum
  }
}

/** Estimates of tokens. A host without a meter has no compaction either, and DSH's estimate is then 0. */
export class Pricer {
  /** DSH's own estimate, which its compaction goes by. */
  of: (messages: readonly Message[]) => number = () => 0
  readonly #surcharge = remembered(({ content }) =>
    Math.ceil(JSON.stringify(content).replace(NOT_CJK, '').length * CJK_SURCHARGE),
  )

  use(estimate: (message: Message) => number): void {
    this.of = remembered(estimate)
  }

  /** Closer to what a provider counts. */
  readonly counted = (messages: readonly Message[]): number => this.of(messages) + this.#surcharge(messages)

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
