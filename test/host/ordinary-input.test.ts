import { once } from 'node:events'
import { get } from 'node:http'
import { describe, expect, test } from 'vitest'
import { useDsh } from '../rig/index.ts'
import { RETCON, SURGERY, twoTurns, WEAVER } from './conversations.ts'

const dsh = useDsh({ args: ['--trusted-host', 'dsh.example'] })

/** A login holds for the host at which it was made. */
async function loginAt(host) {
  const [response] = await once(get(dsh.loginUrl, { headers: { host } }), 'response')
  return { cookie: response.resume().headers['set-cookie']?.[0].split(';')[0] ?? '' }
}

describe.for([RETCON, WEAVER, SURGERY])('%s', (prefix) => {
  const field = prefix === WEAVER ? 'content' : 'text'

  /** Edits the reply of a new session, and returns what the model then reads of it. */
  async function edited(text, headers = {}) {
    const session = await (await dsh.session()).chat('A')
    const body = { sessionId: session.id, seq: await session.seq('a'), [field]: text }
    expect(await dsh.http(`${prefix}/edit`, { body, headers })).toMatchObject({ status: 200, body: { ok: true } })
    return (await session.say('B')).messages.at(-2).text
  }

  test('takes 100,000 Chinese characters, emoji and CRLF line ends as they are', async () => {
    const text = `${'汉'.repeat(100_000)}\r\n👩‍👩‍👧 __proto__\r\n`
    expect(await edited(text)).toBe(text)
  })

  test('takes a body in chunks, with a charset in its type', async () => {
    const headers = { 'transfer-encoding': 'chunked', 'content-type': 'Application/JSON; charset=UTF-8' }
    expect(await edited('é', headers)).toBe('é')
  })

  test("answers one of DSH's trusted hosts, and a page of its own", async () => {
    const login = await loginAt('dsh.example')
    expect(await edited('x', { host: 'dsh.example', origin: 'http://dsh.example', ...login })).toBe('x')
  })
})

test('half of a surrogate pair does not reach the provider', async () => {
  const session = await (await dsh.session()).chat('A')
  await session.do('/edit', { seq: await session.seq('a'), text: 'cut \ud83d' })
  expect((await session.next())[1]).toBe('assistant: cut \ufffd')
})

test('names and values count in any letter case, a seq may be a string, and null is a field left out', async () => {
  const session = await twoTurns(dsh)
  await session.do('/edit', { Seq: `${await session.seq('a')}`, Part: 'THINKING', TEXT: 'so', role: null })
  expect((await session.next())[1]).toBe('assistant: <think>so</think> a')
})

test('a body just under 4 MiB is taken', async () => {
  const session = await (await dsh.session()).chat('A')
  // A line break takes two bytes in JSON. As many letters would be more than the model's window.
  const text = `x${'\n'.repeat(2 * 1024 * 1024 - 100)}x`
  await session.do('/edit', { seq: await session.seq('a'), text })
  expect((await session.get('/message', await session.find('a'))).body.reply === text).toBe(true)
})
