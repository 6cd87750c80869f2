import { expect, test } from 'vitest'
import { transcript, useDsh } from '../rig/index.ts'
import { violations } from './axe.ts'
import { button, choose } from './chat.ts'
import { openContext } from './context.ts'

const dsh = useDsh()

test('a standing note is written from the header’s menu, and shown with its cost and removed in the Context tab', async () => {
  const session = await (await dsh.session()).chat('A')
  const context = await openContext(session)
  const { tab } = context
  const dialog = tab.page.getByRole('dialog', { name: 'Standing note' })
  await choose(tab, tab.page.locator('header').first(), 'Standing note')
  await dialog.waitFor()
  await tab.page.keyboard.type('No new characters.')
  await dialog.getByRole('combobox').selectOption('Before the last 2 prompts')
  await tab.page.keyboard.press('Escape')
  await choose(tab, tab.page.locator('header').first(), 'Standing note')
  await tab.screenshot('note')
  expect(await violations(tab.page, '.retcon-dialog')).toEqual([])
  await button(dialog, 'Save').click()
  await dialog.waitFor({ state: 'detached' })
  expect(transcript(await session.say('B', 'b'))).toEqual([
    'user: No new characters.',
    'user: A',
    'assistant: a',
    'user: B',
  ])

  await context.row('No new characters.').click()
  expect(await context.panel.locator('header').innerText()).toMatch(/Standing note.*\d+ tokens/s)
  await tab.screenshot('note-context')
  await context.click('Edit the note')
  await button(dialog, 'Remove').click()
  await context.row('No new characters.').waitFor({ state: 'detached' })
  expect((await session.next())[0]).toBe('user: A')
})
