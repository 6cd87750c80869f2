import type { Signal } from '../../api/contract.ts'
import { SIGNAL_KEY } from './names.ts'
import type { ChatNode } from './nodes.ts'
import type { ClientContext, Source } from './types.ts'

export interface Chat {
  order: readonly string[]
  /** Another object whenever a turn or a step begins or ends. */
  timeline: object
  nodes: { get(key: string): ChatNode | undefined }
}

interface Binding {
  session: Source<{ hasMore?: boolean; running?: boolean }> & {
    projections?: { faceOf(key: string): Source<unknown> }
    loadOlder(): Promise<void>
  }
}

interface Sessions {
  binding(id: string): Binding | undefined
}

interface Conversations {
  binding(binding: Binding): { target(name: 'chat'): Source<Chat | undefined> }
}

export type SessionView = NonNullable<ReturnType<typeof sessionView>>

export function sessionView(ctx: ClientContext, sessionId: string) {
  const binding = (ctx.get('sessions') as Sessions | undefined)?.binding(sessionId)
  if (!binding) return undefined
  const { session } = binding
  const target = (ctx.get('uiConversation') as Conversations).binding(binding).target('chat')
  return {
    signal: session.projections?.faceOf(SIGNAL_KEY) as Source<Signal | undefined> | undefined,
    status: {
      getSnapshot: () => session.getSnapshot(),
      subscribe: (listener: () => void) => session.subscribe(listener),
    },
    chat: () => target.getSnapshot(),
    /** Calls back when the chat may have changed, so also for each streamed chunk. */
    subscribe: (listener: () => void) => target.subscribe(listener),
    hasOlder: () => session.getSnapshot().hasMore === true,
    loadOlder: () => session.loadOlder(),
  }
}
