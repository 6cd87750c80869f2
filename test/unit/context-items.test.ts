import { expect, test } from 'vitest'
import { between, searchFor } from '../../ui/context/items.ts'

const entry = (text, more = {}) => ({
  seq: 1,
  kind: 'reply',
  tokens: 1,
  text,
  reasoning: '',
  calls: [],
  images: [],
  ...more,
})

test.each([
  ['HELLO  world', 'say hello\r\nWorld', 'hello World'],
  ['ＡＰＩ　２', 'the api 2', 'api 2'],
  ['привет', 'ПРИВЕТ', 'ПРИВЕТ'],
  ['a.b(c)[', 'call a.b(c)[0]', 'a.b(c)['],
  ['a.b', 'axb', undefined],
])('a search for %j in %j finds %j', (query, text, match) => {
  expect(searchFor(query)(entry(text))?.[1]).toBe(match)
})

test('a search reaches reasoning and tool calls, and shows a late match', () => {
  const message = entry('x'.repeat(1000), { reasoning: 'because', calls: [{ name: 'read', arguments: '"one.txt"' }] })
  expect(searchFor('one.txt')(message)).toEqual(['…xxxxxxx · read "', 'one.txt', '" · because'])
  expect(searchFor('because')(message)).not.toBeNull()
})

test('a range follows the order of the request, where a summary has a late seq', () => {
  const entries = [90, 5, 7, 9].map((seq) => entry('', { seq }))
  expect(between(entries, '7', '90').map(({ seq }) => seq)).toEqual([90, 5, 7])
  expect(between(entries, '7', '8')).toEqual([])
})
