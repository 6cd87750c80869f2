import { expect, test } from 'vitest'
import { Chat } from './chat.ts'
import { SOURCES, text } from './log.ts'

const store = (chat, matcher) =>
  chat.append('hook/invoked', { turn: 1, point: 'dsh-retcon', dialect: 'codex', handlerId: 'id', matcher })

test.each([
  ['{', 'malformed'],
  ['null', 'malformed'],
  ['{"v":1,"op":"shred","target":"a"}', 'malformed'],
  ['{"v":1,"op":"edit","target":"a","part":"reply","text":" ","placeholder":"."}', 'malformed'],
  ['{"v":4,"op":"delete","target":"a","placeholder":"."}', 'newer-version'],
  ['{"v":1,"op":"delete","target":"__proto__","placeholder":"."}', 'missing-message'],
  ['{"v":1,"op":"undo","of":"another"}', 'missing-message'],
])('the record %s is skipped and reported as %s', (matcher, reason) => {
  const chat = new Chat().chat('A').do('edit', { target: 'A', text: 'X' })
  const { seq } = store(chat, matcher)
  expect([chat.lines(), chat.state().problems]).toEqual([['user: X', 'assistant: a'], [{ seq, reason }]])
})

test('the history is kept between operations, and extended by new messages', () => {
  const chat = new Chat().chat('A').do('edit', { target: 'a', text: 'x' })
  const history = chat.projector.composition()
  expect(chat.chat('B').projector.composition()).toBe(history)
  expect(history.messages).toHaveLength(4)
  expect(chat.do('undo').projector.composition()).not.toBe(history)
})

test("unloading leaves DSH's own history as it was", () => {
  const chat = new Chat().chat('A').do('edit', { target: 'a', text: 'x' }).chat('B')
  chat.conversation.release()
  expect(chat.lines()).toEqual(['user: A', 'assistant: a', 'user: B', 'assistant: b'])
})

/** A fork that holds the log up to the start of `turn`. */
const forkOf = (parent, turn) =>
  parent.fork(
    parent.session.snapshotEvents().findIndex(({ type, data }) => type === 'turn/start' && data.turn === turn),
  )

test('a fork gets later edits of the messages that it holds, and no undo stack', () => {
  const parent = new Chat().chat('A').do('retract', { target: 'A' }).chat('B')
  const fork = forkOf(parent.do('restore', { target: 'A' }).do('edit', { target: 'a', text: 'x' }), 2)
  expect([fork.lines(), fork.state().canUndo]).toEqual([['user: A', 'assistant: x'], false])
})

test('a fork gets a carried report after the old tail, not on the branch that it came from', () => {
  const parent = new Chat()
    .chat('A', 'B')
    .do('mark', { target: 'B' })
    .say([['report', 'news']], 'noted')
  expect(forkOf(parent.do('cancel').chat('C'), 4).rows()).toEqual(['A', 'a', 'B', 'b', 'news'])
})

test('a record written while a reply streams is found on a cold replay', () => {
  const chat = new Chat().chat('A')
  chat.startTurn()
  chat.startStep()
  chat.user('B', SOURCES.prompt)
  chat.try('edit', { target: 'a', text: 'x' })
  chat.reply('b', [text('b')])
  expect(chat.restart().lines()).toEqual(['user: A', 'assistant: x', 'user: B', 'assistant: b'])
})
