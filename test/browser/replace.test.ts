import { test } from 'vitest'
import { shareTab } from '../rig/browser.ts'
import { useDsh } from '../rig/index.ts'
import { button } from './chat.ts'

const dsh = useDsh({ files: { 'AGENTS.md': 'Be kind to Ann.' } })

test('find and replace searches on Enter, says what stays, and reaches an error in the chat', async () => {
  const session = await dsh.session()
  await session.say('Ann cannot plan', { status: 400, text: 'Ann is unknown' })
  const tab = await shareTab(session)
  await tab.page.getByRole('button', { name: 'More actions' }).first().click()
  await tab.page.getByRole('menuitem', { name: /^Find and replace/ }).click()
  const dialog = tab.page.getByRole('dialog', { name: 'Find and replace' })
  await dialog.getByRole('textbox', { name: 'Find' }).fill('Ann')
  await dialog.getByText('Whole words').click()
  await dialog.getByRole('textbox', { name: 'Replace with' }).fill('Bea')
  await tab.page.keyboard.press('Enter')
  await dialog.getByText('Matches: 2. Messages: 1.').waitFor()
  await dialog.getByText(/cannot be changed here: AGENTS.md ×1/).waitFor()
  await tab.screenshot('replace')
  await button(dialog, 'Replace all').click()
  await tab
    .rows('turn-error')
    .getByText(/Bea is unknown/)
    .waitFor()
  await tab.rows('user').getByText('Bea cannot plan').waitFor()
})
