/** The cost of a chunk in a whole `dsh web`, where the plugin's listener is one of many. */
import { join } from 'node:path'
import { Dsh } from '../../test/rig/dsh.ts'
import { installTemplate } from '../harness/install.ts'
import { median, onTopRow, type Row } from './measure.ts'

/** Two processes of the same program differ by a few percent, so each side is started several times. */
const BOOTS = 5
const BURSTS = 100

async function sample(template: string): Promise<number[]> {
  const fixtures = [join(import.meta.dirname, 'stream-probe.ts')]
  const hosts = [false, true].map((plugin) => new Dsh({ plugin, fixtures }))
  try {
    const sides: { url: string; times: number[] }[] = []
    for (const dsh of hosts) {
      await (await dsh.prepare(template)).start()
      const session = await (await dsh.session()).chat('A')
      if (dsh === hosts[1]) await session.do('/edit', { seq: await session.seq('a'), text: 'x' })
      sides.push({ url: `${dsh.url}/stream-probe?${session.id}`, times: [] })
    }
    for (let burst = 0; burst < BURSTS; burst++) {
      for (const { url, times } of sides) times.push(Number(await (await fetch(url)).text()))
    }
    return sides.map(({ times }) => median(times))
  } finally {
    for (const dsh of hosts) await dsh.dispose()
  }
}

export async function* runningRows(): AsyncGenerator<Row> {
  const template = await installTemplate()
  try {
    const samples: number[][] = []
    for (let boot = 0; boot < BOOTS; boot++) samples.push(await sample(template.home))
    const bare = median(samples.map(([one = 0]) => one))
    const extra = median(samples.map(([one = 0, other = 0]) => other - one))
    yield onTopRow('Appending a stream chunk in `dsh web`', [bare, extra], 5)
  } finally {
    await template.remove()
  }
}
