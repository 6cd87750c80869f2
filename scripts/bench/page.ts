import { readFile } from 'node:fs/promises'
import { join } from 'node:path'
import { setTimeout as delay } from 'node:timers/promises'
import { gzipSync } from 'node:zlib'
import type { Tab } from '../../test/rig/tab.ts'
import type { Bench } from './bench.ts'
import { button, copying, openChat, ROWS } from './chat.ts'
import { clickUntil } from './click.ts'
import { absolute, kilobytes, limitRow, type Row, type Sampler, sideBySide, timesRow } from './measure.ts'
import { REPLY, Seeds } from './seed.ts'

const IDLE_MS = 5_000

const showing = (text: string, present = true) => ({ selector: '[data-chat-flow-key] p', text, present })

/** Each leaves the chat as it found it. */
async function clicksOn(tab: Tab): Promise<Record<string, Sampler>> {
  const { page, session } = tab
  const [prompt, tail] = [tab.rows('user').last(), tab.rows('turn-tail').last()]
  await session.say('The last question.', 'The first reply.')
  await session.turn(() => session.do('/regenerate'), 'The last reply.')
  const shown = (): Promise<void> => tab.rows().getByText('The last reply.', { exact: true }).waitFor()
  await shown()
  const andBack =
    (click: () => Promise<number>, back = (): Promise<unknown> => session.do('/undo')): Sampler =>
    async () => {
      const ms = await click()
      await back()
      await shown()
      return ms
    }
  const gone = showing('The last reply.', false)
  return {
    rewind: andBack(() => clickUntil(button(prompt, 'Rewind to here'), gone)),
    retract: andBack(() => clickUntil(button(tail, 'Retract'), gone)),
    'save an edit': andBack(async () => {
      await button(tail, 'Edit reply').click()
      await page.getByRole('textbox', { name: 'Message text' }).fill('Saved.')
      return clickUntil(button(page, 'Save'), showing('Saved.'))
    }),
    'page a version': andBack(
      () => clickUntil(button(tail, 'Previous version'), showing('The first reply.')),
      () => button(tail, 'Next version').click(),
    ),
  }
}

/** The time for which the page's main thread is busy while a reply streams. */
const streaming =
  ({ page, session }: Tab): Sampler =>
  async (round) => {
    const devtools = await page.context().newCDPSession(page)
    await devtools.send('Performance.enable', { timeDomain: 'threadTicks' })
    const end = `End ${round}.`
    await page.evaluate(() => void performance.mark('bench-start'))
    await session.say('Go on.', { text: `${REPLY.text} ${end}`, paceMs: 20 })
    // A locator would search the whole page, in the time that is measured.
    await page.waitForFunction((end) => {
      const reply = [...document.querySelectorAll('[data-chat-flow-kind="assistant-step"]')].at(-1)
      return reply?.textContent.includes(end) && performance.mark('bench-end')
    }, end)
    const { metrics } = await devtools.send('Performance.getMetrics')
    await devtools.detach()
    return (metrics.find(({ name }) => name === 'TaskDuration')?.value ?? Number.NaN) * 1000
  }

async function requestsWhileIdle({ page }: Tab): Promise<number> {
  await delay(1000)
  let requests = 0
  page.on('request', (request) => {
    if (request.url().includes('retcon')) requests++
  })
  await delay(IDLE_MS)
  return requests
}

export async function* pageRows(bench: Bench): AsyncGenerator<Row> {
  const [bareDsh, pluginDsh] = await bench.pair()
  const client = await readFile(
    join(pluginDsh.home, 'profiles', 'web', 'node_modules', 'dsh-retcon', 'dist', 'client.js'),
  )
  const size = limitRow('The client, minified', client.length, 130_000, kilobytes)
  yield { ...size, plugin: `${kilobytes(gzipSync(client).length)} gzipped` }

  const seeds = await Seeds.learn(bareDsh)
  const bare = await openChat(bench, seeds, bareDsh, ROWS * 2)
  const plugin = await openChat(bench, seeds, pluginDsh, ROWS * 2)
  const at = `${await plugin.rows().count()} rows`

  const requests = await requestsWhileIdle(plugin)
  yield absolute(
    `The plugin's requests from a page idle for ${IDLE_MS / 1000} s`,
    String(requests),
    '0',
    requests === 0,
  )

  const clicks = Object.entries(await clicksOn(plugin))
  await bare.session.say('The last question.', 'The last reply.')
  const [copy, ...times] = await sideBySide(bench.pageRounds, copying(bare), ...clicks.map(([, click]) => click))
  await bench.trace('Copy on bare DSH', bare.page, copying(bare))
  for (const [index, [name, click]] of clicks.entries()) {
    yield timesRow(`Click to changed screen, beside Copy, ${at}: ${name}`, [copy, times[index] as number], 1.2)
    await bench.trace(name, plugin.page, click)
  }

  const busy = await sideBySide(bench.pageRounds, streaming(bare), streaming(plugin))
  yield timesRow(`The page's work while a reply streams, ${at}`, busy, 1)
  await bench.trace('streaming on bare DSH', bare.page, streaming(bare))
  await bench.trace('streaming', plugin.page, streaming(plugin))
}
