import { expect, test } from 'vitest'
import { Chat } from './chat.ts'
import { lineOf } from './checks.ts'
import { SOURCES } from './log.ts'

function compacted(count = 4) {
  const chat = new Chat().chat('A', 'B', 'C')
  chat.compact('S', count)
  return chat
}

test('a summary gives way while what it covers is changed, and holds again after undo', () => {
  const chat = compacted().do('edit', { target: 'a', text: 'x' })
  expect(chat.lines()).toEqual(['user: A', 'assistant: x', 'user: B', 'assistant: b', 'user: C', 'assistant: c'])
  expect(chat.do('undo').lines()).toEqual(['user: S', 'user: C', 'assistant: c'])
})

test.each([false, true])('a summary gives way when a message is restored that was changed alike', (lastChange) => {
  const chat = new Chat().chat('Old one', 'B')
  chat.compact('old summary', 2)
  chat.do('substitute', { find: 'old', replace: 'new' })
  expect(chat.texts()).toEqual(['new summary', 'B', 'b'])
  chat.do('restore', { target: 'Old one', lastChange })
  expect(chat.fork().texts()).toEqual(chat.texts())
  expect(chat.texts()).toEqual(['Old one', 'new one', 'B', 'b'])
  expect(chat.do('undo').texts()).toEqual(['new summary', 'B', 'b'])
})

test('only the stale one of two nested summaries opens', () => {
  const chat = compacted(2)
  chat.compact('T', 3)
  expect(chat.do('retract', { target: 'b' }).lines().slice(0, 3)).toEqual(['user: S', 'user: B', 'assistant: .'])
})

test('the summariser reads an expansion as one message, without the removed text', () => {
  const chat = compacted().do('edit', { target: 'a', text: 'x' })
  expect(chat.compact('T', 1).map(lineOf)).toEqual([
    'user: [user]\nA\n\n[assistant]\nx\n\n[user]\nB\n\n[assistant]\nb\n\n',
  ])
})

test('each regenerate after a compaction is asked the prompt, and then the summary is back', () => {
  const chat = compacted(5)
  for (const reply of ['c2', 'c3']) {
    expect(chat.regenerate({}, reply).request.at(-1)).toBe('user: C')
    expect(chat.lines()).toEqual(['user: S', `assistant: ${reply}`])
  }
})

test('an operation is refused behind an edited summary, and when the expansion would not fit', () => {
  const chat = compacted().do('edit', { target: 'S', text: 'mine' })
  expect(chat.try('mark', { target: 'B' })).toBe('summary-edited')
  chat.do('restore', { target: 'S' })
  chat.window = 5
  expect(chat.try('edit', { target: 'a', text: 'x' })).toBe('window-exceeded')
  expect(chat.do('mark', { target: 'B' }).lines()).toEqual(['user: A', 'assistant: a'])
})

test.each([
  ['drop', { target: 'B' }],
  ['mark', { target: 'B' }],
  ['regenerate', { target: 'a' }],
  ['regenerate', { target: 'B', text: 'X' }],
])('%s does not send what a summary stood for that was replaced together with later messages', (op, input) => {
  const chat = compacted()
  chat.do('replace', { start: chat.seq('S'), end: chat.seq('c'), role: 'user', text: 'mine' })
  expect([chat.try(op, input), chat.texts()]).toEqual(['summary-edited', ['mine']])
  expect(chat.do('undo').do(op, input).texts()).toContain('A')
})

test('a point behind such a summary stays reachable as it was, and undo returns from there', () => {
  const chat = compacted()
  chat.do('replace', { start: chat.seq('S'), end: chat.seq('c'), role: 'user', text: 'mine' })
  expect(chat.do('select', { target: 'a', exact: true }).texts()).toEqual(['A', 'a'])
  expect([chat.do('undo').texts(), chat.do('redo').texts()]).toEqual([['mine'], ['A', 'a']])
})

test('what a range from a summary has replaced is no part of the first turn', () => {
  const chat = new Chat()
    .chat('A')
    .do('mark', { target: 'A' })
    .say(
      [
        ['prompt', 'B'],
        ['skill', 'k'],
      ],
      'b',
    )
  chat.compact('S', 2)
  chat.do('replace', { start: chat.seq('S'), end: chat.seq('B'), role: 'user', text: 'mine' })
  chat.do('insert', { target: 'k', role: 'user', text: 'C' })
  expect([chat.state().turnCount, chat.do('drop', { turnAt: 1 }).texts()]).toEqual([1, ['mine']])
})

test.each(['B', 'look'])(
  'what is left of a turn that went with a summary up to %s is the first turn, also in History',
  (end) => {
    const chat = new Chat()
      .chat('A')
      .do('mark', { target: 'A' })
      .say('B', { text: 'look', calls: ['one'], ends: 'error' })
    chat.compact('S', 2)
    chat.do('replace', { start: chat.seq('S'), end: chat.seq(end), role: 'user', text: 'mine' }).chat('C')
    expect([chat.state().turnCount, chat.node('C').position]).toEqual([2, 2])
  },
)

test('behind a summary an attempt has to fit the model that it names, and what it leaves that of the session', () => {
  const chat = compacted(5)
  chat.price = (messages) => 20 * messages.length
  const redo = (model) => chat.try('regenerate', { target: 'b', provider: 'other', model })
  chat.window = 1000
  expect(redo('tiny')).toBe('window-exceeded')
  chat.window = 40
  expect(redo('large')).toBe('window-exceeded')
  chat.window = 100
  expect(redo('large')).toMatchObject({ op: 'regenerate' })
})

test('a pruned result has the state of its original', () => {
  const chat = new Chat().say('A', { text: 'look', calls: ['one'] }, 'a').do('edit', { target: 'one-out', text: 'x' })
  chat.prune('one-out')
  expect(chat.lines()[2]).toBe('tool: x')
  expect(chat.do('undo').lines()[2]).toBe('tool: one-out-pruned')
  expect(chat.do('mark', { target: 'A' }).lines()).toEqual([])
})

test("another plugin's replacement never gives back what it replaced", () => {
  const chat = new Chat().chat('A', 'B')
  const content = [{ type: 'text', text: 'theirs' }]
  chat.replace(
    'user/message',
    { id: 'theirs', role: 'user', content, source: SOURCES.prompt },
    chat.surface().slice(2, 3),
  )
  expect(chat.try('edit', { target: 'B', text: 'x' })).toBe('replaced')
  expect(chat.do('edit', { target: 'theirs', text: 'x' }).lines()[2]).toBe('user: x')
  expect(chat.do('mark', { target: 'B' }).lines()).toEqual(['user: A', 'assistant: a'])
})
