/** Operations that give a long conversation another path. */
import type { Dsh } from '../../test/rig/dsh.ts'
import { type Bench, WITHOUT_RAIL } from './bench.ts'
import { absolute, againstOneEdit, count, growthRow, kilobytes, type Row, sideBySide, timed } from './measure.ts'
import { heapOf, writing } from './samplers.ts'
import { promptId, replyId, Seeds } from './seed.ts'

/** Regenerates the second reply, and keeps the turns after it. */
async function keeping(seeds: Seeds, dsh: Dsh, later: number, rounds: number) {
  const empty = await heapOf(await dsh.session())
  const session = await seeds.load(dsh, { messages: (later + 2) * 2 })
  const keep = async (): Promise<void> => {
    await session.turn(() => session.do('/regenerate', { messageId: replyId(2), keepLater: true }), 'Anew.')
    const { turnCount } = (await session.get('/state')).body
    if (turnCount !== later + 2) throw new Error(`${turnCount} turns are left.`)
  }
  const stored = async (): Promise<number> => JSON.stringify(await session.events()).length
  await keep()
  const heap = (await heapOf(session)) - empty
  // The first turn of a loaded session also logs its tools.
  await session.do('/undo')
  const before = await stored()
  await keep()
  const bytes = (await stored()) - before
  const [ms] = await sideBySide(rounds, async () => {
    await session.do('/undo')
    return timed(keep)
  })
  return { ms, bytes, heap }
}

async function moving(seeds: Seeds, dsh: Dsh, turns: number, rounds: number) {
  const session = await seeds.load(dsh, { messages: turns * 2 })
  await session.do('/label', { messageId: replyId(turns / 2), name: 'halfway' })
  const [edit, drop, goTo] = await sideBySide(
    rounds,
    writing(session, '/edit', { messageId: replyId(2), text: 'One edit.' }),
    writing(session, '/drop', { messageId: promptId(2) }),
    writing(session, '/select', { label: 'halfway' }),
  )
  return { edit, drop, goTo }
}

export async function* branchingRows(bench: Bench): AsyncGenerator<Row> {
  const dsh = await bench.dsh(WITHOUT_RAIL)
  const seeds = await Seeds.learn(dsh)

  const later = bench.scaled(1_000)
  const few = await keeping(seeds, dsh, later, bench.scaled(9))
  const many = await keeping(seeds, dsh, later * 10, bench.scaled(5))
  const kept = `${count(later)} → ${count(later * 10)} turns`
  yield growthRow(`A regenerate that keeps ${kept}`, [few.ms, many.ms])
  const gains = [few.bytes, many.bytes].map(kilobytes).join(' → ')
  yield absolute(`What the log gains by keeping ${kept}`, gains, 'Does not grow', many.bytes <= few.bytes * 1.1)
  const memory = growthRow(`The session's memory after keeping ${kept}`, [few.heap, many.heap])
  yield { ...memory, plugin: [few.heap, many.heap].map(kilobytes).join(' → ') }

  const turns = bench.scaled(5_000)
  const names = [
    ['drop', 'Taking out the second turn'],
    ['goTo', 'Going to a named point'],
  ] as const
  const small = await moving(seeds, dsh, turns, bench.scaled(9))
  for (const [key, name] of names) yield againstOneEdit(`${name}, ${count(turns)} turns`, [small.edit, small[key]], 20)
  const large = await moving(seeds, dsh, turns * 10, bench.scaled(5))
  for (const [key, name] of names)
    yield growthRow(`${name}, ${count(turns)} → ${count(turns * 10)} turns`, [small[key], large[key]])
}
