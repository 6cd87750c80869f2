import type { WireMessage } from './protocol.ts'
import type { ModelRequest } from './server.ts'
import { shortenAttachments, standingKind } from './wording.ts'

export interface TranscriptOptions {
  /** Keep the standing context that both hosts send, as `context: runtime` and so on. */
  context?: boolean
  /** Keep DSH's notes of the time, as `context: time`. */
  time?: boolean
}

const kindOf = ({ role, text }: WireMessage): string | undefined => (role === 'user' ? standingKind(text) : undefined)

function isKept(message: WireMessage, { context = false, time = false }: TranscriptOptions): boolean {
  const kind = kindOf(message)
  if (!kind) return message.role !== 'system'
  return kind === 'time' ? time : context
}

function line(message: WireMessage): string {
  const standing = kindOf(message)
  if (standing) return `context: ${standing}`
  const summary = /<compacted-summary>(.*)<\/compacted-summary>$/s.exec(message.text)?.[1]
  if (message.role === 'user' && summary && message.text.startsWith('This is an automatically generated checkpoint')) {
    return `summary: ${summary.trim()}`
  }
  const isPadded = message.reasoning === '.' && message.calls.length === 0
  const parts = [
    message.reasoning && !isPadded && `<think>${message.reasoning}</think>`,
    shortenAttachments(message.text),
    ...message.images.map(() => '[image]'),
    ...message.calls.map(({ name }) => `[call ${name}]`),
  ]
  return `${message.role}: ${parts.filter(Boolean).join(' ')}`
}

/**
 * A request as one line for each message, such as `assistant: <think>why</think> text [call read]`.
 * The system prompt and the summariser's instruction are left out, and standing context unless asked for. So is the
 * placeholder that stands for the reasoning of a reply without calls.
 */
export function transcript(request: ModelRequest, options: TranscriptOptions = {}): string[] {
  return request.messages
    .slice(0, request.kind === 'summary' ? request.messages.findLastIndex(({ role }) => role !== 'system') : undefined)
    .filter((message) => isKept(message, options))
    .map(line)
}

/** The standing context of a request, in full and in order. */
export function standingContext(
  request: ModelRequest,
  { time }: TranscriptOptions = {},
): { kind: string; text: string }[] {
  return request.messages.flatMap((message) => {
    const kind = kindOf(message)
    return kind && isKept(message, { context: true, time }) ? [{ kind, text: message.text }] : []
  })
}
