import { mkdir, readFile, rm, writeFile } from 'node:fs/promises'
import { dirname, join } from 'node:path'
import { afterEach, expect, test } from 'vitest'
import { openTab } from '../rig/browser.ts'
import { useDsh } from '../rig/index.ts'
import { overflowing, violations } from './axe.ts'
import { banner, button, expectDraft, type } from './composer.ts'

const dsh = useDsh()
const configFile = () => join(dsh.home, 'retcon', 'config.json')
const chat = async (...prompts: string[]) => (await dsh.session()).chat(...prompts)
const write = (name: string) => ({ name: 'write', args: { file_path: name, content: 'x' } })

afterEach(() => rm(configFile(), { force: true }))

/** A rewind over a turn that wrote five files, and over a change of permissions. */
async function rewindOverEffects() {
  const s = await chat('A')
  await s.say('B', { tools: [1, 2, 3, 4, 5].map((n) => write(`${s.id.slice(-4)}/note-${n}.txt`)) }, 'b')
  await s.command('/permission read-only')
  await s.do('/mark', { seq: await s.seq('B') })
  return s
}

test('the banner names what the cut turns changed and the rewind leaves as it is', async () => {
  const tab = await openTab(await rewindOverEffects())
  await expect
    .poll(() => banner(tab).innerText())
    .toMatch(/^Rewound 1 turn .*Not rolled back: permissions, files written \(.*note-1.*note-3.txt\) 2 more$/s)
  await button(tab, '2 more').click()
  expect(await banner(tab).innerText()).toContain('note-5.txt')
})

test('the banner names a goal and plan mode', async () => {
  const s = await chat('A', 'B')
  await s.command('/plan')
  await s.say('C', { tools: [{ name: 'create_goal', args: { objective: 'Finish', max_goal_rounds: 1 } }] }, 'c')
  await s.do('/mark', { seq: await s.seq('B') })
  const tab = await openTab(s)
  await expect.poll(() => banner(tab).innerText()).toMatch(/Not rolled back: goal, plan mode$/)
})

test('a preset or a custom placeholder is what the model reads for a retracted reply', async () => {
  const s = await chat('A', 'B')
  const tab = await openTab(s)
  const dialog = tab.page.getByRole('dialog', { name: 'Retcon settings' })
  const retract = async (text: string) => {
    await dialog.waitFor({ state: 'detached' })
    await s.do('/retract', { seq: await s.seq(text) })
  }
  await button(tab, 'Retcon settings').click()
  await dialog.getByRole('radio', { name: '[已撤回]' }).check()
  await button(tab, 'Save').click()
  await retract('a')

  await button(tab, 'Retcon settings').click()
  expect(await dialog.getByRole('radio', { name: '[已撤回]' }).isChecked()).toBe(true)
  await dialog.getByRole('textbox', { name: 'Custom placeholder' }).fill('  ')
  await button(tab, 'Save').click()
  expect(await dialog.getByRole('alert').innerText()).toMatch(/placeholder/)
  await dialog.getByRole('textbox', { name: 'Custom placeholder' }).fill('<b>gone</b>')
  await tab.page.keyboard.press('Enter')
  await retract('b')
  expect(await s.next()).toEqual(['user: A', 'assistant: [已撤回]', 'user: B', 'assistant: <b>gone</b>'])
})

test('the tools for the model are switched by keyboard, and Escape saves nothing', async () => {
  const s = await chat('A')
  const tab = await openTab(s)
  const hasTools = async () => (await s.say('next')).raw.includes('context_edit')
  const choose = async (...keys: string[]) => {
    await tab.page.keyboard.press('Enter')
    await tab.page.getByRole('dialog').waitFor()
    for (const key of ['Tab', 'Tab', ...keys]) await tab.page.keyboard.press(key)
    await tab.page.getByRole('dialog').waitFor({ state: 'detached' })
  }
  await button(tab, 'Retcon settings').focus()
  await choose('ArrowDown', 'Escape')
  expect(await hasTools()).toBe(false)
  await choose('ArrowDown', 'ArrowDown', 'Tab', 'Tab', 'Enter')
  expect(await hasTools()).toBe(true)
  await choose('ArrowUp', 'ArrowUp', 'Enter')
  expect(await hasTools()).toBe(false)
})

test('a config.json that cannot be read is reported and left as it is', async () => {
  await mkdir(dirname(configFile()), { recursive: true })
  await writeFile(configFile(), '{broken')
  const tab = await openTab(await chat('A'))
  await button(tab, 'Retcon settings').click()
  expect(await tab.page.getByRole('dialog').getByRole('alert').innerText()).toContain('config.json')
  expect(await button(tab, 'Save').count()).toBe(0)
  expect(await readFile(configFile(), 'utf8')).toBe('{broken')
})

test.each(['context', 'retcon'])('/%s takes arguments and several lines, and answers in lines', async (name) => {
  const s = await chat('A')
  const [prompt, reply] = [await s.seq('A'), await s.seq('a')]
  const tab = await openTab(s)
  const answers = tab.page.locator('.retcon-command pre')
  await type(tab, `/${name} edit ${reply} <i>one</i>\n\n  two`)
  await expectDraft(tab, '')
  await type(tab, `/${name} list`)
  await expect
    .poll(() => answers.last().innerText())
    .toMatch(new RegExp(`^\\[${prompt}\\] YOU A$.*^\\[${reply}\\] AI <i>one</i>`, 'ms'))
  await expectDraft(tab, '')
  await type(tab, `/${name} delete 9999`)
  expect(await answers.and(tab.page.locator('.retcon-error')).innerText()).toContain('9999')
  expect(await s.next()).toEqual(['user: A', 'assistant: <i>one</i>\n\n  two'])
})

test.each([
  ['en', 'light', 'Cancel rewind', 'Retcon settings'],
  ['zh', 'dark', '取消回退', 'Retcon 设置'],
] as const)('in %s and %s, all of it fits 390 px and passes axe', async (locale, theme, cancel, settings) => {
  const s = await rewindOverEffects()
  await s.command('/context')
  const tab = await openTab(s, { locale, theme, viewport: { width: 390, height: 800 } })
  await button(tab, cancel).waitFor()
  await tab.page.locator('.retcon-command').waitFor()
  const mine = '.retcon-banner, .retcon-command, [data-slot="conversation.input.left"] button, .retcon-cancel'
  expect(await violations(tab.page, mine)).toEqual([])
  expect(await overflowing(tab.page, `${mine}, [data-composer-card] button`)).toEqual([])
  await tab.screenshot(`composer-${locale}`)

  await button(tab, settings).click()
  await tab.page.getByRole('dialog').waitFor()
  expect(await violations(tab.page, 'dialog')).toEqual([])
  expect(await overflowing(tab.page, 'dialog, dialog *')).toEqual([])
  await tab.screenshot(`settings-${locale}`)
})
