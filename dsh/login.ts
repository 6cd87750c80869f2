/** DSH's login. An answer that is not understood counts as a refusal. */
import type { IncomingMessage } from 'node:http'
import type { Context } from './types.ts'

/** `unavailable`: DSH is starting or reloading its connection service, or that gave an answer of an unknown shape. */
export type Login = 'owner' | 'unavailable' | 401 | 403

export async function loginOf(ctx: Context, request: IncomingMessage): Promise<Login> {
  try {
    const admission = await ctx.get('connection')?.admit(request)
    if (!admission) return 'unavailable'
    if ('rejection' in admission) return [401, 403].includes(admission.rejection) ? admission.rejection : 'unavailable'
    // A guest's rights are per session, and only DSH's own gateway knows them.
    return admission.peer.principal.kind === 'owner' ? 'owner' : 403
  } catch {
    return 'unavailable'
  }
}
