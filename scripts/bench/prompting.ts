import type { Session } from '../../test/rig/session.ts'
import type { Bench } from './bench.ts'
import { count, type Row, rest, type Sampler, sideBySide, timesRow } from './measure.ts'
import { EDITED, replyId, Seeds } from './seed.ts'

/** From sending a prompt until the model has the whole request, which must hold `expected`. */
const prompting =
  (session: Session, expected: string): Sampler =>
  async () => {
    const { model } = session.dsh
    model.reset()
    await rest()
    const start = performance.now()
    await session.say('Go on.', 'Done.')
    const [request] = model.traffic.holding(expected)
    if (!request) throw new Error(`The model was not sent "${expected}".`)
    return request.time - start
  }

/** How one process happens to be compiled and collected moves its times by as much as the goal allows. */
const PAIRS = 5

type Times = [bare: number, plugin: number]

/** The times for a plain prompt, for one after an edit, and for one with a note. */
async function onePair(bench: Bench, messages: number): Promise<Times[]> {
  const [bareDsh, pluginDsh] = await bench.pair()
  const seeds = await Seeds.learn(bareDsh)
  const [bare, plugin] = await Promise.all([seeds.load(bareDsh, { messages }), seeds.load(pluginDsh, { messages })])
  const besideBare = (sample: Sampler): Promise<Times> =>
    sideBySide(bench.scaled(11), prompting(bare, 'Go on.'), sample)
  await sideBySide(bench.scaled(5), prompting(bare, 'Go on.'), prompting(plugin, EDITED))
  const plain = await besideBare(prompting(plugin, EDITED))
  const afterEdit = await besideBare(async (round) => {
    const text = `Edit ${round}.`
    await plugin.do('/edit', { messageId: replyId(2), text })
    return prompting(plugin, text)(round)
  })
  const note = 'No new characters.'
  await plugin.do('/note', { text: note })
  const noted = await besideBare(prompting(plugin, note))
  await Promise.all([bareDsh.dispose(), pluginDsh.dispose()])
  return [plain, afterEdit, noted]
}

export async function* promptingRows(bench: Bench): AsyncGenerator<Row> {
  const messages = bench.scaled(10_000)
  const pairs: Times[][] = []
  while (pairs.length < bench.scaled(PAIRS)) pairs.push(await onePair(bench, messages))
  const measures = [
    `From a prompt to the model's request, ${count(messages)} messages`,
    'The same, just after an early edit',
    'The same, with a standing note',
  ]
  for (const [at, measure] of measures.entries()) {
    const times = pairs.map((pair) => pair[at] as Times).sort((a, b) => a[1] / a[0] - b[1] / b[0])
    yield timesRow(measure, times[times.length >> 1] as Times, 1.05)
  }
}
