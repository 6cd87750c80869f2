/** A chat of 300 rows in the browser, and the click on bare DSH that others are compared with. */
import type { Locator, Page } from 'playwright-core'
import type { Dsh } from '../../test/rig/dsh.ts'
import type { Tab } from '../../test/rig/tab.ts'
import type { Bench } from './bench.ts'
import { clickUntil } from './click.ts'
import type { Sampler } from './measure.ts'
import type { Seeds } from './seed.ts'

export const ROWS = 300

export const button = (within: Locator | Page, name: string): Locator =>
  within.getByRole('button', { name, exact: true })

export async function openChat(bench: Bench, seeds: Seeds, dsh: Dsh, messages: number): Promise<Tab> {
  const tab = await bench.open(await seeds.store(dsh, { messages, editEvery: 20 }))
  await tab.rows().last().waitFor()
  for (let shown = await tab.rows().count(); shown < bench.scaled(ROWS); shown = await tab.rows().count()) {
    await button(tab.page, 'Load earlier').dispatchEvent('click')
    await tab.rows().nth(shown).waitFor()
  }
  // DSH holds the reader's place against scripts, and follows a reply only once the reader has gone to the end.
  await tab.page.mouse.move(700, 300)
  await tab.page.mouse.wheel(0, -400)
  await tab.page.getByRole('button', { name: /bottom/ }).click()
  return tab
}

/** DSH's own least change to a row, without a request: Copy turns into a tick. */
export const copying =
  (tab: Tab): Sampler =>
  async () => {
    const copy = button(tab.rows('turn-tail').last(), 'Copy')
    await copy.waitFor()
    const ms = await clickUntil(copy, { selector: '[aria-label="Copied"]', text: '', present: true })
    // The tick's going would slow the next sample, on whichever page.
    await copy.waitFor()
    return ms
  }
