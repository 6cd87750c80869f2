import { isFiller } from '../projection/sendable.ts'
import type { Conversation } from './conversation.ts'
import type { Conversations } from './conversations.ts'
import type { Hooks } from './hooks.ts'
import type { Context } from './types.ts'
import { wrap } from './wrap.ts'

/** An `@session` reference reads the other session through `readSurface`, which calls neither derive method. */
export function projectReferences(ctx: Context, conversations: Conversations, hooks: Hooks): void {
  hooks.note('sessionQuery', false)
  ctx.inject(['sessionQuery'], (scope) => {
    const query = scope.sessionQuery
    if (!hooks.note('sessionQuery', hooks.require('sessionQuery', query, 'readSession', 'readSurface'))) return
    scope.effect(() =>
      wrap(query, 'readSurface', async (native, id, ...rest) => {
        const snapshot = await native(id, ...rest)
        const conversation = await conversations.read(id)
        return conversation?.projector.inUse ? { ...snapshot, events: surfaceOf(conversation) } : snapshot
      }),
    )
  })
}

/** The history in the shape of surface events. */
function surfaceOf(conversation: Conversation): object[] {
  const events = conversation.events()
  const { messages, items } = conversation.projector.history()
  return messages.flatMap((message, index): object[] => {
    const item = items[index]
    const event = item && events[item.seq]
    if (!event || isFiller(message)) return []
    if (message.role === item.message.role) {
      return [{ ...event, data: 'message' in event.data ? { ...event.data, message } : message }]
    }
    if (message.role === 'user') return [{ ...event, type: 'user/message', data: message }]
    return [{ ...event, type: 'assistant/message', data: { turn: item.turn.number, step: 0, message } }]
  })
}
