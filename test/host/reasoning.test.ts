/** What each provider needs of reasoning and signatures. The scripted endpoints refuse what the real ones do. */
import { describe, expect, test } from 'vitest'
import { modelOf } from '../rig/home.ts'
import { PROJECT, read, Session, transcript, useDsh } from '../rig/index.ts'
import { compact, edit, on, regenerate, succeed } from './steps.ts'

const dsh = useDsh({ files: PROJECT })

const thought = (text) => ({ text, reasoning: `why ${text}` })
const thinks = (text, reasoning = text) => `assistant: <think>why ${reasoning}</think> ${text}`
const replies = async (session) => (await session.next()).filter((line) => line.startsWith('assistant: '))

/** A, a, then B, whose steps `one` and `two` each read a file, and b. Every reply has reasoning. */
async function withToolTurn(provider) {
  const session = await dsh.session()
  await session.use(provider)
  await session.say('A', thought('a'))
  const steps = ['one', 'two'].map((name) => ({ ...thought(name), tools: [read(`${name}.txt`)] }))
  await session.say('B', ...steps, thought('b'))
  return session
}

const [ONE, TWO] = ['one', 'two'].map((name) => `${thinks(name)} [call read]`)

describe('DeepSeek, which wants reasoning back and does not check signatures', () => {
  test.for([
    ['an edit of the first reply', (s) => edit(s, 'a', 'x'), [thinks('x', 'a'), ONE, TWO, thinks('b')]],
    ['an edit of the first prompt', (s) => edit(s, 'A', 'X'), [thinks('a'), ONE, TWO, thinks('b')]],
    ['a deleted result', (s) => on(s, '/delete', /first file/), [thinks('a'), ONE, TWO, thinks('b')]],
    ['a deleted step', (s) => on(s, '/delete', 'one'), [thinks('a'), TWO, thinks('b')]],
    [
      'a retracted step',
      (s) => on(s, '/retract', 'one'),
      [thinks('a'), 'assistant: <think>.</think> . [call read]', TWO, thinks('b')],
    ],
  ])('gets all other reasoning after %s', async ([, operate, expected]) => {
    const session = await withToolTurn('deepseek')
    await operate(session)
    expect(await replies(session)).toEqual(expected)
  })

  test('gets a placeholder for the reasoning that an operation left a reply without, and no other provider does', async () => {
    const session = await dsh.session()
    for (const prompt of 'ABC') await session.say(prompt, thought(prompt.toLowerCase()))
    await session.say('D', 'd')
    await on(session, '/retract', 'a')
    await on(session, '/edit', 'b', { part: 'thinking', text: '' })
    await on(session, '/insert', 'C', { role: 'assistant', text: 'mine' })
    const sent = async () =>
      (await session.say('E', 'e')).messages.flatMap(({ role, text, reasoning }) =>
        role === 'assistant' ? `${reasoning}|${text}` : [],
      )
    expect(await sent()).toEqual(['.|.', '.|b', '.|mine', 'why c|c', '|d'])
    await session.use('openai')
    expect((await sent()).slice(0, 3)).toEqual(['|.', '|b', '|mine'])
  })

  test('takes edited thinking, from the route and from the command, and so does its summariser', async () => {
    const session = await withToolTurn('deepseek')
    await on(session, '/edit', 'a', { part: 'thinking', text: 'why not' })
    await succeed(session, `/context think ${await session.seq('one')} why else`)
    const expected = [thinks('a', 'not'), `${thinks('one', 'else')} [call read]`, TWO, thinks('b')]
    expect(await replies(session)).toEqual(expected)
    expect(transcript(await compact(session))).toEqual(expect.arrayContaining(expected))
  })
})

test('OpenAI Responses gets the phase of each text back when an early edit has cost reasoning and item ids', async () => {
  const session = await withToolTurn('responses')
  const phases = ({ body }) => body.input.flatMap(({ role, phase }) => (role === 'assistant' ? phase : []))
  const before = await session.say('C', 'c')
  expect(before.raw).toMatch(/sealed\(why one\).*msg_after_rs.*fc_call_\d+_after_rs/)
  await edit(session, 'a', 'x')
  const after = await session.say('D', 'd')
  expect(phases(after)).toEqual(['final_answer', 'commentary', 'commentary', 'final_answer', 'final_answer'])
  expect(after.whole).not.toMatch(/sealed|_after_rs/)
  expect(transcript(after).filter((line) => line.startsWith('tool: '))).toEqual([
    expect.stringContaining('first file'),
    expect.stringContaining('second file'),
  ])
})

describe('OpenRouter, whose reasoning_details hold the original', () => {
  test.for([
    ['retracted', (s) => on(s, '/retract', 'one')],
    ['edited', (s) => edit(s, 'one', 'x')],
    ['rewritten whole', (s) => on(s, '/edit', 'one', { part: 'all', text: 'x' })],
  ])('does not get those of a reply that is %s, until that is undone', async ([, operate]) => {
    const session = await withToolTurn('openrouter')
    await operate(session)
    expect((await session.say('C')).whole).not.toContain('sealed(why one)')
    await session.do('/undo')
    expect((await session.say('D')).raw).toContain('sealed(why one)')
  })
})

describe.for(['gemini', 'anthropic'])('%s, which refuses a turn in progress without its signatures', (provider) => {
  test('takes a regenerate of the last reply of a tool turn as the same request', async () => {
    const session = await withToolTurn(provider)
    const original = dsh.model.requests.at(-1)
    expect((await regenerate(session, {}, thought('b2'))).raw).toBe(original.raw)
  })

  test.for([
    ['an earlier reply', (s) => edit(s, 'a', 'x'), 'assistant: x'],
    ['an earlier prompt', (s) => edit(s, 'A', 'X'), 'user: X'],
    ['a step of that turn', (s) => edit(s, 'one', 'x'), 'user: B'],
    ['a result of that turn', (s) => edit(s, /first file/, 'x'), 'user: B'],
  ])('takes it after an edit of %s', async ([, operate, line]) => {
    const session = await withToolTurn(provider)
    await operate(session)
    const request = await regenerate(session, {}, thought('b2'))
    expect(transcript(request).map((one) => one.replace(/<think>.*<\/think> /, ''))).toContain(line)
    expect((await replies(session)).at(-1)).toBe(thinks('b2'))
  })
})

describe('a regenerate that asks another model than the one that made the steps of the turn', () => {
  const by = (provider) => ({ provider: modelOf(provider).provider, model: modelOf(provider).model })
  const calls = (request) => request.messages.flatMap((message) => message.calls).length

  test.for([
    ['deepseek', 'gemini', 0],
    ['anthropic', 'gemini', 0],
    ['gemini', 'gemini', 2],
    ['gemini', 'deepseek', 2],
    ['deepseek', 'anthropic', 2],
  ])('after %s, %s gets %i of them', async ([maker, asked, kept]) => {
    const session = await withToolTurn(maker)
    const request = await regenerate(session, by(asked), thought('b2'))
    expect([request.provider, calls(request)]).toEqual([asked, kept])
    expect((await replies(session)).at(-1)).toMatch(/b2$/)
  })

  test('redoes the whole turn when it failed and is retried with Gemini', async () => {
    const session = await withToolTurn('deepseek')
    expect(calls(await regenerate(session, {}, { status: 400 }))).toBe(2)
    const retry = async () => expect(await session.do('/retry', by('gemini'))).toMatchObject({ wholeTurn: true })
    const request = await session.turn(retry, thought('b2'))
    expect([request.provider, calls(request)]).toEqual(['gemini', 0])
  })

  test('keeps a changed step of Gemini for a model that does not check it', async () => {
    const session = await withToolTurn('gemini')
    await edit(session, 'one', 'x')
    expect(calls(await regenerate(session, by('deepseek'), thought('b2')))).toBe(2)
  })

  test('redoes the whole turn when the session has moved on to Gemini', async () => {
    const session = await withToolTurn('deepseek')
    await session.use('gemini')
    await session.say('C', 'c')
    const request = await regenerate(session, { seq: await session.seq('b') }, thought('b2'))
    expect([request.provider, calls(request)]).toEqual(['gemini', 0])
  })

  test('keeps them where the note of DSH about a new model opens a new turn', async () => {
    const session = await withToolTurn('deepseek')
    await session.use('gemini')
    const request = await regenerate(session, {}, thought('b2'))
    expect([request.provider, calls(request)]).toEqual(['gemini', 2])
  })
})

describe.for([
  ['gemini', 'one', ['assistant: <think>.</think> x [call read]', TWO]],
  ['anthropic', 'A', ['one', 'two'].map((name) => `assistant: <think>.</think> ${name} [call read]`)],
])('tool steps of %s that lose their reasoning to an edit of %s', ([provider, target, padded]) => {
  const steps = (lines) => lines.filter((line) => line.endsWith('[call read]'))
  async function edited() {
    const session = await withToolTurn(provider)
    await edit(session, target, 'x')
    return session
  }

  test('reach DeepSeek with a placeholder, and their own provider with none', async () => {
    const session = await edited()
    expect(steps(await session.next())).toEqual(padded.map((line) => line.replace('<think>.</think> ', '')))
    await session.use('deepseek')
    expect(steps(await session.next())).toEqual(padded)
    await session.do('/undo')
    expect(steps(await session.next())).toEqual([ONE, TWO])
  })

  test('reach its summariser so', async () => {
    const session = await edited()
    await session.use('deepseek')
    for (const text of ['C', 'D']) await session.say(text, 'done')
    expect(steps(transcript(await compact(session)))).toEqual(padded)
  })

  test('reach it so from a clean copy', async () => {
    const session = await edited()
    const copy = new Session(dsh, (await session.do('/copy')).sessionId)
    await copy.use('deepseek')
    expect(steps(await copy.next())).toEqual(padded)
  })
})
