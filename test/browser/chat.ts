/** The chat, as a person sees and uses it. */
import type { Locator, Page } from 'playwright-core'
import { expect } from 'vitest'
import type { Tab } from '../rig/tab.ts'

export const button = (within: Locator | Page, name: string) => within.getByRole('button', { name, exact: true })

export const field = (tab: Tab) => tab.page.getByRole('textbox', { name: 'Message text' })

/** The warnings above the composer. */
export const warnings = (tab: Tab) => tab.page.locator('.retcon-notices')

/** The toast that says what was done, or why not. */
export const notice = (tab: Tab) => tab.page.getByRole('alert').filter({ has: tab.page.locator('.retcon-notice') })

/** The refusals on screen. */
export const errors = (tab: Tab) => tab.page.locator('.retcon-error[role="alert"], .retcon-notice[data-kind="error"]')

export const prompt = (tab: Tab, index: number) => tab.rows('user').nth(index)

/** The row with a closing reply's buttons. */
export const tail = (tab: Tab, index: number) => tab.rows('turn-tail').nth(index)

export async function choose(tab: Tab, row: Locator, item: string) {
  await row
    .getByRole('button', { name: /^(More actions|更多操作)$/ })
    .first()
    .click()
  await tab.page.getByRole('menuitem', { name: item, exact: true }).click()
}

export async function redoTurn(tab: Tab, row: Locator) {
  await choose(tab, row, 'Regenerate with…')
  await row.getByRole('checkbox', { name: 'Redo the whole turn' }).check()
  await row.getByText('The model sees your instruction without this reply').waitFor()
  await button(row.locator('.retcon-editor'), 'Regenerate').click()
}

/** Chooses from the menu in the session's header. */
export const chooseInHeader = (tab: Tab, item: string) => choose(tab, tab.page.locator('header'), item)

export async function save(tab: Tab, text: string) {
  await field(tab).fill(text)
  await button(tab.page, 'Save').click()
  await field(tab).waitFor({ state: 'detached' })
}

/** The text on screen of each prompt and reply that the model reads, without its thinking, buttons and clock. */
export const messages = (tab: Tab) =>
  tab.page.evaluate(() => {
    const MESSAGE = `.retcon-placed, [data-chat-flow-kind="user"], [data-chat-flow-kind="steering"],
      [data-chat-flow-kind="assistant-step"]`
    const CHROME = `[data-clock], [data-time-hover-root] > :last-child, [data-variant="think"], details, .retcon-notes,
      .retcon-strip, .retcon-removed, .retcon-dimmed, .retcon-editor, .retcon-diff, .retcon-failure`
    const texts = new Map<Element, string>()
    const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT)
    while (walker.nextNode()) {
      const parent = walker.currentNode.parentElement
      const message = parent.closest(MESSAGE)
      const box = parent.closest(':not([data-slot])')
      if (message && !parent.closest(CHROME) && box.checkVisibility({ visibilityProperty: true }))
        texts.set(message, (texts.get(message) ?? '') + walker.currentNode.textContent)
    }
    return [...texts.values()].map((text) => text.replace(/\s+/g, ' ').trim())
  })

/** The thinking on screen, once the folds are open. */
export const thinks = (tab: Tab, ...texts: string[]) =>
  expect
    .poll(async () => {
      await tab.unfold()
      return tab.page.locator('[data-variant="think"]:visible').allTextContents()
    })
    .toEqual(texts.map((text) => expect.stringContaining(text)))

/** The rows of tool calls, once the folds are open. */
export const calls = (tab: Tab, count: number) =>
  expect
    .poll(async () => {
      await tab.unfold()
      return tab.rows('tool-call').count()
    })
    .toBe(count)

/** The lines that removed messages leave. */
export const removed = (tab: Tab) => tab.page.locator('.retcon-removed:visible')

/** Whether it can be seen as it is, without a hover or the focus. */
export const lit = (element: Locator) =>
  element.evaluate((own) => own.checkVisibility({ opacityProperty: true, visibilityProperty: true }))

/** Agrees to the question that comes before a move hides many turns or stops one. */
export const agree = (tab: Tab, verb: string) => button(tab.page.getByRole('dialog'), verb).click()

export const shows = (tab: Tab, ...texts: string[]) => expect.poll(() => messages(tab)).toEqual(texts)

/** The accessible name of what has the focus. */
export const focused = (tab: Tab) =>
  tab.page.evaluate(() => {
    const own = document.activeElement as HTMLElement
    return own.getAttribute('aria-label') ?? own.innerText.split('\n')[0]
  })

/** CommonJS code, as an answer to the page's request for the plugin's bundle. */
export const clientBundle = (code: string) => ({
  contentType: 'text/javascript',
  body: `window.__ModuleLoader__.load({ id: 'dsh-retcon', factory(require) {
    const module = { exports: {} }\n${code}\nreturn module.exports } })`,
})

/** What the pagers on screen say. */
export const pagers = (tab: Tab, ...texts: string[]) =>
  expect
    .poll(() => tab.page.locator('.retcon-versions:visible').allTextContents())
    .toEqual(texts.map((text) => expect.stringContaining(text)))

/** Presses a key until `target` has the focus. */
export async function reach(page: Page, target: Locator, key = 'Tab') {
  for (let presses = 0; presses < 80; presses++) {
    if (await target.evaluate((own) => own === document.activeElement)) return
    await page.keyboard.press(key)
  }
  throw new Error(`${key} does not reach ${target}.`)
}
