import { expect, test } from 'vitest'
import { Chat } from './chat.ts'

const withTools = () => new Chat().say('A', { text: 'look', reasoning: 'why', calls: ['one', 'two'] }, 'a')
const withPicture = () => new Chat().say([['prompt', 'A', ['cat', 'dog']]], { text: 'a', reasoning: 'why' })

test('a conversation without operations is the very messages that DSH derives', () => {
  const chat = withTools()
  const stored = chat.surface().map(({ data }) => data.message ?? data)
  expect(chat.session.deriveMessages().map((message, index) => message === stored[index])).not.toContain(false)
  expect(chat.state().hidden).toEqual([])
})

test('reply and reasoning are edited apart, and the calls stay', () => {
  const chat = withTools()
  chat.do('edit', { target: 'look', text: 'see' }).do('edit', { target: 'look', part: 'thinking', text: 'because' })
  expect(chat.lines()[1]).toBe('assistant: <because> see (one) (two)')
})

test('a step that calls tools keeps the placeholder as its reasoning', () => {
  const chat = withTools()
  chat.placeholder = '[已撤回]'
  chat.do('retract', { target: 'look' })
  expect(chat.lines().slice(1, 4)).toEqual([
    'assistant: <[已撤回]> [已撤回] (one) (two)',
    'tool: one-out',
    'tool: two-out',
  ])
})

test('a deleted step takes its results, and a deleted result leaves the placeholder', () => {
  expect(withTools().do('delete', { target: 'look' }).lines()).toEqual(['user: A', 'assistant: a'])
  expect(withTools().do('delete', { target: 'one-out' }).lines().slice(2, 4)).toEqual(['tool: .', 'tool: two-out'])
})

test('a placeholder prompt stands in for a deleted one only where a reply needs it', () => {
  const chat = new Chat().chat('A', 'B').do('delete', { target: 'A' }).do('delete', { target: 'B' })
  expect(chat.lines()).toEqual(['user: .', 'assistant: a', 'user: .', 'assistant: b'])
  expect(chat.do('delete', { target: 'b' }).lines()).toEqual(['user: .', 'assistant: a'])
  expect(chat.regenerate({}, 'b2').request).toEqual(['user: .', 'assistant: a', 'user: .'])
})

test('a prompt that becomes a reply gets a placeholder prompt on both sides', () => {
  const chat = new Chat().chat('A', 'B').do('edit', { target: 'B', text: 'more', role: 'assistant' })
  expect(chat.lines()).toEqual(['user: A', 'assistant: a', 'user: .', 'assistant: more', 'user: .', 'assistant: b'])
})

test.each(['retract', 'delete'])('editing after %s brings back neither reasoning nor images', (op) => {
  const chat = withPicture().do(op, { target: 'A' }).do(op, { target: 'a' })
  chat.do('edit', { target: 'A', text: 'X' }).do('edit', { target: 'a', text: 'x' })
  expect(chat.lines()).toEqual(['user: X', 'assistant: x'])
  chat.do('restore', { target: 'A' }).do('restore', { target: 'a' })
  expect(chat.lines()).toEqual(['user: A [cat] [dog]', 'assistant: <why> a'])
})

test('an image keeps its index after another is taken out', () => {
  const chat = withPicture().do('remove-image', { target: 'A', index: 0 })
  expect(chat.lines()[0]).toBe('user: A [dog]')
  expect(chat.try('remove-image', { target: 'A', index: 0 })).toBe('no-such-image')
  expect(chat.do('remove-image', { target: 'A', index: 1 }).lines()[0]).toBe('user: A')
})

test('an invoked skill goes with its prompt, and standing context stays', () => {
  const opening = [
    ['prompt', 'A'],
    ['standing', 'rules'],
    ['skill', 'greet'],
  ]
  const chat = new Chat().say(opening, 'a').do('delete', { target: 'A' })
  expect(chat.lines()).toEqual(['user: rules', 'assistant: a'])
  expect(chat.try('delete', { target: 'rules' })).toBe('standing-context')
})

test('a range is one operation, and takes the results of a call inside it even past its end', () => {
  const chat = withTools()
  const range = (start, end) => ({ start: chat.seq(start), end: chat.seq(end), role: 'user', text: 'short' })
  expect(chat.try('replace', range('one-out', 'a'))).toBe('range-at-result')
  expect(chat.try('replace', range('a', 'A'))).toBe('bad-range')
  expect(chat.do('replace', range('A', 'one-out')).lines()).toEqual(['user: short', 'assistant: a'])
})

test.each(['', ' \r\n', '\u3000', '\u200b'])('an edit to %j is refused as blank', (text) => {
  expect(new Chat().chat('A').try('edit', { target: 'a', text })).toBe('blank-text')
})
