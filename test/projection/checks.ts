import { blocksOf, reasoningOf, textOf } from '../../projection/log/message.ts'

/** One line for a message: `role: <reasoning> text [image] (call)`. */
export function lineOf(message) {
  const reasoning = reasoningOf(message)
  const parts = [
    reasoning && `<${reasoning}>`,
    textOf(message),
    ...blocksOf(message, 'image').map(({ attachment }) => `[${attachment.attachmentId}]`),
    ...blocksOf(message, 'tool-call').map(({ id }) => `(${id})`),
  ]
  return `${message.source.kind === 'tool' ? 'tool' : message.role}: ${parts.filter(Boolean).join(' ')}`
}

/** What a strict provider would say against these messages. `asked`: the model is to answer them. */
export function objections(messages, { asked = false, reasons = false } = {}) {
  const found = []
  let open = []
  for (const [index, message] of messages.entries()) {
    const say = (what) => found.push(`${what}: ${lineOf(message)}`)
    const body = message.content
    if (body.every(({ type }) => type === 'reasoning')) say('empty')
    if (body.some((block) => 'text' in block && !block.text.trim())) say('blank')
    if (message.source.kind === 'tool') {
      if (!open.includes(message.source.callId)) say('result without a call')
      open = open.filter((id) => id !== message.source.callId)
      continue
    }
    if (open.length > 0) say('call without a result before')
    open = blocksOf(message, 'tool-call').map(({ id }) => id)
    if (message.role !== 'assistant') continue
    if ((messages[index - 1]?.role ?? 'assistant') === 'assistant') say('reply without a prompt')
    if (reasons && open.length > 0 && !reasoningOf(message)) say('tool step without reasoning')
    if (blocksOf(message, 'image').length > 0) say('image in a reply')
    const replayed = message.source.replayState?.blocks.map(({ type }) => type)
    if (replayed && String(replayed) !== String(body.map(({ type }) => type))) say('replay state out of line')
  }
  if (open.length > 0) found.push('call without a result at the end')
  if (asked && !['user', 'tool'].includes(messages.at(-1)?.role)) found.push('does not end on a prompt')
  return found
}
