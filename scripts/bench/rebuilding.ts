/** The three ways in which a rebuild can grow faster than the session. */
import type { Dsh } from '../../test/rig/dsh.ts'
import type { Bench } from './bench.ts'
import { count, growthRow, type Row, type Sampler, sideBySide, timed } from './measure.ts'
import { coldDerive, editAndDerive, stepAfterTurn } from './samplers.ts'
import { promptId, replyId, Seeds } from './seed.ts'

const ROUNDS = 11

/** The medians of one measure at two sizes. */
async function atBoth([small, large]: [number, number], at: (size: number) => Promise<Sampler>) {
  return sideBySide(ROUNDS, await at(small), await at(large))
}

async function nested(seeds: Seeds, dsh: Dsh, summaries: number): Promise<Sampler> {
  const session = await seeds.load(dsh, { messages: summaries * 20 + 4, editEvery: Infinity, summaries })
  return async () => {
    const ms = await timed(() => session.do('/mark', { messageId: promptId(5) }))
    await session.do('/cancel')
    return ms
  }
}

export async function* rebuildingRows(bench: Bench): AsyncGenerator<Row> {
  const [bare, plugin] = await bench.pair()
  const sizes: [number, number] = [bench.scaled(1_000), bench.scaled(10_000)]
  const range = `${sizes.map(count).join(' → ')} messages`
  const [seeds, signed] = [await Seeds.learn(bare), await Seeds.learn(bare, 'anthropic')]

  yield growthRow(
    `An early edit and the rebuild on a signing provider, against a cold derive, ${range}`,
    await atBoth(sizes, async (messages) => editAndDerive(await signed.load(plugin, { messages }), 2)),
    await atBoth(sizes, async (messages) => coldDerive(await signed.load(bare, { messages }))),
  )

  yield growthRow(
    `A step with a summary expanded, against one without a summary, ${range}`,
    await atBoth(sizes, async (messages) => {
      const session = await seeds.load(plugin, { messages, summaries: 1 })
      await session.do('/edit', { messageId: replyId(2), text: 'Edited behind the summary.' })
      return stepAfterTurn(seeds, session, messages)
    }),
    await atBoth(sizes, async (messages) => stepAfterTurn(seeds, await seeds.load(bare, { messages }), messages)),
  )

  const depths: [number, number] = [bench.scaled(20), bench.scaled(199)]
  yield growthRow(
    `Rewinding behind ${depths.join(' → ')} nested summaries`,
    await atBoth(depths, (summaries) => nested(seeds, plugin, summaries)),
  )
}
