import { adoptions, inheritance } from '../../projection/index.ts'
import type { Hooks } from '../hooks.ts'
import type { Agent, Context, Session } from '../types.ts'
import { warn } from '../warn.ts'
import { wrap } from '../wrap.ts'
import { appendRecord } from './append.ts'
import type { LiveConversation } from './conversation.ts'
import type { Conversations } from './conversations.ts'

/** Gives each new fork of a session with operations its one `inherit` record, before it is used or acknowledged. */
export function followForks(ctx: Context, conversations: Conversations, hooks: Hooks): void {
  const inheriting = new WeakMap<Session, Promise<void>>()
  /** The ids of the sessions that are being created. */
  const creating = new Set<string>()
  /** Whether another plugin is forking through the session store, which announces the fork at once. */
  let forking = false

  async function inherit(fork: LiveConversation, parentId: string): Promise<void> {
    // The await also ends the `session/created` dispatch, inside which newer hosts refuse an append.
    const parent = await conversations.read(parentId)
    if (!parent?.inUse) return
    for (const adoption of adoptions(parent.projector.view, fork.projector.state)) {
      appendRecord(fork, { operation: { op: 'adopt', ...adoption }, author: 'user' })
    }
    appendRecord(fork, {
      operation: { op: 'inherit', ...inheritance(parent.projector.view, fork.projector.state) },
      author: 'user',
    })
    await ctx.sessions.flush(fork.session)
  }

  ctx.on(
    'session/created',
    (session) => {
      const fork = conversations.of(session)
      // DSH announces a resumed session just like a new one.
      const isNew = forking || creating.has(session.id)
      const { parentSession } = session.header
      if (!fork || !isNew || !parentSession || session.surface.nodes.length === 0) return
      const inherited = inherit(fork, parentSession).catch((error: Error) =>
        warn(`dsh-retcon: ${session.id} has only the changes that its log copied: ${error.message}`),
      )
      inheriting.set(session, inherited)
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
  ctx.effect(() =>
    wrap(ctx.sessions, 'fork', (native, ...args) => {
      forking = true
      try {
        return native(...args)
      } finally {
        forking = false
      }
    }),
  )
  hooks.note('agents.create', false)
  ctx.inject(['agents'], (scope) => {
    if (!hooks.note('agents.create', typeof scope.agents.create === 'function')) return
    scope.effect(() =>
      wrap(scope.agents, 'create', async (native, options, ...rest) => {
        creating.add(options.sessionId)
        try {
          const handle: { agent: Agent } = await native(options, ...rest)
          await inheriting.get(handle.agent.session)
          return handle
        } finally {
          creating.delete(options.sessionId)
        }
      }),
    )
  })
}
