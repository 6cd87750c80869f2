/**
 * A fork copies a prefix of its parent's log, which can lack later changes to the messages in it. So it gets one `inherit`
 * record before it is used or acknowledged: when it is made, or when it is first loaded if that was missed.
 */
import { adoptions, inheritance } from '../../projection/index.ts'
import { listen } from '../services.ts'
import type { Context, Session } from '../types.ts'
import type { Wiring } from '../wiring.ts'
import { appendRecord } from './append.ts'
import { type Conversation, type LiveConversation, StoredConversation } from './conversation.ts'
import type { Conversations } from './conversations.ts'
import { isRecord } from './events.ts'

const isUnusedFork = (session: Session): boolean =>
  session.inheritedEventCount > 0 &&
  !session.snapshotEvents(session.inheritedEventCount).some((own) => isRecord(own) || own.type === 'assistant/message')

/** Changes that the parent got after the fork was made stay the parent's. */
function asOf(parent: Conversation, time: number): Conversation {
  const events = parent.events()
  const later = events.findIndex((event) => isRecord(event) && event.time > time)
  return later < 0 ? parent : new StoredConversation(parent.header, events.slice(0, later))
}

export class Forks {
  readonly #ctx: Context
  readonly #conversations: Conversations
  readonly #inheriting = new WeakMap<Session, Promise<void> | undefined>()
  readonly #failures = new WeakMap<Conversation, string>()

  constructor(ctx: Context, { conversations, patches, preStep }: Wiring) {
    this.#ctx = ctx
    this.#conversations = conversations
    listen(ctx, 'session/created', (session) => this.#start(session))
    preStep.before('a fork inherits', async ({ agent: { session } }) => {
      await this.settled(session)
      const fork = conversations.of(session)
      // A session that was loaded before the plugin has not been looked at.
      if (fork && (this.#failures.delete(fork) || !this.#inheriting.has(session))) this.#start(session)
      await this.settled(session)
    })
    patches.onService('agents.create', async (native, ...args) => {
      const handle = await native(...args)
      await this.settled(handle.agent.session)
      return handle
    })
  }

  /** Resolves once a fork has inherited, or has failed to. */
  settled(session: Session): Promise<void> | undefined {
    return this.#inheriting.get(session)
  }

  /** Why a fork lacks its parent's changes, if it does. Each turn tries again. */
  failureOf(fork: Conversation): string | undefined {
    return this.#failures.get(fork)
  }

  #start(session: Session): void {
    const fork = this.#conversations.of(session)
    const { parentSession } = session.header
    if (!fork) return
    const failed = ({ message }: Error): void => void this.#failures.set(fork, message)
    const isDue = parentSession && isUnusedFork(session)
    this.#inheriting.set(session, isDue ? this.#inherit(fork, parentSession).catch(failed) : undefined)
  }

  async #inherit(fork: LiveConversation, parentId: string): Promise<void> {
    // The await also ends the `session/created` dispatch, inside which DSH refuses an append.
    const present = await this.#conversations.read(parentId)
    const parent = present?.hasRecords && asOf(present, fork.header.createdAt)
    if (!parent) return
    if (parent.hasNewerRecord) throw new Error('a newer dsh-retcon has changed it')
    if (!parent.inUse) return
    const { view } = parent.projector
    for (const adoption of adoptions(view, fork.projector.state)) {
      appendRecord(fork, { operation: { op: 'adopt', ...adoption }, author: 'user' })
    }
    appendRecord(fork, { operation: { op: 'inherit', ...inheritance(view, fork.projector.state) }, author: 'user' })
    await this.#ctx.sessions.flush(fork.session)
  }
}
