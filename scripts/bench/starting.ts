import type { Dsh } from '../../test/rig/dsh.ts'
import type { Bench } from './bench.ts'
import { type Row, type Sampler, sideBySide, timed, timesRow } from './measure.ts'

const boot =
  (dsh: Dsh): Sampler =>
  async () => {
    const ms = await timed(() => dsh.start())
    await dsh.kill()
    return ms
  }

export async function* startingRows(bench: Bench): AsyncGenerator<Row> {
  const [bare, plugin] = await bench.pair({ fixtures: [] })
  await Promise.all([bare.stop(), plugin.stop()])
  yield timesRow('Starting `dsh web`', await sideBySide(bench.scaled(15), boot(bare), boot(plugin)), 1.1)
}
