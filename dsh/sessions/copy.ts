import { randomUUID } from 'node:crypto'
import { type Context, type SessionId, toDsh } from '../types.ts'
import { appendRecord } from './append.ts'
import type { Conversation } from './conversation.ts'
import type { Conversations } from './conversations.ts'
import { seedOf } from './seed.ts'

/** Stores a new session that holds the conversation as it now reads, beside the old one. Returns its id. */
export async function copySession(
  ctx: Context,
  conversations: Conversations,
  conversation: Conversation,
): Promise<string | undefined> {
  const agents = ctx.get('agents')
  if (!agents) return undefined
  const sessionId = `session-${randomUUID()}` as SessionId
  const { cwd, id } = conversation.header
  const events = conversation.events()
  const chosen = events.findLast((event) => event.type === 'agent-preset/selected')
  const { agentPreset } = chosen?.data ?? conversation.header
  const title = events.findLast((event) => event.type === 'session/title')?.data.title
  const seed = seedOf(conversation, (message) => ctx.get('tokenMeter')?.estimateMessage(toDsh(message)) ?? 0)
  const meta = { ...(cwd && { cwd }), ...(agentPreset && { agentPreset }) }
  // This agent has no preset mounted. DSH composes a proper one when the session is next opened.
  const handle = await agents.create({ sessionId, seed, meta })
  try {
    if (title) ctx.get('sessionTitle')?.rename(handle.agent.session, title)
    const [copy, { note }] = [conversations.of(handle.agent.session), conversation.projector.view]
    if (copy && note) {
      appendRecord(copy, { operation: { op: 'note', note: { text: note.text, depth: note.depth } }, author: 'user' })
    }
    await ctx.sessions.flush(handle.agent.session)
  } finally {
    await handle.dispose()
  }
  const workspaces = ctx.get('workspaceRegistry')?.list() ?? []
  await workspaces.find(({ sessionIds }) => sessionIds.includes(id))?.attachSession(sessionId)
  return sessionId
}
