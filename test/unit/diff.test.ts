import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { wordDiff } from '../../ui/core/diff.ts'

const marked = (before: string, after: string) =>
  wordDiff(before, after)
    .map(({ kind, text }) => ({ same: text, removed: `[-${text}]`, added: `[+${text}]` })[kind])
    .join('')

test.each([
  ['the sky is blue', 'the sky is grey', 'the sky is [-blue][+grey]'],
  ['我们明天去北京', '我们明天去上海', '我们明天去[-北京][+上海]'],
  ['use a plain loop here', 'use the map method here', 'use [-a plain loop][+the map method] here'],
  ['one\r\ntwo', 'one\nthree', 'one\n[-two][+three]'],
  ['ok 👨‍👩‍👧', 'ok 👨‍👩‍👦', 'ok [-👨‍👩‍👧][+👨‍👩‍👦]'],
])('%j to %j reads %j', (before, after, expected) => expect(marked(before, after)).toBe(expected))

test('both texts can be read back from a diff', () => {
  const text = fc.array(fc.constantFrom('a', 'bc', ' ', '\n', '天气', '好', '.')).map((words) => words.join(''))
  const property = fc.property(text, text, (before, after) => {
    const without = (kind: string) =>
      wordDiff(before, after).flatMap((piece) => (piece.kind === kind ? [] : piece.text))
    expect([without('added').join(''), without('removed').join('')]).toEqual([before, after])
  })
  fc.assert(property, { seed: 1 })
})

test('two long texts with nothing in common are shown whole', () => {
  const [before, after] = ['天气。'.repeat(30_000), 'word,'.repeat(20_000)]
  expect(marked(before, after)).toBe(`[-${before}][+${after}]`)
})
