/** The subcommands for writing and curating. What each operation means is tested through its route. */
import { expect, test } from 'vitest'
import { modelOf } from '../rig/home.ts'
import { PROJECT, read, Session, transcript, useDsh } from '../rig/index.ts'
import { seqsOf } from './conversations.ts'
import { compact, edit, succeed } from './steps.ts'

const dsh = useDsh({ files: PROJECT })

const chat = async (...prompts) => (await dsh.session()).chat(...prompts)

const run = (session, line) => succeed(session, `/context ${line}`)
const asking = (session, line, reply) => session.turn(() => run(session, line), reply)

test('prompts gives the number of a summarised prompt, which list does not', async () => {
  const session = await chat('A', 'B', 'C')
  const { A, B, C } = await seqsOf(session, 'A', 'B', 'C')
  await edit(session, 'A', 'X')
  await run(session, `rewind ${C}`)
  await compact(session)
  expect(await run(session, 'list 0')).not.toContain(`[${B}]`)
  expect((await run(session, 'prompts')).split('\n').slice(1)).toEqual([`[${A}] YOU X`, `[${B}] YOU B`])
  await run(session, `rewind ${B}`)
  expect(await session.next()).toEqual(['user: X', 'assistant: a'])
})

test('prompts gives the number of a removed prompt, and none of its text', async () => {
  const session = await chat('A', 'B', 'C')
  const { A, B, C } = await seqsOf(session, 'A', 'B', 'C')
  await run(session, `retract ${A}`)
  await run(session, `delete ${B}`)
  expect((await run(session, 'prompts')).split('\n').slice(1)).toEqual([`[${A}] YOU .`, `[${B}] YOU .`, `[${C}] YOU C`])
})

test('steer, regenerate-with and continue each make a version, and select shows the first again', async () => {
  const session = await chat('A')
  expect(transcript(await asking(session, 'steer Be brief.', 'a2'))).toEqual([
    'user: A',
    'assistant: a',
    expect.stringMatching(/^user: .*Be brief\.$/s),
  ])
  const other = await asking(session, `regenerate-with ${modelOf('gemini').model} In verse, please.`, 'Once upon')
  expect([other.provider, transcript(other)]).toEqual([
    'gemini',
    ['user: A', 'assistant: a2', expect.stringMatching(/^user: .*In verse, please\.$/s)],
  ])
  await asking(session, 'continue', ' a time.')
  expect(await session.next()).toEqual(['user: A', 'assistant: Once upon a time.'])
  await run(session, `select ${await session.seq('a')}`)
  expect(await session.next()).toEqual(['user: A', 'assistant: a'])
})

test('a model that several providers have is refused, and is taken as the refusal spells it', async () => {
  const session = await chat('A')
  const { provider, model } = modelOf('openrouter')
  const refusal = await session.command(`/context regenerate-with ${model}`)
  expect(refusal).toMatchObject({ kind: 'error', text: expect.stringContaining(`${provider}/${model}`) })
  const request = await asking(session, `regenerate-with ${provider.toUpperCase()}/${model}`, 'a2')
  expect([request.provider, transcript(request)]).toEqual(['openrouter', ['user: A']])
})

test('arguments and clear-results change a step, and go-on asks from its result', async () => {
  const session = await dsh.session()
  await session.say('A', { text: 'look', tools: [read('one.txt')] }, 'a')
  await run(session, `arguments ${await session.seq('look')} {"file_path": "uno.txt"}`)
  expect(await run(session, 'clear-results 0 1')).toBe('Cleared 1 tool result.')
  const { messages } = await asking(session, `go-on ${await session.seq(/first file/)}`, 'a2')
  expect(JSON.parse(messages.at(-2).calls[0].args)).toEqual({ file_path: 'uno.txt' })
  expect(messages.at(-1).text).toMatch(/^\[Cleared: the result of read uno.txt/)
})

test('batch makes several changes, and restore-last takes back only the latest of a message', async () => {
  const session = await chat('A', 'B')
  const { a, b } = await seqsOf(session, 'a', 'b')
  const operations = [
    { op: 'edit', seq: a, text: 'x' },
    { op: 'retract', seq: b },
  ]
  expect(await run(session, `batch ${JSON.stringify(operations)}`)).toBe('Made 2 changes.')
  await run(session, `delete ${a}`)
  await run(session, `restore-last ${a}`)
  expect(await session.next()).toEqual(['user: A', 'assistant: x', 'user: B', 'assistant: .'])
})

test('unpin lets a pinned message go behind its summary', async () => {
  const session = await chat('A', 'B')
  const seq = await session.seq('A')
  await run(session, `pin ${seq}`)
  await compact(session)
  expect((await session.next()).slice(0, 3)).toEqual(['summary: short', 'user: A', 'assistant: b'])
  await run(session, `unpin ${seq}`)
  expect((await session.next()).slice(0, 2)).toEqual(['summary: short', 'assistant: b'])
})

test('find and substitute take several words, and export and copy give the changed text', async () => {
  const session = await dsh.session()
  await session.say('A', 'The red door, the Red Door.')
  expect(await run(session, 'find red door')).toBe(`Matches: 2. [${await session.seq(/^The red/)}]`)
  expect(await run(session, 'substitute "red door" blue gate')).toBe('Replaced 2 matches.')
  const text = 'The blue gate, the blue gate.'
  expect(await run(session, 'export')).toContain(text)
  expect(JSON.parse(await run(session, 'export json'))).toEqual(
    JSON.parse((await session.get('/export', { format: 'json' })).body.text),
  )
  const copy = new Session(dsh, /is (\S+)\.$/.exec(await run(session, 'copy'))[1])
  expect(await copy.next()).toEqual(['user: A', `assistant: ${text}`])
})

test('draft prints what the model wrote of the range, and changes nothing', async () => {
  const session = await chat('A', 'B')
  const { B, b } = await seqsOf(session, 'B', 'b')
  dsh.model.reply('It was a bee.')
  expect(await run(session, `draft ${B} ${b}`)).toBe('It was a bee.')
  expect(transcript(dsh.model.requests.at(-1))).toEqual([expect.stringContaining('[user]\nB\n\n[assistant]\nb\n')])
  expect(await session.next()).toEqual(['user: A', 'assistant: a', 'user: B', 'assistant: b'])
})
