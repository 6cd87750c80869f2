import { expect, test } from 'vitest'
import { findPassage } from '../../projection/ops/passage.ts'
import { alternativeIn } from '../../projection/views/revision.ts'
import { Chat } from './chat.ts'

/** The text with the passage that was found in braces, or the code of the refusal. */
function marked(source, passage, more = {}) {
  const span = findPassage(source, { passage, ...more }, 1)
  return span.code ?? `${source.slice(0, span[0])}{${source.slice(...span)}}${source.slice(span[1])}`
}

test.each([
  ['{It was **very** cold}.', 'It was very cold'],
  ['It was {**very** cold}.', 'very cold'],
  ['It was {**very, very** cold}.', 'very cold'],
  ['It was **{very}, very** cold.', 'very', { occurrence: 1 }],
  ['{See [the docs](https://example.org/a_(b))} now.', 'See the'],
  ['{Run `a_b()` and ~~*stop* it~~}.', 'Run a_b() and stop'],
  ['## {Title\n\n1. One\n2. Two}\n\n> Three', 'Title\nOne\nTwo'],
  ['| {a | b |\n|---|---|\n| c} | d |', 'a\tb\nc'],
  ['{Like so:\r\n```js\r\nf(xs[0])}\r\n```', 'Like so:\nf(xs[0])'],
  ['```js\nf({*xs[0]})\n```', '*xs[0]', { before: 'f(' }],
  ['他说：{**灯塔**很冷}。', '灯塔很冷'],
  ['{5 \\* 3} is 15', '5 * 3'],
])('in %j the passage is found as it is shown: %j', (expected, passage, more = {}) => {
  expect(marked(expected.replace(/[{}]/g, ''), passage, more)).toBe(expected)
})

test('a passage that repeats needs its occurrence, or what is shown before it', () => {
  const source = 'Go. [Go](Go.) on. She said **Go**. Go.'
  expect(marked(source, 'Go.')).toBe('passage-repeats')
  expect(marked(source, 'Go.', { occurrence: 3 })).toBe('Go. [Go](Go.) on. She said **Go**. {Go.}')
  expect(marked(source, 'Go.', { occurrence: 4 })).toBe('no-such-passage')
  expect(marked(source, 'Go.', { before: '' })).toBe('{Go.} [Go](Go.) on. She said **Go**. Go.')
  expect(marked(source, 'Go.', { before: 'Go. Go on. She said ' })).toBe('Go. [Go](Go.) on. She said {**Go**.} Go.')
  expect(marked(source, 'Stay')).toBe('no-such-passage')
})

test('an edit of a passage changes that alone, as the message now reads', () => {
  const chat = new Chat().say('A', 'one two one').do('edit', { target: 'one two one', text: 'one *two* one!' })
  chat.do('edit', { target: 'one two one', passage: 'one', occurrence: 2, text: '$& three' })
  expect(chat.lines()).toEqual(['user: A', 'assistant: one *two* $& three!'])
  expect(chat.try('edit', { target: 'one two one', passage: 'four', text: 'x' })).toBe('no-such-passage')
})

const around = { before: 'Mara climbed the tower. ', passage: 'It was cold.', after: ' She lit the lamp.' }

test.each([
  'It froze.',
  '"It froze."',
  'Here is the rewritten passage:\n\n“It froze.”',
  '```\nIt froze.\n```',
  'Mara climbed the tower. It froze. She lit the lamp.',
  '<text>Mara climbed the tower. It froze. She lit the lamp.</text>',
  'It froze. She lit the lamp.',
])('the answer %j is read as the new passage alone', (answer) => {
  expect(alternativeIn(answer, around)).toBe('It froze.')
})

test('quotation marks and spaces that are the passage’s own stay', () => {
  expect(alternativeIn('"Run!"', { ...around, passage: ' "Go." ' })).toBe(' "Run!" ')
})
