import { expect, test } from 'vitest'
import { looseNeedle } from '../../projection/index.ts'
import { writeOn } from '../../ui/context/actions.ts'
import { isRange, previewOf, rangeOf } from '../../ui/context/rows.ts'
import { finderOf, leadOf } from '../../ui/core/excerpt.ts'

const entry = (seq, kind, more = {}) => ({
  ...{ seq, kind, state: 'original', tokens: 1, text: '', reasoning: '', calls: [], images: [], files: [] },
  ...{ editable: kind !== 'standing', ...more },
})

test.each([
  ['HELLO  world', 'say hello\r\nWorld', 'hello\r\nWorld'],
  ['ＡＰＩ　２', 'the api 2', 'api 2'],
  ['привет', 'ПРИВЕТ', 'ПРИВЕТ'],
  ['a.b(c)[', 'call a.b(c)[0]', 'a.b(c)['],
  ['你好,世界', '他说：你好，世界！', '你好，世界'],
  ['等等……', '等等……好', '等等……'],
  ['café', 'cafe\u0301', 'cafe\u0301'],
  ['a.b', 'axb', undefined],
])('a search for %j in %j finds %j', (query, text, match) => {
  const [span] = looseNeedle(query).spansIn(text)
  expect(span && text.slice(...span)).toBe(match)
})

test('a late match in a preview is shown with its punctuation as written, and no character cut in half', () => {
  const [before, ...rest] = finderOf(' （a.B) ')(`${'😀'.repeat(30)}你好，（A.b)！`)
  expect([leadOf(before), ...rest]).toEqual([`…${'😀'.repeat(9)}你好，`, '（A.b)', '！'])
})

test('a row names its tools and their subjects before its text', () => {
  const calls = [{ name: 'read', subject: 'one.txt' }, { name: 'todo_read' }]
  expect(previewOf(entry(1, 'reply', { calls, reasoning: 'why' }))).toBe('read one.txt · todo_read · why')
  expect(previewOf(entry(2, 'result', { tool: 'bash', subject: 'true', text: '\n' }))).toBe('bash true')
  expect(previewOf(entry(3, 'prompt', { files: ['a.pdf'] }))).toBe('a.pdf')
})

const entries = [
  entry(90, 'summary'),
  entry(5, 'prompt'),
  entry(6, 'standing'),
  entry(7, 'context', { partOf: 5 }),
  entry(8, 'reply'),
  entry(9, 'result', { partOf: 8 }),
  entry(10, 'result', { partOf: 8 }),
  entry(11, 'reply'),
]
const at = (...seqs) => entries.filter(({ seq }) => seqs.includes(seq))

test.each([
  ['follows the order of the request, where a summary has a late seq', ['7', '90'], [90, 5, 7]],
  ['takes the results of a step at its end', ['5', '8'], [5, 7, 8, 9, 10]],
  ['takes the step of a result at its start', ['10', '11'], [8, 9, 10, 11]],
  ['takes the context of a prompt at its end', ['90', '5'], [90, 5, 7]],
  ['is empty in standing context', ['6', '6'], []],
  ['is empty when an end has gone', ['7', '12'], []],
])('a range %s', (_, ends, seqs) => {
  expect(rangeOf(entries, ends).map(({ seq }) => seq)).toEqual(seqs)
})

test('ticks are a range only if Replace would take them and nothing else', () => {
  expect(isRange(entries, at(8, 9, 10))).toBe(true)
  expect(isRange(entries, at(8, 9))).toBe(false)
  expect(isRange(entries, at(90, 11))).toBe(false)
})

test('a delete of many leaves out what another of them takes along', () => {
  expect(writeOn('delete', at(8, 9))).toEqual(['delete', { seq: 8 }])
  expect(writeOn('delete', at(6, 9, 11))[1].operations).toEqual([
    { op: 'delete', seq: 9 },
    { op: 'delete', seq: 11 },
  ])
})
