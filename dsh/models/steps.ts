import type { Message } from '../../projection/index.ts'
import type { Hooks } from '../hooks.ts'
import type { Conversations } from '../sessions/conversations.ts'
import type { Context, SessionId } from '../types.ts'
import { wrap } from '../wrap.ts'
import { forProvider, type OutgoingRequest } from './providers.ts'

/** The last stop of a request before its adapter, and the only one where it can be changed knowing the provider. */
interface Dispatcher {
  forAdapter(options: OutgoingRequest & { sessionId?: SessionId }, adapter: unknown): unknown
}

export function fitToProviders(ctx: Context, conversations: Conversations, hooks: Hooks): void {
  ctx.inject(['llm'], (scope) => {
    const llm = scope.llm as unknown as Dispatcher
    if (!hooks.note('llm.forAdapter', typeof llm.forAdapter === 'function')) return
    scope.effect(() =>
      wrap(llm, 'forAdapter', (native, options, ...rest) => {
        const session = options.sessionId && ctx.sessions.get(options.sessionId)
        const conversation = session && conversations.of(session)
        const storedAs = (id: string): Message | undefined =>
          conversation?.inUse ? conversation.projector.state.messages.byId(id)?.stored : undefined
        return native(forProvider(options, storedAs), ...rest)
      }),
    )
  })
}
