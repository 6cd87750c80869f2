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

export async function* promptingRows(bench: Bench): AsyncGenerator<Row> {
  const [bareDsh, pluginDsh] = await bench.pair()
  const seeds = await Seeds.learn(bareDsh)
  const messages = bench.scaled(10_000)
  const [bare, plugin] = await Promise.all([seeds.load(bareDsh, { messages }), seeds.load(pluginDsh, { messages })])
  const sides = [prompting(bare, 'Go on.'), prompting(plugin, EDITED)] as const
  await sideBySide(bench.scaled(5), ...sides)
  const at = `${count(messages)} messages`
  yield timesRow(`From a prompt to the model's request, ${at}`, await sideBySide(bench.scaled(31), ...sides), 1.05)

  const afterEdit: Sampler = async (round) => {
    const text = `Edit ${round}.`
    await plugin.do('/edit', { messageId: replyId(2), text })
    return prompting(plugin, text)(round)
  }
  yield timesRow('The same, just after an early edit', await sideBySide(bench.scaled(31), sides[0], afterEdit), 1.05)

  const note = 'No new characters.'
  await plugin.do('/note', { text: note })
  const noted = await sideBySide(bench.scaled(31), sides[0], prompting(plugin, note))
  yield timesRow('The same, with a standing note', noted, 1.05)
}
