/** What each message of a soak says, as markers, and how operations reword it. */
import { markersIn } from './markers.ts'

export interface Content {
  text: string[]
  reasoning: string[]
  /** By their place in the original. One that is removed leaves a gap. */
  images: (string | undefined)[]
  /** The markers in each call's arguments, by its id. Undefined when the calls are gone, and their results with them. */
  calls: Record<string, string[]> | undefined
  removed?: true
}

/** One change. That of a replaced range, and what is built on it, counts only on a path that holds the whole range. */
export interface Layer {
  content: Content
  range: Message[] | undefined
}

export interface Message {
  id: string
  seq: number
  kind: 'prompt' | 'reply' | 'result' | 'inserted'
  original: Content
  layers: Layer[]
  /** Of a result: the step that called for it. */
  owner?: Message | undefined
  /** Of an inserted message. */
  role?: unknown
  /** Of a reworded or a replayed message: the one that it was made from. */
  repeats?: Message
}

export const NOTHING: Content = { text: [], reasoning: [], images: [], calls: undefined }

export const whole = (text: unknown): Content => ({ ...NOTHING, text: markersIn(String(text)) })

export const originOf = (message: Message): Message => (message.repeats ? originOf(message.repeats) : message)

/** It is neither removed nor rewritten whole, so it has the role and the calls that it was logged with. */
export const isAsLogged = ({ calls, removed }: Content): boolean => calls !== undefined && !removed

export const markersOf = ({ text, reasoning, calls = {} }: Content): string[] => [
  ...text,
  ...reasoning,
  ...Object.values(calls).flat(),
]

export const imagesOf = ({ images }: Content): string[] => images.filter((marker) => marker !== undefined)

/** What an edit, a retraction, a deletion or the removal of an image makes of a message. */
export function reworded(
  op: string,
  { part, text, callId, index }: Record<string, unknown>,
  content: Content,
): Content {
  if (op === 'delete') return { ...NOTHING, removed: true }
  if (op === 'retract') return { ...NOTHING, calls: content.calls, removed: true }
  if (op === 'remove-image') return { ...content, images: content.images.with(Number(index), undefined) }
  const { removed: _, ...kept } = content
  const markers = markersIn(String(text))
  if (part === 'all') return whole(text)
  if (part === 'arguments') return { ...kept, calls: { ...kept.calls, [String(callId)]: markers } }
  return { ...kept, [part === 'thinking' ? 'reasoning' : 'text']: markers }
}

export function substituted(content: Content, find: unknown, replace: unknown): Content {
  const swap = (markers: string[]): string[] => markers.map((marker) => (marker === find ? String(replace) : marker))
  const calls = content.calls && Object.fromEntries(Object.entries(content.calls).map(([id, one]) => [id, swap(one)]))
  return { ...content, text: swap(content.text), reasoning: swap(content.reasoning), calls }
}
