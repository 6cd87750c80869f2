import { longSession } from '../../test/rig/long-session.ts'
import type { Stage } from '../stage.ts'
import { absolute, count, duration, quantile, type Row } from './measure.ts'

const MESSAGES = 5000
const FRAMES = 300

/** The time between two frames, while each scrolls the list by half its height. */
export async function scrolling(stage: Stage): Promise<Row> {
  const { page } = await stage.open(await longSession(stage.dsh, MESSAGES / 2))
  await page.getByRole('tab', { name: 'Context' }).click()
  const list = page.getByRole('listbox')
  await list.getByRole('option').first().waitFor()
  const times = await list.evaluate(async (element, frames) => {
    const times: number[] = []
    while (times.length <= frames) {
      times.push(await new Promise(requestAnimationFrame))
      element.scrollTop += element.clientHeight / 2
    }
    return times
  }, FRAMES)
  const gaps = times.slice(1).map((time, at) => time - (times[at] as number))
  const ms = quantile(gaps, 0.95)
  return absolute(
    `Scrolling the Context tab, ${count(MESSAGES)} messages: a frame, 95th percentile`,
    duration(ms),
    '≤ 20 ms',
    ms <= 20,
  )
}
