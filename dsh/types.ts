/** DSH's own types, which set-up derives from its wheel, and what this plugin adds to them. */
import type { Message as DshMessage } from '@deepseek-ai/dsh-llm'
import type { Message } from '../projection/index.ts'

export type { Context } from '@deepseek-ai/cordis'
export type { Agent } from '@deepseek-ai/dsh-agent'
export type { Session, SessionEvent, SessionHeader, SessionId, UserMessage } from '@deepseek-ai/dsh-session'

declare module '@deepseek-ai/dsh-session/types' {
  // The package that declares this event is in no bundle that DSH ships.
  interface SessionEventMap {
    'hook/invoked': { turn: number; point: string; dialect: 'codex'; handlerId: string; matcher: string }
  }
}

declare module '@deepseek-ai/dsh-session-projection/types' {
  interface SessionProjectionMap {
    retcon: { tick: number }
  }
  interface SessionProjectionStateMap {
    retcon: { tick: number }
  }
}

/** The projection's `Message` is DSH's without the branded ids. */
export const toDsh = (message: Message): DshMessage => message as unknown as DshMessage
