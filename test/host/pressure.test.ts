import { describe, expect, test } from 'vitest'
import { PROJECT, transcript, useDsh } from '../rig/index.ts'
import { bulk, compact, edit, labels, on, regenerate } from './steps.ts'

/** DSH compacts from 80% of the window on, and retains the last 16%. The system prompt and the tools take 9,000. */
const dsh = useDsh({ files: PROJECT, contextWindow: 50_000 })

const starts = (label) => new RegExp(`^${label} ~`)

/** DSH trusts the provider's count only when it is at least its own estimate. */
describe.each([
  ['with', undefined],
  ['without', { input: 0, output: 0 }],
])("%s the provider's usage", (_, usage) => {
  async function fill(session, prompts, tokens) {
    for (const prompt of prompts) await session.say(prompt, { text: bulk(prompt.toLowerCase(), tokens), usage })
    return session
  }

  test('a full window that is mostly rewound is not compacted, then or later', async () => {
    const session = await fill(await dsh.session(), 'ABCD', 9000)
    await on(session, '/mark', 'B')
    await fill(session, 'EF', 9000)
    expect(labels(await session.next()).join()).toBe('user: A,assistant: a,user: E,assistant: e,user: F,assistant: f')
    expect(dsh.model.summaries).toEqual([])
  })

  test('a huge last prompt that is edited away is no pressure', async () => {
    const session = await (await dsh.session()).chat('A')
    await session.say(bulk('B', 35_000), { text: 'b', usage })
    await edit(session, starts('B'), 'X')
    expect(await session.next()).toEqual(['user: A', 'assistant: a', 'user: X', 'assistant: b'])
    expect(dsh.model.summaries).toEqual([])
  })

  test('a window that fills again after a rewind is compacted, and the summariser reads no old text', async () => {
    const session = await fill(await dsh.session(), 'ABC', 9000)
    await edit(session, starts('a'), bulk('x', 9000))
    await on(session, '/retract', starts('b'))
    await on(session, '/mark', 'C')
    await fill(session, 'DEF', 9000)
    expect(dsh.model.summaries).toEqual([])
    dsh.model.summarise('short')
    expect(labels(await session.next())).toEqual(['summary: short', 'assistant: f'])
    expect(dsh.model.summaries.map((request) => labels(transcript(request)).join())).toEqual([
      'user: A,assistant: x,user: B,assistant: .,user: D,assistant: d,user: E,assistant: e,user: F',
    ])
  })

  test('a window that edits have filled is compacted', async () => {
    const session = await fill(await dsh.session(), 'ABCD', 10)
    for (const reply of 'abcd') await edit(session, starts(reply), bulk(`new ${reply}`, 9000))
    dsh.model.summarise('short')
    expect(labels(await session.next())).toEqual(['summary: short', 'assistant: new d'])
  })

  test('an expanded summary that fills the window is compacted again, and history still loads', async () => {
    const session = await fill(await dsh.session(), 'ABC', 9000)
    await session.chat('D')
    await compact(session, 'first')
    await edit(session, starts('a'), bulk('x', 16_000))
    dsh.model.summarise('second')
    expect(await session.next()).toEqual(['summary: second', 'assistant: d'])
    expect(labels(transcript(dsh.model.summaries[1]))[0]).toMatch(/^x$.*^b$.*^c$/ms)
    await dsh.restart()
    expect(await session.history()).toEqual(await session.events())
    expect((await session.next())[0]).toBe('summary: second')
  })
})

/** DSH estimates four characters for a token, and Chinese takes about three times as many tokens as that. */
describe('when the provider counts far more than DSH estimates', () => {
  test('a full window is compacted, however much is hidden', async () => {
    const session = await dsh.session()
    for (const prompt of 'AB') await session.say(prompt, bulk('hidden', 20_000))
    await on(session, '/mark', 'A')
    await session.say('C', bulk('c', 2000))
    await session.say('D', { text: bulk('d', 9000), usage: { input: 15_000, output: 27_000 } })
    dsh.model.summarise('short')
    expect(labels(await session.next())).toEqual(['summary: short', 'assistant: d'])
  })

  test('what is rewound stops counting at the price that the provider gave it', async () => {
    const session = await dsh.session()
    await session.say('A', bulk('a', 9000))
    await session.say('B', { text: bulk('b', 9000), usage: { input: 20_000, output: 29_500 } })
    await on(session, '/mark', 'B')
    expect(labels(await session.next())).toEqual(['user: A', 'assistant: a'])
    expect(dsh.model.summaries).toEqual([])
  })
})

test('a compaction after a rewind retains the newest visible messages, not the hidden ones', async () => {
  const session = await dsh.session()
  await session.say('A', bulk('a', 10))
  await session.say('B', bulk('b', 9000))
  await session.say('C', bulk('c', 9000))
  await on(session, '/mark', 'C')
  await edit(session, starts('a'), bulk('x', 25_000))
  dsh.model.summarise('short')
  expect(labels(await session.next())).toEqual(['summary: short', 'assistant: b'])
})

describe('when its prompt took the request past the threshold', () => {
  async function nearlyFull(usage?) {
    const session = await dsh.session()
    await session.say('A', bulk('a', 22_000))
    return { session, original: await session.say(bulk('B', 10_000), { text: 'b', usage }) }
  }

  test('a regenerate still repeats the request, and the next turn compacts', async () => {
    const { session, original } = await nearlyFull()
    expect((await regenerate(session, {}, 'b2')).raw).toBe(original.raw)
    dsh.model.summarise('short')
    expect(labels(await session.next())).toEqual(['summary: short', 'user: B', 'assistant: b2'])
  })

  test('a regenerate after a compaction still holds the prompt', async () => {
    const { session } = await nearlyFull()
    await compact(session)
    expect(labels(transcript(await regenerate(session, {}, 'b2')))).toEqual(['user: A', 'assistant: a', 'user: B'])
    expect(await session.next()).toEqual(['summary: short', 'assistant: b2'])
  })

  test('a regenerate that an edit has taken past the window compacts first, and keeps the prompt', async () => {
    // The edit is accepted by the estimate, and the provider counts 6,000 tokens more.
    const { session } = await nearlyFull({ input: 47_000 })
    await edit(session, starts('a'), bulk('x', 28_000))
    dsh.model.summarise('short')
    expect(labels(transcript(await regenerate(session, {}, 'b2')))).toEqual(['summary: short', 'user: B'])
  })
})

test("a provider's refusal for length sets off a compaction of the changed history", async () => {
  const session = await (await dsh.session()).chat('A', 'B')
  await edit(session, 'a', 'x')
  dsh.model.summarise('short')
  const tooLong = { status: 400, text: "This model's maximum context length is 50000 tokens." }
  expect(transcript(await session.say('C', tooLong, 'c'))).toEqual(['summary: short', 'user: C'])
  expect(transcript(dsh.model.summaries[0])).toEqual(['user: A', 'assistant: x', 'user: B', 'assistant: b'])
})
