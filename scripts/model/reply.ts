import type { Completion } from './protocol.ts'

/** One scripted answer. A string stands for `{ text }`. */
export type Scripted = string | Reply

export interface Reply {
  /** `''` gives an empty reply. Default: none beside tool calls, otherwise a text that differs each time. */
  text?: string
  /** Default: none, but a sentence beside tool calls, since DeepSeek refuses such a step without it later. */
  reasoning?: string
  /** Called in parallel. */
  tools?: { id?: string; name: string; args?: object }[]
  /** End as if the tokens had run out. Only Anthropic's protocol, which DeepSeek speaks too, says so. */
  cutOff?: boolean
  /** Fail with this HTTP status, and `text` as the error's message. */
  status?: number
  /** Default: a token for every four characters. */
  usage?: Partial<Completion['usage']>
  /** Stream a word at a time, with this many milliseconds between two. */
  paceMs?: number
  /** Awaited after the reasoning and the first half of the text. */
  midway?: () => Promise<void>
}

/** A reply whose stream waits halfway until it is released. */
export interface Held extends Reply {
  /** Settles when the first half has been written. */
  reached: Promise<void>
  release(): void
}

export const toReply = (scripted: Scripted): Reply => (typeof scripted === 'string' ? { text: scripted } : scripted)

export function held(scripted: Scripted = {}): Held {
  const reached = Promise.withResolvers<void>()
  const released = Promise.withResolvers<void>()
  return {
    ...toReply(scripted),
    reached: reached.promise,
    release: released.resolve,
    midway() {
      reached.resolve()
      return released.promise
    },
  }
}
