import { expect, test } from 'vitest'
import { OPERATIONS } from '../../api/command/operations.ts'
import { parseCommand } from '../../api/command/parse.ts'
import { sentenceOf } from '../../api/sentences/index.ts'
import { parseIntent } from '../../projection/index.ts'

function intentOf(line) {
  const parsed = parseCommand(line, OPERATIONS)
  return parsed.kind === 'call' ? parseIntent(parsed.subcommand.op, parsed.input) : parsed
}

test.for([
  ' edit 7 x',
  ' EDIT 7 x',
  '   Edit\t7   x  ',
  ' edit [7] x',
  ' edit [ 7 ]x',
  ' edit ７ x',
  '\u3000ｅｄｉｔ\u3000［７］\u3000x',
  ' edit 【7】 x',
  ' edit\u00a07\u00a0x',
  ' edit 007 x',
  ' edit 7\nx\n',
  '\r\nedit 7 \r\nx\r\n',
])('%j edits message 7 to x', (line) => {
  expect(intentOf(line)).toEqual({ op: 'edit', seq: 7, text: 'x' })
})

test.for([
  [' edit 7 one\r\ntwo\rthree', 'one\ntwo\nthree'],
  [' edit 7\n    code\n\n  more', '    code\n\n  more'],
  [' edit 7 7', '7'],
  [' edit 7 [8] ＡＢ，  Edit', '[8] ＡＢ，  Edit'],
  [' edit 7 "quoted"', '"quoted"'],
])('the text of %j stays as it was typed', ([line, text]) => {
  expect(intentOf(line)).toMatchObject({ text })
})

test.for([
  ['User', 'user'],
  ['YOU', 'user'],
  ['用户', 'user'],
  ['ＡＳＳＩＳＴＡＮＴ', 'assistant'],
  ['AI', 'assistant'],
  ['助手', 'assistant'],
])('the role %s is %s', ([typed, role]) => {
  expect(intentOf(` replace [1] [2] ${typed} x`)).toEqual({ op: 'replace', start: 1, end: 2, role, text: 'x' })
})

test.for([' delete 7 8', ' undo 2', ' think 7', ' rewrite 7', ' clear-think 7 x', ' regenerate 7 turn'])(
  '%j is not guessed at',
  (line) => {
    expect(intentOf(line)).toMatchObject({ kind: 'misused' })
  },
)

test.for([' delete 7,8', ' delete 7-9', ' delete 1e3', ' delete 0x7', ' edit 7x'])('%j names no seq', (line) => {
  expect(sentenceOf(intentOf(line), 'en')).toBe('The field "seq" must be a whole number, 0 or more.')
})

test.for([' constructor', ' __proto__'])('%j is an unknown subcommand', (line) => {
  expect(intentOf(line)).toMatchObject({ kind: 'unknown' })
})

test.for([
  [' drop t6', { turnAt: 6 }],
  [' drop Ｔ６', { turnAt: 6 }],
  [' drop [t6]', { turnAt: 6 }],
  [' drop [ 6 ]', { seq: 6 }],
  [' drop t6a', { label: 't6a' }],
  [' drop "two  words"', { label: 'two  words' }],
  [' drop two  words --files', { label: 'two words' }],
  [' drop 重构之前', { label: '重构之前' }],
])('the target of %j is %j', ([line, target]) => {
  expect(intentOf(line)).toEqual({ op: 'drop', ...target })
})

test.for([
  [' regenerate --keep-later t2', true],
  [' regenerate t2 --KeepLater', true],
  [' regenerate t2 —keep_later', true],
  [' continue 7', true],
  [' continue --no-keep-later 7', false],
])('%j sets keepLater to %j', ([line, keepLater]) => {
  expect(intentOf(line)).toMatchObject({ keepLater })
})

test('a text may start with dashes and hold an option', () => {
  expect(intentOf(' steer --force is wrong, --fresh too')).toEqual({
    op: 'regenerate',
    instruction: '--force is wrong, --fresh too',
  })
  expect(intentOf(' drop t2 --fresh')).toMatchObject({ kind: 'misused' })
  expect(intentOf(' drop --file t2')).toMatchObject({ kind: 'misused' })
})

test.for([' resend t2 Use a map --replay-later', ' try one | two\n—no-files'])(
  'the option that ends %j is not guessed at',
  (line) => {
    expect(intentOf(line)).toMatchObject({ kind: 'late-option' })
    expect(intentOf(`${line}.`)).toMatchObject({ op: 'regenerate' })
  },
)

test.for([
  [' try ３', [{}, {}, {}]],
  [' try model="My Model" one | two', [{ model: 'My Model', instruction: 'one' }, { instruction: 'two' }]],
  [
    ' try one|two ｜ Model = m three',
    [{ instruction: 'one' }, { instruction: 'two' }, { model: 'm', instruction: 'three' }],
  ],
  [' try\r\nuse a | b\r\n\r\nmodel=m\r\n', [{ instruction: 'use a | b' }, { model: 'm' }]],
])('%j lists its tries', ([line, tries]) => {
  expect(intentOf(line)).toEqual({ op: 'regenerate', tries })
})

test.for([' try 1', ' try 9', ' try 99999999999', ' try just one'])('%j is refused with the range', (line) => {
  expect(sentenceOf(intentOf(line), 'en')).toContain('2 to 8')
})

test.for([
  [' substitute "a b" "c d"', 'a b', 'c d'],
  [' substitute 「甲」 「乙」', '甲', '乙'],
  [' substitute a ""', 'a', ''],
  [' substitute a "a"', 'a', '"a"'],
  [' substitute "a b" "Go," I said, "now."', 'a b', '"Go," I said, "now."'],
  [' substitute "“Go,” I said" x', '“Go,” I said', 'x'],
  [' substitute 「他说“好”了」 x', '他说“好”了', 'x'],
  [' substitute “a b" x', 'a b', 'x'],
])('%j replaces %j by %j', ([line, find, replace]) => {
  expect(intentOf(line)).toEqual({ op: 'substitute', find, replace })
})
