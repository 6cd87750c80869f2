import type { Conversation } from '../sessions/conversation.ts'
import type { Wiring } from '../wiring.ts'

/** An `@session` reference reads the other session through `readSurface`, which calls neither derive method. */
export function projectReferences({ conversations, patches }: Wiring): void {
  patches.onService('sessionQuery.readSurface', async (native, id, ...rest) => {
    const snapshot = await native(id, ...rest)
    const conversation = await conversations.read(id)
    return conversation?.inUse ? { ...snapshot, events: surfaceOf(conversation) as typeof snapshot.events } : snapshot
  })
}

/** The history in the shape of surface events. */
function surfaceOf(conversation: Conversation): object[] {
  const events = conversation.events()
  return conversation.projector.lines.flatMap(({ message, anchor, sources }): object[] => {
    const event = events[anchor.seq]
    if (!event || sources.length === 0) return []
    if (message.role === anchor.stored.role && event.type !== 'hook/invoked') {
      return [{ ...event, data: 'message' in event.data ? { ...event.data, message } : message }]
    }
    if (message.role === 'user') return [{ ...event, type: 'user/message', data: message }]
    return [{ ...event, type: 'assistant/message', data: { turn: anchor.turn.number, step: 0, message } }]
  })
}
