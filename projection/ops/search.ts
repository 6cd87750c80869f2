/** The texts of a conversation: what find lists and substitute replaces. */
import { spansInJson } from '../log/json-text.ts'
import { blocksOf, type Message, reasoningOf, textOf } from '../log/message.ts'
import type { Needle, Span } from '../log/needle.ts'
import type { LoggedMessage } from '../state/logged.ts'
import type { Perspective } from '../state/perspective.ts'
import { must, text } from './fields.ts'

const MAX_LENGTH = 10_000

export const needle = text.min(1, must('length', 1, MAX_LENGTH)).max(MAX_LENGTH, must('length', 1, MAX_LENGTH))

/** Every branch's messages that take changes. */
export const searchable = (view: Perspective): LoggedMessage[] =>
  view.state.messages.all.filter(
    (logged) =>
      logged.kind !== 'standing' && logged.kind !== 'silent' && logged.original === logged && view.exists(logged),
  )

export const PARTS = ['reply', 'thinking', 'arguments', 'name'] as const

/** One text of a message. */
export interface Part {
  part: (typeof PARTS)[number]
  /** The id of the call, or the position of the attachment among the message's blocks. */
  of?: string | undefined
  text: string
}

export function partsOf(message: Message): Part[] {
  const parts: Part[] = [
    { part: 'reply', text: textOf(message) },
    { part: 'thinking', text: reasoningOf(message) },
  ]
  for (const [index, block] of message.content.entries()) {
    if (block.type === 'tool-call') parts.push({ part: 'arguments', of: block.id, text: block.arguments })
    else if ('attachment' in block) parts.push({ part: 'name', of: String(index), text: block.attachment.name ?? '' })
  }
  return parts
}

export const spansIn = ({ part, text }: Part, sought: Needle): Span[] =>
  part === 'arguments' ? spansInJson(text, sought) : sought.spansIn(text)

export const SIDES = ['title', 'goal', 'todos', 'error', 'instruction', 'label', 'note'] as const

/** A text that is kept beside the messages, as it now reads. */
export interface SideText {
  id: string
  where: (typeof SIDES)[number]
  text: string
  /** The others come back when the head moves to where they were set. */
  isCurrent: boolean
}

/** Matches that no replacement reaches. */
export interface Unchanged {
  /** A file of instructions, such as `AGENTS.md`. Or `system`, `skills`, `runtime`, `queue` or `subagent`. */
  where: string
  count: number
}

function originOf({ role, source }: Message): string {
  const files = source.changes?.map(({ path }) => path).join(', ')
  if (source.kind === 'agent-instructions') return files || 'AGENTS.md'
  if (role !== 'user') return 'system'
  return source.form === 'catalog' ? 'skills' : 'runtime'
}

/** A subagent keeps these in its own session, and reads them again whenever it gets a message. */
const toSubagents = ({ stored }: LoggedMessage): string[] =>
  blocksOf(stored, 'tool-call').flatMap((call) =>
    /^(subagent(_fork)?|send_message)$/.test(call.name) ? call.arguments : [],
  )

/** In the standing context, which DSH sends anew from its source, in the prompts that wait in its inbox, and in subagents. */
export function unchangedIn(view: Perspective, sought: Needle, queued: readonly string[]): Unchanged[] {
  const standing = view.state.surface.order.filter(({ kind }) => kind === 'standing')
  const texts = [
    ...standing.map(({ message }) => ({ where: originOf(message), text: textOf(message) })),
    ...queued.map((text) => ({ where: 'queue', text })),
    ...view.state.messages.all.flatMap(toSubagents).map((text) => ({ where: 'subagent', text })),
  ]
  return [...Map.groupBy(texts, ({ where }) => where)]
    .map(([where, own]) => ({ where, count: own.reduce((sum, { text }) => sum + sought.spansIn(text).length, 0) }))
    .filter(({ count }) => count > 0)
}
