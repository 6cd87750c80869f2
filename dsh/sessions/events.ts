/** From DSH's events to those that the fold reads. */

import type { LlmCallConfig } from '@deepseek-ai/dsh-llm'
import {
  type Kind,
  LEGACY_SOURCES,
  type LogEvent,
  type Message,
  type Route,
  sameRoute,
} from '../../projection/index.ts'
import { NOTICE_SOURCE, PLUGIN } from '../sources.ts'
import type { SessionEvent } from '../types.ts'

/** What DSH itself makes of a message event. */
export type ReadMessage = (event: SessionEvent) => Message | null

export function storedMessage({ data }: SessionEvent): Message {
  return ('message' in data ? data.message : data) as Message
}

/** For a log without a live session: DSH sends every stored message, but of the empty ones only input. */
export const readStored: ReadMessage = (event) => {
  const message = storedMessage(event)
  return message.content.length > 0 || message.role === 'user' || message.role === 'tool' ? message : null
}

/** Whether an event is a record of this plugin, or of one that it replaces. */
export function isRecord(event: SessionEvent): boolean {
  if (event.type !== 'hook/invoked') return false
  const data = event.data as { point?: unknown; source?: unknown } | null
  return data?.point === PLUGIN || LEGACY_SOURCES.includes(data?.source)
}

/** What the latest request carried besides messages, and the window of its model. */
export interface Envelope {
  tools: readonly unknown[]
  contextWindow: number | undefined
  config?: LlmCallConfig
  /** The model that was last chosen in the composer, until a request has gone to it. */
  chosen?: Route | undefined
}

/** Reads one log. It never throws: an event of a shape that it does not know is set aside. */
export class EventDecoder {
  readonly unknown: Map<number, SessionEvent> = new Map()
  readonly envelope: Envelope = { tools: [], contextWindow: undefined }

  constructor(private readonly read: ReadMessage) {}

  one(event: SessionEvent): LogEvent | undefined {
    try {
      const read = toLogEvent(event, this.read) ?? this.#noteEnvelope(event)
      // The fold cannot place a range that starts or ends on an event that it never saw.
      if (read?.type !== 'replacement' || !(this.unknown.has(read.start) || this.unknown.has(read.end))) return read
    } catch {
      // A throw would veto the session's creation, or fail its turn.
    }
    this.unknown.set(event.seq, event)
    return undefined
  }

  *all(events: readonly SessionEvent[]): Generator<LogEvent> {
    for (const event of events) {
      const read = this.one(event)
      if (read) yield read
    }
  }

  #noteEnvelope(event: SessionEvent): undefined {
    if (event.type === 'request/context') this.envelope.contextWindow = event.data.contextWindow
    if (event.type === 'model/selection') this.envelope.chosen = event.data
    if (event.type !== 'request/header') return
    const { tools = [], config } = event.data.header
    Object.assign(this.envelope, { tools, config })
    if (sameRoute(config, this.envelope.chosen ?? {})) this.envelope.chosen = undefined
  }
}

function toLogEvent(event: SessionEvent, read: ReadMessage): LogEvent | undefined {
  const { seq } = event
  switch (event.type) {
    case 'turn/start':
      return { seq, type: 'turn-start', turn: event.data.turn }
    case 'turn/end': {
      const { reason } = event.data
      return {
        seq,
        type: 'turn-end',
        outcome: outcomeOf(reason.kind),
        error: reason.kind === 'error' ? reason.error?.message : undefined,
        crashed: reason.kind === 'interrupted',
      }
    }
    case 'step/start':
      return { seq, type: 'step-start' }
    case 'step/end':
      return { seq, type: 'step-end' }
    case 'compaction/start':
      return { seq, type: 'compaction-start', id: event.data.compactionId }
    case 'compaction/end':
      return { seq, type: 'compaction-end' }
    case 'session/end-seed':
      return { seq, type: 'resume' }
    case 'hook/invoked': {
      if (!isRecord(event)) return undefined
      const { data, time } = event
      if (data.point !== PLUGIN) return { seq, type: 'legacy', data }
      return { seq, type: 'record', id: data.handlerId, time, text: data.matcher }
    }
  }
  if (!('surfaceOp' in event) || !event.surfaceOp) return undefined
  // An ignorable event of another plugin may carry a `surfaceOp` that DSH does not act on.
  if (event.ignorable && !/\/(message|result)$/.test(event.type)) return undefined
  const derived = read(event)
  const message = derived ?? storedMessage(event)
  if (typeof message.id !== 'string' || !Array.isArray(message.content) || typeof message.source.kind !== 'string') {
    throw new TypeError('Not a message.')
  }
  const kind = derived ? kindOf(message) : 'silent'
  const { surfaceOp } = event
  if (surfaceOp === 'append') return { seq, type: 'message', time: event.time, kind, message }
  if (surfaceOp.op !== 'replace' || !(surfaceOp.startSeq >= 0)) throw new TypeError('Not a replacement.')
  return { seq, type: 'replacement', time: event.time, kind, message, start: surfaceOp.startSeq, end: surfaceOp.endSeq }
}

function outcomeOf(reason: string): 'completed' | 'stopped' | 'failed' {
  if (reason === 'completed' || reason === 'max-tokens') return 'completed'
  return reason === 'aborted' || reason === 'forked' ? 'stopped' : 'failed'
}

function kindOf({ role, source }: Message): Kind {
  if (role === 'assistant') return 'reply'
  if (role === 'system' || role === 'developer') return 'standing'
  if (source.kind === 'user') return 'prompt'
  if (source.kind === 'tool') return 'result'
  if (source.kind === NOTICE_SOURCE.kind) return 'silent'
  // DSH resends these only when it sees them gone from its own surface, and it cannot see the projection.
  const standing = ['agent-instructions', 'runtime-context'].includes(source.kind) || source.form === 'catalog'
  return standing ? 'standing' : 'context'
}
