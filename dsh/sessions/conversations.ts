import { specimen } from '../gate.ts'
import type { Hooks } from '../hooks.ts'
import type { Patches } from '../patches.ts'
import { listen, listenFirst } from '../services.ts'
import type { Agent, Context, Session, SessionEvent, SessionHeader, SessionId } from '../types.ts'
import { warn } from '../warn.ts'
import { type Conversation, LiveConversation, StoredConversation } from './conversation.ts'
import { UnreadableLog } from './errors.ts'
import { SingleFlight } from './single-flight.ts'

/** Wraps every session from the moment that it exists, and reads those that are not loaded. */
export class Conversations {
  readonly #live = new Map<Session, LiveConversation>()
  /** A fold lasts as long as DSH keeps the events, so its cache bounds this one. */
  readonly #folds = new WeakMap<readonly SessionEvent[], StoredConversation>()
  readonly #stored = new SingleFlight(async (id) => {
    const log = await storedLog(this.ctx, id)
    if (!log) return undefined
    const conversation = this.#folds.get(log.events) ?? new StoredConversation(log.header, log.events)
    this.#folds.set(log.events, conversation)
    return conversation
  })
  readonly #loads = new SingleFlight(async (id) => {
    const resolved = await this.ctx.get('sessionController')?.resolveAgent(id as SessionId)
    if (resolved && 'error' in resolved) throw resolved.error
    return resolved?.agent
  })

  constructor(
    private readonly ctx: Context,
    private readonly hooks: Hooks,
    private readonly patches: Patches,
  ) {
    // Ahead of other listeners, which may derive the history.
    listenFirst(ctx, 'session/created', (session) => this.#attach(session))
    listenFirst(ctx, 'session/event', (session, event) => this.#live.get(session)?.follow(event))
    listen(ctx, 'session/disposed', (session) => this.#detach(session))
    listenFirst(ctx, 'compaction/summary-error', ({ session }, next) => this.#live.get(session)?.repair(next) ?? next())
    hooks.watch(() => this.#probe())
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

  /** Undefined for a conversation without operations, which the plugin leaves as it is. */
  changed(session: Session | undefined): LiveConversation | undefined {
    const conversation = session && this.#live.get(session)
    return conversation?.inUse ? conversation : undefined
  }

  /** The session with operations in which this compaction is under way. */
  compacting(compactionId: unknown): LiveConversation | undefined {
    return [...this.#live.values()].find((conversation) => {
      const compaction = conversation.inUse && conversation.projector.state.surface.compaction
      return compaction && compaction.id === compactionId
    })
  }

  /** Reads a session without loading it. Undefined when there is none. */
  async read(id: string): Promise<Conversation | undefined> {
    const loaded = (): Conversation | undefined => {
      const session = this.ctx.sessions.get(id as SessionId)
      return session && this.of(session)
    }
    // A load appends to the log before DSH lists the session, so a read in between would miss DSH's cache.
    const loading = !loaded() && this.#loads.underWay(id)
    if (loading) await Promise.allSettled([loading])
    const live = loaded()
    if (live) return live
    const stored = await this.#stored.run(id)
    return loaded() ?? stored
  }

  /** Loads a stored session. Undefined in a profile without the session controller. */
  load(id: string): Promise<Agent | undefined> {
    return this.#loads.run(id)
  }

  #probe(): void {
    if (!this.hooks.require('sessions', this.ctx.sessions, 'flush') || this.#live.size > 0) return
    try {
      this.#fits(specimen(this.ctx))
    } catch {
      // Then the first real session tells.
    }
  }

  #fits(session: Session): boolean {
    const hooks = this.hooks
    return [
      hooks.require('session', session, 'append', 'snapshotEvents', 'deriveMessages', 'deriveEventMessage'),
      hooks.note('session.surface', Array.isArray(session.surface?.nodes), true),
      hooks.note('a session that can be wrapped', Object.isExtensible(session), true),
    ].every(Boolean)
  }

  /** A throw from here would veto the session. */
  #attach(session: Session): void {
    try {
      if (!this.#live.has(session) && this.#fits(session))
        this.#live.set(session, new LiveConversation(session, this.patches))
    } catch (error) {
      this.hooks.note('a log that can be folded', false, true)
      warn(`dsh-retcon cannot follow ${session.id}: ${(error as Error).stack}`)
    }
  }

  #detach(session: Session): void {
    this.#live.get(session)?.release()
    this.#live.delete(session)
  }
}

/** Undefined when there is no such session. `events` is the same array while DSH keeps this log, unchanged, in its cache. */
async function storedLog(
  ctx: Context,
  id: string,
): Promise<{ header: SessionHeader; events: readonly SessionEvent[] } | undefined> {
  try {
    const lease = await ctx.get('sessionQuery')?.observeSession(id as SessionId, { projectionMode: 'none' })
    const log = lease && { header: lease.header, events: lease.events }
    lease?.[Symbol.dispose]()
    return log
  } catch (cause) {
    const { code, message } = cause as NodeJS.ErrnoException
    if (code === 'SESSION_QUERY_SESSION_NOT_FOUND') return undefined
    throw new UnreadableLog(message, { cause })
  }
}
