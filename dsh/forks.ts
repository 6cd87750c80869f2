import { inheritance } from '../projection/inherit.ts'
import { appendRecord } from './append.ts'
import type { Conversation, LiveConversation } from './conversation.ts'
import type { Conversations } from './conversations.ts'
import type { Agent, Context, Session } from './types.ts'
import { wrap } from './wrap.ts'

/** Gives each new fork of a session with operations its one `inherit` record, before it is used or acknowledged. */
export function followForks(ctx: Context, conversations: Conversations): void {
  const loadedAt = Date.now()
  const seen = new Set<string>()
  const inheriting = new WeakMap<Session, Promise<void>>()

  async function inherit(fork: LiveConversation): Promise<void> {
    // The await also ends the `session/created` dispatch, inside which newer hosts refuse an append.
    const parent = await parentOf(fork, conversations)
    if (!parent?.projector.inUse) return
    appendRecord(fork, { operation: inheritance(parent.projector, fork.projector), author: 'user' })
    await ctx.sessions.flush(fork.session)
  }

  ctx.on(
    'session/created',
    (session) => {
      const fork = conversations.of(session)
      // DSH announces a resumed session just like a new one.
      const isNew = session.header.createdAt >= loadedAt && !seen.has(session.id)
      seen.add(session.id)
      if (!fork || !isNew || fork.projector.transcript.items.length === 0) return
      const inherited = inherit(fork)
      inheriting.set(session, inherited)
      return inherited
    },
    { global: true },
  )
  ctx.on(
    'agent/pre-step',
    async ({ agent }, next) => {
      await inheriting.get(agent.session)
      return next()
    },
    { global: true, prepend: true },
  )
  ctx.inject(['agents'], (scope) => {
    scope.effect(() =>
      wrap(scope.agents, 'create', async (native, ...args) => {
        const handle: { agent: Agent } = await native(...args)
        await inheriting.get(handle.agent.session)
        return handle
      }),
    )
  })
}

async function parentOf(fork: LiveConversation, conversations: Conversations): Promise<Conversation | undefined> {
  const { parentSession } = fork.header
  if (parentSession) return conversations.read(parentSession)
  // The newest hosts name no parent, but the message ids still match.
  const last = fork.projector.transcript.items.at(-1)?.id ?? ''
  return conversations.live().find((other) => other !== fork && other.projector.transcript.byId(last))
}
