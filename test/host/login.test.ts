import { rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { beforeEach, describe, expect, test } from 'vitest'
import { http } from '../rig/http.ts'
import { type Session, useDsh } from '../rig/index.ts'
import { RETCON, SURGERY, WEAVER } from './conversations.ts'
import { recordsOf } from './steps.ts'

const TRUSTING = [{ id: 'connection', config: { trustedHosts: ['app.test'] } }]

const dsh = useDsh({ patch: TRUSTING, fixtures: [join(import.meta.dirname, 'login.fixture.ts')] })

describe("with DSH's login", () => {
  let s: Session
  let target: { seq: number; messageId: string }

  beforeEach(async () => {
    s = await (await dsh.session()).chat('A')
    target = await s.find('a')
  })

  /** The statuses of a read and a write under each prefix. */
  async function statuses(headers = {}): Promise<number[]> {
    const seen = new Set<number>()
    for (const prefix of [RETCON, WEAVER, SURGERY]) {
      const body = { sessionId: s.id, seq: target.seq, text: prefix, content: prefix }
      seen.add(
        (await dsh.http(`${prefix}/message?sessionId=${s.id}&messageId=${target.messageId}`, { headers })).status,
      )
      seen.add((await dsh.http(`${prefix}/edit`, { headers, body })).status)
    }
    return [...seen]
  }

  test('only its cookie gets through', async () => {
    expect(await statuses({ cookie: '' })).toEqual([401])
    expect(await statuses({ cookie: dsh.remote.headers.cookie.replace(/=.*/, '=stale') })).toEqual([401])
    for (const route of ['/config', '/diag', '/nowhere']) {
      expect((await http(dsh.url + RETCON + route, { body: {} })).status).toBe(401)
    }
    expect(await s.next()).toEqual(['user: A', 'assistant: a'])
    expect(await statuses()).toEqual([200])
    expect((await s.next())[1]).toBe(`assistant: ${SURGERY}`)
  })

  test("another plugin's gate on /api holds, and sees only requests that have passed the login", async () => {
    expect(await statuses({ 'x-locked': '1' })).toEqual([423])
    expect(await statuses({ 'x-locked': '1', cookie: '' })).toEqual([401])
  })

  test.for([
    ['a guest', 403],
    ['a peer of an unknown kind', 503],
    ['a peer beside a rejection', 503],
    ['no answer', 503],
    ['a failed verification', 503],
    ['a throw', 503],
    ['a rejected promise', 503],
    ['a renamed check', 503],
  ])('%s gets %i, and changes nothing', async ([answer, status]) => {
    const path = join(dsh.home, 'login')
    writeFileSync(path, answer)
    const seen = await statuses().finally(() => rmSync(path))
    expect(seen).toEqual([status])
    expect(await recordsOf(s)).toEqual([])
  })
})

test('the trusted hosts are those that DSH itself goes by', async () => {
  const status = async (host: string) => (await dsh.http(`${RETCON}/config`, { headers: { host } })).status
  // A login's cookie holds for one host, so there the trusted one is asked to log in.
  expect([await status('app.test:8080'), await status('other.test')]).toEqual([401, 403])
})

test("the API is closed while DSH's connection service is down, and opens when it is back", async () => {
  const status = async () => (await dsh.http(`${RETCON}/config`)).status
  expect(await status()).toBe(200)
  await dsh.patch([{ id: 'connection', disabled: true }], async () => (await status()) !== 200)
  expect(await status()).toBe(503)
  await dsh.patch(TRUSTING, async () => (await status()) !== 503)
  expect(await status()).toBe(200)
})
