import { randomUUID } from 'node:crypto'
import type { Context, SessionId } from '../types.ts'
import type { Conversation } from './conversation.ts'
import { seedOf } from './seed.ts'

/** Stores a new session that holds the conversation as it now reads, beside the old one. Returns its id. */
export async function copySession(
  ctx: Context,
  conversation: Conversation,
  title: string,
): Promise<string | undefined> {
  const agents = ctx.get('agents')
  if (!agents) return undefined
  const sessionId = `session-${randomUUID()}` as SessionId
  const { cwd, agentPreset, id } = conversation.header
  const meta = { ...(cwd && { cwd }), ...(agentPreset && { agentPreset }) }
  // This agent has no preset mounted. DSH composes a proper one when the session is next opened.
  const handle = await agents.create({ sessionId, seed: seedOf(conversation), meta })
  try {
    if (title) ctx.get('sessionTitle')?.rename(handle.agent.session, title)
    await ctx.sessions.flush(handle.agent.session)
  } finally {
    await handle.dispose()
  }
  const workspaces = ctx.get('workspaceRegistry')?.list() ?? []
  await workspaces.find(({ sessionIds }) => sessionIds.includes(id))?.attachSession(sessionId)
  return sessionId
}
