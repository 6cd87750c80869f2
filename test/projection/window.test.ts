import { expect, test } from 'vitest'
import { parseIntent, propose, textOf } from '../../projection/index.ts'
import { Chat } from './chat.ts'

/** A character costs a token, and the window holds 100. */
const small = (chat = new Chat()) =>
  Object.assign(chat, { window: 100, price: (messages) => messages.map(textOf).join('').length })

function refusalOf(chat, op, input) {
  const { code, details } = propose(chat.projector, parseIntent(op, input), chat.budget())
  return [code, ...(details ?? [])]
}

const long = (letter, length) => letter.repeat(length)

test('a pinned result is sent whole after DSH has pruned it', () => {
  const chat = new Chat().say('A', { text: 'look', calls: ['one'] }, 'a').do('pin', { target: 'one-out' })
  chat.prune('one-out')
  expect(chat.texts()[2]).toBe('one-out')
  expect(chat.do('pin', { target: 'one-out', pinned: false }).texts()[2]).toBe('one-out-pruned')
})

test('pins count against the window together, and with an instruction', () => {
  const [a, b] = [long('a', 60), long('b', 60)]
  const chat = small().say('A', a).say('B', b).do('pin', { target: a }).chat('C')
  expect(refusalOf(chat, 'pin', { messageId: b })).toEqual(['window-full', 'pins', 120, 95])
  expect(refusalOf(chat, 'regenerate', { instruction: long('i', 40) })).toEqual(['window-full', 'instruction', 100, 95])
  expect(chat.try('regenerate', { instruction: long('i', 30) })).toMatchObject({ op: 'regenerate' })
})

test.each([
  ['regenerate', { instruction: long('i', 200) }, 'window-full'],
  ['regenerate', { tries: [{}, { instruction: long('i', 200) }] }, 'window-full'],
  ['regenerate', { target: 'A', text: long('x', 200) }, 'text-too-large'],
  ['continue', { text: long('x', 200) }, 'window-full'],
  ['insert', { role: 'user', text: long('x', 200) }, 'text-too-large'],
])('a text that is larger than the window is refused on %s', (op, input, code) => {
  expect(small().chat('A').try(op, input)).toBe(code)
})

test('texts that each fit are refused once the conversation would not, and shortening is never', () => {
  const chat = small()
    .chat('A', 'B')
    .do('edit', { target: 'a', text: long('x', 60) })
  expect(refusalOf(chat, 'edit', { messageId: 'b', text: long('y', 60) })).toEqual(['window-full', 'texts', 122, 100])
  expect(chat.try('substitute', { find: 'x', replace: 'xx' })).toBe('text-too-large')
  chat.say('C', long('c', 90)).do('edit', { target: 'a', text: 'x' }).do('undo')
})

test('a turn that would not fit is not brought over', () => {
  const chat = small().say('A', long('a', 60)).do('mark', { target: 'A' }).say('B', long('b', 60))
  expect(chat.try('pick', { target: 'A' })).toBe('window-full')
})

const [TINY, LARGE] = ['tiny', 'large'].map((model) => ({ provider: 'other', model }))

test('an attempt has to fit the model that it names, and what it leaves the model of the session', () => {
  const pinned = long('a', 60)
  const chat = small().say('A', pinned).chat('B')
  const instruction = long('i', 200)
  const tries = [
    { ...LARGE, instruction },
    { ...TINY, instruction: long('i', 50) },
  ]
  expect(refusalOf(chat, 'regenerate', { tries })).toEqual(['window-full', 'instruction', 50, 38])
  expect(refusalOf(chat, 'regenerate', { ...TINY, messageId: 'B', text: long('x', 50) })).toEqual([
    'text-too-large',
    50,
    40,
  ])
  expect(chat.try('regenerate', { ...LARGE, target: 'B', text: long('x', 200) })).toBe('text-too-large')
  chat.do('pin', { target: pinned })
  expect(refusalOf(chat, 'regenerate', TINY)).toEqual(['window-full', 'pins', 60, 38])
  expect(chat.try('regenerate', { ...LARGE, instruction })).toMatchObject({ op: 'regenerate' })
})
