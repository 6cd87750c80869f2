/** A page that has loaded DSH before loads it in less than half the time, so the tests of a worker pass theirs on. */
import type { Browser, Page } from 'playwright-core'
import { vi } from 'vitest'
import { launchChromium } from '../../scripts/harness/chromium.ts'
import { newPage, type TabOptions } from './tab.ts'

/** A test's page does not live long enough to earn back what optimising its code and collecting its garbage cost. */
const SHORT_LIVED = '--js-flags=--no-turbofan --no-flush-bytecode --min-semi-space-size=64 --max-semi-space-size=64'

const EVENTS = ['console', 'pageerror', 'request', 'response', 'dialog', 'download', 'websocket']

interface Lent {
  page: Page
  /** A page on which a test has failed is closed. */
  giveBack(passed: boolean): Promise<void>
}

/** One for each worker. Playwright ends it when the worker exits. */
let browser: Promise<Browser> | undefined
const spare: Record<string, Page[]> = { en: [], zh: [] }

export async function borrowPage(locale: TabOptions['locale'] = 'en'): Promise<Lent> {
  browser ??= launchChromium(SHORT_LIVED)
  const page = spare[locale].pop() ?? (await newPage(await browser, locale))
  // What these do to a page cannot be taken back.
  const lasting = [vi.spyOn(page, 'addInitScript'), vi.spyOn(page.clock, 'install')]
  async function giveBack(passed: boolean): Promise<void> {
    // A route that is still being answered fails when its page goes, which says nothing about the test.
    await page.unrouteAll({ behavior: 'ignoreErrors' })
    for (const event of EVENTS) await page.removeAllListeners(event, { behavior: 'ignoreErrors' })
    if (!passed || lasting.some(({ mock }) => mock.calls.length > 0)) return page.context().close()
    for (const other of page.context().pages()) if (other !== page) await other.close()
    await page.goto('about:blank')
    spare[locale].push(page)
  }
  return { page, giveBack }
}
