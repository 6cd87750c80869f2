import { describe, expect, test } from 'vitest'
import { transcript, useDsh } from '../rig/index.ts'
import { parallelCalls, seqsOf, twoTurns } from './conversations.ts'

const CHINESE = /\p{Script=Han}/u

describe.for([
  ['/context', 'en'],
  ['/retcon', 'zh'],
])('%s in %s', ([name, language]) => {
  const dsh = useDsh({ settings: { locale: { preference: language } } })

  /** Runs a subcommand, and checks its outcome and its language. */
  async function run(session, line, kind = 'success') {
    const result = await session.command(`${name} ${line}`.trim())
    expect(result).toMatchObject({ kind })
    expect(CHINESE.test(result.text), result.text).toBe(language === 'zh')
    return result.text
  }
  const rowsOf = (text) => text.split('\n').slice(1)

  test.for([
    ['edit $a x', ['user: A', 'assistant: <think>why</think> x', 'user: B', 'assistant: b']],
    ['think $a so', ['user: A', 'assistant: <think>so</think> a', 'user: B', 'assistant: b']],
    ['clear-think $a', ['user: A', 'assistant: a', 'user: B', 'assistant: b']],
    ['rewrite $a user X', ['user: A', 'user: X', 'user: B', 'assistant: b']],
    ['delete $a', ['user: A', 'user: B', 'assistant: b']],
    ['retract $a', ['user: A', 'assistant: .', 'user: B', 'assistant: b']],
    ['replace $a $b assistant x', ['user: A', 'assistant: x']],
    ['rewind $B', ['user: A', 'assistant: <think>why</think> a']],
  ])('"%s" changes the next request, and names the message', async ([template, lines]) => {
    const session = await twoTurns(dsh)
    const seqs = await seqsOf(session, 'a', 'B', 'b')
    const line = template.replace(/\$(\w)/g, (_, text) => seqs[text])
    expect(await run(session, line)).toContain(`[${line.split(' ')[1]}]`)
    expect(await session.next()).toEqual(lines)
  })

  test('restore, undo, redo and cancel each take a change back or repeat it', async () => {
    const session = await (await dsh.session()).chat('A')
    const { A, a } = await seqsOf(session, 'A', 'a')
    const replyAfter = async (...lines) => {
      for (const line of lines) await run(session, line)
      return (await session.next())[1]
    }
    expect(await replyAfter(`edit ${a} x`, `restore ${a}`)).toBe('assistant: a')
    expect(await replyAfter('undo')).toBe('assistant: x')
    expect(await replyAfter('redo')).toBe('assistant: a')
    expect(await replyAfter(`rewind ${A}`, 'cancel')).toBe('assistant: a')
  })

  test('regenerate answers the last turn again, or the one that is named', async () => {
    const session = await (await dsh.session()).chat('A', 'B')
    const last = await session.turn(() => run(session, 'regenerate'), 'b2')
    expect(transcript(last)).toEqual(['user: A', 'assistant: a', 'user: B'])
    const seq = await session.seq('a')
    expect(transcript(await session.turn(() => run(session, `regenerate ${seq}`), 'a2'))).toEqual(['user: A'])
  })

  test('rewind stops a running turn, and prints the prompts that were queued', async () => {
    const session = await dsh.session()
    await session.stall('A', 'halfDONE')
    await session.send('later')
    expect(await run(session, `rewind ${await session.seq('A')}`)).toMatch(/\nlater$/)
    expect((await session.get('/state')).body.pending).toMatchObject({ text: 'A', queued: ['later'] })
    expect(await session.next()).toEqual([])
  })

  test('the list has the last 10 messages, or n, each on a line of at most 120 characters of text', async () => {
    const session = await (await parallelCalls(dsh)).chat('C')
    await session.say(`D\n${'😀'.repeat(200)}`, 'd')
    const { looking, one, d } = await seqsOf(session, 'looking', 'one', 'd')
    const list = await run(session, '')
    expect(rowsOf(list)).toHaveLength(10)
    expect(rowsOf(list).slice(2, 4)).toEqual([`[${looking}] AI looking [bash] [bash]`, `[${one}] TOOL one`])
    for (const alias of ['list', 'ls', '?']) expect(await run(session, alias)).toBe(list)
    expect(rowsOf(await run(session, 'list 2'))).toEqual([
      `[${await session.seq(/^D/)}] YOU D ${'😀'.repeat(117)}…`,
      `[${d}] AI d`,
    ])
  })

  test('help has a line for each subcommand, under the name that was typed', async () => {
    const lines = (await run(await dsh.session(), 'help')).split('\n').map((line) => line.split(' '))
    expect(new Set(lines.map(([command]) => command))).toEqual(new Set([name]))
    const listed = lines.map(([, subcommand]) => subcommand)
    const released =
      'list edit think clear-think rewrite delete replace retract rewind cancel regenerate restore undo redo doctor help'
    expect(listed).toEqual(expect.arrayContaining([...released.split(' '), 'prompts', 'insert', 'continue', 'files']))
    expect(new Set(listed).size).toBe(listed.length)
  })

  test('help on one subcommand is its line, and does nothing', async () => {
    const session = await dsh.session()
    const all = await run(session, '--help')
    const own = all.split('\n').find((line) => line.startsWith(`${name} note `))
    for (const line of ['help NOTE', 'note --help', 'note -h']) expect(await run(session, line)).toBe(own)
    expect((await session.get('/state')).body.revision).toBe(0)
  })

  test('find takes its words with or without quotes, and export its format as a file ends', async () => {
    const session = await (await dsh.session()).chat('One two')
    for (const line of ['find one two', 'find "one two"', 'find “one two”'])
      expect(await run(session, line)).toContain(`[${await session.seq('One two')}]`)
    expect((await session.command(`${name} export MD`)).text).toContain('One two')
  })

  test('a line as people type it does what the clean one does', async () => {
    const session = await (await dsh.session()).chat('A')
    const wide = String(await session.seq('a')).replace(/\d/g, (digit) => '０１２３４５６７８９'[digit])
    await run(session, `EDIT\u3000[${wide}]\u3000one\r\n\r\n  two`)
    expect(await session.next()).toEqual(['user: A', 'assistant: one\n\n  two'])
  })

  test('an error names its cause, and nothing is written', async () => {
    const session = await (await dsh.session()).chat('A')
    const { A, a } = await seqsOf(session, 'A', 'a')
    for (const [line, cause] of [
      ['frobnicate 1', 'frobnicate'],
      ['delete', `${name} delete <seq>`],
      ['delete 9999', '9999'],
      ['delete -1', 'seq'],
      ['delete 1.5', 'seq'],
      ['list many', '[n] '],
      ['drop t0', { en: 'no turn 0', zh: '第 0 轮' }[language]],
      ['drop turn 1', 't6'],
      ['overwrite typo.txt', 'typo.txt'],
      ['try 9', `${name} try [--no-files]`],
      ['regenerate --keep-later --replay-later', '--keep-later'],
      ['help frobnicate', 'frobnicate'],
      [`edit ${a}`, { en: 'blank', zh: '为空' }[language]],
      [`think ${A} why`, `${A}`],
      [`rewrite ${a} system x`, '<user|assistant> '],
      [`rewind ${a}`, `${a}`],
      ['undo', { en: 'nothing to undo', zh: '没有可撤销' }[language]],
    ]) {
      expect(await run(session, line, 'error')).toContain(cause)
    }
    expect((await session.get('/state')).body.revision).toBe(0)
    expect(await session.next()).toEqual(['user: A', 'assistant: a'])
  })
})

describe('without a language in the settings', () => {
  const dsh = useDsh({ env: { LC_ALL: 'en_US.UTF-8' } })

  test("a command speaks the machine's language, and then the browser's", async () => {
    const session = await dsh.session()
    expect((await session.command('/retcon')).text).toBe('The conversation has no messages yet.')
    await session.get('/state', { lang: 'zh-CN' })
    expect((await session.command('/context')).text).toBe('对话中还没有消息。')
  })
})
