/** The README's tour of the sample, with the mouse. */
import { readdir, readFile } from 'node:fs/promises'
import { join } from 'node:path'
import { expect } from 'vitest'
import { LEAKED_KEY } from '../../scripts/demo/sample.ts'
import { holding } from '../host/erase.ts'

/** Returns the names of all that it pressed. */
export async function followTour(page, folder) {
  const pressed = new Set()
  const rows = (kind) => page.locator(`[data-chat-flow-kind="${kind}"]:visible`)
  const prompt = (text) => rows('user').filter({ hasText: text })
  const reply = (text) => rows('assistant-step').filter({ hasText: text })
  const dialog = page.getByRole('dialog')
  const files = () => readdir(join(folder, 'basket'))
  const basket = () => readFile(join(folder, 'basket', 'basket.js'), 'utf8')
  async function press(within, name, role = 'button') {
    pressed.add(name)
    if (within !== page && within !== dialog) await within.hover()
    await within
      .getByRole(role, { name: new RegExp(`^${name}($|, with)`) })
      .first()
      .click()
  }
  async function choose(within, item) {
    await press(within, 'More actions')
    await press(page, item, 'menuitem')
  }

  await choose(prompt('Add a discount'), 'Take this turn out')
  expect(await files()).toContain('discount.js')
  await press(dialog, 'Take this turn out')
  await prompt('Add a discount').waitFor({ state: 'hidden' })
  expect(await files()).toEqual(['basket.js', 'basket.test.js', 'package.json'])

  await press(prompt('Add tests'), 'Rewind to here')
  await press(page, 'Restore files')
  await page.getByRole('button', { name: 'Restore 1 file', exact: true }).click()
  await expect.poll(files).toEqual(['basket.js', 'package.json'])
  await page.getByRole('button', { name: 'Send message' }).click()
  await reply('All three pass.').waitFor()
  await expect.poll(() => rows('turn-tail').count()).toBe(4)
  expect(await files()).toContain('basket.test.js')

  const last = rows('turn-tail').last()
  await press(last, 'Edit reply')
  await page.getByRole('textbox', { name: 'Message text' }).fill('Two of them fail.')
  await press(page, 'Save')
  await page.getByRole('textbox', { name: 'Message text' }).waitFor({ state: 'detached' })
  await press(last, 'Retract')
  await page.getByText('Two of them fail.', { exact: true }).waitFor({ state: 'hidden' })
  await press(page, 'Undo')
  await reply('Two of them fail.').waitFor()
  await press(last, 'Regenerate')
  await last.getByText('2 / 2').waitFor()
  await reply('All three pass.').waitFor()

  expect(holding(join(folder, 'home'), LEAKED_KEY)).not.toEqual([])
  await choose(page.locator('header'), 'Erase for good')
  await dialog.getByRole('textbox').fill(LEAKED_KEY)
  await page.keyboard.press('Enter')
  await dialog.getByText(/Sessions: 1\./).waitFor()
  await press(dialog, 'Erase for good')
  await page.getByRole('dialog', { name: 'Erased' }).getByRole('button', { name: 'Done' }).click()
  await prompt('X'.repeat(LEAKED_KEY.length)).waitFor()
  expect(holding(join(folder, 'home'), LEAKED_KEY)).toEqual([])

  await choose(rows('turn-tail').nth(1), 'Regenerate with…')
  await page.getByRole('textbox', { name: 'Instruction' }).fill('Keep the index')
  await press(page, 'Try several')
  await dialog.getByRole('textbox', { name: 'Instruction for try 2' }).fill('Use for…of')
  await dialog.getByRole('button', { name: 'Remove try 3' }).click()
  await press(dialog, 'Start')
  await rows('turn-tail').getByText('4 / 4').waitFor()
  await expect.poll(basket).toContain('of items')
  await press(rows('turn-tail').last(), 'Compare versions')
  const left = page.getByRole('region', { name: 'Left version' })
  await left.getByText('Instruction: Keep the index').waitFor()
  await press(left, 'Use this version')
  await page.getByRole('button', { name: /^Use this version, with/ }).click()
  await expect.poll(basket).toContain('let i = 0')

  await press(page, 'History')
  await dialog.getByRole('searchbox').fill('discount')
  await dialog.getByRole('option').filter({ hasText: 'Add a discount' }).first().waitFor()
  return pressed
}
