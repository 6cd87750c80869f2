import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { zstdCompressSync } from 'node:zlib'
import * as fc from 'fast-check'
import { describe, expect, onTestFinished, test } from 'vitest'
import { commit, maskSpills, stage, survey } from '../../dsh/erase/folder.ts'
import { readLogFile } from '../../dsh/erase/log-file.ts'
import { Mask } from '../../dsh/erase/mask.ts'
import { loadReader } from '../../dsh/erase/reader.ts'
import { maskRows } from '../../dsh/erase/rows.ts'
import { PACKAGES } from '../../scripts/wheel/unpack.ts'

const reader = await loadReader(join(PACKAGES, 'dsh', 'package.json'))

const KEY = 'sk-live-4f9a8b7c6d5e'
const COVER = 'X'.repeat(KEY.length)

const lines = (rows) => rows.map((row) => `${JSON.stringify(row)}\n`).join('')
const prompt = (text) => ({
  type: 'user/message',
  data: { id: 'prompt-1', role: 'user', content: [{ type: 'text', text }], source: { kind: 'user' } },
})
const record = (operation) => ({
  type: 'hook/invoked',
  data: { point: 'dsh-retcon', handlerId: 'record-1', matcher: JSON.stringify(operation) },
})

function masked(rows, find = KEY, matchCase = false) {
  const copy = structuredClone(rows)
  const count = maskRows(copy, new Mask({ find, matchCase }))
  return { rows: copy, count, text: lines(copy) }
}

function fixture(name) {
  const text = readFileSync(join(import.meta.dirname, '..', 'fixtures', name), 'utf8')
  const [header, ...events] = text.trim().split('\n').map(JSON.parse)
  return [{ ...header, cwd: '/work' }, ...events]
}

function folderWith(files) {
  const folder = mkdtempSync(join(tmpdir(), 'retcon-erase-'))
  onTestFinished(() => rmSync(folder, { recursive: true }))
  for (const [name, content] of Object.entries(files)) writeFileSync(join(folder, name), content)
  return folder
}

const packed = ([header, ...events]) =>
  Buffer.concat([zstdCompressSync(lines([header])), zstdCompressSync(lines(events))])

describe.each(['format-1.jsonl', 'format-2.jsonl'])('in the real log %s', (name) => {
  const rows = fixture(name)
  const words = [...new Set(lines(rows).match(/[\w-]{4,}/g))].filter((word) => !/^\d+$/.test(word))
  /** Each id that the events have, wherever it stands. */
  const idsIn = (some) => lines(some).match(/[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}(?=\\?")/g)

  test('whichever word is erased, DSH reads the log, and every id is as it was', () => {
    const some = words.filter((_, index) => index % 40 === 0)
    for (const word of [
      'user',
      'type',
      'text',
      'human',
      'tool',
      'edit',
      'reply',
      idsIn(rows)[3].slice(0, 8),
      ...some,
    ]) {
      const after = masked(rows, word).rows
      expect(() => expect(reader.check(after)).toBe(0), word).not.toThrow()
      expect(idsIn(after), word).toEqual(idsIn(rows))
    }
  })

  test('a word of the conversation is gone, from its chunks too', () => {
    expect(lines(rows)).toContain('need a tool')
    const { text, count } = masked(rows, 'NEED a tool')
    expect(count).toBeGreaterThan(0)
    expect(text).not.toContain('need a tool')
    expect(text).toContain('I XXXXXXXXXXX.')
  })
})

test('a text that is split over the chunks of a failed attempt is masked, in rows and in an embedded stream', () => {
  const pieces = ['my sk-li', 've-4f9a', '8b7c6d5e!']
  const chunk = (text) => ({ type: 'text-delta', index: 0, text })
  const { rows, count } = masked([
    { type: 'assistant/chunk', data: { chunk: chunk(pieces[0]) } },
    { type: 'text-chunks', data: { index: 0, texts: pieces.slice(1) } },
    { type: 'step/end', data: {} },
    {
      type: 'assistant/attempt',
      data: { stream: [{ type: 'tool-call-chunks', index: 0, args: ['{"a":"', ...pieces] }] },
    },
  ])
  expect(count).toBe(2)
  expect([rows[0].data.chunk.text, ...rows[1].data.texts]).toEqual(['my XXXXX', 'XXXXXXX', 'XXXXXXXX!'])
  expect(rows[3].data.stream[0].args).toEqual(['{"a":"', 'my XXXXX', 'XXXXXXX', 'XXXXXXXX!'])
})

test('arguments stay JSON of the same length, whatever holds the text and however it is escaped', async () => {
  const call = (json) => [{ type: 'tool/call', data: { callId: 'c', name: 'bash', arguments: json } }]
  const after = (json, find) => masked(call(json), find).rows[0].data.arguments
  expect(after('{"pin": 12345678, "12345678": true}', '234567')).toBe('{"pin": "XXXXXX", "1XXXXXX8": true}')
  expect(after('{"a":"x p\\u00e4\\"ss\\n y"}', 'pä"ss')).toBe('{"a":"x XXXXXXXXXXX\\n y"}')
  expect(after('{"a": true, "b": null}', 'true')).toBe('{"a": true, "b": null}')
  await fc.assert(
    fc.property(fc.json(), fc.nat(), (json, at) => {
      const find = json.slice(at % json.length).slice(0, 4)
      fc.pre(find.length === 4)
      expect(JSON.parse(after(json, find))).toBeDefined()
      expect(after(json, find)).toHaveLength(json.length)
    }),
    { seed: 1 },
  )
})

test('a title that was cut inside the text loses that piece, but only in a log that holds the text', () => {
  const title = { type: 'session/title', data: { title: `key ${KEY.slice(0, 11)}`, source: { kind: 'fallback' } } }
  expect(masked([prompt(`key ${KEY}`), title]).rows[1].data.title).toBe('key XXXXXXXXXXX')
  expect(masked([prompt('key sk-live-4f9'), title]).count).toBe(0)
  expect(masked([prompt('key sk-live-4f9'), title]).rows[1]).toEqual(title)
})

test('a text of several lines is found with any line ends, quoted as JSON, and in a file that was read', () => {
  const find = 'first line\nsecond line'
  const meta = { lines: ['first line', 'second line'].map((text, at) => ({ number: at + 1, text })) }
  const { text, count } = masked(
    [
      prompt('first line\r\nsecond line'),
      prompt(JSON.stringify({ find })),
      prompt('1: first line\n2: second line'),
      { type: 'tool/result', data: { meta } },
    ],
    find,
  )
  expect(count).toBe(4)
  expect(text).not.toMatch(/first|second/)
})

test('the pieces that DSH leaves where it cuts a result are masked, and the same words elsewhere are not', () => {
  const [start, end] = [KEY.slice(0, 12), KEY.slice(-9)]
  const cut = (start, end) => [
    `${end} and more\n[output truncated; full output: /tmp/x]\n[stderr]\n${end}`,
    `a ${start}\n\n[...]\n\n${end} b`,
    `a ${start}\n\n[... tool result middle pruned ...]\n\n${end} b`,
    `1: ${start}... (line truncated to 2000 chars)`,
  ]
  const uncut = [`${end} ${start}`, `${start} is\n\n[...]\n\nnot ${end}`]
  const { rows } = masked([...cut(start, end), ...uncut].map(prompt))
  expect(rows).toEqual([...cut('X'.repeat(12), 'X'.repeat(9)), ...uncut].map(prompt))
})

test('letter case counts only with matchCase', () => {
  expect(masked([prompt('Émile émile')], 'ÉMILE').count).toBe(2)
  expect(masked([prompt('Émile émile')], 'émile', true).rows[0].data.content[0].text).toBe('Émile XXXXX')
})

test('a record loses the text in every field, also in one that no operation has yet, and keeps its ids and keywords', () => {
  const operation = (text) => ({
    v: 3,
    op: 'batch',
    operations: [{ op: 'edit', target: 'prompt-1', part: 'reply', text, by: 'user' }],
    changes: [{ arguments: { 'call-1': JSON.stringify({ command: text }) } }],
    results: [['prompt-1', `[cleared: ${text}]`]],
    future: { anything: [text] },
  })
  const rows = [prompt('hello'), record(operation(KEY))]
  expect(JSON.parse(masked(rows).rows[1].data.matcher)).toEqual(operation(COVER))
  for (const find of ['user', 'reply', 'batch', 'prompt-1', 'call-1']) expect(masked(rows, find).rows).toEqual(rows)
})

describe('signatures', () => {
  const reply = (text, api) => {
    const replayState = {
      response: { kind: 'pi-ai', api, model: 'm' },
      blocks: [{ type: 'reasoning', thinkingSignature: '{"data":"sealed"}' }, { type: 'text' }],
    }
    const content = [
      { type: 'reasoning', text: 'thought' },
      { type: 'text', text },
    ]
    return {
      type: 'assistant/message',
      data: {
        message: { id: 'r', role: 'assistant', content, source: { kind: 'model', replayState } },
        stream: [{ type: 'chunk', chunk: { type: 'finish', replayState: structuredClone(replayState) } }],
      },
    }
  }
  const signed = (api) =>
    masked([reply('before', api), reply(KEY, api), reply('after', api)]).rows.map((row) => {
      expect(row.data.message.content[0].text).toBe('thought')
      return JSON.stringify(row).includes('sealed')
    })

  test.each([
    ['anthropic-messages', [true, false, false]],
    ['google-generative-ai', [true, false, true]],
    ['openai-completions', [true, false, true]],
  ])('go as an edit would drop them on %s, and the reasoning stays', (api, kept) => {
    expect(signed(api)).toEqual(kept)
  })

  test('go from a changed reply that a fork adopted, and are never masked', () => {
    const adopted = (text) => [record({ v: 3, op: 'adopt', message: reply(text, 'openai-responses').data.message })]
    expect(masked(adopted(KEY)).text).not.toMatch(/sealed|sk-live/)
    expect(masked(adopted('other'), 'sealed').rows).toEqual(adopted('other'))
  })
})

describe('a session’s folder', () => {
  const rows = fixture('format-1.jsonl')
  const sought = { find: 'need a tool' }
  const erase = (folder) => {
    stage(folder, new Mask(sought), reader)
    commit(folder)
  }

  test('has each log rewritten, compressed or not, and loses what a crash left: a torn end and a temporary file', () => {
    const torn = zstdCompressSync(`${'{"type":"cut","data":{"text":"need a tool'}`)
    const folder = folderWith({
      'session.jsonl.zstd': Buffer.concat([packed(rows), torn.subarray(0, -2)]),
      'session.jsonl': lines(rows),
      'session.migration.ab12.jsonl.zstd.tmp': packed(rows),
      'session.lock': '',
    })
    expect(survey(folder, sought, new Mask(sought), reader).count).toBeGreaterThan(0)
    erase(folder)
    expect(readdirSync(folder).sort()).toEqual(['session.jsonl', 'session.jsonl.zstd', 'session.lock'])
    for (const name of ['session.jsonl', 'session.jsonl.zstd']) {
      expect(readLogFile(join(folder, name))).toEqual({
        rows: masked(rows, sought.find).rows,
        rest: '',
        isDamaged: false,
      })
    }
    expect(survey(folder, sought, new Mask(sought), reader)).toMatchObject({ count: 0, unchanged: [] })
  })

  test('keeps its log when DSH’s reader refuses the new one', () => {
    const broken = packed(rows.toSpliced(5, 1))
    const folder = folderWith({ 'session.jsonl.zstd': broken })
    expect(() => erase(folder)).toThrow(expect.objectContaining({ code: 'refused' }))
    expect(readFileSync(join(folder, 'session.jsonl.zstd'))).toEqual(broken)
  })

  test('names a damaged log, and leaves it as it is', () => {
    const files = {
      'session.jsonl': `${lines(rows)}oops\n${lines(rows.slice(-1))}`,
      'session.v4.jsonl.zstd': 'garbage',
    }
    const folder = folderWith(files)
    const { count, unchanged } = survey(folder, sought, new Mask(sought), reader)
    expect([count, ...unchanged.map(({ where }) => where)]).toEqual([0, 'damaged', 'damaged'])
    erase(folder)
    for (const [name, content] of Object.entries(files)) expect(readFileSync(join(folder, name), 'utf8')).toBe(content)
  })

  test('has the spill files that it names masked byte for byte, and no other file that it names', () => {
    const elsewhere = folderWith({ 'notes.txt': 'need a tool' })
    const spills = join(elsewhere, 'with space', 'session-0123456789ab')
    mkdirSync(spills, { recursive: true })
    const [text, binary, link] = ['a.txt', 'b.txt', 'c.txt'].map((name) => join(spills, `0123456789ab-${name}`))
    writeFileSync(text, '中文 need a tool 中文')
    writeFileSync(binary, Buffer.from('\xff\xfe need a tool', 'latin1'))
    symlinkSync(join(elsewhere, 'notes.txt'), link)
    const named = [text, binary, link, join(elsewhere, 'notes.txt')].map((path) =>
      prompt(`Stored at: ${path}. Use read.`),
    )
    const folder = folderWith({ 'session.jsonl': lines([rows[0], ...named]) })
    expect(survey(folder, sought, new Mask(sought), reader)).toMatchObject({ count: 2, inLogs: 0 })
    maskSpills(folder, sought)
    expect(readFileSync(text, 'utf8')).toBe('中文 XXXXXXXXXXX 中文')
    expect(readFileSync(binary, 'latin1')).toBe('\xff\xfe XXXXXXXXXXX')
    expect(readFileSync(link, 'utf8')).toBe('need a tool')
  })
})
