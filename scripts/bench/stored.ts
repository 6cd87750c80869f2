/** Sessions that DSH has not loaded. Each sample takes a fresh one. */
import type { Dsh } from '../../test/rig/dsh.ts'
import type { Bench } from './bench.ts'
import { count, type Row, type Sampler, sideBySide, timed, timesRow } from './measure.ts'
import { EDITED, promptText, Seeds } from './seed.ts'

const READS = 50

/** Runs in the page before its scripts: notes the first frame whose chat holds all of the texts. */
function watchFor(texts: string[]): void {
  const shown = new Promise((resolve) => {
    const look = (): void => {
      const rows = [...document.querySelectorAll('[data-chat-flow-key]')]
        .slice(-6)
        .filter((row) => row.checkVisibility({ visibilityProperty: true }))
      if (texts.every((text) => rows.some((row) => row.textContent.includes(text)))) resolve(performance.now())
      else requestAnimationFrame(look)
    }
    look()
  })
  Object.assign(window, { shown })
}

export async function* storedRows(bench: Bench): AsyncGenerator<Row> {
  const [bare, plugin] = await bench.pair()
  const [seeds] = await Promise.all([Seeds.learn(bare), Seeds.learn(plugin)])
  const messages = bench.scaled(5_000)
  const at = `a stored session of ${count(messages)} messages`

  const ownRead: Sampler = async () => {
    const { id } = await seeds.store(bare, { messages })
    return timed(() => bare.remote.projections(id))
  }
  const manyReads: Sampler = async () => {
    const session = await seeds.store(plugin, { messages })
    const read = async (): Promise<void> => {
      const { status } = await session.get('/state')
      if (status !== 200) throw new Error(`A read answered ${status}.`)
    }
    return timed(() => Promise.all(Array.from({ length: READS }, read)))
  }
  const reads = await sideBySide(bench.scaled(3), ownRead, manyReads)
  yield timesRow(`${READS} reads at once of ${at}, against one of DSH's own`, reads, 2)

  const opening =
    (dsh: Dsh, ...texts: string[]): Sampler =>
    async () => {
      const tab = await bench.open(await seeds.store(dsh, { messages }), {
        before: (page) => page.addInitScript(watchFor, [promptText(messages / 2), ...texts]),
      })
      const ms = await tab.page.evaluate<number>('shown')
      await tab.close()
      return ms
    }
  const opens = await sideBySide(bench.pageRounds, opening(bare), opening(plugin, EDITED))
  yield timesRow(`Opening ${at} in the browser`, opens, 1.1)
}
