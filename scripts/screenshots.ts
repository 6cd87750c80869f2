// Takes the pictures in docs/images, of the sample of `npm start`: node scripts/bootstrap.mjs scripts/screenshots.ts
import { join } from 'node:path'
import type { Locator } from 'playwright-core'
import { Dsh } from '../test/rig/dsh.ts'
import { Session } from '../test/rig/session.ts'
import { Tab } from '../test/rig/tab.ts'
import { SAMPLE_FILES } from './demo/project.ts'
import { playSample, SAMPLE_ID } from './demo/sample.ts'
import { launchChromium } from './harness/chromium.ts'
import { installTemplate } from './harness/install.ts'
import { root } from './harness/paths.ts'

const WORDS = {
  en: { theme: 'light', suffix: '', more: 'More actions', drop: 'Take this turn out', history: 'History' },
  zh: { theme: 'dark', suffix: '-zh', more: '更多操作', drop: '拿掉这一轮', history: '历史' },
} as const

/** Narrow enough that DSH folds its sidebar away. */
const viewport = { width: 900, height: 860 }

const button = (within: Tab['page'] | Locator, name: string): Locator =>
  within.getByRole('button', { name, exact: true })

async function save({ page }: Tab, name: string): Promise<void> {
  await page.screenshot({ path: join(root, 'docs', 'images', `${name}.png`), animations: 'disabled' })
}

async function shootForReadme(tab: Tab, { suffix, more, drop, history }: (typeof WORDS)['en' | 'zh']): Promise<void> {
  const { page } = tab
  await page.getByText('2 / 2').waitFor()
  await page.mouse.move(450, 300)
  await page.mouse.wheel(0, -2000)
  await button(tab.rows('user').nth(1), more).click()
  await page.getByRole('menuitem', { name: drop }).hover()
  await save(tab, `chat${suffix}`)
  await page.keyboard.press('Escape')

  await button(page, history).click()
  await page.getByRole('option').filter({ hasText: 'starts its index' }).click()
  await page.getByRole('dialog').getByText(/token/).first().waitFor()
  await save(tab, `history${suffix}`)
  await page.keyboard.press('Escape')
}

async function shootForManual(tab: Tab): Promise<void> {
  const { page, session } = tab
  const text =
    'The tests are in `basket.test.js`: an empty basket, one item and two different items. Run them with `node --test`.'
  await session.do('/edit', { seq: await session.seq(/All three pass/), text })
  await tab.reload()
  await button(page, 'Edited').click()
  await page.locator('.retcon-diff').scrollIntoViewIfNeeded()
  await save(tab, 'diff')

  await page.getByRole('tab', { name: 'Context' }).click()
  await page.getByRole('option').filter({ hasText: 'The tests are in' }).click()
  await save(tab, 'context')

  await page.getByRole('tab', { name: 'Chat' }).click()
  await page.setViewportSize({ ...viewport, height: 660 })
  await button(page, 'Rewind to here').last().click()
  await button(page, 'Restore files').waitFor()
  await save(tab, 'rewind')
}

const template = await installTemplate()
const dsh = await (await new Dsh({ files: SAMPLE_FILES }).prepare(template.home)).start()
const browser = await launchChromium()
try {
  await playSample(dsh.remote, dsh.model, dsh.workspace)
  for (const locale of ['zh', 'en'] as const) {
    const tab = await Tab.open(browser, new Session(dsh, SAMPLE_ID), { locale, theme: WORDS[locale].theme, viewport })
    await shootForReadme(tab, WORDS[locale])
    if (locale === 'en') await shootForManual(tab)
    await tab.close()
  }
} finally {
  await browser.close()
  await dsh.dispose()
  await template.remove()
}
