import type { Browser } from 'playwright-core'
import { afterAll, expect, onTestFinished } from 'vitest'
import { launchChromium } from '../../scripts/harness/chromium.ts'
import type { Session } from './session.ts'
import { Tab, type TabOptions } from './tab.ts'

let browser: Promise<Browser> | undefined

afterAll(async () => (await browser)?.close())

/** Opens a session for this test. An error on the page fails it, unless it is taken: `tab.errors.splice(0)`. */
export async function openTab(session: Session, options?: TabOptions): Promise<Tab> {
  browser ??= launchChromium()
  const tab = await Tab.open(await browser, session, options)
  onTestFinished(async ({ task }) => {
    if (task.result?.state === 'fail') console.error(`The page: ${await tab.screenshot(`failed-${task.id}`)}`)
    await tab.close()
    expect(tab.errors, 'errors on the page').toEqual([])
  })
  return tab
}
