import { Parser } from 'commonmark'
import * as fc from 'fast-check'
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
  ['It was built in {1990. Then **it** fell}.', '1990. Then it fell', { before: 'It was built in ' }],
  ['{It fell[^1] **twice**}.', 'It fell twice'],
  ['{Salt &amp; **pepper**}, please', 'Salt & pepper'],
  ['So {$x^2$ grows}, and \\(y\\) falls', 'x^2 grows'],
  ['So $x^2$ grows, {and \\(y\\)} falls', 'and y'],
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

/** The text that the reference parser shows. */
function shown(source) {
  const walker = new Parser().parse(source).walker()
  let text = ''
  for (let step = walker.next(); step; step = walker.next()) {
    if (step.entering) text += step.node.literal ?? (step.node.isContainer ? '' : '\n')
    else if (['paragraph', 'heading'].includes(step.node.type)) text += '\n'
  }
  return text
}

const CHAPTER = `## The *old* light

It was built in 1990. **Mara - the _last_ keeper - ran \`lamp.on()\`** and [wrote *it* down](https://example.org/log).
It was ***very*** cold. It was very cold. 他说：**灯塔**很冷，*很冷*。

> Salt &amp; wind, 5 \\* 3 times.

1. Climb **up**
1. Climb _down_

- Go home.
- Go home.`

test('any words that are selected in the shown text are what is replaced, and no mark is left without its pair', async () => {
  const text = shown(CHAPTER)
  const words = [...text.matchAll(/[A-Za-z]+|\d+|\p{sc=Han}/gu)]
  const ink = (part) => part.replace(/\s/g, '')
  const law = fc.property(fc.nat(words.length - 1), fc.nat(12), (first, more) => {
    const last = words[first + more] ?? words.at(-1)
    const [from, to] = [words[first].index, last.index + last[0].length]
    const [start, end] = findPassage(CHAPTER, { before: text.slice(0, from), passage: text.slice(from, to) }, 1)
    const [before, after] = shown(`${CHAPTER.slice(0, start)}NEW${CHAPTER.slice(end)}`)
      .split('NEW')
      .map(ink)
    expect([ink(text.slice(0, from)).startsWith(before), ink(text.slice(to)).endsWith(after)]).toEqual([true, true])
    // It takes in no more than the longest pair of marks holds.
    expect(ink(text).length - before.length - after.length).toBeLessThan(ink(text.slice(from, to)).length + 40)
  })
  await fc.assert(law, { seed: Number(process.env.SEED ?? 23), numRuns: Number(process.env.RUNS ?? 300) })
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
  'Passage: It froze.\nReplacement:',
  'Passage: It was cold.\nInstruction: Colder\nReplacement: "It froze."',
  'It froze. She lit the lamp.',
])('the answer %j is read as the new passage alone', (answer) => {
  expect(alternativeIn(answer, around)).toBe('It froze.')
})

test('quotation marks and spaces that are the passage’s own stay', () => {
  expect(alternativeIn('"Run!"', { ...around, passage: ' "Go." ' })).toBe(' "Run!" ')
})
