import { type Block, type Message, textBlock } from '../log/message.ts'

/** Messages as the blocks of one prompt, each under its speaker. For where roles, calls and results cannot stand. */
export function quote(messages: readonly Message[]): Block[] {
  return messages.flatMap((message): Block[] => {
    const speaker = message.source.kind === 'tool' ? 'tool result' : message.role
    const body = message.content
    const lines = body.flatMap((block) => {
      if (block.type === 'text') return [block.text]
      return block.type === 'tool-call' ? [`[calls ${block.name} with ${block.arguments}]`] : []
    })
    const attached = body.filter((block) => block.type === 'image' || block.type === 'file')
    return [textBlock(`[${speaker}]\n${lines.join('\n')}\n\n`), ...attached]
  })
}
