import { expect, test } from 'vitest'
import { Chat } from './chat.ts'

test('a rewind is pending until the next prompt, which becomes a second version', () => {
  const chat = new Chat().chat('A', 'B', 'C').do('mark', { target: 'B' })
  expect(chat.state().pending).toMatchObject({ text: 'B', cut: { messages: 4, turns: 2 } })
  chat.chat('X')
  expect([chat.rows(), chat.state().pending, chat.pagers()]).toEqual([['A', 'a', 'X', 'x'], null, ['X 2/2']])
  expect(chat.do('select', { target: 'B' }).rows()).toEqual(['A', 'a', 'B', 'b', 'C', 'c'])
})

test('cancel takes back both of two marks, and leaves an edit made between them', () => {
  const chat = new Chat().chat('A', 'B', 'C')
  chat.do('mark', { target: 'C' }).do('edit', { target: 'a', text: 'x' }).do('mark', { target: 'B' }).do('cancel')
  expect(chat.lines()).toEqual(['user: A', 'assistant: x', 'user: B', 'assistant: b', 'user: C', 'assistant: c'])
  expect(chat.do('redo').state().pending).toMatchObject({ text: 'B' })
})

test('a report that arrives during a rewind follows the old tail after cancel', () => {
  const chat = new Chat().chat('A', 'B').do('mark', { target: 'B' })
  chat.say([['report', 'news']], 'noted').do('cancel')
  expect(chat.rows()).toEqual(['A', 'a', 'B', 'b', 'news'])
})

test('versions are compared past a notice that comes before the prompt', () => {
  const opening = [
    ['report', 'news'],
    ['prompt', 'X'],
  ]
  expect(new Chat().chat('A', 'B').do('mark', { target: 'B' }).say(opening, 'x').pagers()).toEqual(['X 2/2'])
})

test('regenerate keeps the tool calls, and the whole turn redoes them', () => {
  const chat = new Chat().say('A', { text: 'look', calls: ['one'] }, 'a')
  expect(chat.regenerate({}, 'a2').request).toEqual(['user: A', 'assistant: look (one)', 'tool: one-out'])
  expect(chat.regenerate({ scope: 'turn' }, { text: 'peek', calls: ['two'] }, 'a3').request).toEqual(['user: A'])
  expect(chat.pagers()).toEqual(['a3 3/3'])
  expect(chat.do('select', { target: 'look' }).pagers()).toEqual(['a2 2/3'])
})

test.each([
  ['fails', [{ ends: 'error' }]],
  ['fails after a step', [{ text: 'look', calls: ['one'] }, { ends: 'error' }]],
  ['is stopped before any text', [{ ends: 'aborted' }]],
  ['ends without text', [{}]],
])('the old reply is back when a regenerate %s', (_, steps) => {
  const chat = new Chat().chat('A', 'B').regenerate({ target: 'a' }, ...steps)
  expect([chat.rows(), chat.state().canUndo]).toEqual([['A', 'a', 'B', 'b'], false])
})

test('the old reply is back when a regenerate never starts', () => {
  const begun = () => new Chat().chat('A').do('regenerate')
  expect(begun().restart().rows()).toEqual(['A', 'a'])
  expect(begun().chat('B').request).toEqual(['user: A', 'assistant: a', 'user: B'])
})

test('the error of a failed turn shows until that turn is retried', () => {
  const chat = new Chat().say('A', { ends: 'error' })
  const errorSeq = chat.session.seq - 1
  const errorHidden = () => chat.state().hidden.some(([from, to]) => from <= errorSeq && errorSeq < to)
  expect(errorHidden()).toBe(false)
  expect(chat.regenerate({ turn: 1 }, 'a').request).toEqual(['user: A'])
  expect(errorHidden()).toBe(true)
})

test('messages sent after an operation that is then undone stay as a version', () => {
  const chat = new Chat().chat('A').regenerate({}, 'a2').chat('B').do('undo')
  expect(chat.rows()).toEqual(['A', 'a'])
  expect(chat.chat('C').do('redo').rows()).toEqual(['A', 'a2', 'B', 'b'])
})

test.each(['b', 'b2'])('paging away and back returns to the inner version that was visited last: %s', (visited) => {
  const chat = new Chat().chat('A', 'B').regenerate({}, 'b2').regenerate({}, 'b3').do('select', { target: visited })
  expect(chat.regenerate({ target: 'a' }, 'a2').do('select', { target: 'a' }).rows()).toEqual(['A', 'a', 'B', visited])
})
