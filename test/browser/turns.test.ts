import { readFile } from 'node:fs/promises'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { held } from '../../scripts/model/reply.ts'
import { shareTab } from '../rig/browser.ts'
import { PROJECT, read, transcript, useDsh } from '../rig/index.ts'
import { violations } from './axe.ts'
import { agree, button, choose, field, focused, notice, pagers, prompt, reach, shows, tail } from './chat.ts'
import { historyOf } from './history.ts'

const dsh = useDsh({ files: PROJECT })

const write = (file_path, content) => ({ tools: [{ name: 'write', args: { file_path, content } }] })
const bash = (command) => ({ name: 'bash', args: { command, description: 'Run it' } })
const onDisk = (name) => readFile(join(dsh.workspace, name), 'utf8').catch(() => null)
const dialog = (tab, name) => tab.page.getByRole('dialog', { name })

/** Counts the clicks of the mouse. The function that it gives tells how many there were since it last did. */
async function clicksIn({ page }) {
  const counter = await page.evaluateHandle(() => {
    const counter = { clicks: [] }
    addEventListener('pointerdown', () => counter.clicks.push(1), true)
    return counter
  })
  return () => counter.evaluate(({ clicks }) => clicks.splice(0).length)
}

test('a turn is taken out with its file from its prompt’s menu, and brought back at the end from a folded branch', async () => {
  const session = await (await dsh.session()).chat('A')
  await session.say('Wrong', write('wrong.txt', 'oops'), 'w')
  await session.chat('C', 'D', 'E', 'F')
  const later = ['C', 'c', 'D', 'd', 'E', 'e', 'F', 'f']
  const tab = await shareTab(session)
  const clicks = await clicksIn(tab)
  await choose(tab, prompt(tab, 1), 'Take this turn out')
  await agree(tab, 'Take this turn out, with 1 file')
  await shows(tab, 'A', 'a', ...later)
  expect([await onDisk('wrong.txt'), await clicks()]).toEqual([null, 3])

  const history = historyOf(tab)
  await history.open()
  await history.row('1 other branch, 5 turns').click()
  await history.row('Wrong').click()
  await history.click('Bring here, with 1 file')
  await shows(tab, 'A', 'a', ...later, 'Wrong', 'w')
  expect([await onDisk('wrong.txt'), await clicks()]).toEqual(['oops', 4])
  await notice(tab).getByText('Turn brought').waitFor()
  await tab.page.locator('[data-chat-following-tail]').waitFor()
  await button(tab.page, 'Jump to turn 6').hover()
  await tab.page.getByRole('navigation', { name: 'Turn navigation' }).getByText('Wrong').waitFor()
  await expect.poll(() => tab.page.locator('nav [aria-current]').getAttribute('aria-label')).toBe('Jump to turn 6')
  await session.do('/undo')
  await shows(tab, 'A', 'a', ...later)
  expect(await onDisk('wrong.txt')).toBeNull()
})

test('after a resend the later prompts are replayed, with their progress, a stop, a resume and one undo', async () => {
  const session = await (await dsh.session()).chat('A', 'B', 'C', 'D')
  const tab = await shareTab(session)
  await button(prompt(tab, 0), 'Edit prompt').click()
  await field(tab).fill('A2')
  await session.turn(() => button(tab.page, 'Save and resend').click(), 'a2')
  await shows(tab, 'A2', 'a2')
  const clicks = await clicksIn(tab)
  await choose(tab, prompt(tab, 0), 'Replay later prompts')
  const replay = dialog(tab, 'Replay later prompts')
  await replay.getByRole('checkbox', { name: '3. C' }).uncheck()
  await replay.getByText('at least 2 model calls, one after the other, and tools run again').waitFor()
  expect(await violations(tab.page, '.retcon-dialog')).toEqual([])
  await tab.screenshot('replay')
  const second = held({ text: '', reasoning: 'hmm' })
  dsh.model.reply('b2', second)
  await button(replay, 'Start').click()
  const progress = tab.page.locator('.retcon-run')
  await second.reached
  expect(await clicks()).toBe(4)
  await progress.getByText('Replaying prompt 2 of 2').waitFor()
  await tab.page.locator('[data-chat-following-tail]').waitFor()
  await tab.screenshot('run')
  expect(await violations(tab.page, '.retcon-run')).toEqual([])
  await button(progress, 'Stop').click()
  await progress.getByText('Replay stopped: 1 of 2').waitFor()
  const request = await session.turn(() => button(progress, 'Resume').click(), 'd2')
  expect(transcript(request)).toEqual(['user: A2', 'assistant: a2', 'user: B', 'assistant: b2', 'user: D'])
  await shows(tab, 'A2', 'a2', 'B', 'b2', 'D', 'd2')
  await progress.waitFor({ state: 'detached' })
  expect(await button(tab.page, 'Regenerate').count()).toBe(3)
  await tab.screenshot('replayed')
  await session.do('/undo')
  await shows(tab, 'A2', 'a2')
})

test('several tries start from the same files, Compare shows their evidence, and the chosen one brings its files', async () => {
  const session = await dsh.session()
  await session.say('A', write('try.txt', 'zero\n'), 'a')
  const tab = await shareTab(session)
  const clicks = await clicksIn(tab)
  await choose(tab, tail(tab, 0), 'Regenerate with…')
  await tab.page.getByRole('textbox', { name: 'Instruction' }).fill('first way')
  await button(tab.page, 'Try several').click()
  const tries = dialog(tab, 'Try several')
  await tries.getByRole('textbox', { name: 'Instruction for try 2' }).fill('second way')
  await tries.getByRole('textbox', { name: 'Instruction for try 3' }).fill('third way')
  expect(await violations(tab.page, '.retcon-dialog')).toEqual([])
  await tab.screenshot('tries')
  dsh.model.reply('a0', write('try.txt', 'one\n'), { tools: [bash('exit 3')] }, 'a1')
  dsh.model.reply(write('try.txt', 'two\n'), { tools: [bash('true')] }, 'a2')
  await button(tries, 'Start').click()
  await shows(tab, 'A', 'a2')
  await pagers(tab, '4 / 4')
  expect([await onDisk('try.txt'), await clicks()]).toEqual(['two\n', 4])

  await button(tab.page, 'Compare versions').click()
  const [left, right] = ['Left version', 'Right version'].map((name) => tab.page.getByRole('region', { name }))
  await left.getByText('Instruction: second way').waitFor()
  await left.getByText(/^[\d,]{3,} tokens in, \d+ out, [\d.]+\ss$/).waitFor()
  await expect
    .poll(() => left.locator('.retcon-commands :is(code, small)').allInnerTexts())
    .toEqual(['exit 3', 'exit 3'])
  await expect
    .poll(() => right.locator('.retcon-commands :is(code, small)').allInnerTexts())
    .toEqual(['true', 'exit 0'])
  await tab.screenshot('evidence')
  expect(await violations(tab.page, '.retcon-dialog')).toEqual([])
  await button(left, 'Use this version').click()
  await agree(tab, 'Use this version, with 1 file')
  await shows(tab, 'A', 'a1')
  expect(await onDisk('try.txt')).toBe('one\n')
  await expect.poll(() => focused(tab)).toBe('a1')
})

test('a named point stays in sight in a folded branch, and one can go there', async () => {
  const session = await (await dsh.session()).chat('A', 'B')
  await session.say('C', { text: 'The okapi is here.', tools: [read('one.txt')] }, 'c')
  await session.chat('D', 'E', 'F')
  const tab = await shareTab(session)
  const clicks = await clicksIn(tab)
  await choose(tab, prompt(tab, 3), 'Name this point')
  await tab.page.getByRole('textbox', { name: 'Name', exact: true }).waitFor()
  await tab.page.keyboard.type('it <works>')
  expect(await violations(tab.page, '.retcon-dialog')).toEqual([])
  await button(tab.page, 'Save').click()
  await notice(tab).waitFor()
  expect(await clicks()).toBe(3)
  await session.do('/mark', { seq: await session.seq('B') })
  await session.chat('G')

  const history = historyOf(tab)
  await history.open()
  const folded = ['1 | A | a', '1 other branch, 5 turns', '4 | D | d | it <works> | Other branch', '2 | G | g | Now']
  await history.expectLines(folded)
  await tab.screenshot('folded')
  await history.rows.nth(1).click()
  await expect.poll(() => history.rows.count()).toBe(8)
  await history.row('D').click()
  await button(history.panel, 'Go to this point').hover()
  await history.panel.getByText('Go to this point:').waitFor()
  await tab.screenshot('unfolded')
  expect(await violations(tab.page, '.retcon-dialog')).toEqual([])
  await history.dialog.getByRole('searchbox').fill('okapi')
  await history.expectLines(['3 | C | The okapi is here. | Other branch'])
  await history.dialog.getByRole('searchbox').fill('')
  await button(history.dialog, 'Close').click()
  await clicks()
  await history.open()
  await history.row('D').click()
  await history.click('Go to this point')
  await shows(tab, 'A', 'a', 'B', 'b', 'C', 'c', 'D', 'd')
  expect(await clicks()).toBe(3)
})

test('a version that is discarded leaves its pager and History, and can be brought back from there', async () => {
  const session = await (await dsh.session()).chat('A')
  for (const reply of ['a2', 'a3']) await session.turn(() => session.do('/regenerate'), reply)
  const tab = await shareTab(session)
  await pagers(tab, '3 / 3')
  const clicks = await clicksIn(tab)
  await choose(tab, prompt(tab, 0), 'Discard this version')
  await shows(tab, 'A', 'a2')
  expect(await clicks()).toBe(2)
  await pagers(tab, '2 / 2')
  const history = historyOf(tab)
  await history.open()
  await history.row('a').click()
  await history.click('Discard this version')
  await history.expectLines(['1 | A | a2 | Now'])
  await history.dialog.getByRole('checkbox', { name: 'Show discarded' }).check()
  await history.expectLines(['1 | A | a | Discarded', '1 | A | a3 | Discarded', '1 | A | a2 | Now'])
  await history.row('a3').click()
  await history.click('Switch to this branch')
  await shows(tab, 'A', 'a3')
  await pagers(tab, '2 / 2')
})

test('after an edit of an early prompt, one dialog replays it and the later ones, from the files of that point', async () => {
  const session = await (await dsh.session()).chat('A')
  await session.say('B', write('later.txt', 'old'), 'b')
  await session.do('/edit', { seq: await session.seq('A'), text: 'A2' })
  const tab = await shareTab(session)
  await choose(tab, prompt(tab, 0), 'Replay later prompts')
  await dialog(tab, 'Replay later prompts').getByText('later.txt').waitFor()
  await tab.screenshot('replay-in-place')
  dsh.model.reply('a2', write('anew.txt', 'new'), 'b2')
  await agree(tab, 'Start')
  await shows(tab, 'A2', 'a2', 'B', 'b2')
  const both = () => Promise.all(['later.txt', 'anew.txt'].map(onDisk))
  expect(await both()).toEqual([null, 'new'])

  await tab.page.keyboard.press('Control+z')
  await tab.page.getByRole('dialog').getByRole('checkbox', { name: 'anew.txt' }).waitFor()
  await tab.screenshot('undo-run')
  await agree(tab, 'Undo, with 2 files')
  await shows(tab, 'A2', 'a', 'B', 'b')
  expect(await both()).toEqual(['old', null])
})

test('from the composer, each action on a turn is reached and done by keyboard alone', async () => {
  const session = await (await dsh.session()).chat('A')
  await session.say('Wrong', write('keys.txt', 'oops'), 'w')
  await session.chat('C')
  const tab = await shareTab(session)
  const { page } = tab
  const { keyboard } = page
  await tab.composer.focus()
  const clicks = await clicksIn(tab)
  const history = historyOf(tab)
  async function press(target, key = 'Tab') {
    await reach(page, target, key)
    await keyboard.press('Enter')
  }
  const pressInDialog = (name) => press(button(page.getByRole('dialog').last(), name))
  async function inMenu(row, name) {
    await press(button(row, 'More actions').first(), 'Shift+Tab')
    await page.locator('[role="menuitem"]:focus').waitFor()
    await press(page.getByRole('menuitem', { name, exact: true }), 'ArrowDown')
  }
  async function inHistory(query, name) {
    await press(button(page, 'History'), 'Shift+Tab')
    await history.rows.first().waitFor()
    await history.press(query, name)
  }

  await inMenu(prompt(tab, 1), 'Take this turn out')
  await pressInDialog('Take this turn out, with 1 file')
  await shows(tab, 'A', 'a', 'C', 'c')
  expect(await onDisk('keys.txt')).toBeNull()

  await inHistory('keys.txt', 'Bring here')
  await pressInDialog('Bring here, with 1 file')
  await shows(tab, 'A', 'a', 'C', 'c', 'Wrong', 'w')
  expect(await onDisk('keys.txt')).toBe('oops')

  await inMenu(prompt(tab, 2), 'Name this point')
  await page.getByRole('textbox', { name: 'Name', exact: true }).waitFor()
  await keyboard.type('okapi')
  await keyboard.press('Enter')
  await page.getByRole('dialog').waitFor({ state: 'detached' })

  await inMenu(prompt(tab, 1), 'Replay later prompts')
  await dialog(tab, 'Replay later prompts').getByText('keys.txt').waitFor()
  dsh.model.reply('c2', 'w2')
  await pressInDialog('Start')
  await shows(tab, 'A', 'a', 'C', 'c2', 'Wrong', 'w2')
  await page.locator('.retcon-run').waitFor({ state: 'detached' })

  await inMenu(tail(tab, 2), 'Regenerate with…')
  await press(button(page, 'Try several'))
  await pressInDialog('Remove try 3')
  dsh.model.reply('w3', 'w4')
  await pressInDialog('Start')
  await shows(tab, 'A', 'a', 'C', 'c2', 'Wrong', 'w4')
  await page.locator('.retcon-run').waitFor({ state: 'detached' })

  await inMenu(page.locator('.retcon-placed').last(), 'Discard this version')
  await shows(tab, 'A', 'a', 'C', 'c2', 'Wrong', 'w3')

  await inHistory('okapi', 'Go to this point')
  await pressInDialog('Go to this point, with 1 file')
  await shows(tab, 'A', 'a', 'C', 'c', 'Wrong', 'w')
  expect([await onDisk('keys.txt'), await clicks()]).toEqual(['oops', 0])
})
