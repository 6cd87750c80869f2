/**
 * When a request has more images than its model takes, DSH offloads the oldest of its own surface. Those
 * under an expanded summary are older and not on it, and DSH would give up the user's newest image for them.
 */

import { listenFirst } from '../services.ts'
import type { LiveConversation } from '../sessions/conversation.ts'
import type { Conversations } from '../sessions/conversations.ts'
import type { Context } from '../types.ts'

interface Failure {
  code?: string
  offloadImages?: number
}

export function offloadCoveredImages(ctx: Context, conversations: Conversations): void {
  const helps = (conversation: LiveConversation | undefined, { code, offloadImages = 0 }: Failure = {}): boolean =>
    code === 'IMAGE_OFFLOAD_REQUIRED' && conversation?.offloadCovered(offloadImages) === true
  listenFirst(ctx, 'agent/request-error', async ({ agent, failure, signal }, next) =>
    !signal.aborted && helps(conversations.changed(agent.session), failure) ? { kind: 'retry' } : next(),
  )
  listenFirst(
    ctx,
    'compaction/summary-error',
    ({ session, error }, next) =>
      helps(conversations.changed(session), (error as { failure?: Failure })?.failure) || next(),
  )
}
