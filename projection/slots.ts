/**
 * Compaction reads the history one surface event at a time, and takes at most one message for each. Where an event
 * stands for several, as a stale summary does, they are flattened into one.
 */
import type { History } from './history.ts'
import { type Block, bodyOf, type Message, userMessage } from './message.ts'
import { isSigned, unsign } from './signature.ts'

/** The history by the seq of the surface event that stands for each part of it. */
export function slotsOf(history: History): Map<number, Message> {
  const groups = Map.groupBy(history.messages, (_, index) => {
    const item = history.items[index]
    return (item?.coverings().at(-1) ?? item)?.seq ?? -1
  })
  const slots = new Map<number, Message>()
  let flattened = false
  for (const [seq, messages] of groups) {
    const [first] = messages as [Message]
    if (messages.length > 1) {
      slots.set(seq, userMessage(first.id, flatten(messages)))
      flattened = true
    } else if (flattened && isSigned(first)) {
      // Flattening changes the prefix that the later replies were signed over.
      const bare = unsign(first)
      if (bare.content.length > 0) slots.set(seq, bare)
    } else slots.set(seq, first)
  }
  return slots
}

function flatten(messages: readonly Message[]): Block[] {
  return messages.flatMap((message): Block[] => {
    const speaker = message.source.kind === 'tool' ? 'tool result' : message.role
    const body = bodyOf(message)
    const lines = body.flatMap((block) => {
      if (block.type === 'text') return [block.text]
      return block.type === 'tool-call' ? [`[calls ${block.name} with ${block.arguments}]`] : []
    })
    return [
      { type: 'text', text: `[${speaker}]\n${lines.join('\n')}\n\n` },
      ...body.filter((block) => block.type === 'image'),
    ]
  })
}
