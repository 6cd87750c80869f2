import { expect, test } from 'vitest'
import { call, setTools } from '../host/model-tools.ts'
import { openTab } from '../rig/browser.ts'
import { transcript, useDsh } from '../rig/index.ts'
import { button, notice, shows, tail } from './chat.ts'

const dsh = useDsh()

/** Runs `decide` while DSH's approval of an edit has taken the composer's place. Returns what the model reads next. */
async function duringApproval(decide) {
  await setTools(dsh, 'ask')
  const session = await (await dsh.session()).chat('A', 'B')
  const edit = call('context_edit', { seq: await session.seq('a'), text: '<b>better</b>' })
  const tab = await openTab(session)
  const start = async () => {
    await session.send('C')
    await button(tab.page, 'Allow once').waitFor()
    await decide(tab)
  }
  return { tab, lines: transcript(await session.turn(start, edit, 'c')) }
}

test("DSH's approval quotes the model's edit, which applies once it is allowed", async () => {
  const { tab, lines } = await duringApproval(async ({ page }) => {
    await page.getByText('New text: “<b>better</b>”').waitFor()
    await button(page, 'Allow once').click()
  })
  expect(lines.slice(0, 2)).toEqual(['user: A', 'assistant: <b>better</b>'])
  await button(tab.page, 'Edited by the model').waitFor()
  expect(await notice(tab).innerText()).toContain('Message edited by the model')
})

test('a change made while an approval is open offers Undo', async () => {
  const { lines } = await duringApproval(async (tab) => {
    await button(tail(tab, 1), 'Retract').click()
    await notice(tab).getByText('Message retracted').waitFor()
    await button(tab.page, 'Undo').click()
    await shows(tab, 'A', 'a', 'B', 'b', 'C')
    await button(tab.page, 'Reject').click()
  })
  expect(lines.slice(0, 4)).toEqual(['user: A', 'assistant: a', 'user: B', 'assistant: b'])
})
