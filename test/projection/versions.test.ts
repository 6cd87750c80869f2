import { expect, test } from 'vitest'
import { appendRecord } from '../../dsh/sessions/append.ts'
import { detailOf, saidIn, textOf, treeOf } from '../../projection/index.ts'
import { Chat } from './chat.ts'
import { SOURCES, text } from './log.ts'

const FAILS = { ends: 'error' }
const withTool = () => new Chat().say('A', { text: 'look', calls: ['one'] }, 'a')
const previews = (chat) => treeOf(chat.projector.view).map(({ preview }) => preview)

test('a resent prompt has its wording on the new version alone, in one record that one undo takes back', () => {
  const chat = new Chat().say('France?', 'Paris').regenerate({ target: 'France?', text: 'Japan?' }, 'Tokyo')
  expect([chat.request, chat.texts(), chat.pagers()]).toEqual([['user: Japan?'], ['Japan?', 'Tokyo'], ['Japan? 2/2']])
  expect([chat.records().length, previews(chat)]).toEqual([1, ['France?', 'Paris', 'Japan?', 'Tokyo']])
  expect(chat.restart().do('undo').texts()).toEqual(['France?', 'Paris'])
  expect(chat.do('select', { target: 'France?' }).texts()).toEqual(['France?', 'Paris'])
})

test('a prompt that was made a reply with thinking is resent without that', () => {
  const chat = new Chat().chat('A').do('edit', { target: 'A', role: 'assistant', text: 'X' })
  chat.do('edit', { target: 'A', part: 'thinking', text: 'why' }).regenerate({ target: 'A', text: 'Y' }, 'y')
  expect(chat.request).toEqual(['user: Y'])
})

test('going on from a corrected result leaves the earlier version whole', () => {
  const chat = withTool().regenerate({ target: 'one-out', scope: 'step', text: 'corrected' }, 'a2')
  expect(chat.texts()).toEqual(['A', 'look', 'corrected', 'a2'])
  expect(chat.do('undo').texts()).toEqual(['A', 'look', 'one-out', 'a'])
})

test('a fork that was cut before a result was corrected has that result for its step', () => {
  const chat = withTool()
  const end = chat.session.seq
  expect(chat.regenerate({ target: 'one-out', text: 'corrected' }, 'a2').fork(end).texts()).toEqual([
    'A',
    'look',
    'corrected',
  ])
})

test('a fork reads a corrected result with its step, also when that was brought past standing context', () => {
  const chat = new Chat().say('A', { text: 'look', calls: ['one'] }, 'a')
  const cut = chat.say(
    [
      ['standing', 'rules'],
      ['prompt', 'B'],
    ],
    'b',
  ).session.seq
  chat.do('mark', { target: 'A' }).do('pick', { target: 'A' })
  chat.regenerate({ target: 'one-out', text: 'mended', scope: 'step' }, 'a2')
  expect(chat.fork(cut).texts()).toEqual(['A', 'look', 'mended', 'rules'])
})

test('continuing a shortened reply leaves the earlier version whole', () => {
  const chat = new Chat().say('A', 'Once upon a mistake').attempt('continue', { text: 'Once upon' }, ' a time')
  expect([chat.request[1], chat.texts()]).toEqual(['assistant: Once upon', ['A', 'Once upon a time']])
  expect(chat.do('undo').texts()).toEqual(['A', 'Once upon a mistake'])
})

test('an edit changes a message on every branch that has it', () => {
  const chat = new Chat().chat('A', 'B').regenerate({ target: 'a', keepLater: true }, 'a2')
  expect(chat.do('edit', { target: 'b', text: 'x' }).do('select', { target: 'a' }).texts()).toEqual([
    'A',
    'a',
    'B',
    'x',
  ])
})

test('an instruction comes after the reply that it is about, and alone when it is fresh', () => {
  const asked = (input) => new Chat().chat('A').regenerate({ instruction: 'Shorter.', ...input }, 'a2').request
  expect(asked({})).toEqual(['user: A', 'assistant: a', expect.stringMatching(/^user: .*Shorter\.$/s)])
  expect(asked({ fresh: true })).toEqual(['user: A', 'user: Shorter.'])
})

test('an instruction for a whole turn comes without the reply, which tells of steps that are undone', () => {
  const { request } = withTool().regenerate({ scope: 'turn', instruction: 'Use grep.' }, 'a2')
  expect(request).toEqual(['user: A', 'user: Use grep.'])
})

test.each([
  ['an instruction', 'regenerate', { instruction: 'Shorter.', provider: 'p', model: 'other' }],
  ['a resend', 'regenerate', { target: 'A', text: 'X' }],
  ['a continuation', 'continue', { text: 'cut', instruction: 'In verse.' }],
])('a retry asks what %s that failed had asked, and is one undo', (_, op, input) => {
  const chat = new Chat().chat('A').attempt(op, input, FAILS)
  const { request } = chat
  expect(chat.attempt('retry', {}, FAILS).attempt('retry', {}, 'again').request).toEqual(request)
  expect(chat.projector.state.turns.current.steering.model).toBe(input.model)
  expect(chat.try('retry')).toBe('nothing-to-retry')
  expect([chat.do('undo').texts(), chat.state().canUndo]).toEqual([['A', 'a'], false])
})

test('a retry can take another model, and shows none of the steps that failed', () => {
  const chat = new Chat().chat('A').regenerate({ target: 'A', text: 'X' }, { text: 'look', calls: ['one'] }, FAILS)
  chat.attempt('retry', { provider: 'p', model: 'other' }, 'x')
  expect([chat.projector.state.turns.current.steering.model, chat.pagers()]).toEqual(['other', ['X 2/2']])
})

test('inserted messages and their pins stay when later turns are kept, and one can rewind to them', () => {
  const chat = new Chat()
    .chat('A', 'B')
    .do('insert', { target: 'a', role: 'user', text: 'I' })
    .do('insert', { target: 'I', role: 'assistant', text: 'i' })
    .do('pin', { target: 'i' })
    .regenerate({ target: 'a', keepLater: true }, 'a2')
  expect([chat.screen(), chat.state().pinned]).toEqual([['A', 'a2', 'I', 'i', 'B', 'b'], [chat.seq('i')]])
  expect(chat.node('I')).toMatchObject({ visible: true, inserted: true, position: 2 })
  expect([chat.do('mark', { target: 'I' }).texts(), chat.state().pending.text]).toEqual([['A', 'a2'], 'I'])
})

test('a kept turn still pages through its versions, under the new version', () => {
  const chat = new Chat().chat('A', 'B').regenerate({}, 'b2').regenerate({}, 'b3')
  chat.regenerate({ target: 'a', keepLater: true }, 'a2')
  expect(chat.pagers()).toEqual(['a2 2/2', 'b3 3/3'])
  expect(chat.do('select', { node: chat.state().pagers[1].nodes[0] }).texts()).toEqual(['A', 'a2', 'B', 'b'])
  expect(chat.do('select', { target: 'b2' }).texts()).toEqual(['A', 'a2', 'B', 'b2'])
  expect(chat.do('select', { target: 'a' }).texts()).toEqual(['A', 'a', 'B', 'b3'])
})

test("a version that calls a tool before kept turns is drawn in DSH's own rows", () => {
  const chat = new Chat().chat('A', 'B')
  chat.regenerate({ target: 'a', keepLater: true }, { text: 'look', calls: ['one'] }, 'a2')
  expect([chat.screen(), chat.state().placed]).toEqual([['A', 'look', 'one-out', 'a2', 'B', 'b'], []])
})

test.each([
  ['an answered turn', [{ text: 'look', calls: ['one'] }, 'a'], ['A', 'I', 'look', 'one-out', 'a', 'B', 'b']],
  ['a turn that failed', [FAILS], ['A', 'I', 'B', 'b']],
])('what is inserted while %s is redone stands once on each branch, in its place', (_, steps, old) => {
  const chat = new Chat()
    .say('A', ...steps)
    .chat('B')
    .do('regenerate', { target: 'A', scope: 'turn', keepLater: true })
  chat.startTurn()
  chat.startStep()
  chat.user('notice', SOURCES.notice)
  chat.reply('a2', [text('a2')])
  chat.endStep()
  chat.try('insert', { target: 'A', role: 'user', text: 'I' })
  chat.endTurn()
  expect(chat.texts()).toEqual(['A', 'I', 'a2', 'B', 'b'])
  expect(chat.do('select', { node: String(chat.seq('b')) }).texts()).toEqual(old)
})

test("a summary that ends on one try's instruction is not sent for another", () => {
  const chat = new Chat().chat('A').do('regenerate', { tries: [{ instruction: 'one' }, { instruction: 'two' }] })
  chat.startTurn()
  chat.startStep()
  chat.user('notice', SOURCES.notice)
  chat.reply('a1', [text('a1')])
  chat.endStep()
  expect(chat.compact('S', 3).map(textOf)).toEqual(['A', 'one'])
  chat.endTurn()
  expect(chat.texts()).toEqual(['S', 'a1'])
  expect(chat.attempt('resume-run', {}, 'a2').request).toEqual(['user: A', 'user: two'])
})

test('a summary that was made during a regenerate does not come to stand for steps that it never read', () => {
  const chat = new Chat().chat('A', 'B').do('regenerate', { target: 'a', keepLater: true })
  chat.startTurn()
  chat.startStep()
  chat.user('notice', SOURCES.notice)
  chat.reply('look', [text('look'), { type: 'tool-call', id: 'one', name: 'read', arguments: '{}' }])
  chat.result('one-out', 'one')
  chat.endStep()
  chat.compact('S', 2)
  chat.endTurn('aborted')
  expect(chat.texts()).toEqual(['A', 'look', 'one-out', 'B', 'b'])
})

test('a record that keeps later turns is as long for many as for one', () => {
  const lengthFor = (...later) =>
    JSON.stringify(
      new Chat()
        .chat('A', ...later)
        .regenerate({ target: 'a', keepLater: true }, 'a2')
        .records(),
    ).length
  expect(lengthFor(...'BCDEFG')).toBe(lengthFor('B'))
})

test('continuing an early reply keeps the later turn and the pin', () => {
  const chat = new Chat().chat('A', 'B').do('pin', { target: 'a' })
  chat.attempt('continue', { target: 'a', keepLater: true }, ' more')
  expect([chat.texts(), chat.state().pinned]).toEqual([['A', 'a more', 'B', 'b'], [chat.seq(' more')]])
})

test('a reply that was continued twice and retracted still has its whole text to show', () => {
  const chat = new Chat().say('A', 'one').attempt('continue', {}, ' two').attempt('continue', {}, ' three')
  const { view, state } = chat.do('retract', { target: ' three' }).projector
  expect(chat.state().changes).toMatchObject([{ state: 'retracted', beneath: { reply: 'one two three' } }])
  expect(detailOf(view, state.messages.byId(' three')).lastText).toBe('one two three')
})

test('a turn that was redone and then regenerated has one pager, which History numbers alike', () => {
  const chat = withTool()
    .regenerate({ scope: 'turn' }, { text: 'peek', calls: ['two'] }, 'a2')
    .regenerate({}, 'a3')
  expect([chat.pagers(), chat.node('a3')]).toMatchObject([['a3 3/3'], { version: 3, versions: 3 }])
})

test('a version that stopped while thinking carries the pager', () => {
  const chat = new Chat()
  chat.startTurn()
  chat.startStep()
  chat.user('A', SOURCES.prompt)
  chat.reply('thought', [{ type: 'reasoning', text: 'hm' }])
  chat.endStep()
  chat.endTurn('aborted')
  chat.regenerate({}, 'a').try('select', { target: 'thought' })
  expect([chat.screen(), chat.state().pagers]).toMatchObject([['A', 'thought'], [{ messageId: 'thought', current: 0 }]])
})

test("a compaction's row shows for as long as its summary is sent", () => {
  const chat = new Chat().chat('A', 'B')
  chat.compact('S', 2)
  const shows = () => !chat.state().hidden.some(([from, to]) => from <= chat.seq('S') && chat.seq('S') < to)
  expect([chat.regenerate({}, 'b2').texts(), shows()]).toEqual([['S', 'B', 'b2'], true])
  expect([chat.regenerate({ target: 'a' }, 'a2').texts(), shows()]).toEqual([['A', 'a2'], false])
})

test('what was undone can still be redone after a regenerate that fails, and not after one that does not', () => {
  const undone = () => new Chat().chat('A').do('edit', { target: 'A', text: 'X' }).do('undo')
  expect(undone().regenerate({}, FAILS).do('redo').texts()).toEqual(['X', 'a'])
  expect(undone().regenerate({}, 'a2').state().canRedo).toBe(false)
})

test('a replaced range is one row of History, and rewinding there gives the new text', () => {
  const chat = new Chat().chat('A', 'B', 'C', 'D')
  chat.do('replace', { start: chat.seq('B'), end: chat.seq('c'), role: 'user', text: 'short' })
  expect(previews(chat)).toEqual(['A', 'a', 'short', 'D', 'd'])
  expect(chat.do('mark', { node: chat.node('short').node }).state().pending.text).toBe('short')
  expect(previews(chat)).toEqual(['A', 'a', 'short', 'D', 'd'])
})

test('a stored rewind into a replaced range ends History on the reply before it', () => {
  const chat = new Chat().chat('A', 'B')
  chat.do('replace', { start: chat.seq('A'), end: chat.seq('B'), role: 'user', text: 'short' })
  appendRecord(chat.conversation, { operation: { op: 'mark', target: 'B', queued: [] }, author: 'user' })
  expect(previews(chat)).toEqual(['A', 'a', 'b'])
})

test('no rewind goes into a replaced range, where what it replaced would be read again', () => {
  const chat = new Chat().chat('A', 'B', 'C')
  chat.do('replace', { start: chat.seq('A'), end: chat.seq('B'), role: 'user', text: 'short' })
  expect([chat.try('mark', { target: 'B' }), chat.texts()]).toEqual(['removed', ['short', 'b', 'C', 'c']])
  expect(chat.do('mark', { target: 'A' }).try('mark', { target: 'B', anyBranch: true })).toBe('removed')
  expect(chat.do('undo').do('undo').do('mark', { target: 'B' }).texts()).toEqual(['A', 'a'])
})

test('nor does a regenerate, where an edit has made a turn of a part of the range', () => {
  const chat = new Chat().chat('A', 'B')
  chat.do('replace', { start: chat.seq('A'), end: chat.seq('B'), role: 'user', text: 'short' })
  chat.do('edit', { target: 'B', text: 'X' })
  expect([{ target: 'A' }, { target: 'B', text: 'Y' }].map((input) => chat.try('regenerate', input))).toEqual([
    'removed',
    'removed',
  ])
  expect(chat.regenerate({}, 'b2').texts()).toEqual(['short', 'X', 'b2'])
})

test('nor does a retry, when the range was replaced after the attempt had failed', () => {
  const chat = new Chat().chat('A').regenerate({}, FAILS)
  chat.do('replace', { start: chat.seq('A'), end: chat.seq('a'), role: 'user', text: 'short' })
  expect(chat.try('retry')).toBe('removed')
  expect(chat.do('undo').attempt('retry', {}, 'a2').texts()).toEqual(['A', 'a2'])
})

test('resending the text of a replaced range sends nothing of what it replaced', () => {
  const chat = new Chat().chat('A', 'B', 'C', 'D')
  chat.do('replace', { start: chat.seq('B'), end: chat.seq('c'), role: 'user', text: 'short' })
  expect(chat.try('regenerate', { target: 'C', text: 'X' })).toBe('removed')
  chat.regenerate({ target: 'B', text: 'shorter', keepLater: true }, 'x')
  expect([chat.request.at(-1), chat.texts()]).toEqual(['user: shorter', ['A', 'a', 'shorter', 'x', 'D', 'd']])
})

test('a range leaves alone a version that has both its ends', () => {
  const chat = new Chat().chat('A', 'B').regenerate({ target: 'a', keepLater: true }, 'a2')
  chat.do('replace', { start: chat.seq('A'), end: chat.seq('b'), role: 'user', text: 'short' })
  expect(previews(chat)).toEqual(['short', 'a', 'B', 'b'])
  expect(chat.do('select', { target: 'a' }).texts()).toEqual(['A', 'a', 'B', 'b'])
})

test('a range leaves alone a branch that has its ends in another order', () => {
  const chat = new Chat().chat('A', 'B').do('drop', { turnAt: 1 })
  chat.do('insert', { role: 'user', text: 'between' }).do('pick', { target: 'A' })
  chat.do('replace', { start: chat.seq('B'), end: chat.seq('a'), role: 'user', text: 'short' })
  expect(chat.do('select', { node: String(chat.seq('b')) }).texts()).toEqual(['A', 'a', 'B', 'b'])
})

test('no part of a key that a cleared result had quoted from its call outlives replacing it', () => {
  const key = 'sk-0123456789abcdefghij'
  const chat = new Chat().say(
    'A',
    { text: 'look', calls: ['one'], input: { command: `${'x'.repeat(66)} ${key}` } },
    'a',
  )
  const everywhere = () =>
    JSON.stringify([chat.session.deriveMessages().at(2), saidIn(chat.projector.view)[2], chat.state()])
  chat.do('clear-results', { keepLast: 0, minTokens: 0 })
  expect(everywhere()).toContain(key.slice(0, 8))
  chat.do('substitute', { find: key, replace: 'KEY' })
  expect(everywhere() + JSON.stringify(chat.records())).not.toContain(key.slice(0, 4))
  expect(chat.texts()[2]).toContain('x KEY')
})

test.each([
  ['an inserted message', (chat) => chat.do('insert', { role: 'user', text: 'secret', target: 'a' })],
  ['a new wording', (chat) => chat.regenerate({ target: 'A', text: 'secret', keepLater: true }, 'a2')],
])("a fork's log does not gain the text of %s that was retracted", (_, write) => {
  const chat = new Chat().chat('A', 'B')
  const end = chat.session.seq
  const { seq } = write(chat).node('secret')
  const adopted = () =>
    JSON.stringify(
      chat
        .fork(end)
        .records()
        .map(({ message }) => message?.content),
    )
  expect(adopted()).toContain('secret')
  chat.do('retract', { seq })
  expect([adopted().includes('secret'), chat.fork(end).texts()]).toEqual([false, chat.texts()])
})
