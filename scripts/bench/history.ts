import type { Bench } from './bench.ts'
import { clickUntil } from './click.ts'
import { count, limitRow, quantile, type Row, sideBySide } from './measure.ts'
import { promptText, Seeds } from './seed.ts'

const FRAMES = 180

export async function* historyRows(bench: Bench): AsyncGenerator<Row> {
  const dsh = await bench.dsh()
  const turns = bench.scaled(5_000)
  const session = await (await Seeds.learn(dsh)).store(dsh, { messages: turns * 2 })
  const tab = await bench.open(session)
  await tab.rows().getByText(promptText(turns)).waitFor()
  const dialog = tab.page.getByRole('dialog', { name: 'History' })
  const open = (): Promise<number> =>
    clickUntil(tab.page.getByRole('button', { name: 'History', exact: true }), {
      selector: '[role=dialog] [role=option]',
      text: promptText(turns),
      present: true,
    })

  const [opening] = await sideBySide(bench.scaled(5), async (round) => {
    // So that no answer is kept from the round before.
    await session.do('/edit', { messageId: `reply-${turns}`, text: `Round ${round}.` })
    await tab.rows().getByText(`Round ${round}.`).waitFor()
    const ms = await open()
    await tab.page.keyboard.press('Escape')
    await dialog.waitFor({ state: 'hidden' })
    return ms
  })
  yield limitRow(`Opening History, ${count(turns)} turns`, opening, 150)

  await open()
  const times = await dialog.getByRole('listbox').evaluate(async (list, frames) => {
    const times: number[] = []
    list.scrollTop = 0
    while (times.length <= frames) {
      times.push(await new Promise(requestAnimationFrame))
      list.scrollTop += list.clientHeight / 2
    }
    if (list.scrollTop === 0) throw new Error('The list did not scroll.')
    return times
  }, FRAMES)
  const gaps = times.slice(1).map((time, at) => time - (times[at] as number))
  yield limitRow(`Scrolling History, ${count(turns)} turns: a frame, 95th percentile`, quantile(gaps, 0.95), 17)
}
