import type { WireMessage } from './protocol.ts'

export const isBlank = (text: string): boolean => text.trim() === ''

/** Reasoning alone counts as content: DSH itself sends such a reply when the model gave nothing else. */
function isEmpty({ text, reasoning, images, calls }: WireMessage): boolean {
  return isBlank(text) && isBlank(reasoning) && images.length === 0 && calls.length === 0
}

/** The first thing in a history that a strict provider refuses, whatever its protocol. */
export function historyFault(messages: WireMessage[]): string | undefined {
  const unanswered = new Set<string>()
  const called = new Set<string>()
  let previous: WireMessage | undefined

  for (const [index, message] of messages.entries()) {
    if (message.role === 'system') continue
    const at = `message ${index}`
    if (isEmpty(message)) return `${at} is blank`
    if (message.role === 'tool') {
      if (!unanswered.delete(message.callId ?? '')) return `${at} is a tool result without its call`
    } else if (unanswered.size > 0) {
      return `${at} follows a tool call without its result`
    }
    if (message.role === 'assistant' && !previous) return 'the history starts with a reply'
    if (message.role === 'assistant' && previous?.role === 'assistant') return `${at} is a second reply in a row`
    for (const { id } of message.calls) {
      if (called.has(id)) return `${at} repeats the tool call id ${id}`
      called.add(id)
      unanswered.add(id)
    }
    previous = message
  }

  if (!previous) return 'the history is empty'
  if (unanswered.size > 0) return 'the history ends on a tool call without its result'
  if (previous.role === 'assistant') return 'the history ends on a reply'
  return undefined
}

/** In thinking mode DeepSeek wants the reasoning of each step that called a tool back. */
export function bareStepFault(messages: WireMessage[], field: string): string | undefined {
  const bare = messages.findIndex(({ calls, reasoning }) => calls.length > 0 && isBlank(reasoning))
  return bare < 0 ? undefined : `message ${bare} calls a tool without ${field}`
}
