/**
 * The log of a clean copy: a conversation's lines as the events that DSH's loop would have written. DSH accepts two kinds
 * of seed that it then cannot load: one without its system message first, and a result without its `tool/call`.
 */
import {
  blocksOf,
  type Line,
  type Message,
  takesTurn,
  unsign,
  withReasoning,
  writtenMessage,
} from '../../projection/index.ts'
import type { SessionEvent } from '../types.ts'
import type { Conversation } from './conversation.ts'

export function seedOf(conversation: Conversation): SessionEvent[] {
  const { lines } = conversation.projector
  const events: object[] = []
  const time = Date.now()
  const add = (type: string, data: object, more?: object): number =>
    events.push({ type, seq: events.length, time, data, ...more }) - 1
  const surface = { surfaceOp: 'append' }
  const at = { turn: 0, step: 0 }
  const endStep = (): unknown => add('step/end', { ...at })
  const endTurn = (): unknown => add('turn/end', { turn: at.turn, reason: { kind: 'completed' } })
  const calls = new Map<string | undefined, number>()
  /** Whether the step that is open has had its reply, and whether that reply ended the turn. */
  let [answered, closed] = [true, true]

  // DSH sends standing context again when it misses it.
  for (const line of lines.filter(({ anchor, sources }) => sources.length === 0 || anchor.kind !== 'standing')) {
    const message = cleaned(line)
    if (message.source.kind === 'tool') {
      add('tool/result', { ...at, message }, { ...surface, sourceEventSeqs: [calls.get(message.source.callId)] })
      continue
    }
    if (answered) {
      if (at.step > 0) endStep()
      if (closed || line.anchor.kind === 'prompt') {
        if (at.turn > 0) endTurn()
        Object.assign(at, { turn: at.turn + 1, step: 0 })
        add('turn/start', { turn: at.turn })
      }
      at.step += 1
      add('step/start', { ...at })
      if (events.length === 2) open()
    }
    answered = message.role === 'assistant'
    if (!answered) {
      add('user/message', message, surface)
      continue
    }
    add('assistant/message', { ...at, message, stream: [] }, surface)
    const made = blocksOf(message, 'tool-call')
    for (const { id, name, arguments: json } of made)
      calls.set(id, add('tool/call', { ...at, callId: id, name, arguments: json }))
    closed = made.length === 0
  }
  if (at.turn > 0) {
    endStep()
    endTurn()
  }
  return events as SessionEvent[]

  /** The copy starts with the system prompt and the model that the conversation has now. */
  function open(): void {
    const system = lines.findLast(({ message }) => !takesTurn(message) && message.role === 'system')?.message
    if (system) add('system/message', { ...at, message: system }, surface)
    const { config } = conversation.envelope()
    if (config) add('request/header', { header: { config }, reason: 'initial' })
  }
}

/** A source can repeat its message's first words, and a signature that binds the old log cannot hold in the new. */
function cleaned({ message, anchor }: Line): Message {
  if (message.role === 'assistant') {
    if (anchor.replay.binds !== 'prefix') return message
    const bare = unsign(message)
    return bare.content.length > 0 ? bare : writtenMessage(message.id, 'assistant', withReasoning(message.content, ''))
  }
  const keepsSource = message.source.kind === 'tool' || (anchor.kind === 'context' && message === anchor.stored)
  return keepsSource ? message : writtenMessage(message.id, 'user', message.content)
}
