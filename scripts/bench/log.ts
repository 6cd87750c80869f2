/** Synthetic logs in the shape that DSH's agent loop writes. */
import type * as DshSession from '@deepseek-ai/dsh-session'
import type { SessionEvent } from '../../dsh/types.ts'
import { encodeRecord, type Operation } from '../../projection/record.ts'
import { importPinned } from '../harness/paths.ts'

const { decodeStorageRecord, packChunkRuns } = await importPinned<typeof DshSession>('host', '@deepseek-ai/dsh-session')

const CHUNKS_PER_REPLY = 16

const WORDS = 'The quick brown fox jumps over the lazy dog, twice. '

export type Append = (type: string, data: object, surface?: object) => { seq: number }

export const promptId = (turn: number): string => `prompt-${turn}`
export const replyId = (turn: number): string => `reply-${turn}`

export const chunk = (turn: number): object => ({ turn, step: 1, chunk: { type: 'text-delta', index: 0, text: WORDS } })

/** A prompt, and a reply with its stream chunks. */
export function writeTurn(append: Append, turn: number): void {
  const at = { turn, step: 1 }
  const content = (text: string): object[] => [{ type: 'text', text }]
  append('turn/start', { turn })
  append('step/start', at)
  const prompt = { id: promptId(turn), role: 'user', content: content(`${turn}: ${WORDS}`), source: { kind: 'user' } }
  append('user/message', prompt, { surfaceOp: 'append' })
  const sourceEventSeqs = Array.from({ length: CHUNKS_PER_REPLY }, () => append('assistant/chunk', chunk(turn)).seq)
  const source = { kind: 'model', provider: 'deepseek-official', model: 'deepseek-v4-flash' }
  const message = { id: replyId(turn), role: 'assistant', content: content(WORDS.repeat(CHUNKS_PER_REPLY)), source }
  append('assistant/message', { ...at, message }, { surfaceOp: 'append', sourceEventSeqs })
  append('step/end', at)
  append('turn/end', { turn, reason: { kind: 'completed' } })
}

export interface Shape {
  messages: number
  /** One message in this many is edited. */
  editEvery?: number
  /** One message in this many is rewound. */
  rewindEvery?: number
}

/** The log as the JSON lines that DSH stores, with runs of chunks packed. */
export function logOf({ messages, editEvery = 100, rewindEvery = 100 }: Shape): string[] {
  const events: object[] = []
  const append: Append = (type, data, surface) => {
    const seq = events.length
    events.push({ type, seq, time: seq, data, ...surface })
    return { seq }
  }
  for (let turn = 1; turn <= messages / 2; turn++) {
    const record = (operation: Operation): void => {
      const matcher = encodeRecord({ operation, author: 'user' })
      append('hook/invoked', { turn, point: 'dsh-retcon', dialect: 'codex', handlerId: `op-${events.length}`, matcher })
    }
    writeTurn(append, turn)
    if ((turn * 2) % editEvery === 0) {
      record({ op: 'edit', target: replyId(turn - 1), part: 'reply', text: WORDS, placeholder: '.' })
    }
    // A rewind cuts one turn, which is two messages.
    if (turn % rewindEvery === 7) record({ op: 'mark', target: promptId(turn), queued: [] })
  }
  return packChunkRuns(events as SessionEvent[]).map((record) => JSON.stringify(record))
}

export const parse = (lines: readonly string[]): SessionEvent[] =>
  lines.flatMap((line) => decodeStorageRecord(JSON.parse(line)))
