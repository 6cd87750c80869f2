/** What the plugin asks of DSH's storage, what it does when that fails, and how much it hands to the page. */
import { mkdir, rename, rmdir } from 'node:fs/promises'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { bash, logPath, useDsh } from '../rig/index.ts'
import { longSession } from '../rig/long-session.ts'
import { edit, recordsOf, regenerate, stateOf } from './steps.ts'

const dsh = useDsh({ fixtures: [join(import.meta.dirname, 'stored.fixture.ts')] })

const times = (count, job) => Array.from({ length: count }, (_, index) => job(index))

describe('a stored session', () => {
  async function loadsOf(session) {
    // A round trip, so that what DSH printed before it has arrived.
    await dsh.http('/api/retcon/config')
    return dsh.output.split('\n').filter((line) => line.startsWith('loaded ') && line.includes(session.id)).length
  }

  test('is loaded once for 50 reads at once, and for 50 more in a row', async () => {
    const session = await longSession(dsh, 100)
    const read = (index) => session.get(['/state', '/context', '/list'][index % 3])
    const answers = await Promise.all(times(50, read))
    for (let index = 0; index < 50; index++) answers.push(await read(index))
    expect(new Set(answers.map(({ status }) => status))).toEqual(new Set([200]))
    expect(await loadsOf(session)).toBe(1)
  })

  test('is loaded no more often for 50 edits at once than for one', async () => {
    const [one, many] = [await longSession(dsh, 100), await longSession(dsh, 100)]
    const change = (session, index) => session.do('/edit', { messageId: `reply ${index + 1}`, text: 'x' })
    await change(one, 0)
    await Promise.all(times(50, (index) => change(many, index)))
    expect(await loadsOf(one)).toBeGreaterThan(0)
    expect(await loadsOf(many)).toBe(await loadsOf(one))
    expect((await stateOf(many)).changes).toHaveLength(50)
  })

  test('is loaded no more often for reads that arrive while an edit opens it', async () => {
    const alone = await longSession(dsh, 100)
    const change = (session) => session.do('/edit', { messageId: 'reply 1', text: 'x' })
    await change(alone)
    // The moment is short, and one round misses it about half the time.
    for (let round = 0; round < 6; round++) {
      const session = await longSession(dsh, 100)
      const readUntilChanged = async () => {
        while ((await stateOf(session)).changes.length === 0);
      }
      await Promise.all([change(session), ...times(4, readUntilChanged)])
      expect(await loadsOf(session)).toBe(await loadsOf(alone))
    }
  })
})

describe('while the log cannot be written', () => {
  /** A folder in the file's place stops root too, which a mode would not. */
  async function whileUnwritable(session, job) {
    await session.log()
    const path = logPath(dsh.home, session.id)
    await rename(path, `${path}.aside`)
    await mkdir(path)
    try {
      return await job()
    } finally {
      await rmdir(path)
      await rename(`${path}.aside`, path)
    }
  }

  const CAUSE = /EISDIR/

  test('an edit, a change of version and a command each name the cause, and none is applied, then or later', async () => {
    const session = await (await dsh.session()).chat('A')
    await regenerate(session, {}, 'a2')
    const [A, a] = [await session.seq('A'), await session.seq('a')]
    const before = await recordsOf(session)
    await whileUnwritable(session, async () => {
      for (const [route, body] of [
        ['/edit', { seq: A, text: 'X' }],
        ['/select', { seq: a }],
      ]) {
        expect((await session.post(route, body)).body).toMatchObject({ ok: false, error: expect.stringMatching(CAUSE) })
      }
      expect(await session.command(`/context edit ${A} Y`)).toEqual({
        kind: 'error',
        text: expect.stringMatching(CAUSE),
      })
    })
    const unchanged = ['user: A', 'assistant: a2']
    expect(await session.next()).toEqual(unchanged)
    expect((await (await dsh.seed(await session.log())).next()).slice(0, 2)).toEqual(unchanged)
    expect((await recordsOf(session)).slice(0, before.length)).toEqual(before)

    await edit(session, 'A', 'Z')
    expect((await session.next())[0]).toBe('user: Z')
  })
})

test('after a 5 MB result is shortened, the state and the context are kilobytes, at each step of a turn', async () => {
  const live = await dsh.session()
  await live.say('A', { tools: [bash('printf HU%s GE')] }, 'a')
  // DSH's own tools spill so long a result into a file. Those of other plugins need not.
  const log = JSON.parse(
    JSON.stringify(await live.log()).replace('"text":"HUGE"', `"text":"HUGE${' word'.repeat(1e6)}"`),
  )
  const session = await dsh.seed(log)
  const { seq } = await live.find('HUGE')
  await session.do('/edit', { seq, text: 'short' })
  const sizeOf = async (route, query) => JSON.stringify((await session.get(route, query)).body).length
  expect(await sizeOf('/message', { seq })).toBeGreaterThan(5e6)

  const sizes = []
  const midway = async () => void sizes.push(await sizeOf('/state'), await sizeOf('/context'))
  await session.say('B', ...times(4, (step) => ({ tools: [bash(`echo ${step}`)], midway })), { text: 'b', midway })
  expect(sizes).toHaveLength(10)
  expect(Math.max(...sizes)).toBeLessThan(20_000)
})
