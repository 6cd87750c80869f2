import { expect } from 'vitest'
import type { Tab } from '../rig/tab.ts'

export const button = (tab: Tab, name: string) => tab.page.getByRole('button', { name, exact: true })
export const banner = (tab: Tab) => tab.page.locator('.retcon-banner')
export const expectDraft = (tab: Tab, text: string) => expect.poll(() => tab.composer.inputValue()).toBe(text)

export const expectImages = (tab: Tab, names: string[]) =>
  expect
    .poll(() => tab.page.locator('[data-composer-card] img').evaluateAll((images) => images.map((image) => image.alt)))
    .toEqual(names)

/** Clicks the rewind button of the nth visible prompt. */
export async function rewind(tab: Tab, nth: number): Promise<void> {
  const row = tab.rows('user').nth(nth)
  await row.hover()
  await row.getByRole('button', { name: 'Rewind to here' }).click()
}

/** Types a line key by key, as a person does, and sends it. */
export async function type(tab: Tab, line: string): Promise<void> {
  await tab.composer.fill('')
  for (const [index, part] of line.split('\n').entries()) {
    if (index > 0) await tab.composer.press('Shift+Enter')
    await tab.composer.pressSequentially(part)
  }
  await tab.composer.press('Enter')
}
