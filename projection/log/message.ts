/** The part of a DSH message that the projection reads. Fields and blocks that it does not know pass through. */

export interface Attachment {
  attachmentId: string
  mediaType: string
  name?: string
}

export type FileAttachment = Omit<Attachment, 'mediaType'>

export type Block =
  | { type: 'text'; text: string }
  | { type: 'reasoning'; text: string }
  | { type: 'image'; attachment: Attachment }
  | { type: 'file'; attachment: FileAttachment }
  | { type: 'tool-call'; id: string; name: string; arguments: string }

export type BlockOf<T extends Block['type']> = Extract<Block, { type: T }>

/** A model, as DSH names it. */
export interface Route {
  provider: string
  model: string
}

export const sameRoute = (a: Partial<Route>, b: Partial<Route>): boolean =>
  a.provider === b.provider && a.model === b.model

export interface Source {
  kind: string
  form?: string
  callId?: string
  baseline?: boolean
  /** Of standing instructions: the files that they come from. */
  changes?: readonly { path: string }[]
  /** Of an invoked skill. */
  name?: string
  /** Of a recall: the sessions that the prompt mentioned. */
  references?: readonly { sessionId: string; label: string }[]
  provider?: string
  model?: string
  replayState?: unknown
}

export interface Message {
  id: string
  role: string
  content: readonly Block[]
  source: Source
}

export const withContent = (message: Message, content: readonly Block[]): Message => ({ ...message, content })

export function blocksOf<T extends Block['type']>(message: Message, type: T): BlockOf<T>[] {
  return message.content.filter((block): block is BlockOf<T> => block.type === type)
}

/** A loop, because this runs for every message, and `filter`, `map` and `join` take eight times as long. */
function joined(message: Message, type: 'text' | 'reasoning'): string {
  let text = ''
  for (const block of message.content) if (block.type === type) text += block.text
  return text
}

export const textOf = (message: Message): string => joined(message, 'text')

export const reasoningOf = (message: Message): string => joined(message, 'reasoning')

/** Zero-width characters count as blank: an editor shows nothing for them. */
export const isBlank = (text: string): boolean => !/[^\s\u200b-\u200d\u2060]/u.test(text)

export const takesTurn = ({ role }: Message): boolean => role !== 'system' && role !== 'developer'

export const textBlock = (text: string): Block => ({ type: 'text', text })

/** A message that the plugin words. DSH's adapters take a reply of an unknown provider as plain text. */
export function writtenMessage(id: string, role: 'user' | 'assistant', content: readonly Block[]): Message {
  const source = role === 'user' ? { kind: 'user' } : { kind: 'model', provider: 'dsh-retcon', model: 'dsh-retcon' }
  return { id, role, content, source }
}

export function withText(body: readonly Block[], text: string): readonly Block[] {
  const at = body.findIndex((block) => block.type === 'text' || block.type === 'tool-call')
  const rest: Block[] = body.filter((block) => block.type !== 'text')
  return rest.toSpliced(at < 0 ? rest.length : at, 0, textBlock(text))
}

export function withReasoning(body: readonly Block[], text: string): readonly Block[] {
  const rest = body.filter((block) => block.type !== 'reasoning')
  return text ? [{ type: 'reasoning', text }, ...rest] : rest
}
