import type { Message } from '../../projection/index.ts'
import type { Conversation } from '../sessions/conversation.ts'
import { type Context, toDsh } from '../types.ts'

/**
 * One call of a session's model, outside any turn. It names no session, so DSH logs nothing and uploads no log with it.
 * Resolves to the text, or to why there is none.
 */
export async function ask(
  ctx: Context,
  conversation: Conversation,
  prompt: Message,
  signal: AbortSignal | undefined,
): Promise<{ text: string } | { error: string }> {
  const [llm, { config }] = [ctx.get('llm'), conversation.envelope()]
  if (!llm || !config) return { error: 'the session has no model yet' }
  let text = ''
  for await (const chunk of llm.stream({ ...config, messages: [toDsh(prompt)], ...(signal && { signal }) })) {
    if (chunk.type === 'text-delta') text += chunk.text
    if (chunk.type === 'finish' && 'failure' in chunk.reason) return { error: chunk.reason.failure.message }
  }
  return text.trim() ? { text: text.trim() } : { error: 'it gave no text' }
}
