import type { Message } from '../../projection/index.ts'
import type { Context } from '../types.ts'
import type { Wiring } from '../wiring.ts'
import { forProvider, type OutgoingRequest } from './providers.ts'

/** `forAdapter` is the only place where a request can be changed knowing its provider. */
export function fitToProviders(ctx: Context, { patches, conversations }: Wiring): void {
  patches.onService('llm.forAdapter', (native, options, ...rest) => {
    const conversation = conversations.changed(options.sessionId && ctx.sessions.get(options.sessionId))
    const storedAs = (id: string): Message | undefined => conversation?.projector.state.messages.byId(id)?.stored
    return native(forProvider(options as typeof options & OutgoingRequest, storedAs), ...rest)
  })
}
