import { expect, test } from 'vitest'
import { contextOf } from '../../projection/views/context.ts'
import { saidIn } from '../../projection/views/export.ts'
import { Chat } from './chat.ts'

const texts = (lines) => lines.map((line) => line.replace(/^\w+: /, '')).join(' ')
const noted = (depth, chat = new Chat().chat('A', 'B')) => chat.do('note', { text: 'NOTE', depth })

test.each([
  [undefined, 'A a B b NOTE C'],
  [2, 'A a NOTE B b C'],
  [9, 'NOTE A a B b C'],
])('at depth %s the note is sent once, and moves on with each prompt', (depth, request) => {
  expect(texts(noted(depth).chat('C').request)).toBe(request)
})

test('the note stands on every branch, also on one that is older, and comes before an instruction', () => {
  const chat = noted().regenerate({ target: 'a', instruction: 'Slower', fresh: true }, 'a2')
  expect(texts(chat.request)).toBe('NOTE A Slower')
  expect(texts(chat.do('mark', { target: 'A' }).chat('D').request)).toBe('NOTE D')
})

test('a note replaces the last, blank text removes it, and each is one undo', () => {
  const chat = noted().do('note', { text: 'OTHER' })
  expect([texts(chat.lines()), chat.try('note', { text: 'OTHER' })]).toEqual(['A a OTHER B b', undefined])
  expect(texts(chat.do('note', { text: ' \n' }).lines())).toBe('A a B b')
  expect(chat.try('note', { text: '' })).toBeUndefined()
  expect(chat.do('undo').do('undo').state().note).toEqual({ text: 'NOTE', depth: 1 })
  expect(chat.do('redo').state().note.text).toBe('OTHER')
  expect(chat.try('note', { text: 'x', depth: 0 })).toBe('bad-field')
})

test('no summary reads the note or goes stale by it, and the note outlives one that takes every prompt', () => {
  const chat = noted()
  expect(chat.compact('S', 4).map(({ id }) => id)).toEqual(['A', 'a', 'B', 'b'])
  expect(texts(chat.lines())).toBe('S NOTE')
  expect(texts(chat.do('note', { text: 'OTHER' }).chat('C').request)).toBe('S OTHER C')
})

test('a fork has the note that its parent has now, wherever it was cut', () => {
  const chat = new Chat().chat('A')
  const early = chat.session.snapshotEvents().length
  const late = noted(1, chat).chat('B').session.snapshotEvents().length
  expect(texts(chat.fork(early).lines())).toBe('NOTE A a')
  expect(texts(chat.do('note', { text: '' }).fork(late).lines())).toBe('A a B b')
})

test('the note counts against the window together with pins, and can always be removed', () => {
  const chat = Object.assign(new Chat().chat('A', 'B'), { window: 3 })
  chat.do('pin', { target: 'A' }).do('pin', { target: 'B' })
  expect(chat.try('note', { text: 'NOTE' })).toBe('window-full')
  chat.window = 9
  noted(1, chat).window = 3
  expect(chat.try('regenerate', { instruction: 'Slower' })).toBe('window-full')
  chat.do('note', { text: '' })
})

test('the note is an entry of the context, with its cost, and no part of an export', () => {
  const { projector } = noted()
  const metering = { price: (messages) => messages.length, sent: [], overhead: {}, contextWindow: null }
  const { entries, cost } = contextOf(projector.composition(), metering, { lean: true })
  expect(entries[2]).toMatchObject({ label: 'standingNote', text: 'NOTE', tokens: 1, editable: false })
  expect(cost.tokensFreed).toBe(-1)
  expect(saidIn(projector.view).map(({ text }) => text)).toEqual(['A', 'a', 'B', 'b'])
})

test('signed thinking is sent only where the note stands as it did for that reply', () => {
  const chat = Object.assign(new Chat(), { api: 'anthropic-messages' })
  const thought = (text, calls) => ({ text, reasoning: 't', calls })
  noted(1, chat.say('A', thought('a'))).say('B', thought('step', ['c']), thought('b'))
  expect(texts(chat.lines())).toBe('A <t> a NOTE B <t> step (c) c-out <t> b')
  expect(chat.state().unsent).toEqual([])
  expect(texts(chat.say('C', thought('c1')).request)).toBe('A <t> a B step (c) c-out b NOTE C')
  const seqOf = (id) => chat.projector.state.messages.byId(id).seq
  expect(chat.state().unsent).toEqual([[seqOf('step'), seqOf('b') + 1]])
  expect(
    chat
      .restart()
      .compact('S', 8)
      .filter(({ source }) => source.replayState)
      .map(({ id }) => id),
  ).toEqual(['a'])
  chat.do('note', { text: 'OTHER' })
  expect(texts(chat.lines())).toMatch(/OTHER C c1$/)
  expect(chat.try('regenerate', { target: 'b' })).toMatchObject({ wholeTurn: true })
})

test('the note and a placeholder prompt are read in the order in which they were asked', () => {
  const chat = new Chat().chat('A').do('regenerate')
  chat.compact('S', 1)
  chat.say([['notice', 'notice']], 'a2')
  chat.do('replace', { start: chat.seq('S'), end: chat.seq('a2'), role: 'assistant', text: 'mine' })
  chat.do('note', { text: 'N' }).regenerate({}, 'again')
  expect([...chat.request, 'assistant: again']).toEqual(chat.lines())
})
