import { expect, test } from 'vitest'
import { PROJECT, standingContext, transcript, useDsh } from '../rig/index.ts'
import { parallelCalls, STEP, seqsOf, twoTurns, WEAVER } from './conversations.ts'
import { compact, isHidden, stateOf } from './steps.ts'

const dsh = useDsh({ files: PROJECT })

/** A copy of the session in which dsh-time-weaver has written these records. */
async function withRecords(session, ...records) {
  const { header, events } = await session.log()
  const written = records.map((data) => ({ type: 'hook/invoked', data: { source: 'nova.timeweaver', ...data } }))
  return dsh.seed({ header, events: [...events, ...written] })
}

/** A copy in which either plugin has rewound to a prompt. The range ends where the log does. */
async function rewound(session, prompt, source = 'nova.timeweaver') {
  const targetSeq = await session.seq(prompt)
  const hiddenTo = (await session.events()).length - 1
  const commit = { source, phase: 'commit', targetSeq, hiddenFrom: targetSeq, hiddenTo }
  return withRecords(session, { source, phase: 'mark', targetSeq, preview: prompt }, commit)
}

const weaverState = async (session) => (await session.get(`${WEAVER}/state`)).body
const start = async (...prompts) => (await dsh.session()).chat(...prompts)

test.for(['nova.timeweaver', 'xsj.rewind'])('a rewind by %s hides its range from model and page', async (source) => {
  const session = await rewound(await parallelCalls(dsh), 'B', source)
  const { B, b } = await seqsOf(session, 'B', 'b')
  expect(await weaverState(session)).toMatchObject({ pending: null, ranges: [{ start: B, end: b }] })
  const hidden = await Promise.all(['a', 'B', 'looking', 'one', 'two', 'b'].map((text) => isHidden(session, text)))
  expect(hidden).toEqual([false, true, true, true, true, true])
  expect(await session.next()).toEqual(['user: A', 'assistant: a'])
})

test('a rewind to the first prompt spares the standing context', async () => {
  const request = await (await rewound(await start('A'), 'A')).say('B')
  expect(standingContext(request).map(({ kind }) => kind)).toEqual(['instructions', 'runtime', 'skills'])
  expect(transcript(request)).toEqual(['user: B'])
})

test('a range that ends before the results of a stopped step leaves none of them behind', async () => {
  const original = await parallelCalls(dsh)
  const { B, looking, b } = await seqsOf(original, 'B', 'looking', 'b')
  const records = [
    { phase: 'commit', hiddenFrom: B, hiddenTo: looking },
    { phase: 'regenerate', seq: b },
  ]
  expect(await (await withRecords(original, ...records)).next()).toEqual(['user: A', 'assistant: a'])
})

test('a mark or a cancel alone changes nothing', async () => {
  const original = await start('A')
  const mark = { phase: 'mark', targetSeq: await original.seq('A') }
  const session = await withRecords(original, mark, { ...mark, phase: 'cancel' }, mark)
  expect(await stateOf(session)).toMatchObject({ pending: null, hidden: [], changes: [], problems: [] })
  expect(await session.next()).toEqual(['user: A', 'assistant: a'])
})

test('edits and retractions apply, the latest for each message, and both states list them', async () => {
  const original = await parallelCalls(dsh)
  const { a, looking, b } = await seqsOf(original, 'a', 'looking', 'b')
  const session = await withRecords(
    original,
    { phase: 'retract', seq: a, placeholder: '.' },
    { phase: 'edit', seq: a, content: 'x' },
    { phase: 'edit', seq: looking, content: 'searching' },
    { phase: 'retract', seq: b, placeholder: '[已撤回]' },
  )
  expect((await stateOf(session)).changes).toMatchObject([
    { seq: a, state: 'edited', reply: 'x' },
    { seq: looking, state: 'edited' },
    { seq: b, state: 'retracted' },
  ])
  expect(await weaverState(session)).toMatchObject({
    edits: [{ seq: a, content: 'x', originalText: 'a', turn: 1 }, { seq: looking }],
    retractions: [{ seq: b, placeholder: '[已撤回]', originalText: 'b', turn: 2 }],
  })
  const step = STEP.replace('looking', 'searching')
  const lines = ['user: A', 'assistant: x', 'user: B', step, 'tool: one', 'tool: two', 'assistant: [已撤回]']
  expect(await session.next()).toEqual(lines)
})

test('a regenerate omits the old reply, and the notice that woke the model stays', async () => {
  const original = await start('A')
  const seq = await original.seq('a')
  const woken = await withRecords(original, { phase: 'regenerate', seq })
  await woken.say('(again)', 'a2')
  const { header, events } = await woken.log()
  const notice = events[await woken.seq('(again)')]
  notice.data.source = { kind: 'time-weaver', form: 'notice', summary: 'again' }

  const session = await dsh.seed({ header, events })
  expect(await weaverState(session)).toMatchObject({ ranges: [], regenerates: [{ seq, turn: 1, originalText: 'a' }] })
  expect(await isHidden(session, 'a')).toBe(true)
  const again = await session.turn(() => session.do('/regenerate'), 'a3')
  expect(transcript(again)).toEqual(['user: A', 'user: (again)'])
  await session.do('/restore', { seq })
  expect(await session.next()).toEqual(['user: A', 'assistant: a', 'user: (again)', 'assistant: a3'])
})

test('each message can be restored, and nothing is written in their format', async () => {
  const original = await rewound(await twoTurns(dsh), 'B')
  const { a, B, b } = await seqsOf(original, 'a', 'B', 'b')
  const session = await withRecords(original, { phase: 'retract', seq: a, placeholder: '.' })
  expect((await session.get('/context')).body.removed.map(({ seq }) => seq)).toEqual([a, B, b])
  for (const seq of [a, B, b]) await session.do('/restore', { seq })
  expect(await session.next()).toEqual(['user: A', 'assistant: <think>why</think> a', 'user: B', 'assistant: b'])
  await session.do(`${WEAVER}/edit`, { seq: b, content: 'x' })
  expect((await session.events()).filter(({ data }) => data.source === 'nova.timeweaver')).toHaveLength(3)
})

test('a fork has the changes, also those that were written after the point where it is cut', async () => {
  const original = await start('A', 'B')
  const seq = await original.seq('a')
  const session = await withRecords(await rewound(original, 'B'), { phase: 'edit', seq, content: 'x' })
  expect(await (await session.fork(seq)).next()).toEqual(['user: A', 'assistant: x'])
  await session.chat('C')
  expect(await (await session.fork()).next()).toEqual(['user: A', 'assistant: x', 'user: C', 'assistant: c'])
})

test('the summariser gets none of the old text, and a restore reaches behind its summary', async () => {
  const original = await start('A', 'B')
  const seq = await original.seq('a')
  const session = await withRecords(await rewound(original, 'B'), { phase: 'edit', seq, content: 'x' })
  await session.chat('C')
  expect(transcript(await compact(session))).toEqual(['user: A', 'assistant: x', 'user: C'])
  await session.do('/restore', { seq })
  expect(await session.next()).toEqual(['user: A', 'assistant: a', 'user: C', 'assistant: c'])
})

test('a rewind to a prompt that had been summarised brings the earlier turns back', async () => {
  const original = await start('A', 'B', 'C')
  await compact(original)
  expect(await (await rewound(original, 'B')).next()).toEqual(['user: A', 'assistant: a'])
})

test('a record that is malformed or names no message is reported, and the turn runs', async () => {
  const session = await withRecords(await start('A'), { phase: 'edit', seq: 9999, content: 'x' }, { phase: 'commit' })
  expect((await stateOf(session)).problems).toMatchObject([{ reason: 'missing-message' }, { reason: 'malformed' }])
  expect(await session.next()).toEqual(['user: A', 'assistant: a'])
})
