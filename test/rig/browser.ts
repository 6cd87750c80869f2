import { expect, onTestFinished } from 'vitest'
import { borrowPage } from './pages.ts'
import type { Session } from './session.ts'
import { Tab, type TabOptions } from './tab.ts'

/** Opens a session for this test. An error on the page fails it, unless it is taken: `tab.errors.splice(0)`. */
export async function openTab(session: Session, options?: TabOptions): Promise<Tab> {
  const { page, giveBack } = await borrowPage(options?.locale)
  const tab = await Tab.show(page, session, options)
  onTestFinished(async ({ task }) => {
    const failed = task.result?.state === 'fail'
    if (failed) console.error(`The page: ${await tab.screenshot(`failed-${task.id}`)}`)
    await giveBack(!failed)
    expect(tab.errors, 'errors on the page').toEqual([])
  })
  return tab
}

let shared: { tab: Tab; giveBack(passed: boolean): Promise<void> } | undefined

export async function closeSharedTab(passed = true): Promise<void> {
  await shared?.giveBack(passed)
  shared = undefined
}

/** Shows a live session in the page that the tests of a file share. Loading DSH's page costs more than most tests. */
export async function shareTab(session: Session): Promise<Tab> {
  const known = shared?.tab
  if (!shared) {
    const { page, giveBack } = await borrowPage()
    shared = { tab: await Tab.show(page, session), giveBack }
  }
  const { tab } = shared
  onTestFinished(async ({ task }) => {
    if (task.result?.state === 'fail') {
      console.error(`The page: ${await tab.screenshot(`failed-${task.id}`)}`)
      await closeSharedTab(false)
    }
    expect(tab.errors.splice(0), 'errors on the page').toEqual([])
  })
  await known?.switchTo(session)
  return tab
}
