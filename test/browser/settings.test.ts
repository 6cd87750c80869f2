import { mkdir, readFile, rm, writeFile } from 'node:fs/promises'
import { dirname, join } from 'node:path'
import { afterEach, expect, test } from 'vitest'
import { openTab } from '../rig/browser.ts'
import { useDsh } from '../rig/index.ts'
import { overflowing, violations } from './axe.ts'
import { button, secondTab } from './composer.ts'

const dsh = useDsh()
const configFile = () => join(dsh.home, 'retcon', 'config.json')
const chat = async (...prompts: string[]) => (await dsh.session()).chat(...prompts)
const stored = async () => (await dsh.http('/api/retcon/config')).body.config

afterEach(() => rm(configFile(), { force: true }))

/** Goes to the plugin's settings on DSH's Plugins page. */
async function openSettings({ page }) {
  await page.getByRole('button', { name: /^(Plugins|插件)$/ }).click()
  await page.getByRole('button', { name: /^(View |查看 )?(dsh-)?Retcon/i }).click()
  return page.locator('.retcon-settings')
}

async function save(form) {
  await form.getByRole('button', { name: 'Save' }).click()
  await form.getByRole('button', { name: 'Save', exact: true, disabled: true }).waitFor()
}

test('the placeholder is what the model reads for a retracted reply', async () => {
  const s = await chat('A', 'B')
  const tab = await openTab(s)
  expect(await tab.page.locator('[data-composer-card]').getByLabel('Retcon settings').count()).toBe(0)
  const form = await openSettings(tab)
  await form.getByRole('textbox', { name: 'Placeholder' }).fill('[已撤回]')
  await save(form)
  await s.do('/retract', { seq: await s.seq('a') })

  await form.getByRole('textbox', { name: 'Placeholder' }).fill('  ')
  await button(tab, 'Save').click()
  expect(await form.getByRole('alert').innerText()).toMatch(/placeholder/i)
  await form.getByRole('textbox', { name: 'Placeholder' }).fill('<b>gone</b>')
  await save(form)
  await s.do('/retract', { seq: await s.seq('b') })
  expect(await s.next()).toEqual(['user: A', 'assistant: [已撤回]', 'user: B', 'assistant: <b>gone</b>'])
})

test('each setting is changed by keyboard, and nothing counts until it is saved', async () => {
  const s = await chat('A')
  const tab = await openTab(s)
  const hasTools = async () => (await s.say('next')).raw.includes('context_edit')
  const form = await openSettings(tab)
  await form.getByRole('radio', { name: 'One line' }).focus()
  const keys = 'ArrowDown Tab ArrowDown Tab 5 1 2 Tab ArrowDown ArrowDown'
  for (const key of keys.split(' ')) await tab.page.keyboard.press(key)
  expect(await button(tab, 'Save').isEnabled()).toBe(true)
  expect(await hasTools()).toBe(false)
  for (const key of ['Tab', 'Enter']) await tab.page.keyboard.press(key)
  await expect
    .poll(stored)
    .toEqual({ placeholder: '.', removedRows: 'dimmed', restoreFiles: 'always', fileStoreMiB: 512, modelTools: 'on' })
  expect(await hasTools()).toBe(true)
})

test('one setting is saved while another tab, or another browser, changes the others, and all hold', async () => {
  const tab = await openTab(await chat('A'))
  const mine = await openSettings(tab)
  await mine.getByRole('textbox', { name: 'Placeholder' }).fill('[retracted]')
  const theirs = await openSettings(await secondTab(tab))
  await theirs.getByRole('radio', { name: 'Nothing' }).check()
  await save(theirs)
  await expect.poll(() => mine.getByRole('radio', { name: 'Nothing' }).isChecked()).toBe(true)
  await dsh.http('/api/retcon/config', { body: { modelTools: 'ask' } })
  await save(mine)
  expect(await stored()).toMatchObject({ placeholder: '[retracted]', removedRows: 'none', modelTools: 'ask' })
})

test('a config.json that cannot be read is reported and left as it is', async () => {
  await mkdir(dirname(configFile()), { recursive: true })
  await writeFile(configFile(), '{broken')
  const tab = await openTab(await chat('A'))
  await openSettings(tab)
  await tab.page.getByRole('alert').filter({ hasText: 'config.json' }).waitFor()
  expect(await button(tab, 'Save').count()).toBe(0)
  expect(await readFile(configFile(), 'utf8')).toBe('{broken')
})

test.each([
  ['en', 'light', 'Restore files when going back'],
  ['zh', 'dark', '回退时恢复文件'],
] as const)('in %s and %s, the settings fit 390 px and pass axe', async (locale, theme, name) => {
  const tab = await openTab(await chat('A'), { locale, theme })
  await (await openSettings(tab)).getByRole('group', { name }).waitFor()
  expect(await violations(tab.page, '.retcon-settings')).toEqual([])
  await tab.screenshot(`settings-${locale}`)
  await tab.page.setViewportSize({ width: 390, height: 800 })
  await expect.poll(() => overflowing(tab.page, '.retcon-settings *')).toEqual([])
  await tab.screenshot(`settings-${locale}-narrow`)
})
