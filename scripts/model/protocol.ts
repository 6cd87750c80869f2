export type Provider = 'deepseek' | 'openai' | 'openrouter' | 'responses' | 'anthropic' | 'gemini'

export interface ToolCall {
  id: string
  name: string
  /** JSON text. */
  args: string
}

/** One message of a request, in the same shape for every provider. A tool result is a message of its own. */
export interface WireMessage {
  role: 'system' | 'user' | 'assistant' | 'tool'
  text: string
  reasoning: string
  /** Base64. */
  images: string[]
  calls: ToolCall[]
  /** The call that a tool result answers. */
  callId?: string
}

/** What the model answers, with nothing left to a default. */
export interface Completion {
  text: string
  reasoning: string
  calls: ToolCall[]
  usage: { input: number; output: number }
  wordByWord: boolean
  cutOff: boolean
}

/** Server-sent events, cut in the middle of the reply's text: that is where a held stream waits. */
export type Halves = [before: string[], after: string[]]

/** One provider's reading of one request. */
export interface Exchange {
  messages: WireMessage[]
  /** Why this provider would answer 400. */
  fault: string | undefined
  stream(completion: Completion): Halves
}

export function wireMessage(role: WireMessage['role'], fields: Partial<WireMessage>): WireMessage {
  return { role, text: '', reasoning: '', images: [], calls: [], ...fields }
}

/** The pieces in which a text is streamed. */
export const pieces = (text: string, wordByWord: boolean): string[] =>
  (wordByWord ? text.split(/(?<= )/) : [text]).filter(Boolean)

export function halve(text: string): [string, string] {
  const characters = [...text]
  const middle = Math.ceil(characters.length / 2)
  return [characters.slice(0, middle).join(''), characters.slice(middle).join('')]
}
