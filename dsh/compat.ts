/** Every difference between DSH versions, on the host side. Each is told by a feature, never by a version number. */
import type { IncomingMessage, ServerResponse } from 'node:http'
import { homedir } from 'node:os'
import { join } from 'node:path'
import { type Block, bodyOf, type Message, type Source, withBody } from '../projection/message.ts'
import type { Agent, Context, Session, SessionEvent, SessionHeader } from './types.ts'
import { wrap } from './wrap.ts'

export const PLUGIN = 'dsh-retcon'

declare module '@deepseek-ai/cordis' {
  // Newer hosts only.
  interface Events {
    'connection/request'(request: IncomingMessage, response: ServerResponse, next: () => Promise<void>): Promise<void>
    'compaction/summary-error'(failure: { session: Session }, next: () => boolean): boolean
  }
}

interface NewerSession {
  snapshotEvents?(): readonly SessionEvent[]
  eventAt?(seq: number): SessionEvent | undefined
  surface: { replaceGeneration: number; contentGeneration?: number }
}

interface Peer {
  id?: string
  principal?: { kind?: string }
}

interface Services {
  sessionController: { resolveAgent?(id: string): Promise<{ agent: Agent } | { error: Error }> }
  typert: { lookups: { get(name: 'agent'): { resolve(id: string): Promise<Agent | undefined> } | undefined } }
  sessionQuery: { observeSession?(id: string): Promise<{ source: string; events: readonly SessionEvent[] }> }
  connection: {
    admit?(request: IncomingMessage): { rejection?: number; peer?: Peer } | undefined
    requestRejection?(request: IncomingMessage): number | undefined
    authorizeIndex?: unknown
    operator?: Peer
    trustedHosts?: readonly string[]
  }
  'connection.authentication': object
  apiProxy: object
  /** Newer hosts have no `get`. The language of the browser stands in there. */
  settings: { get?(namespace: 'locale'): { preference?: string } | undefined }
  dshHomePath: (...segments: string[]) => string
}

/** A service that some hosts lack, or shape differently. */
export function optional<K extends keyof Services>(ctx: Context, name: K): Services[K] | undefined {
  return ctx.get(name as string)
}

/** A copy of the whole log: never on a hot path. */
export const eventsOf = (session: Session): readonly SessionEvent[] =>
  (session as NewerSession).snapshotEvents?.() ?? session.events

/** The seqs of the first and last event that a replacement covers. Log format 3 renamed the fields. */
export function replacedRange(surfaceOp: object): { start: number; end: number } | undefined {
  const { startSeq, endSeq, start = startSeq, end = endSeq } = surfaceOp as Record<string, unknown>
  return typeof start === 'number' && typeof end === 'number' ? { start, end } : undefined
}

/** How often DSH's own message projections have changed what an old event says. Undefined on a host without them. */
export function nativeRewrites(session: Session): number | undefined {
  const { contentGeneration, replaceGeneration } = (session as NewerSession).surface
  return contentGeneration === undefined ? undefined : contentGeneration - replaceGeneration
}

/**
 * On a host with message projections, the pruner of tool results and the offloading of images read input messages
 * through `deriveEventMessage`. Both crash on null, and both log what they read: the pruner its text, the other the
 * positions of its images. So a changed result shows them no text, and every image keeps its place, marked as
 * offloaded already where the model does not get it.
 */
export function forRepair(stored: Message | null, sent: Message | undefined): Message | undefined {
  if (!stored || stored === sent || (stored.role !== 'user' && stored.role !== 'tool')) return sent
  if (!sent) return withBody(stored, [])
  const isImage = (block: Block): boolean => block.type === 'image'
  const rest = stored.source.kind === 'tool' ? [] : bodyOf(sent).filter((block) => !isImage(block))
  const images = bodyOf(stored)
    .filter(isImage)
    .map((image) => (bodyOf(sent).includes(image) ? image : { ...image, offloaded: true }))
  return withBody(sent, [...rest, ...images])
}

/** Migrations refuse a whole session for any other shape of source. */
export function noticeSource(header: SessionHeader, summary: string): object {
  const sender = header.version >= 4 ? { kind: `plugin:${PLUGIN}` } : { kind: 'plugin', plugin: PLUGIN }
  return { ...sender, form: 'notice', summary }
}

export const isFromPlugin = (source: Source, plugin: string): boolean =>
  source.plugin === plugin || source.kind === `plugin:${plugin}`

/** The snapshot of permissions and sandbox. Log format 4 gave it a kind of its own. */
export const isRuntimeContext = (source: Source): boolean =>
  source.kind === 'runtime-context' || source.plugin === '@deepseek-ai/dsh-system-prompt'

/** A session projection in both shapes. Newer hosts send browsers only what is under `wire`. */
export function projectionShape<State, Schema>(schema: Schema): { schema: Schema; view(state: State): State } {
  const view = (state: State): State => state
  const newer = { stateSchema: schema, wire: { viewSchema: schema, view } }
  return { schema, view, ...newer }
}

export const homePath = (ctx: Context, name: string): string =>
  optional(ctx, 'dshHomePath')?.(name) ?? join(process.env.DSH_HOME || join(homedir(), '.dsh'), name)

/** What makes a stored session live, the way that DSH's own API does. */
export function resumerOf(ctx: Context): ((id: string) => Promise<Agent | undefined>) | undefined {
  const controller = optional(ctx, 'sessionController')
  const resolveAgent = controller?.resolveAgent?.bind(controller)
  if (!resolveAgent) {
    const lookup = optional(ctx, 'typert')?.lookups.get('agent')
    return lookup && ((id) => lookup.resolve(id))
  }
  return async (id) => {
    const resolved = await resolveAgent(id)
    if ('error' in resolved) throw resolved.error
    return resolved.agent
  }
}

export interface Creation {
  seed?: readonly SessionEvent[] | undefined
  parentSource?: { sessionId: string }
}

/**
 * The newest hosts name no parent in a fork's header, and message ids cannot tell a parent from a sibling. But the
 * seed that DSH passes to `agents.create` holds the parent's very event objects, which no other session shares.
 */
export function traceSeeds(ctx: Context): (creation: Creation) => string | undefined {
  const cold = new WeakMap<SessionEvent, string>()
  ctx.inject(['sessionQuery'], (scope) => {
    const query = optional(scope, 'sessionQuery')
    if (!query?.observeSession) return
    scope.effect(() =>
      wrap(query as Required<typeof query>, 'observeSession', async (native, id, ...rest) => {
        const observation = await native(id, ...rest)
        // Asking a live observation for its events would copy the log.
        const first = observation.source === 'live' ? undefined : observation.events?.[0]
        if (first) cold.set(first, id)
        return observation
      }),
    )
  })
  return ({ seed: [first] = [], parentSource }) => {
    if (parentSource || !first) return parentSource?.sessionId
    const live = ctx.sessions.list().find((session) => (session as NewerSession).eventAt?.(0) === first)
    return live?.id ?? cold.get(first)
  }
}

/** `none`: this host has no login. `unavailable`: it may have one, which gave no answer that the plugin knows. */
export type Login = 'owner' | 'none' | 'unavailable' | 401 | 403

/** Which of DSH's checks guards the API. The service that holds them is absent while DSH boots or reloads it. */
export function loginCheck(ctx: Context): 'admit' | 'requestRejection' | 'none' | 'unavailable' {
  const connection = optional(ctx, 'connection')
  if (connection?.admit) return 'admit'
  // Where plugins can admit guests, `requestRejection` lets those pass too.
  if (optional(ctx, 'connection.authentication')) return 'unavailable'
  if (connection?.requestRejection) return 'requestRejection'
  // A missing check proves nothing, since it may have been renamed. `apiProxy` left DSH before the login came.
  return connection && !connection.authorizeIndex && optional(ctx, 'apiProxy') ? 'none' : 'unavailable'
}

export async function loginOf(ctx: Context, request: IncomingMessage): Promise<Login> {
  const check = loginCheck(ctx)
  if (check === 'none' || check === 'unavailable') return check
  const connection = optional(ctx, 'connection') as Required<Services['connection']>
  const refused = (status: unknown): Login => (status === 401 || status === 403 ? status : 'unavailable')
  try {
    if (check === 'requestRejection') {
      const rejection = await connection.requestRejection(request)
      return rejection === undefined ? 'owner' : refused(rejection)
    }
    const admission = await connection.admit(request)
    if (!admission?.peer || 'rejection' in admission) return refused(admission?.rejection)
    // A guest's rights are per session, and only DSH's own gateway knows them. Before guests there was one operator.
    const { principal, id } = admission.peer
    if (principal) return principal.kind === 'owner' ? 'owner' : 403
    return id !== undefined && id === connection.operator?.id ? 'owner' : 'unavailable'
  } catch {
    return 'unavailable'
  }
}

/** After the login, newer hosts let any plugin refuse a request to `/api`. */
export async function throughGates(
  ctx: Context,
  request: IncomingMessage,
  response: ServerResponse,
  answer: () => Promise<void>,
): Promise<void> {
  if ((await loginOf(ctx, request)) !== 'owner') return answer()
  return ctx.waterfall('connection/request', request, response, answer)
}
