import { expect, test } from 'vitest'
import { exactNeedle } from '../../projection/log/needle.ts'
import { previewOf, propose } from '../../projection/proposal.ts'
import { find } from '../../projection/views/find.ts'
import { Chat } from './chat.ts'
import { SOURCES, text } from './log.ts'

/** One turn, whose prompt is `said`. */
function saying(said) {
  const chat = new Chat()
  chat.startTurn()
  chat.startStep()
  chat.user('prompt', SOURCES.prompt, typeof said === 'string' ? [text(said)] : said)
  chat.endStep()
  chat.endTurn('completed')
  return chat
}
const promptOf = (chat) => chat.session.deriveMessages()[0].content

test.each([
  ['Ann cannot plan the Annual fair', 'Ann', '_ cannot plan the Annual fair'],
  ['Ann’s Anné ann_b (ann) Ann2', 'Ann', '_’s Anné ann_b (_) Ann2'],
  ['我和Ann去看Annual展', 'Ann', '我和_去看Annual展'],
  ['安说这里很安全，晚安。', '安', '_说这里很安全，晚安。'],
  ['小明的朋友叫小明。', '小明', '_的朋友叫_。'],
  ['철수가 왔다', '철수', '_가 왔다'],
  ['use C++ in C++20', 'C++', 'use _ in _20'],
])('as a whole word, in %j the text %j is replaced as in %j', (said, sought, replaced) => {
  const chat = saying(said).do('substitute', { find: sought, replace: '_', wholeWord: true })
  expect(promptOf(chat)[0].text).toBe(replaced)
})

test('the keys and numbers of a call’s arguments are replaced, and they stay JSON', () => {
  const chat = new Chat().say('A', { text: 'look', calls: ['c'] }, 'a')
  chat.do('edit', { target: 'look', part: 'arguments', callId: 'c', text: '{"pin4711": 4711, "n": [147110]}' })
  const argumentsOf = () => chat.session.deriveMessages()[1].content.at(-1).arguments
  chat.do('substitute', { find: '4711', replace: '0815' })
  expect(JSON.parse(argumentsOf())).toEqual({ pin0815: '0815', n: [108150] })
  chat.do('substitute', { find: '0815', replace: 'a "b"' })
  expect(JSON.parse(argumentsOf())).toEqual({ 'pina "b"': 'a "b"', n: ['1a "b"0'] })
})

test('an attachment’s name is replaced, by one that a file can have', () => {
  const attachment = { attachmentId: `sha256:${'a'.repeat(64)}`, name: 'Ann.txt', bytes: 1 }
  const chat = saying([{ type: 'file', attachment }, text('see')])
  chat.do('substitute', { find: 'ann', replace: 'a/b' })
  expect(promptOf(chat)[0].attachment).toEqual({ ...attachment, name: 'a_b.txt' })
})

test('the pieces of a key on both sides of DSH’s cut are replaced too', () => {
  const chat = saying('a sk-live-4f\n\n[...]\n\n8b7c6d5e b').do('substitute', {
    find: 'sk-live-4f9a8b7c6d5e',
    replace: '_',
  })
  expect(promptOf(chat)[0].text).toBe('a _\n\n[...]\n\n_ b')
})

test('a record holds the replacement and its positions, and neither the text looked for nor a message', () => {
  const chat = saying(`${'long '.repeat(2000)}SECRET and SECRET`)
  chat.do('substitute', { find: 'secret', replace: 'x' })
  const [record] = chat.records()
  expect(record.changes).toEqual([{ target: 'prompt', over: 0, matches: [{ part: 'reply', at: [10_000, 6, 5, 6] }] }])
  expect(JSON.stringify(record)).not.toMatch(/secret|long/i)
})

test('a replacement that cannot fit is refused before a text is built', () => {
  const chat = saying('e'.repeat(200_000))
  expect(chat.try('substitute', { find: 'e', replace: 'x'.repeat(3000) })).toBe('grows-too-much')
  expect(chat.try('substitute', { find: 'e', replace: 'x' })).toBe('too-many-matches')
})

test('a text of 5,000 short lines is found, whatever its line ends', () => {
  const chat = saying(`b${'a\r\n'.repeat(5000)}`)
  expect(find(chat.projector.view, exactNeedle('a\n'.repeat(5000))).total).toBe(1)
})

test('an instruction is replaced on its pager, in the tries that wait, and when a failed attempt is made again', () => {
  const notice = (chat) => [['notice', `notice-${chat.turn}`]]
  const chat = new Chat().chat('A').regenerate({ instruction: 'use KEY', fresh: true }, 'a2')
  chat.regenerate({ instruction: 'KEY again', fresh: true }, { ends: 'error' })
  chat.do('substitute', { find: 'KEY', replace: 'x' })
  expect(JSON.stringify(chat.state())).not.toContain('KEY')
  expect(chat.do('retry').say(notice(chat), 'a3').request.at(-1)).toContain('x again')

  chat.regenerate({ tries: [{ instruction: 'one' }, { instruction: 'two PIN' }] }, 'a4')
  chat.try('substitute', { find: 'PIN', replace: 'y' })
  expect(chat.do('resume-run').say(notice(chat), 'a5').request.at(-1)).toContain('two y')
})

test('a new wording is replaced in a replay that failed and is resumed', () => {
  const chat = new Chat().chat('A', 'B')
  chat.regenerate({ target: 'A', text: 'my PIN', replayLater: true }, { ends: 'error' })
  chat.do('substitute', { find: 'PIN', replace: 'y' })
  expect(chat.do('resume-run').say([['notice', 'again']], 'a2').request).toEqual(['user: my y'])
})

test('the name of a point and the standing note are replaced, and come back with an undo', () => {
  const chat = new Chat().chat('A').do('label', { target: 'a', name: 'before Ann' }).do('note', { text: 'Ann is shy' })
  const names = () => [...chat.projector.state.labels.all.values(), chat.state().note.text]
  chat.do('substitute', { find: 'Ann', replace: 'Bea' })
  expect(names()).toEqual(['before Bea', 'Bea is shy'])
  chat.do('undo')
  expect(names()).toEqual(['before Ann', 'Ann is shy'])
})

test('the preview of an undo quotes what would come back, from where it differs', () => {
  const chat = saying(`${'word '.repeat(100)}the key is SECRET`).do('substitute', { find: 'SECRET', replace: 'x' })
  const proposal = propose(chat.projector, { op: 'undo' }, chat.budget())
  expect(previewOf(chat.projector, proposal, chat.budget()).returning).toEqual({
    messages: 1,
    excerpts: ['…word word word the key is SECRET'],
  })
})
