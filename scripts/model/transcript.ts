import type { WireMessage } from './protocol.ts'
import type { ModelRequest } from './server.ts'

/** A request does not carry the messages' sources, so standing context is known by how DSH words it. */
const STANDING = {
  instructions: /^<system-reminder>\s.*instructions from:/is,
  runtime: /^Current runtime context/,
  skills: /^<system-reminder>\s.*<available_skills>/s,
}

function standingKind({ role, text }: WireMessage): string | undefined {
  return role === 'user' ? Object.entries(STANDING).find(([, wording]) => wording.test(text))?.[0] : undefined
}

function line(message: WireMessage): string {
  const standing = standingKind(message)
  if (standing) return `context: ${standing}`
  const summary = /<compacted-summary>(.*)<\/compacted-summary>$/s.exec(message.text)?.[1]
  if (message.role === 'user' && summary && message.text.startsWith('This is an automatically generated checkpoint')) {
    return `summary: ${summary.trim()}`
  }
  const parts = [
    message.reasoning && `<think>${message.reasoning}</think>`,
    message.text,
    ...message.images.map(() => '[image]'),
    ...message.calls.map(({ name }) => `[call ${name}]`),
  ]
  return `${message.role}: ${parts.filter(Boolean).join(' ')}`
}

/**
 * A request as one line for each message, such as `assistant: <think>why</think> text [call read]`.
 * The system prompt and the summariser's instruction are left out, and standing context unless asked for.
 */
export function transcript(request: ModelRequest, { context = false } = {}): string[] {
  return request.messages
    .slice(0, request.kind === 'summary' ? -1 : undefined)
    .filter((message) => message.role !== 'system' && (context || !standingKind(message)))
    .map(line)
}

/** The standing context of a request, in full and in order. */
export function standingContext(request: ModelRequest): { kind: string; text: string }[] {
  return request.messages.flatMap((message) => {
    const kind = standingKind(message)
    return kind ? [{ kind, text: message.text }] : []
  })
}
