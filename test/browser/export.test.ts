import { readFile } from 'node:fs/promises'
import { expect, test } from 'vitest'
import { shareTab } from '../rig/browser.ts'
import { useDsh } from '../rig/index.ts'
import { button, chooseInHeader } from './chat.ts'

const dsh = useDsh()

test('the header’s menu exports the prose alone', async () => {
  const session = await dsh.session()
  await session.say('A', { reasoning: 'why', text: 'a' })
  const tab = await shareTab(session)
  await chooseInHeader(tab, 'Export')
  await tab.page.getByText('For reading').click()
  await tab.screenshot('export')
  const [file] = await Promise.all([tab.page.waitForEvent('download'), button(tab.page, 'Export as Markdown').click()])
  expect(await readFile(await file.path(), 'utf8')).toBe('## User\n\nA\n\n## Assistant\n\na\n')
})
