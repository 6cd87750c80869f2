import { SAMPLE_FILES } from './demo/sample.ts'
import { type Stage, TEXTS } from './stage.ts'

/** The Context tab, with the edited reply open. */
export async function shootContext(stage: Stage): Promise<void> {
  for (const [locale, tabName, file] of [
    ['en', 'Context', 'context'],
    ['zh', '上下文', 'context-zh'],
  ] as const) {
    const session = await stage.conversation(locale)
    // The result holds the path of a temporary folder.
    await session.do('/edit', { seq: await session.seq(/<path>/), text: SAMPLE_FILES['basket.js'] })
    const tab = await stage.open(session, { locale, theme: 'dark', viewport: { width: 1000, height: 680 } })
    await tab.page.getByRole('tab', { name: tabName }).click()
    await tab.page
      .getByRole('option')
      .filter({ hasText: TEXTS[locale].corrected.split('\n')[0] })
      .click()
    await tab.page.mouse.move(0, 0)
    await stage.save(tab, file)
  }
}
