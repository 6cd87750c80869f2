import { expect } from 'vitest'
import { openTab } from '../rig/browser.ts'
import type { Session } from '../rig/index.ts'
import type { TabOptions } from '../rig/tab.ts'

/** A session's Context tab, open in a browser. */
export async function openContext(session: Session, options?: TabOptions) {
  const tab = await openTab(session, options)
  const { page } = tab
  await page.getByRole('tab', { name: options?.locale === 'zh' ? '上下文' : 'Context' }).click()
  const root = page.locator('.retcon-context')
  const rows = root.getByRole('listbox').getByRole('option')
  await rows.first().waitFor()
  const lines = () =>
    rows.evaluateAll((rows) =>
      rows
        .filter((row) => !row.querySelector('[data-part="standing"]'))
        .map((row) => [...row.querySelectorAll('b, p, small')].map((part) => part.textContent).join(' | ')),
    )
  return {
    tab,
    page,
    root,
    rows,
    lines,
    list: root.getByRole('listbox'),
    panel: root.locator('.retcon-panel'),
    editor: root.getByRole('textbox', { name: 'Message text' }),
    row: (text: string | RegExp) => rows.filter({ has: page.locator('p').getByText(text, { exact: true }) }),
    click: (name: string | RegExp) => root.getByRole('button', { name, exact: true }).click(),
    /** Each row but standing context, as `role | text | tags`. */
    expectLines: (expected: unknown[]) => expect.poll(lines).toEqual(expected),
  }
}
