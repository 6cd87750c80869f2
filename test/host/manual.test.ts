/** Runs the examples of the reference and the switching page, each on the conversation that the reference shows. */
import { execFile } from 'node:child_process'
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { promisify } from 'node:util'
import { expect, test } from 'vitest'
import { useDsh } from '../rig/index.ts'
import { callTool, setTools } from './model-tools.ts'

const dsh = useDsh()

const PRINTED_SEQS = ['8', '9', '10', '11', '21', '28', '39']

const examples = ['reference.md', 'switching.md'].flatMap((page) => {
  const text = readFileSync(join(import.meta.dirname, '../../docs', page), 'utf8')
  const blocks = [...text.matchAll(/^```(\w*)\r?\n(.*?)\r?\n```/gms)]
    // install/consumer.test.ts compiles the TypeScript.
    .filter(([, kind]) => kind !== 'ts')
  return blocks.map(([, kind, body]) => [page, body.split(/\r?\n/)[0], kind, body.replaceAll('\r\n', '\n')])
})

/** An expected answer. The page cannot know an id, nor where a record lands. */
const answerOf = (json) =>
  JSON.parse(json, (key, value) => {
    if (value === '…') return expect.any(String)
    return key === 'replacementSeq' ? expect.any(Number) : value
  })

const RUNNERS = {
  async text(session, example) {
    for (const exchange of example.split(/^> /m).slice(1)) {
      const [line, ...printed] = exchange.trimEnd().split('\n')
      const lines = printed.map((one) => (one.endsWith('…') ? expect.stringContaining(one.slice(0, -1)) : one))
      expect((await session.command(line)).text.split('\n')).toEqual(lines)
    }
  },
  async http(_, example) {
    for (const exchange of example.split('\n\n')) {
      const [, method, path, body, status, answer] = /^(\w+) (\S+)\n(?:(.+)\n)?(\d+) (.+)$/.exec(exchange)
      expect(await dsh.http(path, { method, body })).toEqual({ status: Number(status), body: answerOf(answer) })
    }
  },
  async tool(session, example) {
    const [, name, args, answer] = /^(\w+) (.+)\n(.+)$/.exec(example)
    await setTools(dsh, 'on')
    expect((await callTool(session, name, JSON.parse(args))).answer).toEqual(answerOf(answer))
    await setTools(dsh, 'off')
  },
  async sh(session, example) {
    const env = { PATH: process.env.PATH, ADDRESS: dsh.loginUrl, ID: session.id }
    const { stdout } = await promisify(execFile)('sh', ['-ec', example], { env })
    expect(stdout).toBe(/^# (.+)$/m.exec(example)[1])
  },
}

test('the pages have an example of each kind, and none of another', () => {
  expect(new Set(examples.map(([, , kind]) => kind))).toEqual(new Set(Object.keys(RUNNERS)))
})

test.for(examples)('the example in %s that starts "%s" does what it shows', async ([, , kind, example]) => {
  const session = await dsh.session()
  await session.say('Name a colour.', 'Red.')
  await session.say('Another?', 'Green.')
  const { rows } = (await session.get('/list')).body
  const ours = example
    .replace(/\b\d+\b/g, (number) => rows[PRINTED_SEQS.indexOf(number)]?.seq ?? number)
    .replaceAll('session-1', session.id)
  await RUNNERS[kind](session, ours)
})
