import type { Composition } from '../compose/composition.ts'
import { type BlockOf, blocksOf, type Message, reasoningOf, textOf } from '../log/message.ts'
import type { LoggedMessage } from '../state/logged.ts'
import { applyLayer, isRemoved, roleOf } from '../state/overlay.ts'
import type { Perspective } from '../state/perspective.ts'
import { versionsOf } from './pagers.ts'

export interface Row {
  seq: number
  messageId: string
  /** DSH's event type, such as `assistant/message`. */
  type: string
  role: string
  text: string
}

export interface List {
  total: number
  rows: Row[]
}

export type Call = Omit<BlockOf<'tool-call'>, 'type'>

export interface MessageDetail extends Omit<Row, 'text'> {
  revision: number
  reply: string
  reasoning: string
  hasReasoning: boolean
  reasoningEditable: boolean
  pinned: boolean
  calls: Call[]
  /** As `reply`, but a tool result as DSH has pruned it. */
  sent: string
  /** As `reply`, but a removed message as it read before that. */
  lastText: string
  originalText: string
  originalReasoning: string
  versions: number[]
  /** Differs whenever the message's change does. 0 while it has had none. */
  stamp: number
}

/** A pruned result keeps the seq of its original, and a changed role shows in the type too. */
export function rowOf({ anchor, message }: { anchor: LoggedMessage; message: Message }): Row {
  const role = message.source.kind === 'tool' ? 'tool' : message.role
  const type = role === 'tool' ? 'tool/result' : `${role}/message`
  return { seq: anchor.original.seq, messageId: message.id, type, role, text: textOf(message) }
}

export function listOf({ lines }: Composition, limit: number): List {
  return { total: lines.length, rows: lines.slice(-limit).map(rowOf) }
}

export const callsOf = (message: Message): Call[] =>
  blocksOf(message, 'tool-call').map(({ id, name, arguments: json }) => ({ id, name, arguments: json }))

export function canEditReasoning(view: Perspective, logged: LoggedMessage): boolean {
  const layer = view.layerOf(logged)
  return logged.replay.binds === 'nothing' && roleOf(logged, layer) === 'assistant' && !isRemoved(layer)
}

/** A message as it read before it was removed, or reads if it is not. */
export const lastRead = (view: Perspective, logged: LoggedMessage): Message =>
  applyLayer(logged.message, view.lastWording(logged))

export function detailOf(view: Perspective, logged: LoggedMessage): MessageDetail {
  const message = view.read(logged)
  const { text, ...row } = rowOf({ anchor: logged, message })
  const reasoning = reasoningOf(message)
  const gone = view.layerOf(logged)?.state === 'deleted' && logged.kind !== 'result'
  return {
    revision: view.state.revision,
    ...row,
    reply: gone ? '' : text,
    reasoning,
    hasReasoning: reasoning !== '',
    reasoningEditable: canEditReasoning(view, logged),
    pinned: view.overlayOf(logged).pinned === true,
    calls: callsOf(message),
    sent: gone ? '' : textOf(view.sent(logged)),
    lastText: textOf(lastRead(view, logged)),
    originalText: textOf(logged.message),
    originalReasoning: reasoningOf(logged.message),
    versions: versionsOf(view, logged),
    stamp: view.stampOf(logged)?.seq ?? 0,
  }
}
