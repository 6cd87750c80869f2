import { type Conversation, LiveConversation, StoredConversation } from './conversation.ts'
import type { Hooks } from './hooks.ts'
import type { Context, Session, SessionId } from './types.ts'

/** Wraps every session from the moment that it exists, and reads those that are not loaded. */
export class Conversations {
  readonly #ctx: Context
  readonly #hooks: Hooks
  readonly #live = new Map<Session, LiveConversation>()

  constructor(ctx: Context, hooks: Hooks) {
    this.#ctx = ctx
    this.#hooks = hooks
    // Ahead of other listeners, which may derive the history.
    const first = { global: true, prepend: true }
    ctx.on('session/created', (session) => this.#attach(session), first)
    ctx.on('session/event', (session, event) => this.#live.get(session)?.follow(event), first)
    ctx.on('session/disposed', (session) => this.#detach(session), { global: true })
    ctx.effect(() => {
      for (const session of ctx.sessions.list()) this.#attach(session)
      return () => {
        for (const session of this.#live.keys()) this.#detach(session)
      }
    })
  }

  of(session: Session): LiveConversation | undefined {
    return this.#live.get(session)
  }

  live(): LiveConversation[] {
    return [...this.#live.values()]
  }

  /** Undefined when there is no such session. */
  async read(id: string): Promise<Conversation | undefined> {
    const loaded = (): Conversation | undefined => {
      const session = this.#ctx.sessions.get(id as SessionId)
      return session && this.of(session)
    }
    const live = loaded()
    if (live) return live
    try {
      const log = await this.#ctx.get('sessionQuery')?.readSession(id as SessionId)
      return loaded() ?? (log && new StoredConversation(log.session, log.events))
    } catch (error) {
      if ((error as { code?: string }).code === 'SESSION_QUERY_SESSION_NOT_FOUND') return undefined
      throw error
    }
  }

  #attach(session: Session): void {
    if (this.#live.has(session)) return
    if (!this.#hooks.require('session', session, 'append', 'deriveMessages', 'deriveEventMessage')) return
    this.#live.set(session, new LiveConversation(session))
  }

  #detach(session: Session): void {
    this.#live.get(session)?.release()
    this.#live.delete(session)
  }
}
