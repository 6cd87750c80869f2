import { gzipSync } from 'node:zlib'
import { afterAll, beforeAll, beforeEach, describe, expect, test } from 'vitest'
import { ScriptedModel } from '../../scripts/model/server.ts'

const model = new ScriptedModel()
beforeAll(() => model.start())
beforeEach(() => model.reset())
afterAll(() => model.stop())

async function post(path, body) {
  const response = await fetch(model.url + path, { method: 'POST', body: JSON.stringify(body) })
  return { status: response.status, text: await response.text() }
}

async function expectRefusal(answer, reason) {
  expect(await answer).toEqual({ status: 400, text: expect.stringContaining(reason) })
  expect(model.refusals).toHaveLength(1)
}

const user = (content = 'A') => ({ role: 'user', content })
const reply = (content = 'a') => ({ role: 'assistant', content })

describe('as OpenAI, the scripted model', () => {
  const send = (...messages) => post('/openai/chat/completions', { messages })
  const step = (...ids) => ({
    ...reply(''),
    tool_calls: ids.map((id) => ({ id, function: { name: 'read', arguments: '{}' } })),
  })
  const result = (id) => ({ role: 'tool', tool_call_id: id, content: 'out' })

  test('accepts a sound history, and answers it differently each time', async () => {
    const history = [user(), user(), step('1', '2'), result('2'), result('1'), reply(), user()]
    const answers = [await send(...history), await send(...history)]
    expect(answers.map(({ status }) => status)).toEqual([200, 200])
    expect(answers[0].text).not.toBe(answers[1].text)
  })

  test.each([
    ['a call without its result', [user(), step('1', '2'), result('1'), user()], 'without its result'],
    ['a last call without its result', [user(), step('1', '2'), result('1')], 'without its result'],
    ['a result without its call', [user(), result('1')], 'without its call'],
    ['a second result for one call', [user(), step('1'), result('1'), result('1')], 'without its call'],
    ['a call id used twice', [user(), step('1'), result('1'), step('1'), result('1')], 'repeats'],
    ['a blank prompt', [user(' \n')], 'blank'],
    ['a blank reply', [user(), reply(''), user()], 'blank'],
    ['a reply first', [{ role: 'system', content: 'S' }, reply(), user()], 'starts with a reply'],
    ['two replies in a row', [user(), reply(), reply(), user()], 'second reply'],
    ['a reply last', [user(), reply()], 'ends on a reply'],
    ['no message', [], 'empty'],
  ])('refuses %s', (_, history, reason) => expectRefusal(send(...history), reason))

  test('refuses a request over its limit', async ({ onTestFinished }) => {
    model.limit = 100
    onTestFinished(() => {
      model.limit = Number.POSITIVE_INFINITY
    })
    await expectRefusal(send(user('long '.repeat(100))), 'maximum context length')
  })
})

describe('as Anthropic, the scripted model', () => {
  const send = (messages, system = 'S') => post('/anthropic/v1/messages', { system, messages })
  const text = (words) => ({ type: 'text', text: words })
  const call = { type: 'tool_use', id: '1', name: 'read', input: {} }
  const result = { type: 'tool_result', tool_use_id: '1', content: 'out' }

  async function thinkingAfter(messages) {
    model.reply({ reasoning: 'why' })
    const [, signature] = /"signature":"(.+?)"/.exec((await send(messages)).text)
    return { type: 'thinking', thinking: 'why', signature }
  }

  test('accepts a thinking block after its own prefix, wherever the cache marker is', async () => {
    const thinking = await thinkingAfter([user([{ ...text('A'), cache_control: { type: 'ephemeral' } }])])
    expect((await send([user('A'), reply([thinking, call]), user([result, text('B')])])).status).toBe(200)
  })

  test.each([
    ['its text', { thinking: 'other' }, 'A', 'S'],
    ['its signature', { signature: '' }, 'A', 'S'],
    ['an earlier message', {}, 'edited', 'S'],
    ['the system prompt', {}, 'A', 'other'],
  ])('refuses a thinking block after a change to %s', async (_, change, prompt, system) => {
    const thinking = { ...(await thinkingAfter([user('A')])), ...change }
    await expectRefusal(send([user(prompt), reply([thinking, text('a')]), user()], system), 'invalid signature')
  })

  test.each([
    ['a blank text block', [user([text('A'), text(' ')])], 'blank'],
    ['a message without blocks', [user([])], 'blank'],
    ['a call without its result', [user(), reply([call]), user()], 'without its result'],
    ['a result without its call', [user([result])], 'without its call'],
    ['text before a result', [user(), reply([call]), user([text('B'), result])], 'without its result'],
    ['an image in a reply', [user(), reply([{ type: 'image', source: { data: 'AA==' } }]), user()], 'image'],
  ])('refuses %s', (_, history, reason) => expectRefusal(send(history), reason))
})

describe('in the Messages protocol, a tool step', () => {
  const call = { type: 'tool_use', id: '1', name: 'read', input: {} }
  const result = user([{ type: 'tool_result', tool_use_id: '1', content: 'out' }])
  const send = (path, ...messages) => post(path, { thinking: { type: 'enabled' }, messages })

  test('needs its thinking on DeepSeek, in any turn and with any signature', async () => {
    const thinking = { type: 'thinking', thinking: 'why', signature: 'other' }
    expect((await send('/v1/messages', user(), reply([thinking, call]), result, reply(), user())).status).toBe(200)
    await expectRefusal(send('/v1/messages', user(), reply([call]), result, reply(), user()), 'without thinking')
  })

  test('needs it on Anthropic only while its turn is open', async () => {
    expect((await send('/anthropic/v1/messages', user(), reply([call]), result, reply(), user())).status).toBe(200)
    await expectRefusal(send('/anthropic/v1/messages', user(), reply([call]), result), 'must start with a thinking')
  })
})

describe('as Gemini 3, the scripted model', () => {
  const send = (...contents) => post('/gemini/models/gemini-3-scripted:streamGenerateContent', { contents })
  const prompt = { role: 'user', parts: [{ text: 'A' }] }
  const step = (thoughtSignature) => ({
    role: 'model',
    parts: [{ functionCall: { name: 'read', args: {} }, thoughtSignature }],
  })
  const result = { role: 'user', parts: [{ functionResponse: { response: { output: 'out' } } }] }

  test('accepts its own signature in an open turn, and none in an earlier one', async () => {
    model.reply({ tools: [{ name: 'read' }] })
    const [, signature] = /"thoughtSignature":"(.+?)"/.exec((await send(prompt)).text)
    expect((await send(prompt, step(), result, prompt, step(signature), result)).status).toBe(200)
  })

  test.each([
    ['no signature', undefined, 'missing'],
    ['another signature', 'AAAA', 'invalid'],
  ])('refuses an open turn with %s', (_, signature, reason) =>
    expectRefusal(send(prompt, step(signature), result), reason),
  )
})

describe('a forbidden marker', () => {
  const SECRET = 'the "key"'
  const messages = [user()]
  const send = (path, init) => fetch(model.url + path, { method: 'POST', body: JSON.stringify({ messages }), ...init })

  test.each([
    ['a message', '/v1/messages', { body: JSON.stringify({ messages: [user(SECRET)] }) }],
    ['a record in the log', '/v1/messages', { body: JSON.stringify({ messages, dsh_log: JSON.stringify([SECRET]) }) }],
    ['a header', '/anthropic/v1/messages', { headers: { 'x-title': SECRET } }],
    ['compressed telemetry', '/telemetry', { body: gzipSync(SECRET), headers: { 'content-encoding': 'gzip' } }],
  ])('is found in %s', async (_, path, init) => {
    model.traffic.forbidUnsent(SECRET)
    await send(path)
    expect(model.traffic.leaks).toEqual([])
    await send(path, init)
    expect(model.traffic.leaks).toEqual([`${path} was sent ${SECRET}`])
  })

  test('must have been sent before, as a control', async () => {
    expect(() => model.traffic.forbid(SECRET)).toThrow('proves nothing')
    await send('/search', { body: SECRET })
    model.traffic.forbid(SECRET)
    expect(model.traffic.leaks).toEqual([])
  })
})
