/** Erase over a whole home, in which every session holds the text. */
import { join } from 'node:path'
import type { Bench } from './bench.ts'
import { count, growthRow, limitRow, type Row, timed, timesRow } from './measure.ts'
import { NEEDLE, Seeds } from './seed.ts'

const MESSAGES = 20

async function eraseIn(bench: Bench, sessions: number): Promise<{ ms: number; stall: number; bytes: number }> {
  const dsh = await bench.dsh({ fixtures: [join(import.meta.dirname, 'stalls.ts')] })
  const seeds = await Seeds.learn(dsh)
  for (let made = 0; made < sessions; made++) await seeds.store(dsh, { messages: MESSAGES })
  const load = async () => (await dsh.http<{ ms: number; bytes: number }>('/stalls')).body
  await load()
  const ms = await timed(async () => {
    const { body } = await dsh.http<{ sessions?: [] }>('/api/retcon/erase', { body: { find: NEEDLE, confirm: true } })
    if (body.sessions?.length !== sessions) throw new Error(`Erase answered ${JSON.stringify(body).slice(0, 300)}`)
  })
  const { ms: stall, bytes } = await load()
  await dsh.stop()
  return { ms, stall, bytes }
}

export async function* erasingRows(bench: Bench): AsyncGenerator<Row> {
  const sizes = [bench.scaled(100), bench.scaled(1_000)] as const
  const few = await eraseIn(bench, sizes[0])
  const many = await eraseIn(bench, sizes[1])
  const range = `${sizes.map(count).join(' → ')} sessions of ${MESSAGES} messages`
  yield growthRow(`Erase in ${range}`, [few.ms, many.ms])
  const memory = timesRow("DSH's peak memory meanwhile", [few.bytes, many.bytes], 1.2)
  yield { ...memory, bare: '', plugin: [few, many].map(({ bytes }) => `${Math.round(bytes / 1e6)} MB`).join(' → ') }
  yield limitRow("The event loop's longest stall meanwhile", many.stall, 50)
}
