import { readFile } from 'node:fs/promises'
import { expect, test } from 'vitest'
import { bash, held, PROJECT, read, Session, useDsh } from '../rig/index.ts'
import { violations } from './axe.ts'
import { openContext } from './context.ts'

const dsh = useDsh({ files: { ...PROJECT, 'big.txt': 'many words\n'.repeat(200) } })

test('messages that are ticked anywhere in the list are pinned, deleted and restored in one step', async () => {
  const s = await (await dsh.session()).chat('A', 'ZEBRA', 'C')
  const c = await openContext(s)
  await c.tick('a')
  await c.tick('c')
  expect(await c.panel.getByRole('button', { name: 'Replace' }).count()).toBe(0)
  await c.click('Pin')
  await expect.poll(c.lines).toContain('Assistant | c | Pinned')
  await c.click('Undo')
  await expect.poll(c.lines).toEqual(expect.arrayContaining(['Assistant | a', 'Assistant | c']))

  await c.root.getByRole('searchbox').fill('zebra')
  await c.root.getByRole('searchbox').press('Enter')
  await c.page.keyboard.press('Control+a')
  expect(await c.highlighted()).toEqual(['ZEBRA', 'zebra'])
  await c.click('Delete')
  await c.click('Removed 2')
  await c.list.press('Control+a')
  await c.click('Restore')
  await c.click('Removed 0')
  await c.click('Undo')
  await c.click('Removed 2')
  expect(await s.next()).toEqual(['user: A', 'assistant: a', 'user: C', 'assistant: c'])
})

test('ticked messages are retracted in one step', async () => {
  const s = await (await dsh.session()).chat('A', 'B')
  const c = await openContext(s)
  await c.tick('a')
  await c.tick('B')
  await c.click('Retract')
  await expect.poll(async () => (await s.get('/state')).body.revision).toBe(1)
  expect(await s.next()).toEqual(['user: A', 'assistant: .', 'user: .', 'assistant: b'])
})

test('a message is inserted, a call’s arguments are edited, and old results are cleared', async () => {
  const s = await dsh.session()
  await s.say('A', { tools: [read('big.txt')] }, { tools: [bash('cat big.txt')] }, 'a')
  const c = await openContext(s)
  await c.row('a').click()
  await c.click('Insert')
  await c.click('User')
  await c.save('Remember this.')
  await expect.poll(c.lines).toContain('User | Remember this. | Inserted')

  await c
    .row(/^read big\.txt/)
    .first()
    .click()
  expect(await c.panel.getByRole('button', { name: 'Edit text' }).count()).toBe(0)
  await c.click('Edit arguments')
  expect(JSON.parse(await c.editor.inputValue())).toEqual({ file_path: 'big.txt' })
  await c.editor.fill('{"file_path": ')
  await c.click('Save')
  expect(await c.panel.getByRole('alert').innerText()).toContain('JSON')
  await c.save('{"file_path":"large.txt"}')

  const dialog = await c.openDialog('Clear old tool results')
  await dialog.getByText('No result is that old').waitFor()
  await dialog.getByLabel('Latest results to keep').fill('')
  await dialog.getByRole('alert').waitFor()
  await dialog.getByLabel('Latest results to keep').fill('1')
  await dialog.getByText(/^Results: 1\. Tokens freed: about [\d,]{3,}\.$/).waitFor()
  await c.tab.screenshot('context-clear')
  expect(await violations(c.page, '.retcon-dialog')).toEqual([])
  await dialog.getByRole('button', { name: 'Clear' }).click()
  await expect.poll(async () => (await c.lines()).filter((line) => line.includes('many words'))).toHaveLength(1)

  const { messages } = await s.say('B')
  expect(messages.flatMap(({ calls }) => calls)[0].args).toBe('{"file_path":"large.txt"}')
  expect(messages.filter(({ role }) => role === 'tool').map(({ text }) => text.includes('many words'))).toEqual([
    false,
    true,
  ])
  expect(messages.filter(({ text }) => text.includes('Remember this.')).map(({ role }) => role)).toEqual(['user'])
})

test('the model drafts a summary for the user to correct; a draft that fails or is stopped changes nothing', async () => {
  const s = await (await dsh.session()).chat('A', 'B', 'C')
  const c = await openContext(s)
  await c.row('A').click()
  await c.row('b').click({ modifiers: ['Shift'] })
  await c.click('Replace')
  await c.editor.fill('Mine.')

  dsh.model.reply({ status: 400, text: 'no credit' })
  await c.click('Draft a summary')
  expect(await c.panel.getByRole('alert').innerText()).toContain('no credit')

  const slow = held('too late')
  dsh.model.reply(slow)
  await c.click('Draft a summary')
  await slow.reached
  await c.panel.getByText('The model is writing…').waitFor()
  await c.click('Stop')
  slow.release()

  const meanwhile = held('A and B were said.')
  dsh.model.reply(meanwhile)
  await c.click('Draft a summary')
  await meanwhile.reached
  await c.page.getByRole('tab', { name: 'Chat' }).click()
  await c.root.waitFor({ state: 'detached' })
  const drafted = c.page.waitForResponse(/retcon\/draft/)
  meanwhile.release()
  await drafted
  await c.page.getByRole('tab', { name: 'Context' }).click()
  await expect.poll(() => c.editor.inputValue()).toBe('Mine.\n\nA and B were said.')
  expect((await s.get('/state')).body.canUndo).toBe(false)
  await c.save('A and B, corrected.')
  expect(await s.next()).toEqual(['user: A and B, corrected.', 'user: C', 'assistant: c'])
})

test('a secret is replaced on every branch with a preview and one undo, and is in no export or clean copy', async () => {
  const s = await dsh.session()
  await s.say('Use sk-123 please', { tools: [bash('echo sk-123')] }, 'I used sk-123.')
  await s.turn(() => s.do('/regenerate'), 'Done with SK-123, and sk-123.')
  const c = await openContext(s)
  const secrets = async () => (await s.get('/find', { text: 'sk-123' })).body.matches.length
  async function substitute(before: (dialog) => Promise<unknown>, button: string) {
    const dialog = await c.openDialog('Find and replace')
    await dialog.getByRole('textbox', { name: 'Find' }).fill('sk-123')
    await dialog.getByLabel('Replace with').fill('"$&"')
    await dialog.getByText('Matches: 6. Messages: 5.').waitFor()
    await before(dialog)
    await dialog.getByRole('button', { name: button }).click()
    await dialog.waitFor({ state: 'detached' })
  }

  await substitute((dialog) => dialog.getByRole('option').filter({ hasText: 'Other branch' }).click(), 'Replace ticked')
  expect(await secrets()).toBe(1)
  await c.click('Undo')
  await expect.poll(secrets).toBe(5)
  await substitute(async (dialog) => {
    expect(await dialog.locator('del, ins').allInnerTexts()).toEqual(expect.arrayContaining(['sk-123', '"$&"']))
    await c.tab.screenshot('context-substitute')
    expect(await violations(c.page, '.retcon-dialog')).toEqual([])
  }, 'Replace all')
  expect(await secrets()).toBe(0)

  for (const [format, extension] of [
    ['Markdown', 'md'],
    ['JSON', 'json'],
  ]) {
    const download = (await c.openDialog('Export')).getByRole('button', { name: `Export as ${format}` })
    const [file] = await Promise.all([c.page.waitForEvent('download'), download.click()])
    const text = await readFile(await file.path(), 'utf8')
    expect(file.suggestedFilename()).toBe(`${s.id}.${extension}`)
    expect(text).toMatch(/Use \\?"\$&\\?" please/)
    expect(text).not.toMatch(/sk-123/i)
  }

  const [answer] = await Promise.all([c.page.waitForResponse(/retcon\/copy/), c.choose('Make a clean copy')])
  const copy = new Session(dsh, (await answer.json()).sessionId)
  await c.tab.rows('user').getByText('Use "$&" please').waitFor()
  await c.tab.composer.fill('next')
  await copy.turn(() => c.tab.composer.press('Enter'), 'in the copy')
  const log = JSON.stringify(await copy.events())
  expect(log).toContain('in the copy')
  expect(log).not.toMatch(/sk-123/i)
})
