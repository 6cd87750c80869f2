import { expect } from 'vitest'
import type { Tab } from '../rig/tab.ts'
import { button, reach } from './chat.ts'

/** The History dialog of a page, whether or not it is open. */
export function historyOf({ page }: Tab) {
  const dialog = page.getByRole('dialog', { name: /^(History|历史)$/ })
  const rows = dialog.getByRole('option')
  const lines = () =>
    rows.evaluateAll((rows) =>
      rows.map((row) => [...row.querySelectorAll('code, p, small')].map((part) => part.textContent).join(' | ')),
    )
  return {
    dialog,
    rows,
    list: dialog.getByRole('listbox'),
    panel: dialog.locator('.retcon-panel'),
    async open() {
      await page.getByRole('button', { name: /^(History|历史)$/ }).click()
      await rows.first().waitFor()
    },
    /** Types a search, and presses one of the first match's buttons, by keyboard alone. */
    async press(query: string, name: string) {
      await page.keyboard.type(query)
      await rows.locator('mark').first().waitFor()
      for (const key of ['Enter', 'Enter']) await page.keyboard.press(key)
      await reach(page, button(dialog, name))
      await page.keyboard.press('Enter')
    },
    row: (text: string) => rows.filter({ has: page.locator('p').getByText(text, { exact: true }) }),
    click: (name: string | RegExp) => dialog.getByRole('button', { name, exact: true }).click(),
    /** Each row as `number | prompt | reply | tags`. */
    expectLines: (expected: unknown[]) => expect.poll(lines).toEqual(expected),
  }
}
