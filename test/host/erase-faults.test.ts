import { mkdirSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, onTestFinished, test } from 'vitest'
import { launch } from '../../scripts/harness/launch.ts'
import { Session, transcript, until, useDsh } from '../rig/index.ts'
import { covered, erase, holding, statusOf } from './erase.ts'

const fixtures = [join(import.meta.dirname, 'erase.fixture.ts')]
const fault = (dsh, body) => dsh.http('/fault', { body })
const causes = async (dsh) => (await statusOf(dsh)).unfinished.map(({ sessionId, cause }) => [sessionId, cause])

describe('on one disk', () => {
  const dsh = useDsh({ fixtures })

  test('a prompt and a fork that come during an erasure are neither lost nor missed', async () => {
    const both = [await (await dsh.session()).chat('race-key'), await (await dsh.session()).chat('race-key')]
    await fault(dsh, { waitAt: 'commit' })
    const erasing = erase(dsh, 'race-key')
    await fault(dsh, { reached: true })
    expect(await erase(dsh, 'other')).toMatchObject({ code: 'erasing' })
    const listed = await dsh.remote.sessions()
    const isLoaded = ({ id }) => listed.find(({ sessionId }) => sessionId === id).agentAvailable
    const [locked, later] = isLoaded(both[0]) ? both.toReversed() : both
    const fork = await later.fork()
    const asked = locked.say('B', 'b')
    await fault(dsh, { release: true })
    expect((await erasing).sessions).toHaveLength(3)
    expect(transcript(await asked)).toEqual(['user: XXXXXXXX', 'assistant: XXXXXXXX', 'user: B'])
    expect(await fork.next()).toEqual(['user: XXXXXXXX', 'assistant: XXXXXXXX'])
    expect(holding(dsh.home, 'race-key')).toEqual([])
  })

  test('a session that another DSH has open is left whole and named, and the others are erased', async () => {
    const free = await (await dsh.session()).chat('held-key')
    const other = await launch({ home: dsh.home, cwd: dsh.workspace, modelUrl: dsh.model.url })
    onTestFinished(() => other.stop('SIGKILL'))
    const taken = new Session(dsh, await other.remote.createSession(dsh.workspace))
    async function sayThere(text) {
      const before = dsh.model.requests.length
      dsh.model.reply('ok')
      await other.remote.prompt(taken.id, [{ type: 'text', text }])
      await until('the request', () => dsh.model.requests.length > before)
      await other.remote.idle(taken.id)
    }
    await sayThere('held-key')
    expect(await erase(dsh, 'held-key')).toMatchObject({ code: 'erase-unfinished', error: /another DSH/i })
    expect(await causes(dsh)).toEqual([[taken.id, 'held']])
    expect(await free.next()).toContain('user: XXXXXXXX')
    await sayThere('B')
    await other.stop()
    expect(await erase(dsh, 'another text')).toMatchObject({ ok: true })
    expect(await causes(dsh)).toEqual([[taken.id, 'held']])
    expect(await erase(dsh, 'held-key')).toMatchObject({ ok: true })
    expect([await causes(dsh), holding(dsh.home, 'held-key')]).toEqual([[], []])
    expect(await taken.next()).toEqual(['user: XXXXXXXX', 'assistant: ok', 'user: B', 'assistant: ok'])
  })

  const STEPS = ['renameAttached', 'stage', 'maskSpills', 'commit', 'discardLeftovers', 'sweepCache']

  test.for(STEPS)('after kill -9 before %s the session opens, and erasing again finishes', async (killAt) => {
    const key = `crash-${killAt}`
    const session = await dsh.session()
    await session.say(`A ${key}`, 'a')
    await fault(dsh, { killAt })
    await expect(erase(dsh, key)).rejects.toThrow()
    await dsh.restart()
    expect(await causes(dsh)).toEqual([
      [session.id, 'interrupted'],
      [null, 'interrupted'],
    ])
    expect(holding(join(dsh.home, 'retcon'), key)).toEqual([])
    const isReplaced = STEPS.indexOf(killAt) > STEPS.indexOf('commit')
    expect(await session.next()).toEqual([`user: A ${isReplaced ? covered(key) : key}`, 'assistant: a'])
    expect(await erase(dsh, key)).toMatchObject({ ok: true })
    expect([await causes(dsh), holding(dsh.home, key)]).toEqual([[], []])
  })
})

describe('on small disks', () => {
  const through = ['bwrap', '--die-with-parent', '--dev-bind', '/', '/']
  const dsh = useDsh({
    fixtures,
    through,
    async beforeStart({ home }) {
      for (const folder of ['sessions', 'retcon'].map((name) => join(home, name))) {
        mkdirSync(folder)
        through.push('--size', '4000000', '--tmpfs', folder)
      }
    },
  })

  test.for([
    ['sessions', 'erase-unfinished'],
    ['retcon', 'disk-full'],
  ])('a full disk under %s loses nothing, and is named', async ([folder, code]) => {
    const key = `full-${folder}`
    const session = await (await dsh.session()).chat(key)
    await dsh.http(`/api/session.export?sessionId=${session.id}`, { method: 'HEAD' })
    const filler = join(dsh.home, folder, 'filler')
    await fault(dsh, { fill: filler })
    expect(await erase(dsh, key)).toMatchObject({ ok: false, code, error: expect.stringContaining('disk is full') })
    await fault(dsh, { free: filler })
    expect(await session.next()).toEqual([`user: ${key}`, `assistant: ${key}`])
    expect(await erase(dsh, key)).toMatchObject({ ok: true })
    expect(await causes(dsh)).toEqual([])
    expect((await session.next()).join()).not.toContain(key)
  })
})
