import { expect, test } from 'vitest'
import { exactNeedle } from '../../projection/log/needle.ts'
import { parseIntent } from '../../projection/ops/catalogue.ts'
import { saidIn } from '../../projection/views/export.ts'
import { find } from '../../projection/views/find.ts'
import { treeOf } from '../../projection/views/tree.ts'
import { Chat } from './chat.ts'
import { lineOf, objections } from './checks.ts'

const withTools = () => new Chat().say('A', { text: 'look', reasoning: 'why', calls: ['one', 'two'] }, 'a')
const continued = (chat, ...steps) => chat.do('continue').say([['notice', `notice-${chat.turn}`]], ...steps)
const argumentsOf = (chat) =>
  chat.session.deriveMessages()[1].content.find(({ type }) => type === 'tool-call').arguments
const found = (chat, text, matchCase) => find(chat.projector.view, exactNeedle(text, { matchCase }))

test('nothing is inserted between a step and its results, and the summariser still gets a history that it can send', () => {
  const chat = withTools().do('insert', { target: 'look', role: 'user', text: 'after' })
  chat.do('insert', { target: 'two-out', position: 'before', role: 'assistant', text: 'before' })
  expect(chat.lines()).toEqual([
    'user: A',
    'assistant: before',
    'user: .',
    'assistant: <why> look (one) (two)',
    'tool: one-out',
    'tool: two-out',
    'user: after',
    'assistant: a',
  ])
  const read = chat.compact('S', 4)
  expect([objections(read), read.map(lineOf).join()]).toEqual([[], expect.stringMatching(/before.*after/s)])
  expect(chat.lines()).toEqual(['user: S', 'assistant: a'])
  expect(chat.do('delete', { target: 'after' }).lines()).not.toContain('user: S')
})

test('a message inserted during a rewind goes into the new branch alone, and the rewind stays pending', () => {
  const chat = new Chat().chat('A', 'B').do('mark', { target: 'A' }).do('insert', { role: 'user', text: 'lesson' })
  expect([chat.lines(), chat.state().pending.text]).toEqual([['user: lesson'], 'A'])
  expect(chat.chat('X').do('select', { target: 'A' }).lines()).not.toContain('user: lesson')
})

test('a pinned message follows the summary as it now reads, and pinning opens no summary', () => {
  const chat = new Chat().chat('A', 'B').do('edit', { target: 'a', text: 'x' })
  chat.compact('S', 3)
  expect(chat.do('pin', { target: 'a' }).lines()).toEqual(['user: S', 'assistant: x', 'user: .', 'assistant: b'])
  expect(chat.do('pin', { target: 'a', pinned: false }).lines()).toEqual(['user: S', 'assistant: b'])
})

test.each([
  ['Once upon', ' a time', 'Once upon a time'],
  ['Hel', 'Hello', 'Hello'],
  ['It rained.', 'Then it stopped.', 'It rained. Then it stopped.'],
  ['items.', 'map()', 'items.map()'],
  ['下雨了。', '后来停了。', '下雨了。后来停了。'],
])('%j continued with %j is one reply', (first, more, both) => {
  expect(continued(new Chat().say('A', first), more).lines()).toEqual(['user: A', `assistant: ${both}`])
})

test('a continued reply is edited, continued again and paged like any version, and a failed continue changes nothing', () => {
  const chat = continued(continued(new Chat().chat('A'), ' b'), ' c')
  expect(chat.state()).toMatchObject({ changes: [{ state: 'continued', reply: 'a b c' }], pagers: [{ current: 2 }] })
  expect(continued(chat, { text: ' d', ends: 'error' }).lines()[1]).toBe('assistant: a b c')
  expect(chat.do('edit', { target: ' c', text: 'x' }).do('restore', { target: ' c' }).lines()[1]).toBe(
    'assistant: a b c',
  )
  expect(withTools().try('continue', { target: 'look' })).toBe('not-a-closing-reply')
})

test('a fork that was cut before a version was made reads that version, with the later turns', () => {
  const chat = new Chat().chat('A', 'B')
  const { seq } = chat.session
  chat.regenerate({ target: 'a', keepLater: true }, { text: 'look', calls: ['one'] }, 'a2')
  expect(chat.lines()).toEqual([
    'user: A',
    'assistant: look (one)',
    'tool: one-out',
    'assistant: a2',
    'user: B',
    'assistant: b',
  ])
  expect(chat.fork(seq).lines()).toEqual(chat.lines())
})

test('DSH’s pruning shortens a result of a version that later turns follow', () => {
  const chat = new Chat().chat('A', 'B')
  chat.regenerate({ target: 'a', keepLater: true }, { text: 'look', calls: ['one'] }, 'a2')
  chat.prune('one-out')
  expect(chat.lines().slice(2, 5)).toEqual(['tool: one-out-pruned', 'assistant: a2', 'user: B'])
})

test('pinned messages follow their summary in the order that they were read in', () => {
  const chat = new Chat().chat('A', 'B')
  chat.do('insert', { target: 'A', position: 'before', role: 'user', text: 'first' })
  for (const text of ['late', 'early']) chat.do('insert', { target: 'A', position: 'after', role: 'user', text })
  for (const target of ['A', 'late', 'early', 'first']) chat.do('pin', { target })
  chat.compact('inner', 2)
  const pinned = ['user: first', 'user: A', 'user: early', 'user: late']
  expect(chat.lines()).toEqual(['user: inner', ...pinned, 'user: B', 'assistant: b'])
  chat.do('pin', { target: 'inner' })
  chat.compact('outer', 2)
  expect(chat.lines()).toEqual(['user: outer', 'user: inner', ...pinned, 'assistant: b'])
})

test('a range that ends on an earlier one takes all of that, inserted messages too', () => {
  const chat = new Chat().chat('A', 'B')
  for (const text of ['late', 'early']) chat.do('insert', { target: 'a', position: 'after', role: 'user', text })
  const replace = (start, end, text) =>
    chat.do('replace', { start: chat.seq(start), end: chat.seq(end), text, role: 'user' })
  replace('a', 'late', 'x')
  replace('A', 'a', 'y')
  expect(chat.records().at(-1).rest).toEqual(['a', 'early', 'late'])
})

test('later turns are kept behind a summary only if they fit the window', () => {
  const chat = new Chat().chat(...'ABCDE')
  chat.compact('S', 8)
  const regenerate = (window, keepLater) =>
    Object.assign(chat.restart(), { window }).try('regenerate', { target: 'a', keepLater })
  expect(regenerate(8, true)).toBe('window-exceeded')
  expect([regenerate(8, false).op, regenerate(12, true).op]).toEqual(['regenerate', 'regenerate'])
})

test("a call's arguments must be named and be a JSON object", () => {
  const edit = (input) => withTools().try('edit', { target: 'look', part: 'arguments', ...input })
  expect([edit({ text: '{}' }), edit({ callId: 'one', text: '{' }), edit({ callId: 'one', text: '[1]' })]).toEqual([
    'no-such-call',
    'bad-arguments',
    'bad-arguments',
  ])
})

test('a batch is all or nothing, names the operation that it refuses, and has a limit', () => {
  const chat = new Chat().chat('A')
  const operations = [
    { op: 'edit', messageId: 'a', text: 'x' },
    { op: ' Delete', message_id: 'a' },
    { op: 'restore', messageId: 'a', lastChange: true },
  ]
  expect([chat.try('batch', { operations: [...operations, { op: 'mark', messageId: 'A' }] }), chat.records()]).toEqual([
    'bad-field',
    [],
  ])
  expect([chat.do('batch', { operations }).lines()[1], chat.records().length]).toEqual(['assistant: x', 1])
  expect(parseIntent('batch', { operations: Array(5001).fill(operations[0]) }).details).toEqual([
    'operations',
    ['list', 0, 5000],
  ])
})

test('a substitution keeps arguments valid JSON, and takes its replacement as plain text', () => {
  const chat = withTools().do('edit', {
    target: 'look',
    part: 'arguments',
    callId: 'one',
    text: '{"path": "a\\u0020path", "n": 1}',
  })
  chat.do('substitute', { find: 'A PATH', replace: '"$&"\n\\' })
  expect(JSON.parse(argumentsOf(chat))).toEqual({ path: '"$&"\n\\', n: 1 })
})

test('a secret that is replaced does not come back with Restore, or stay in the calls of a retracted step', () => {
  const chat = withTools().do('edit', { target: 'look', part: 'arguments', callId: 'one', text: '{"key": "secret"}' })
  chat.do('retract', { target: 'look' }).do('edit', { target: 'a', text: 'my secret' }).do('delete', { target: 'a' })
  expect(found(chat, 'secret').total).toBe(1)
  chat.do('substitute', { find: 'secret', replace: 'x' })
  expect([argumentsOf(chat), JSON.stringify(chat.records().at(-1))]).toEqual([
    '{"key": "x"}',
    expect.not.stringContaining('secret'),
  ])
  chat.do('restore', { target: 'look', lastChange: true }).do('restore', { target: 'a', lastChange: true })
  expect([argumentsOf(chat), chat.lines().at(-1)]).toEqual(['{"key": "x"}', 'assistant: my x'])
})

test('a substitution everywhere keeps a summary, and one in some messages opens it', () => {
  const summarised = () => {
    const chat = new Chat().say('Ann', 'hi Ann').chat('B')
    chat.compact('about Ann', 2)
    return chat
  }
  const chat = summarised().do('substitute', { find: 'ann', replace: 'Bo' })
  expect(chat.lines()[0]).toBe('user: about Bo')
  expect(chat.do('mark', { target: 'Ann' }).state().pending.text).toBe('Bo')
  expect(
    summarised()
      .do('substitute', { find: 'Ann', replace: 'Bo', only: ['hi Ann'] })
      .lines()
      .slice(0, 2),
  ).toEqual(['user: Ann', 'assistant: hi Bo'])
})

test.each([
  ['a.c', 'abc a.c', 1],
  ['ÄPFEL', 'Äpfel und a\u0308pfel', 2],
  ['one\ntwo', 'one\r\ntwo', 1],
  ['林黛玉', '林黛玉说，林黛玉', 2],
])('%j is found in %j as plain text', (text, reply, total) => {
  expect(found(new Chat().say('-', reply), text).total).toBe(total)
})

test('find looks on every branch, and can match the case', () => {
  const chat = new Chat().say('-', 'Red').regenerate({}, 'red')
  expect(found(chat, 'red').matches.map(({ messageId, visible }) => [messageId, visible])).toEqual([
    ['Red', false],
    ['red', true],
  ])
  expect(found(chat, 'red', true).total).toBe(1)
})

test('an export has the whole visible conversation as changed, also behind a summary', () => {
  const chat = withTools()
    .do('edit', { target: 'one-out', text: '```\nx' })
    .do('retract', { target: 'A' })
    .do('delete', { target: 'two-out' })
  chat.compact('S', 4)
  const { view } = chat.projector
  expect(saidIn(view).map(({ text }) => text)).toEqual(['.', 'look', '```\nx', '.', 'a'])
  expect(saidIn(view, true).map(({ text }) => text)).toEqual(['a'])
})

test('the tree has every prompt and closing reply, each under the one before it', () => {
  const chat = withTools().chat('B').regenerate({ target: 'a' }, 'a2')
  const name = (seq) => chat.projector.state.messages.bySeq(seq ?? -1)?.id
  expect(treeOf(chat.projector.view).map(({ seq, parent, visible }) => [name(seq), name(parent), visible])).toEqual([
    ['A', undefined, true],
    ['a', 'A', false],
    ['B', 'a', false],
    ['b', 'B', false],
    ['a2', 'A', true],
  ])
})
