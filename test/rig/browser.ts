import type { Browser } from 'playwright-core'
import { expect, onTestFinished } from 'vitest'
import { launchChromium } from '../../scripts/harness/chromium.ts'
import type { Session } from './session.ts'
import { Tab, type TabOptions } from './tab.ts'

/** One for each worker. Playwright ends it when the worker exits. */
let browser: Promise<Browser> | undefined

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

let shared: Tab | undefined

export async function closeSharedTab(): Promise<void> {
  await shared?.close()
  shared = undefined
}

/** Shows a live session in the page that the tests of a file share. Loading DSH's page costs more than most tests. */
export async function shareTab(session: Session): Promise<Tab> {
  browser ??= launchChromium()
  const known = shared
  const tab = known ?? (await Tab.open(await browser, session))
  onTestFinished(async ({ task }) => {
    shared = task.result?.state === 'fail' ? undefined : tab
    if (!shared) console.error(`The page: ${await tab.screenshot(`failed-${task.id}`)}`)
    if (!shared) await tab.close()
    expect(tab.errors.splice(0), 'errors on the page').toEqual([])
  })
  await known?.switchTo(session)
  return tab
}
