import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { beforeEach, describe, expect, test } from 'vitest'
import { type Session, startDsh, useDsh } from '../rig/index.ts'

const PREFIXES = ['/api/retcon', '/api/time-weaver', '/api/dsh-context-surgery']

describe('with a login of a newer shape on the real connection service', () => {
  const dsh = useDsh({ fixtures: [join(import.meta.dirname, 'login.fixture.ts')] })
  const use = (generation: string) => writeFileSync(join(dsh.home, 'login'), generation)
  let s: Session
  let seq: number

  beforeEach(async () => {
    use('none')
    s = await (await dsh.session()).chat('A')
    seq = await s.seq('a')
  })

  /** The statuses of a read and a write under each prefix. */
  async function statuses(headers = {}): Promise<number[]> {
    const { messageId } = await s.find('a')
    const seen = new Set<number>()
    for (const prefix of PREFIXES) {
      const body = { sessionId: s.id, seq, text: prefix, content: prefix }
      seen.add((await dsh.http(`${prefix}/message?sessionId=${s.id}&messageId=${messageId}`, { headers })).status)
      seen.add((await dsh.http(`${prefix}/edit`, { headers, body })).status)
    }
    return [...seen]
  }

  test.for(['cookie', 'operator', 'principals'])('only the owner gets through the %s login', async (generation) => {
    use(generation)
    expect(await statuses()).toEqual([401])
    for (const route of ['/config', '/diag', '/nowhere']) {
      expect((await dsh.http(`/api/retcon${route}`, { body: {} })).status).toBe(401)
    }
    expect(await s.next()).toEqual(['user: A', 'assistant: a'])
    expect(await statuses({ cookie: 'owner' })).toEqual([200])
    expect((await s.next())[1]).toBe('assistant: /api/dsh-context-surgery')
  })

  test('a guest is refused, though DSH has admitted them', async () => {
    use('principals')
    expect(await statuses({ cookie: 'guest' })).toEqual([403])
  })

  test("another plugin's gate on /api holds, and sees only requests that have passed the login", async () => {
    use('operator')
    expect(await statuses({ cookie: 'owner', 'x-locked': '1' })).toEqual([423])
    expect(await statuses({ 'x-locked': '1' })).toEqual([401])
  })

  test.for([
    'a peer of an unknown kind',
    'a peer beside a rejection',
    'no answer',
    'a failed verification',
    'a throw',
    'a rejected promise',
    'a false rejection',
    'a renamed check',
  ])('the API is closed by %s', async (generation) => {
    use(generation)
    expect(await statuses({ cookie: 'owner' })).toEqual([503])
    expect((await s.events()).filter(({ type }) => type === 'hook/invoked')).toEqual([])
  })
})

test("the API is closed while DSH's connection service is down, and opens when it is back", async () => {
  const dsh = await startDsh()
  const status = async () => (await dsh.http('/api/retcon/config')).status
  expect(await status()).toBe(200)
  await dsh.patch([{ id: 'connection', disabled: true }], async () => (await status()) !== 200)
  expect(await status()).toBe(503)
  await dsh.patch([], async () => (await status()) !== 503)
  expect(await status()).toBe(200)
})

test('without a login, the trusted hosts are those that DSH itself goes by', async () => {
  const dsh = await startDsh({ patch: [{ id: 'connection', config: { trustedHosts: ['app.test'] } }] })
  const status = async (host: string) => (await dsh.http('/api/retcon/config', { headers: { host } })).status
  expect([await status('app.test:8080'), await status('other.test')]).toEqual([200, 403])
})
