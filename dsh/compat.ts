/** Every difference between DSH versions, on the host side. Each is told by a feature, never by a version number. */
import type { IncomingMessage } from 'node:http'
import { homedir } from 'node:os'
import { join } from 'node:path'
import type { Source } from '../projection/message.ts'
import type { Agent, Context, Session, SessionEvent, SessionHeader } from './types.ts'

export const PLUGIN = 'dsh-retcon'

interface NewerSession {
  snapshotEvents?(): readonly SessionEvent[]
  surface: { contentGeneration?: number }
}

interface Services {
  sessionController: { resolveAgent?(id: string): Promise<Agent | { agent: Agent } | { error: { message: string } }> }
  typert: { lookups: { get(name: 'agent'): { resolve(id: string): Promise<Agent | undefined> } | undefined } }
  connection: {
    admit?(request: IncomingMessage): unknown
    requestRejection?(request: IncomingMessage): number | undefined | Promise<number | undefined>
  }
  webRuntime: { trustedHosts?: readonly string[] }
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

/** Grows when a newer host's own projections change what an old event says. */
export const contentGeneration = (session: Session): number | undefined =>
  (session as NewerSession).surface.contentGeneration

/** Migrations refuse a whole session for any other shape of source. */
export function noticeSource(header: SessionHeader, summary: string): object {
  const sender = header.version >= 4 ? { kind: `plugin:${PLUGIN}` } : { kind: 'plugin', plugin: PLUGIN }
  return { ...sender, form: 'notice', summary }
}

export const isFromPlugin = (source: Source, plugin: string): boolean =>
  source.plugin === plugin || source.kind === `plugin:${plugin}`

export const homePath = (ctx: Context, name: string): string =>
  optional(ctx, 'dshHomePath')?.(name) ?? join(process.env.DSH_HOME || join(homedir(), '.dsh'), name)

/** Makes a stored session live, the way that DSH's own API does. */
export async function resumeAgent(ctx: Context, id: string): Promise<Agent | undefined> {
  const controller = optional(ctx, 'sessionController')
  if (!controller?.resolveAgent) return optional(ctx, 'typert')?.lookups.get('agent')?.resolve(id)
  const resolved = await controller.resolveAgent(id)
  if ('error' in resolved) throw new Error(resolved.error.message)
  return 'agent' in resolved ? resolved.agent : resolved
}

/** The verdict of DSH's login on a request. Undefined on a host without one. */
export async function loginVerdict(ctx: Context, request: IncomingMessage): Promise<200 | 401 | 403 | undefined> {
  const connection = optional(ctx, 'connection')
  if (connection?.admit) {
    const admission = (await connection.admit(request)) as { rejection?: number; peer?: { role?: string } }
    if (admission.rejection) return admission.rejection === 401 ? 401 : 403
    return admission.peer && (admission.peer.role ?? 'owner') === 'owner' ? 200 : 403
  }
  if (!connection?.requestRejection) return undefined
  const rejection = await connection.requestRejection(request)
  if (rejection === undefined) return 200
  return rejection === 401 ? 401 : 403
}
