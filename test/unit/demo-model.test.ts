/** The model of `npm start` knows the plugin's own requests by their wording. */
import { expect, test } from 'vitest'
import { askToContinue, askToRewrite } from '../../projection/compose/asks.ts'
import { joinExactly } from '../../projection/log/join.ts'
import { improvise } from '../../scripts/demo/model.ts'
import { SAMPLE_FILES } from '../../scripts/demo/project.ts'
import { wireMessage } from '../../scripts/model/protocol.ts'

const REPLY = 'The loop skips the first item. It starts at one.'

const said = (role, text, calls = []) => wireMessage(role, { text, calls })
const answer = (messages, variant = 0) => improvise({ kind: 'chat', messages }, variant)
const afterReply = (ask) => answer([said('user', 'Fix it.'), said('assistant', REPLY), said('user', ask)]).text

test('it continues a reply without repeating any of it', () => {
  expect(joinExactly(REPLY, afterReply(askToContinue({ text: REPLY })))).toMatch(/^The loop [^:]* at one\. One more/)
})

test('it rewrites the reply that an instruction is about', () => {
  expect(afterReply(askToRewrite('Shorter.'))).toBe('In short: The loop skips the first item.')
})

test('an instruction picks the fix, and a failed edit is reported', () => {
  const step = (result) => [said('assistant', '', [{ id: '1', name: 'tool', args: '{}' }]), said('tool', result)]
  const read = [said('user', 'Fix it.'), said('user', 'Use reduce.'), ...step(SAMPLE_FILES['basket.js'])]
  expect(answer(read).tools).toMatchObject([{ name: 'edit', args: { new_string: expect.stringContaining('reduce') } }])
  expect(answer([...read, ...step('Error: read-only'), ...step(SAMPLE_FILES['basket.js'])]).text).toContain('read-only')
})

test('to anything else it says that it is a script, and what it was sent', () => {
  expect(afterReply('Hello')).toMatch(/^I am a script\..*assistant: The loop.*user: Hello$/s)
})
