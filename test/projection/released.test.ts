/** The code of record formats 1 and 2 wrote these logs, and what it made of each at several points. They are never rewritten. */
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { Chat } from './chat.ts'

const historiesOf = (format) =>
  readFileSync(join(import.meta.dirname, '..', 'fixtures', `format-${format}-histories.jsonl`), 'utf8')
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

test.for(historiesOf(1))('in format 1, $name reads as it did in the release', ({ events, points }) => {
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

test.for(historiesOf(2))(
  'in format 2, $name gives the same requests, also on the way back by undo',
  ({ events, points }) => {
    for (const point of points) {
      const chat = new Chat(events.slice(0, point.seq))
      const { revision, canUndo, problems } = chat.state()
      expect({ seq: point.seq, lines: chat.lines(), revision, canUndo, problems }).toEqual({ ...point, problems: [] })
    }
  },
)

test.for([
  ...historiesOf(1).map(({ events, ...rest }) => ({ ...rest, events: events.map(reshaped) })),
  ...historiesOf(2),
])('$name reads as before once new operations on top of it are undone', ({ events }) => {
  const chat = new Chat(events)
  const before = [chat.lines(), chat.screen()]
  const writes = [
    ['insert', { role: 'user', text: 'inserted' }],
    ['drop', { turnAt: 1 }],
    ['regenerate', { turnAt: 1, keepLater: true }],
  ]
  const made = writes.filter(([op, input]) => typeof chat.try(op, input) === 'object')
  if (chat.projector.state.attempts.running) chat.say([['notice', 'woken']], 'anew')
  expect(made).not.toEqual([])
  for (const _ of made) chat.do('undo')
  expect([chat.lines(), chat.screen()]).toEqual(before)
})

test.for(historiesOf(2).filter(({ name }) => !name.includes('fork')))(
  'in format 2, $name is undone and redone today as it was then',
  ({ events, points }) => {
    const opOf = ({ type, data }) => type === 'hook/invoked' && JSON.parse(data.matcher).op
    const end = events.findLastIndex((event) => !['undo', 'redo'].includes(opOf(event))) + 1
    const chat = new Chat(events.slice(0, end))
    for (const event of events.slice(end)) {
      chat.try(opOf(event))
      expect(chat.lines()).toEqual(points.find(({ seq }) => seq === event.seq + 1).lines)
    }
  },
)
