import { listen } from '../services.ts'
import type { Conversation } from '../sessions/conversation.ts'
import type { Conversations } from '../sessions/conversations.ts'
import type { Context, SessionHeader, SessionId } from '../types.ts'

type Ancestor = Pick<Conversation, 'header' | 'hasRecords'>

const seederOf = ({ isSeeded, parentSession }: SessionHeader): SessionId | undefined =>
  isSeeded ? parentSession : undefined

/** A fork's log starts as a copy of its parent's, so it holds whatever is removed there later. */
export class Ancestors {
  readonly #stored = new Map<string, Ancestor>()

  constructor(
    private readonly ctx: Context,
    private readonly conversations: Conversations,
  ) {
    listen(ctx, 'session/disposed', ({ id }) => void this.#stored.delete(id))
  }

  /** Reads those that are not loaded, once. */
  async read(header: SessionHeader): Promise<void> {
    const id = seederOf(header)
    if (!id) return
    const parent = this.#known(id) ?? (await this.conversations.read(id).catch(() => undefined))
    if (!parent) return
    this.#stored.set(id, { header: parent.header, hasRecords: parent.hasRecords })
    await this.read(parent.header)
  }

  /** True also where one of them has not been read, or cannot be. */
  mayHaveRecords(header: SessionHeader): boolean {
    const id = seederOf(header)
    if (!id) return false
    const parent = this.#known(id)
    return !parent || parent.hasRecords || this.mayHaveRecords(parent.header)
  }

  #known(id: SessionId): Ancestor | undefined {
    const loaded = this.ctx.sessions.get(id)
    return loaded ? this.conversations.of(loaded) : this.#stored.get(id)
  }
}
