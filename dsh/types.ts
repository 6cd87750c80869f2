/** DSH's own types. The empty imports bring each package's services and events onto `Context`. */
import type {} from '@deepseek-ai/dsh-attachment'
import type {} from '@deepseek-ai/dsh-commands'
import type {} from '@deepseek-ai/dsh-compaction'
import type {} from '@deepseek-ai/dsh-host-webserver'
import type { Message as DshMessage } from '@deepseek-ai/dsh-llm'
import type {} from '@deepseek-ai/dsh-session-projection'
import type {} from '@deepseek-ai/dsh-session-query'
import type {} from '@deepseek-ai/dsh-token-meter'
import type {} from '@deepseek-ai/dsh-tools'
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
}

/** The projection's `Message` is DSH's without the branded ids. */
export const toDsh = (message: Message): DshMessage => message as unknown as DshMessage
