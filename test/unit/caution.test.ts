import { expect, test } from 'vitest'
import { previewOf, propose } from '../../projection/proposal.ts'
import { cautionFor } from '../../ui/chat/caution.ts'
import { Chat } from '../projection/chat.ts'

/** What the question of Ctrl+Z or Ctrl+Shift+Z quotes. Undefined when there is no question. */
async function asked(chat, op, notice = null) {
  const { returning } = previewOf(chat.projector, propose(chat.projector, { op }, chat.budget()), chat.budget())
  const caution = await cautionFor({ state: chat.state(), notice }, op === 'undo', async () => returning.messages > 0)
  return caution && returning.excerpts
}

const chatAB = () => new Chat().chat('A', 'B')

test.for([
  ['a rewind that was sent', () => chatAB().do('mark', { target: 'B' }).chat('C'), ['B', 'b']],
  ['a turn that was taken out', () => chatAB().do('drop', { target: 'A' }), ['A', 'a']],
  ['a prompt that was resent in other words', () => chatAB().regenerate({ target: 'B', text: 'C' }, 'c'), ['B', 'b']],
  ['a note that was removed', () => chatAB().do('note', { text: 'old' }).do('note', { text: '' }), ['old']],
  ['a note that was reworded', () => chatAB().do('note', { text: 'old' }).do('note', { text: 'new' }), ['old']],
])('Ctrl+Z asks about %s, unless a notice names it', async ([, changed, excerpts]) => {
  expect(await asked(changed(), 'undo')).toEqual(excerpts.map((text) => expect.stringContaining(text)))
  expect(await asked(changed(), 'undo', { kind: 'done' })).toBeUndefined()
})

test.for([
  ['a rewind that the banner names', () => chatAB().do('mark', { target: 'B' })],
  ['a first note', () => chatAB().do('note', { text: 'new' })],
  ['the restoring of a deleted reply', () => chatAB().do('delete', { target: 'b' }).do('restore', { target: 'b' })],
])('Ctrl+Z does not ask about %s', async ([, changed]) => {
  expect(await asked(changed(), 'undo')).toBeUndefined()
})

test('reapplying by key asks about a restore and about an edit, unless a notice names it', async () => {
  const restored = chatAB().do('retract', { target: 'a' }).do('restore', { target: 'a' }).do('undo')
  expect(await asked(restored, 'redo')).toEqual(['a'])
  expect(await asked(restored, 'redo', { kind: 'undone' })).toBeUndefined()
  expect(await asked(chatAB().do('edit', { target: 'a', text: 'KEY' }).do('undo'), 'redo')).toEqual(['KEY'])
  expect(await asked(chatAB().do('drop', { target: 'B' }).do('undo'), 'redo')).toBeUndefined()
})
