import { SAMPLE_FILES } from './demo/project.ts'
import { type Stage, TEXTS } from './stage.ts'

const WORDS = {
  en: {
    theme: 'light',
    history: 'History',
    left: ['Rewrite it in TypeScript, then.', 'Each item becomes `{ price: number; count: number }`.'],
    last: ['Write those three tests.', 'They are in `basket.test.js`, and all three pass.'],
  },
  zh: {
    theme: 'dark',
    history: '历史',
    left: ['那就用 TypeScript 重写吧。', '每件商品的类型是 `{ price: number; count: number }`。'],
    last: ['把这三个测试写出来。', '已写入 `basket.test.js`，三个都通过了。'],
  },
} as const

/** The Context tab with the edited reply open, and History at a version that was left. */
export async function shootContext(stage: Stage): Promise<void> {
  for (const locale of ['en', 'zh'] as const) {
    const { theme, history, left, last } = WORDS[locale]
    const session = await stage.conversation(locale)
    // The result holds the path of a temporary folder.
    await session.do('/edit', { seq: await session.seq(/<path>/), text: SAMPLE_FILES['basket.js'] })
    await session.say(left[0], left[1])
    await session.do('/mark', { seq: await session.seq(left[0]) })
    await session.say(last[0], last[1])
    // In the proportions of the chat's picture, which stands beside it in the README.
    const tab = await stage.open(session, { locale, theme, viewport: { width: 650, height: 615 } })
    const { page } = tab
    const choose = (text = '') => page.getByRole('option').filter({ hasText: text }).click()

    await page.getByRole('button', { name: history, exact: true }).click()
    await choose(left[0])
    await page.getByRole('dialog').getByText(/token/).waitFor()
    await page.mouse.move(0, 0)
    await stage.save(tab, locale === 'en' ? 'history' : 'history-zh')

    if (locale === 'en') {
      await page.keyboard.press('Escape')
      await page.setViewportSize({ width: 1000, height: 800 })
      await page.getByRole('tab', { name: 'Context' }).click()
      await choose(TEXTS.en.corrected.split('\n')[0])
      await page.mouse.move(0, 0)
      await stage.save(tab, 'context')
    }
    await tab.close()
  }
}
