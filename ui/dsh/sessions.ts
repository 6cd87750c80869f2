import type { Signal } from '../../api/contract.ts'
import type { Source } from '../cell.ts'
import { SIGNAL_KEY } from './names.ts'
import type { ClientContext } from './types.ts'

interface Session {
  projections?: { faceOf(key: string): Source<unknown> }
}

interface Sessions {
  binding(id: string): { session: Session } | undefined
}

export function signalOf(ctx: ClientContext, sessionId: string) {
  const session = (ctx.get('sessions') as Sessions | undefined)?.binding(sessionId)?.session
  return session?.projections?.faceOf(SIGNAL_KEY) as Source<Signal | undefined> | undefined
}
