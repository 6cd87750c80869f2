import { expect, test } from 'vitest'
import { openTab } from '../rig/browser.ts'
import { transcript, useDsh } from '../rig/index.ts'

const dsh = useDsh()

test('a tab shows a stored session in the chosen language and theme, and sends from the composer', async () => {
  const original = await (await dsh.session()).chat('A')
  const tab = await openTab(await dsh.seed(await original.log()), { locale: 'zh', theme: 'dark' })
  expect(transcript(await tab.say('B', 'b'))).toEqual(['user: A', 'assistant: a', 'user: B'])
  await expect.poll(() => tab.rows('assistant-step').allInnerTexts()).toEqual(['a', 'b'])
  expect(await tab.page.locator('html[lang="zh-CN"] body[data-ds-dark-theme]').count()).toBe(1)
  await tab.screenshot('rig')
})
