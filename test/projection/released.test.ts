/** Version 0.1.0 wrote these logs, and what it made of each at several points. The file is never rewritten. */
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { Chat } from './chat.ts'

const histories = readFileSync(join(import.meta.dirname, '..', 'fixtures', 'format-1-histories.jsonl'), 'utf8')
  .trim()
  .split('\n')
  .map((line) => JSON.parse(line))

/** In today's shapes, at the same seq. DSH's own migration wants fields of sources that these logs left out. */
function reshaped(event) {
  const { type, surfaceOp, data } = structuredClone(event)
  if (type === 'assistant/message') data.stream = []
  if (type === 'tool/result') {
    const [{ toolCallId, content, isError }] = data.message.content
    Object.assign(data.message, { role: 'tool', toolCallId, content, isError })
  }
  if (data.source?.kind === 'plugin') {
    const { plugin, ...source } = data.source
    data.source = { ...source, kind: plugin === 'compact' ? 'compact-checkpoint' : `plugin:${plugin}` }
  }
  const range = surfaceOp?.op && { surfaceOp: { op: 'replace', startSeq: surfaceOp.start, endSeq: surfaceOp.end } }
  return { ...event, ...range, data, time: 0 }
}

test.for(histories)('$name reads as it did in the release', ({ events, points }) => {
  for (const point of points) {
    const chat = new Chat(events.slice(0, point.seq).map(reshaped))
    const { revision, canUndo, canRedo, pending } = chat.state()
    // The release forgot what there was to redo also when a regenerate came to nothing.
    const hasFailed = chat.projector.state.turns.all.some(({ ending }) => ending === 'abandoned')
    const answers = {
      revision,
      canUndo,
      canRedo: canRedo && (point.canRedo || !hasFailed),
      pending: pending?.text ?? null,
    }
    expect({ seq: point.seq, lines: chat.lines(), rows: chat.rows(), ...answers }).toEqual(point)
  }
})
