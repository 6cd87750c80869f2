import { readFile } from 'node:fs/promises'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { shareTab } from '../rig/browser.ts'
import { useDsh } from '../rig/index.ts'
import { violations } from './axe.ts'
import { agree, button, field, notice, prompt, shows } from './chat.ts'
import { openContext } from './context.ts'
import { historyOf } from './history.ts'

const dsh = useDsh()
const write = (file_path, content) => ({ tools: [{ name: 'write', args: { file_path, content } }] })
const onDisk = (name) => readFile(join(dsh.workspace, name), 'utf8').catch(() => null)

test('resending an early prompt of a turn that wrote files asks once, and the button names the action', async () => {
  const session = await dsh.session()
  await session.say('A', write('early.txt', 'early'), 'a')
  await session.chat(...'BCDEF')
  const tab = await shareTab(session)
  await button(prompt(tab, 0), 'Edit prompt').click()
  await field(tab).fill('A2')
  await button(tab.page, 'Save and resend').click()
  const dialog = tab.page.getByRole('dialog', { name: /^This hides \d turns/ })
  await dialog.getByRole('checkbox', { name: 'early.txt' }).waitFor()
  expect(await violations(tab.page, '.retcon-dialog')).toEqual([])
  await tab.screenshot('question')
  await session.turn(() => agree(tab, 'Save and resend, with 1 file'), 'a2')
  await shows(tab, 'A2', 'a2')
  expect([await tab.page.getByRole('dialog').count(), await onDisk('early.txt')]).toEqual([0, null])
})

test('Ctrl+Z asks before it brings back removed text or files that no notice names', async () => {
  const session = await (await dsh.session()).chat('my KEY')
  await session.say('B', write('late.txt', 'late'), 'b')
  await session.do('/substitute', { find: 'KEY', replace: 'x' })
  await session.do('/mark', { seq: await session.seq('B'), files: true })
  const tab = await shareTab(session)
  const dialog = tab.page.getByRole('dialog', { name: 'Undo' })
  async function undoKey() {
    await prompt(tab, 0).getByText('my x').click()
    await tab.page.keyboard.press('Control+z')
  }
  await undoKey()
  await dialog.getByText('late.txt').waitFor()
  expect(await onDisk('late.txt')).toBeNull()
  await agree(tab, 'Undo')
  await notice(tab).waitFor()
  await tab.screenshot('notice')
  expect(await onDisk('late.txt')).toBe('late')

  await undoKey()
  await dialog.getByText('This undoes “Text replaced”. The text that it took out comes back').waitFor()
  expect(await dialog.getByRole('listitem').allInnerTexts()).toEqual(['my KEY', 'my key'])
  await tab.screenshot('comes-back')
  await agree(tab, 'Cancel')
  expect((await session.next()).join()).not.toContain('KEY')
})

test('History and the Context tab mask a credential as the chat does, also where a preview cuts it', async () => {
  const key = 'sk-0a1B2c3D4e5F6g7H8i9J0k1L2m3N4o5P'
  const session = await dsh.session()
  await session.say(`Use ${key} please`, 'a')
  await session.say(`${'word '.repeat(16)}${key}`, 'b')
  const c = await openContext(session)
  await c.row(/^Use sk-0a1B2\*+ please$/).click()
  await c.panel.getByText(/^Use sk-0a1B2\*+ please$/).waitFor()
  expect(await c.root.innerText()).not.toContain('c3D4')
  const h = historyOf(c.tab)
  await h.open()
  await h.panel.getByText(/sk-0a1B2\*{20}/).waitFor()
  expect(await h.dialog.innerText()).not.toContain('c3D4')
  await c.tab.screenshot('masked')
  await c.page.keyboard.press('Escape')
})

test("a version's instruction is masked beside its pager", async () => {
  const session = await (await dsh.session()).chat('A')
  const input = { seq: await session.seq('a'), instruction: 'Use sk-0a1B2c3D4e5F6g7H8i9J0k1L2m3N4o5P' }
  await session.turn(() => session.do('/regenerate', input), 'a2')
  const tab = await shareTab(session)
  await tab.page.getByText(/^“Use sk-0a1B2\*+”$/).waitFor()
})

test('Undo in the Context tab asks as the chat does while a turn runs', async () => {
  const session = await (await dsh.session()).chat('A', 'B')
  await session.do('/mark', { seq: await session.seq('B') })
  const c = await openContext(session)
  await session.stall('C')
  await c.click('Undo')
  await c.page.getByRole('dialog', { name: 'This stops the running turn' }).waitFor()
  await agree(c.tab, 'Undo')
  await c.row('b').waitFor()
  expect(await session.next()).toEqual(['user: A', 'assistant: a', 'user: B', 'assistant: b'])
})
