import type { Locator } from 'playwright-core'
import type { Bench } from './bench.ts'
import { button, copying, openChat, ROWS } from './chat.ts'
import { clickUntil } from './click.ts'
import { absolute, count, duration, type Row, type Sampler, sideBySide, timesRow } from './measure.ts'
import { promptText, replyId, Seeds } from './seed.ts'

const FRAMES = 180
const FRAME_MS = 1000 / 60

/** The share of frames that are dropped while the list moves by half its height in each. */
const scrolling =
  (list: Locator): Sampler =>
  async () => {
    const ms = await list.evaluate(async (list, frames) => {
      list.scrollTop = 0
      const start = await new Promise(requestAnimationFrame)
      performance.mark('bench-start')
      let end = start
      for (let frame = 0; frame < frames; frame++) {
        list.scrollTop += list.clientHeight / 2
        end = await new Promise(requestAnimationFrame)
      }
      performance.mark('bench-end')
      if (list.scrollTop === 0) throw new Error('The list did not scroll.')
      return end - start
    }, FRAMES)
    return Math.max(0, 1 - FRAMES / Math.round(ms / FRAME_MS))
  }

export async function* historyRows(bench: Bench): AsyncGenerator<Row> {
  const [bareDsh, pluginDsh] = await bench.pair()
  const turns = bench.scaled(5_000)
  const seeds = await Seeds.learn(bareDsh)
  const bare = await openChat(bench, seeds, bareDsh, ROWS * 2)
  const tab = await openChat(bench, seeds, pluginDsh, turns * 2)
  const { page, session } = tab
  const dialog = page.getByRole('dialog', { name: 'History' })
  const listed = { selector: '[role=dialog] [role=option]', text: promptText(turns), present: true }
  const whole = { ...listed, selector: `${listed.selector}[aria-setsize="${turns}"]` }

  let edits = 0
  const opening =
    (outcome: typeof listed): Sampler =>
    async () => {
      const text = `Edit ${++edits}.`
      // So that no answer is kept from the round before.
      await session.do('/edit', { messageId: replyId(turns), text })
      await tab.rows().getByText(text).waitFor()
      const ms = await clickUntil(button(page, 'History'), outcome)
      // The host's work on the rest would slow the next sample.
      await page.locator(whole.selector).first().waitFor()
      await page.keyboard.press('Escape')
      await dialog.waitFor({ state: 'hidden' })
      return ms
    }
  const [copy, first, all] = await sideBySide(bench.pageRounds, copying(bare), opening(listed), opening(whole))
  const row = timesRow(`Opening History, beside Copy, ${count(turns)} turns`, [copy, first], 1.5)
  yield { ...row, plugin: `${row.plugin}; all turns ${duration(all)}` }
  await bench.trace('opening History', page, opening(listed))
  await bench.trace('all turns of History', page, opening(whole))

  await clickUntil(button(page, 'History'), whole)
  const scroll = scrolling(dialog.getByRole('listbox'))
  const [dropped] = await sideBySide(bench.pageRounds, scroll)
  const percent = `${(dropped * 100).toFixed(1)}%`
  yield absolute(`Frames dropped in scrolling History, ${count(turns)} turns`, percent, '≤ 5%', dropped <= 0.05)
  await bench.trace('scrolling History', page, scroll)
}
