// Writes the pictures in docs/images: node scripts/bootstrap.mjs scripts/screenshots.ts
import type { Tab } from '../test/rig/tab.ts'
import { shootContext } from './screenshots-context.ts'
import { openStage } from './stage.ts'

const button = (tab: Tab, name: string) => tab.page.getByRole('button', { name, exact: true })

const viewport = { width: 900, height: 852 }

const stage = await openStage()
try {
  const chinese = await stage.open(await stage.conversation('zh'), { locale: 'zh', theme: 'dark', viewport })
  await button(chinese, '重新生成').last().hover()
  await stage.save(chinese, 'chat-zh')

  const tab = await stage.open(await stage.conversation('en'), { viewport })
  await button(tab, 'Regenerate').last().hover()
  await stage.save(tab, 'chat')

  await button(tab, 'Edited').click()
  await tab.page.mouse.move(0, 0)
  await stage.save(tab, 'diff')

  await tab.reload()
  await button(tab, 'Rewind to here').last().click()
  await button(tab, 'Cancel rewind').waitFor()
  await tab.page.setViewportSize({ ...viewport, height: 740 })
  await tab.page.mouse.move(0, 0)
  await stage.save(tab, 'rewind')

  await shootContext(stage)
} finally {
  await stage.close()
}
