/** The chat, as a person sees and uses it. */
// biome-ignore-all lint/performance/useDomNodeTextContent: what counts is the text that is on screen
import type { Locator, Page } from 'playwright-core'
import { expect } from 'vitest'
import type { Tab } from '../rig/tab.ts'

export const button = (within: Locator | Page, name: string) => within.getByRole('button', { name, exact: true })

export const field = (tab: Tab) => tab.page.getByRole('textbox', { name: 'Message text' })

export const notices = (tab: Tab) => tab.page.locator('.retcon-notices')

export const prompt = (tab: Tab, index: number) => tab.rows('user').nth(index)

/** The row with a closing reply's buttons. */
export const tail = (tab: Tab, index: number) => tab.rows('turn-tail').nth(index)

export async function choose(tab: Tab, row: Locator, item: string) {
  await button(row, 'More actions').first().click()
  await tab.page.getByRole('menuitem', { name: item, exact: true }).click()
}

export async function save(tab: Tab, text: string) {
  await field(tab).fill(text)
  await button(tab.page, 'Save').click()
  await field(tab).waitFor({ state: 'detached' })
}

/** The text of each visible prompt and reply, without its buttons and clock. */
export const messages = (tab: Tab) =>
  tab.page.locator('[data-chat-flow-kind]:visible').evaluateAll((rows) =>
    rows
      .filter((row) => ['user', 'steering', 'assistant-step'].includes(row.getAttribute('data-chat-flow-kind') ?? ''))
      .map((row) => {
        const clock = row.querySelector<HTMLElement>('[data-time-hover-root] > :last-child')
        const footnote = row.querySelector<HTMLElement>('.retcon-footnote')
        const text = (row as HTMLElement).innerText
        const chrome = (clock ?? footnote)?.innerText
        return (chrome ? text.slice(0, text.lastIndexOf(chrome)) : text).replace(/\s+/g, ' ').trim()
      }),
  )

export const shows = (tab: Tab, ...texts: string[]) => expect.poll(() => messages(tab)).toEqual(texts)

/** The accessible name of what has the focus. */
export const focused = (tab: Tab) =>
  tab.page.evaluate(() => document.activeElement?.getAttribute('aria-label') ?? document.activeElement?.textContent)

/** CommonJS code, as an answer to the page's request for the plugin's bundle. */
export const clientBundle = (code: string) => ({
  contentType: 'text/javascript',
  body: `window.__ModuleLoader__.load({ id: 'dsh-retcon', factory(require) {
    const module = { exports: {} }\n${code}\nreturn module.exports } })`,
})
