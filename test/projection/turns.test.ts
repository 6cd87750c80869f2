import { expect, test } from 'vitest'
import { treeOf } from '../../projection/index.ts'
import { Chat } from './chat.ts'
import { SOURCES, text } from './log.ts'

const FAILS = { ends: 'error' }
const abc = () => new Chat().chat('A', 'B', 'C')
const previews = (chat, options) => treeOf(chat.projector.view, options).map(({ preview }) => preview)
const progress = (chat) =>
  chat.state().run && `${chat.state().run.done}/${chat.state().run.total} ${chat.state().run.running}`
const next = (chat, ...steps) => chat.attempt('resume-run', {}, ...steps)

test('a turn is taken out with its steps, on a new branch on which the later turns have their versions', () => {
  const chat = new Chat()
    .chat('A')
    .say('B', { text: 'look', calls: ['one'] }, 'b')
    .chat('C')
    .regenerate({}, 'c2')
  chat.do('drop', { target: 'one-out' })
  expect([chat.screen(), chat.pagers()]).toEqual([
    ['A', 'a', 'C', 'c2'],
    ['C 2/2', 'c2 2/2'],
  ])
  expect(chat.node('C').position).toBe(2)
  expect(chat.do('select', { target: 'B' }).texts()).toEqual(['A', 'a', 'B', 'look', 'one-out', 'b', 'C', 'c2'])
})

test.each([
  [1, ['B', 'b', 'C', 'c']],
  [3, ['A', 'a', 'B', 'b']],
])('turn %i of three can be taken out, also in a fork', (turnAt, left) => {
  const chat = abc().do('drop', { turnAt })
  expect([chat.texts(), chat.fork().texts()]).toEqual([left, left])
})

test('taking a turn out opens a summary that has read it, and no other', () => {
  const chat = abc().chat('D')
  chat.compact('S', 4)
  expect(chat.do('drop', { target: 'C' }).texts()).toEqual(['S', 'D', 'd'])
  expect(chat.do('drop', { target: 'A' }).texts()).toEqual(['B', 'b', 'D', 'd'])
})

test('a turn of another branch is brought to the head, and one that is visible is refused', () => {
  const chat = abc().do('mark', { target: 'B' }).chat('X').do('pick', { target: 'c' })
  expect([chat.texts(), chat.screen(), chat.fork().texts()]).toEqual(Array(3).fill(['A', 'a', 'X', 'x', 'C', 'c']))
  expect(chat.try('pick', { target: 'C' })).toBe('already-visible')
})

test('a prompt is brought as a turn of its own without the report before it, and a reply to that report is not', () => {
  const report = ['report', 'done']
  const chat = new Chat().say([report, ['prompt', 'A']], 'a')
  chat.do('mark', { target: 'A' }).chat('B').do('pick', { target: 'a' })
  expect([chat.state().turnCount, chat.do('drop', { turnAt: 2 }).texts()]).toEqual([2, ['done', 'B', 'b']])
  expect(new Chat().say([report], 'r').regenerate({}, 'r2').try('pick', { target: 'r' })).toBe('already-visible')
})

test.each([
  ['drop', (chat) => chat],
  ['pick', (chat) => chat.do('select', { target: 'a', exact: true })],
])('an undone %s leaves no version behind, unless something was sent on it', (op, prepare) => {
  const made = () => prepare(abc()).do(op, { target: op === 'drop' ? 'B' : 'C' })
  expect(previews(made().do('undo'))).toEqual(previews(abc()))
  expect(made().do('undo').do('redo').pagers()).toEqual(['C 2/2'])
  expect(previews(made().chat('D').do('undo'))).toContain('d')
})

test('a fork at a turn that was brought over reads the newer turns that come before it', () => {
  const chat = new Chat().chat('A')
  const end = chat.session.seq
  expect(chat.do('mark', { target: 'A' }).chat('B').do('pick', { target: 'A' }).fork(end).texts()).toEqual([
    'B',
    'b',
    'A',
    'a',
  ])
})

test('a fork reads a message in its place that was inserted into a turn that was brought over', () => {
  const chat = new Chat().say('A', { text: 'look', calls: ['one'] }, 'a')
  const end = chat.session.seq
  chat.do('drop', { target: 'A' }).do('pick', { target: 'A' }).do('insert', { target: 'A', role: 'user', text: 'I' })
  expect(chat.fork(end).texts()).toEqual(['A', 'I', 'look', 'one-out', 'a'])
})

test('undo hides nothing of the branch that it returns to', () => {
  const chat = abc().do('select', { target: 'A', exact: true }).do('mark', { target: 'A' })
  expect(chat.do('select', { target: 'B' }).do('undo').texts()).toEqual(abc().texts())
})

test('undo returns to a point in the middle, also when the head has been past it since', () => {
  const chat = abc().do('select', { target: 'A', exact: true }).do('mark', { target: 'A' })
  expect(chat.do('select', { target: 'B', exact: true }).do('undo').do('undo').texts()).toEqual(['A', 'a'])
})

test('a turn cannot be named before it has ended', () => {
  const chat = abc()
  chat.startTurn()
  chat.user('D', SOURCES.prompt)
  expect(chat.try('label', { target: 'D', name: 'here' })).toBe('running-step')
  expect(chat.try('label', { target: 'C', name: 'here' })).toMatchObject({ op: 'label' })
})

test('a name leads to the point after its turn, however it is typed, and going there is one undo', () => {
  const chat = abc().do('label', { target: 'B', name: ' Good  state ' })
  expect(chat.node('b').label).toBe('Good state')
  expect(chat.fork().do('select', { label: 'ＧＯＯＤ state' }).texts()).toEqual(['A', 'a', 'B', 'b'])
  expect(chat.do('select', { target: 'A', exact: true }).texts()).toEqual(['A', 'a'])
  expect(chat.do('undo').texts()).toHaveLength(6)
  expect(chat.do('label', { turnAt: 2, name: '' }).try('select', { label: 'Good state' })).toBe('unknown-label')
})

test.each([
  ['NAME', 'label-taken'],
  ['t2', 'bad-label'],
  ['12', 'bad-label'],
  ['x'.repeat(101), 'bad-field'],
])('the name %s is refused as %s', (name, code) => {
  expect(abc().do('label', { target: 'A', name: 'name' }).try('label', { target: 'B', name })).toBe(code)
})

test('a discarded version leaves pagers and History with all under it, until it is selected', () => {
  const chat = new Chat().chat('A').regenerate({}, 'a2').chat('B').do('discard', { target: 'a2' })
  expect([chat.texts(), chat.pagers(), previews(chat), previews(chat.fork())]).toEqual([
    ['A', 'a'],
    [],
    ['A', 'a'],
    ['A', 'a'],
  ])
  expect(chat.node('b', { discarded: true }).discarded).toBe(true)
  expect([chat.do('select', { target: 'a2' }).texts(), chat.pagers()]).toEqual([['A', 'a2', 'B', 'b'], ['a2 2/2']])
})

test('later prompts are replayed with their images, as one undo, and redo calls no model', () => {
  const chat = new Chat()
    .chat('A')
    .say([['prompt', 'B', ['picture']]], 'b')
    .chat('C')
  chat.regenerate({ target: 'A', text: 'X', replayLater: true }, 'x')
  expect(progress(chat)).toBe('1/3 true')
  expect(next(chat, 'b2').request).toEqual(['user: X', 'assistant: x', 'user: B [picture]'])
  const replayed = ['X', 'x', 'B', 'b2', 'C', 'c2']
  expect([next(chat, 'c2').texts(), progress(chat)]).toEqual([replayed, null])
  expect([chat.do('undo').texts(), chat.state().canUndo]).toEqual([['A', 'a', 'B', 'b', 'C', 'c'], false])
  expect([chat.do('redo').texts(), progress(chat), chat.projector.state.attempts.running]).toEqual([
    replayed,
    null,
    undefined,
  ])
})

test('a reply that is left without its prompt by taking a turn out is sendable', () => {
  const chat = new Chat().chat('A').do('insert', { target: 'A', role: 'assistant', text: 'aside' }).regenerate({}, 'a2')
  chat.do('insert', { target: 'aside', role: 'user', text: 'undone' }).do('undo').do('drop', { turnAt: 1 })
  expect(chat.do('select', { target: 'a' }).texts()).toEqual(['.', 'a'])
})

test('a prompt that steered the redone turn is replayed like any later one', () => {
  const chat = new Chat()
  chat.startTurn()
  for (const [prompt, reply] of ['Aa', 'Ss']) {
    chat.startStep()
    chat.user(prompt, SOURCES.prompt, [text(prompt)])
    chat.reply(reply, [text(reply)])
    chat.endStep()
  }
  chat.endTurn('completed')
  chat.chat('B').regenerate({ target: 'A', text: 'X', replayLater: true }, 'x')
  expect(next(next(chat, 's2'), 'b2').texts()).toEqual(['X', 'x', 'S', 's2', 'B', 'b2'])
})

test('a pinned prompt is pinned when it is replayed', () => {
  const chat = abc().do('pin', { target: 'B' }).regenerate({ target: 'a', replayLater: true }, 'a2')
  expect(next(chat, 'b2').state().pinned).toEqual([chat.node('B').seq])
})

test("a turn's number continues its reply", () => {
  expect(abc().attempt('continue', { turnAt: 2 }, ' more').texts()).toEqual(['A', 'a', 'B', 'b more'])
})

test.each([
  ['a failure', (chat) => next(chat, FAILS)],
  ['a Stop', (chat) => next(chat, { ends: 'aborted' })],
  ['stop-run', (chat) => chat.do('stop-run')],
  ['a restart', (chat) => chat.restart()],
])('a replay waits after %s, and can be resumed', (_, interrupt) => {
  const chat = interrupt(abc().regenerate({ target: 'a', replayLater: true }, 'a2'))
  expect([progress(chat), chat.texts()]).toEqual(['1/3 false', ['A', 'a2']])
  expect([next(chat, 'b2').texts(), progress(chat)]).toEqual([['A', 'a2', 'B', 'b2'], '2/3 true'])
})

test.each([
  ['a prompt', (chat) => chat.chat('D')],
  ['a move of the head', (chat) => chat.do('select', { target: 'a' })],
  ['an undo', (chat) => chat.do('undo')],
])('nothing is left of a run after %s', (_, end) => {
  expect(end(abc().regenerate({ target: 'a', replayLater: true }, 'a2')).try('resume-run')).toBe('no-run')
})

test('each try redoes the whole turn with its own instruction alone, and one that fails ends nothing', () => {
  const tries = ['one', 'two', 'three'].map((instruction) => ({ instruction }))
  const chat = new Chat().say('A', { text: 'look', calls: ['call'] }, 'a').regenerate({ tries }, 'a1')
  expect(next(chat, FAILS).request).toEqual(['user: A', 'user: two'])
  expect([next(chat, 'a3').request, chat.pagers(), progress(chat)]).toEqual([
    ['user: A', 'user: three'],
    ['a3 3/3'],
    null,
  ])
  expect([chat.do('undo').pagers(), chat.state().canUndo]).toEqual([['a 1/3'], false])
})

test.each([
  [{ tries: [{}] }, 'bad-field'],
  [{ tries: Array(9).fill({}) }, 'bad-field'],
  [{ tries: [{}, {}], replayLater: true }, 'conflicting-fields'],
  [{ keepLater: true, replayLater: true }, 'conflicting-fields'],
  [{ target: 'a', text: 'x' }, 'ends-on-reply'],
])('a regenerate with %j is refused as %s', (input, code) => {
  expect(abc().try('regenerate', input)).toBe(code)
})

test('a turn is not taken out of a replaced range, whose rest would be read again', () => {
  const chat = abc()
  chat.do('replace', { start: chat.seq('A'), end: chat.seq('c'), role: 'user', text: 'mine' })
  chat.do('edit', { target: 'C', text: 'X' })
  expect([chat.try('drop', { turnAt: 2 }), chat.texts().includes('b')]).toEqual(['removed', false])
  expect(chat.do('undo').do('undo').do('drop', { turnAt: 3 }).texts()).toContain('b')
})

test('a fork that lacks the other version of a discarded result offers no branch that ends on its call', () => {
  const chat = new Chat().say('A', { text: 'look', calls: ['one'] }, 'a')
  const { seq } = chat.session
  chat.regenerate({ target: 'one-out', text: 'x' }, 'a2').do('discard', { target: 'one-out' })
  const fork = chat.do('mark', { target: 'A' }).fork(seq)
  expect([previews(fork), previews(fork, { discarded: true })]).toEqual([[], ['A', 'a']])
  expect(fork.do('select', { target: 'A' }).texts()).toEqual(['A', 'look', 'one-out', 'a'])
})

test('a fork reads the same copy of a turn as its parent, where two stand side by side', () => {
  const chat = new Chat().chat('A', 'B')
  chat.do('mark', { target: 'B' }).do('pick', { target: 'b' }).do('drop', { target: 'A' })
  const nameOf = ({ projector: { state, view } }) => state.timeline.name(view.head)
  expect(nameOf(chat.fork())).toEqual(nameOf(chat))
})
