/** DSH's login, in each shape that it has had. What is not understood counts as a refusal. */
import type { IncomingMessage, ServerResponse } from 'node:http'
import type { Context } from '../types.ts'
import { optional, type Services } from './services.ts'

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
