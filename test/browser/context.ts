import { expect } from 'vitest'
import { openTab, shareTab } from '../rig/browser.ts'
import type { Session } from '../rig/index.ts'
import type { TabOptions } from '../rig/tab.ts'

/** A session's Context tab, open in a browser. With options, as a seeded session needs, it has a page of its own. */
export async function openContext(session: Session, options?: TabOptions) {
  const tab = await (options ? openTab(session, options) : shareTab(session))
  const { page } = tab
  await page.getByRole('tab', { name: options?.locale === 'zh' ? '上下文' : 'Context' }).click()
  const root = page.locator('.retcon-context')
  const rows = root.getByRole('listbox').getByRole('option')
  await rows.first().waitFor()
  const lines = () =>
    rows.evaluateAll((rows) =>
      rows
        .filter(
          (row) =>
            !row.querySelector('[data-part="standing"], [data-part="system"]') &&
            !row.textContent.includes('Date and time'),
        )
        .map((row) => [...row.querySelectorAll('b, p, small')].map((part) => part.textContent).join(' | ')),
    )
  const row = (text: string | RegExp) => rows.filter({ has: page.locator('p').getByText(text, { exact: true }) })
  const click = (name: string | RegExp) => root.getByRole('button', { name, exact: true }).click()
  const editor = root.getByRole('textbox', { name: 'Message text' })
  async function choose(name: string | RegExp) {
    await click(/^(More actions|更多操作)$/)
    await page.getByRole('menuitem', { name }).click()
  }
  return {
    ...{ tab, page, root, rows, lines, row, click, editor, choose },
    list: root.getByRole('listbox'),
    panel: root.locator('.retcon-panel'),
    tick: (text: string | RegExp) => row(text).locator('[data-tick]').click(),
    highlighted: () => root.getByRole('option', { selected: true }).locator('p').allTextContents(),
    async save(text: string) {
      await editor.fill(text)
      await click('Save')
      await editor.waitFor({ state: 'detached' })
    },
    openDialog: (name: string) => choose(name).then(() => page.getByRole('dialog', { name })),
    /** Each row but standing context and the time, as `name | text | tags`. */
    expectLines: (expected: unknown[]) => expect.poll(lines).toEqual(expected),
  }
}
