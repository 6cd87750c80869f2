import { expect, test } from 'vitest'
import { appendRecord } from '../../dsh/sessions/append.ts'
import { parseIntent } from '../../projection/ops/catalogue.ts'
import { previewOf, propose } from '../../projection/proposal.ts'
import { Chat } from './chat.ts'
import { SOURCES, text } from './log.ts'

const withTools = () => new Chat().say('A', { text: 'look', reasoning: 'why', calls: ['one', 'two'] }, 'a')
const replace = (chat, start, end) =>
  chat.do('replace', { start: chat.seq(start), end: chat.seq(end), role: 'user', text: 'short' })
const isHidden = (chat, seq) => chat.state().hidden.some(([from, to]) => from <= seq && seq < to)

test('undoing a regenerate keeps what was sent on the old version since, and names its head', () => {
  const chat = new Chat().chat('A').regenerate({}, 'a2').do('select', { target: 'a' }).chat('B', 'C').do('undo')
  expect(chat.rows()).toEqual(['A', 'a', 'B', 'b', 'C', 'c'])
  expect(chat.records().at(-1)).toMatchObject({ op: 'undo', head: { id: 'c' } })
})

test('from the new version, undo goes to the end of the old one', () => {
  const chat = new Chat().chat('A').regenerate({}, 'a2').do('select', { target: 'a' }).chat('B')
  expect(chat.do('select', { target: 'a2' }).do('undo').rows()).toEqual(['A', 'a', 'B', 'b'])
})

test('a range that crosses a branch point leaves the other version as it was, also when that is edited', () => {
  const chat = replace(new Chat().chat('A', 'B').regenerate({}, 'b2'), 'A', 'b2')
  expect(chat.lines()).toEqual(['user: short'])
  expect(chat.do('select', { target: 'b' }).lines()).toEqual(['user: A', 'assistant: a', 'user: B', 'assistant: b'])
  expect(chat.do('edit', { target: 'A', text: 'X' }).lines()[0]).toBe('user: X')
  expect(chat.do('select', { target: 'b2' }).lines()).toEqual(['user: short'])
})

test('a fork that cuts a replaced range short still reads the replacement', () => {
  const chat = new Chat().chat('A')
  const { seq } = chat.session
  expect(replace(chat.chat('B'), 'A', 'b').fork(seq).lines()).toEqual(['user: short'])
})

test('Restore brings a deleted message back as it last read, also in a fork, and a plain restore its original', () => {
  const chat = new Chat()
    .say('A', 'secret')
    .do('edit', { target: 'secret', text: 'safe' })
    .do('delete', { target: 'secret' })
  expect(chat.state().changes).toMatchObject([{ state: 'deleted', beneath: { reply: 'safe' } }])
  for (const one of [chat.fork(), chat]) {
    expect(one.do('restore', { target: 'secret', lastChange: true }).lines()[1]).toBe('assistant: safe')
  }
  expect(chat.do('restore', { target: 'secret' }).lines()[1]).toBe('assistant: secret')
})

test.each(['A', 'two-out'])('a replaced range comes back whole from %s', (target) => {
  const before = withTools().lines()
  expect(replace(withTools(), 'A', 'a').do('restore', { target, lastChange: true }).lines()).toEqual(before)
})

test('a result whose step is deleted cannot be restored', () => {
  const chat = withTools().do('edit', { target: 'one-out', text: 'x' }).do('delete', { target: 'look' })
  expect(chat.try('restore', { target: 'one-out' })).toBe('step-removed')
})

test.each([
  ['delete', {}],
  ['retract', {}],
  ['edit', { text: 'x' }],
  ['pin', {}],
])('a second %s of the same kind writes nothing', (op, input) => {
  const chat = new Chat().chat('A').do(op, { target: 'a', ...input })
  expect([chat.try(op, { target: 'a', ...input }), chat.records().length]).toEqual([undefined, 1])
})

test.each([
  ['fails', [{ ends: 'error' }], ''],
  ['breaks off', [{ text: 'half', ends: 'error' }], ''],
  ['is stopped before its first word', [{ ends: 'aborted' }], null],
  ['ends without text', [{}], ''],
])('when a regenerate %s, its error stands at that turn and nothing else of it shows', (_, steps, error) => {
  const chat = new Chat().chat('A', 'B').do('edit', { target: 'B', text: 'X' })
  const { seq } = chat.session
  const { failures, pagers, lastOperation, revision } = chat.regenerate({ target: 'a' }, ...steps).state()
  expect([failures, pagers]).toEqual([[{ seq: chat.seq('a'), turn: 1, error }], []])
  expect(
    chat.session
      .snapshotEvents()
      .slice(seq + 1)
      .filter((event) => !isHidden(chat, event.seq) && event.type !== 'turn/end'),
  ).toEqual([])
  expect(lastOperation.revision).toBeLessThan(revision)
  expect(chat.chat('C').state().failures).toEqual([])
})

test('a regenerate that is stopped after some text is a version, marked as stopped', () => {
  const { pagers } = new Chat().chat('A').regenerate({}, { text: 'half', ends: 'aborted' }).state()
  expect(pagers).toMatchObject([{ messageId: 'half', made: [{ stopped: undefined }, { stopped: true }] }])
})

test('the pager outlives deleting its version, and undoing a retry brings the error back', () => {
  expect(new Chat().chat('A').regenerate({}, 'a2').do('delete', { target: 'a2' }).state().pagers).toHaveLength(1)
  const chat = new Chat().say('A', { ends: 'error' })
  const errorSeq = chat.session.seq - 1
  expect(isHidden(chat.regenerate({}, 'a'), errorSeq)).toBe(true)
  expect([isHidden(chat.do('undo'), errorSeq), chat.rows()]).toEqual([false, ['A']])
})

test('going on from one of two results waits for neither, and a closing reply has nothing to go on from', () => {
  const chat = withTools().do('edit', { target: 'one-out', text: 'x' })
  expect(chat.try('regenerate', { target: 'a', scope: 'step' })).toBe('ends-on-reply')
  expect(chat.regenerate({ target: 'one-out', scope: 'step' }, 'a2').request.slice(2)).toEqual([
    'tool: x',
    'tool: two-out',
  ])
})

test.each([
  ['no mention', []],
  ['/greet-all', []],
  ['please /greet', ['user: greet']],
])('after a prompt is edited to %j, its skill is sent only if it is still named', (wording, skill) => {
  const chat = new Chat()
  chat.startTurn()
  chat.startStep()
  chat.user('A', SOURCES.prompt, [text('/greet Ann')])
  chat.user('greet', { ...SOURCES.skill, name: 'greet' })
  chat.endStep()
  chat.endTurn()
  expect(chat.do('edit', { target: 'A', text: wording }).lines()).toEqual([`user: ${wording}`, ...skill])
  expect(chat.do('edit', { target: 'A', text: '/greet Bo' }).lines()).toEqual(['user: /greet Bo', 'user: greet'])
})

test('a preview tells the tokens and the turns that a move would take away, and writes nothing', () => {
  const chat = new Chat().chat('A', 'B', 'C')
  const preview = (op, input) =>
    previewOf(chat.projector, propose(chat.projector, parseIntent(op, input), chat.budget()), chat.budget())
  expect(preview('mark', { messageId: 'B' })).toEqual({ tokens: -4, hiddenTurns: 2 })
  expect(preview('regenerate', { messageId: 'a' })).toEqual({ tokens: -5, hiddenTurns: 2 })
  expect(preview('regenerate', { messageId: 'a', keepLater: true }).hiddenTurns).toBe(0)
  expect([chat.records(), chat.lines().length]).toEqual([[], 6])
})

test.each([
  ['edit', { target: 'a', text: 'y' }],
  ['mark', { target: 'A' }],
  ['undo', {}],
])('a void %s is as if it had not been, but for the revision', (op, input) => {
  const chat = new Chat().chat('A').do('edit', { target: 'A', text: 'X' })
  const { revision, ...before } = chat.state()
  chat.try(op, input)
  appendRecord(chat.conversation, {
    operation: { op: 'void', of: chat.session.snapshotEvents().at(-1).data.handlerId },
    author: 'user',
  })
  for (const one of [chat, chat.restart()]) {
    expect([one.lines(), one.state()]).toEqual([['user: X', 'assistant: a'], { ...before, revision: revision + 2 }])
  }
})
