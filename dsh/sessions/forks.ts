import { adoptions, inheritance } from '../../projection/index.ts'
import type { Context, Session } from '../types.ts'
import { warn } from '../warn.ts'
import type { Wiring } from '../wiring.ts'
import { appendRecord } from './append.ts'
import type { LiveConversation } from './conversation.ts'

/** Gives each new fork of a session with operations its one `inherit` record, before it is used or acknowledged. */
export function followForks(ctx: Context, { conversations, patches, preStep }: Wiring): void {
  const inheriting = new WeakMap<Session, Promise<void>>()
  /** The ids of the sessions that are being created. */
  const creating = new Set<string>()
  /** Whether another plugin is forking through the session store, which announces the fork at once. */
  let forking = false

  async function inherit(fork: LiveConversation, parentId: string): Promise<void> {
    // The await also ends the `session/created` dispatch, inside which DSH refuses an append.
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
  preStep.before('a fork inherits', ({ agent }) => inheriting.get(agent.session))
  patches.onService('sessions.fork', (native, ...args) => {
    forking = true
    try {
      return native(...args)
    } finally {
      forking = false
    }
  })
  patches.onService('agents.create', async (native, options, ...rest) => {
    creating.add(options.sessionId)
    try {
      const handle = await native(options, ...rest)
      await inheriting.get(handle.agent.session)
      return handle
    } finally {
      creating.delete(options.sessionId)
    }
  })
}
