/** DSH's own types, which set-up derives from its wheel, and what its declarations leave out. */
import type { Message as DshMessage, UserMessage } from '@deepseek-ai/dsh-llm'
import type { Message } from '../projection/index.ts'

export type { Context } from '@deepseek-ai/cordis'
export type { Agent } from '@deepseek-ai/dsh-agent'
export type { Session, SessionEvent, SessionHeader, SessionId, UserMessage } from '@deepseek-ai/dsh-session'

interface CachedSession {
  rows: Record<string, { val: unknown }>
}

declare module '@deepseek-ai/dsh-session' {
  interface SessionEventMap {
    // The package that declares this event is in no bundle that DSH ships.
    'hook/invoked': { turn: number; point: string; dialect: 'codex'; handlerId: string; matcher: string }
  }
  interface MessageSourceMap {
    plugin: { kind: `plugin:${string}` } & ContextFormed
    'tool-jobs': { kind: 'tool-jobs' }
    'time-context': { kind: 'time-context' }
  }
  interface SessionProjectionMap {
    retcon: { tick: number }
  }
  interface SessionProjectionStateMap {
    retcon: { tick: number }
    timeContext: { lastInjectionTime: number | null }
  }
  interface Services {
    dshHomePath(...segments: string[]): string
    loader: { await(): Promise<unknown> }
  }
  interface CtxCommands {
    /** Logs the start or the end of a command. Only the start has `name` and `args`. */
    appendLifecycle(session: Session, type: string, data: { name?: string; args?: string }): unknown
  }
  interface CtxConnection {
    trustedHosts: readonly string[]
  }
  interface CtxLlm {
    /** The last stop of a request before its adapter. */
    forAdapter(options: GenerateOptions, adapter: unknown): GenerateOptions
  }
  interface CtxProfileContext {
    installAnchor: string
  }
  interface StoredSchedule {
    sessionId: string
    record: { title: string; prompt: string }
    deliveryHistory?: { records: { prompt?: string }[] }
  }
  interface CtxSchedule {
    /** Runs `work` while no schedule is delivered or changed. */
    serialize<T>(work: () => Promise<T>): Promise<T>
    getDomain(): Promise<{
      table(name: 'tasks'): {
        entries(): Iterable<[string, StoredSchedule]>
        put(id: string, task: StoredSchedule): Promise<unknown>
      }
    }>
  }
  interface CtxSessionPersistence {
    /** Absent where logs are not kept in files. */
    locate?(header: SessionHeader): { path?: string } | undefined
    root?: string
    /** Takes the lock that keeps two processes off one log. */
    acquireLease?(id: string, cwd: undefined, folder: string): Promise<{ release(): Promise<void> }>
  }
  interface CtxSessionProjectionCache {
    table?: {
      get(id: string): CachedSession | undefined
      update(id: string, change: (record: CachedSession) => CachedSession): Promise<unknown>
    }
  }
  interface Agent {
    /** `status` calls an agent idle that is compacting, or that a plugin keeps quiet. */
    phase: { kind: 'idle' | 'maintenance' | 'running' }
  }
  /** What the index of session search holds of one session. */
  interface IndexedSession {
    header: SessionHeader
    documents: SessionEventSearchDocument[]
    fingerprint: string
  }
  interface CtxSessionQuery {
    /** Before each search: the sessions to index, given the revisions of the stored ones that the index has. */
    _observeStable(
      indexed: ReadonlyMap<string, { revision: string }>,
      signal?: AbortSignal,
    ): Promise<{
      persisted: Map<string, { revision: string; loaded?: IndexedSession }>
      live: Map<string, IndexedSession>
    }>
  }
  interface CtxSessionTitle {
    registration?: { provider: SessionTitleProvider }
    appendFallback(session: Session, first: SessionTitleUserMessage): void
  }
  interface CtxWorkspaceRegistry {
    archivedSessionIds: readonly string[]
  }
}

/** The projection's `Message` is DSH's without the branded ids. */
export const toDsh = <As extends DshMessage = UserMessage>(message: Message): As => message as unknown as As

export const fromDsh = (message: DshMessage): Message => message as Message
