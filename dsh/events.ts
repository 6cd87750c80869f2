/** From DSH's events to the entries that the fold reads. */
import type { Effect, Entry, Kind } from '../projection/entry.ts'
import { LEGACY_SOURCES } from '../projection/legacy.ts'
import type { Message } from '../projection/message.ts'
import { isFromPlugin, PLUGIN } from './compat.ts'
import type { SessionEvent } from './types.ts'

/** What DSH itself makes of a message event. */
export type ReadMessage = (event: SessionEvent) => unknown

const EFFECTS = new Map<string, Effect>([
  ['goal/change', 'goal'],
  ['plan/mode', 'planMode'],
  ['permission/preset', 'permissions'],
  ['sandbox/mode', 'permissions'],
  ['approval/policy', 'permissions'],
])

/** The message that an event stores. */
export function storedMessage({ data }: SessionEvent): Message {
  return ('message' in data ? data.message : data) as Message
}

export function toEntry(event: SessionEvent, read: ReadMessage): Entry | undefined {
  const { seq } = event
  switch (event.type) {
    case 'assistant/chunk':
      return undefined
    case 'turn/start':
      return { seq, type: 'turn-start', turn: event.data.turn }
    case 'turn/end':
      return { seq, type: 'turn-end', outcome: outcomeOf(event.data.reason.kind) }
    case 'step/start':
      return { seq, type: 'step-start' }
    case 'step/end':
      return { seq, type: 'step-end' }
    case 'compaction/start':
      return { seq, type: 'compaction-start' }
    case 'compaction/end':
      return { seq, type: 'compaction-end' }
    case 'session/end-seed':
      return { seq, type: 'resume' }
    case 'hook/invoked': {
      const { data, time } = event
      if (data.point === PLUGIN) return { seq, type: 'record', id: data.handlerId, time, text: data.matcher }
      return 'source' in data && LEGACY_SOURCES.includes(data.source) ? { seq, type: 'legacy', data } : undefined
    }
  }
  if (!('surfaceOp' in event) || !event.surfaceOp) {
    const effect = EFFECTS.get(event.type)
    return effect && { seq, type: 'effect', effect }
  }
  const derived = read(event) as Message | null
  const message = derived ?? storedMessage(event)
  const kind = derived ? kindOf(message) : 'silent'
  const { surfaceOp, type: eventType } = event
  if (surfaceOp === 'append') return { seq, type: 'message', eventType, kind, message }
  return { seq, type: 'replacement', eventType, kind, message, start: surfaceOp.start, end: surfaceOp.end }
}

export function toEntries(events: readonly SessionEvent[], read: ReadMessage): Entry[] {
  const entries: Entry[] = []
  for (const event of events) {
    const entry = toEntry(event, read)
    if (entry) entries.push(entry)
  }
  return entries
}

/** For a log without a live session: DSH sends every stored message but an empty one. */
export const readStored: ReadMessage = (event) => {
  const message = storedMessage(event)
  return message.content.length > 0 || message.role === 'user' ? message : null
}

function outcomeOf(reason: string): 'completed' | 'stopped' | 'failed' {
  if (reason === 'completed' || reason === 'max-tokens') return 'completed'
  return reason === 'aborted' ? 'stopped' : 'failed'
}

function kindOf({ role, source }: Message): Kind {
  if (role === 'assistant') return 'reply'
  if (role === 'system' || role === 'developer') return 'standing'
  if (source.kind === 'user') return 'prompt'
  if (source.kind === 'tool') return 'result'
  if (isFromPlugin(source, PLUGIN)) return 'silent'
  // DSH resends these only when it sees them gone from its own surface, and it cannot see the projection.
  const standing =
    source.kind === 'agent-instructions' ||
    source.form === 'catalog' ||
    isFromPlugin(source, '@deepseek-ai/dsh-system-prompt')
  return standing ? 'standing' : 'context'
}
