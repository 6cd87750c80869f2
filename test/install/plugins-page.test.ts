import { mkdir, readFile } from 'node:fs/promises'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { expect, test } from 'vitest'
import en from '../../locale/en.json' with { type: 'json' }
import zh from '../../locale/zh.json' with { type: 'json' }
import { root } from '../../scripts/harness/paths.ts'
import { openTab } from '../rig/browser.ts'
import { checkout } from '../rig/checkout.ts'
import { prepareDsh } from '../rig/index.ts'

const press = (page, name) => page.getByRole('button', { name, exact: true }).click()

test('the Plugins page installs a git URL, and shows name, icon and description in both languages', {
  timeout: 600_000,
}, async () => {
  const dsh = await prepareDsh()
  await mkdir(join(dsh.home, 'profiles', 'web'), { recursive: true })
  const older = await (await (await dsh.start()).session()).chat('A')
  const { page } = await openTab(older)
  await press(page, 'Plugins')
  await press(page, 'Add plugin')
  await page.getByRole('textbox', { name: 'Package name or address' }).fill(`git+${pathToFileURL(await checkout())}`)
  await press(page, 'Install')
  await page.getByRole('button', { name: 'Enable now' }).click({ timeout: 100_000 })
  await expect.poll(async () => (await older.get('/state')).status).toBe(200)
  await older.do('/edit', { seq: await older.seq('a'), text: 'edited' })
  expect(await older.next()).toEqual(['user: A', 'assistant: edited'])

  const icon = `data:image/svg+xml;base64,${await readFile(join(root, 'icon.svg'), 'base64')}`
  for (const [locale, name, { meta }] of [
    ['en', 'Plugins', en],
    ['zh', '插件', zh],
  ]) {
    const tab = await openTab(older, { locale })
    await press(tab.page, name)
    await tab.page.getByText(meta.title, { exact: true }).waitFor()
    await tab.page.getByText(meta.description).waitFor()
    expect(await tab.page.locator(`img[src="${icon}"]`).evaluate((image) => image.naturalWidth)).toBe(36)
    await tab.page.getByText(meta.description).scrollIntoViewIfNeeded()
    await tab.screenshot(`plugins-${locale}`)
  }
})
