import { readFile } from 'node:fs/promises'
import { expect, test } from 'vitest'
import { bulk, compact, findSummary } from '../host/steps.ts'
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

test('an export and a clean copy say that the turns behind a summary are left out, only where that was edited', async () => {
  const session = await (await dsh.session()).chat(bulk('A', 1000), 'B', 'C')
  await compact(session, 'DIGEST')
  const tab = await shareTab(session)
  const leftOut = tab.page.getByText('The turns behind an edited summary are left out.')
  await session.do('/edit', { ...(await findSummary(session, 'DIGEST')), text: 'SHORTER' })
  await chooseInHeader(tab, 'Export')
  await button(tab.page, 'Export as Markdown').click()
  await leftOut.waitFor()
  const covered = tab.rows('user').getByText(/^A ~/)
  await covered.waitFor()
  await chooseInHeader(tab, 'Make a clean copy')
  await covered.waitFor({ state: 'detached' })
  await leftOut.waitFor()
  await session.do('/undo')
  expect(await session.do('/copy')).toMatchObject({ summaries: 0 })
})

test('DSH’s export button gives a changed conversation as it now reads, and its whole log as a second choice', async () => {
  const session = await (await dsh.session()).chat('A', 'ORIGINAL')
  const tab = await shareTab(session)
  const { page } = tab
  async function press() {
    await page.locator('[class*="moreButton"][aria-label="More actions"]').click()
    await page.getByRole('menuitem', { name: 'Download session log' }).click()
  }
  const saved = async (click) => (await Promise.all([page.waitForEvent('download'), click()]))[0]
  const dismiss = () => page.getByRole('dialog').getByText('Close', { exact: true }).click()
  expect((await saved(press)).suggestedFilename()).toMatch(/\.zip$/)
  await dismiss()

  await session.do('/edit', { seq: await session.seq('ORIGINAL'), text: 'CHANGED' })
  await tab.rows('user').getByText('CHANGED').waitFor()
  await press()
  await tab.screenshot('export-button')
  const file = await saved(() => button(page, 'Export as Markdown').click())
  const text = await readFile(await file.path(), 'utf8')
  expect([text.includes('CHANGED'), text.includes('ORIGINAL')]).toEqual([true, false])

  await press()
  const log = await saved(() => button(page, 'Download the whole log, with all removed text').click())
  expect(log.suggestedFilename()).toMatch(/\.zip$/)
  await dismiss()
})
