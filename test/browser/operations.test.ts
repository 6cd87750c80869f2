import { expect, test } from 'vitest'
import { openTab, shareTab } from '../rig/browser.ts'
import { PROJECT, read, transcript, useDsh } from '../rig/index.ts'
import { agree, button, choose, focused, messages, notice, prompt, save, shows, tail } from './chat.ts'

const dsh = useDsh({ files: PROJECT })

/** After a restart DSH's wheel hot-reloads all its own plugins, which blanks the page, in bare DSH too. */
const noHotReload = { before: (page) => page.route('**/plugins/events', (route) => route.abort()) }

test('each operation changes the page and the next request, and both survive a restart', async () => {
  const session = await (await dsh.session()).chat('A', 'B', 'C', 'D', 'E')
  const tab = await openTab(session, noHotReload)
  await button(prompt(tab, 4), 'Rewind to here').click()
  await shows(tab, 'A', 'a', 'B', 'b', 'C', 'c', 'D', 'd')
  await button(tail(tab, 0), 'Edit reply').click()
  await save(tab, 'changed')
  await button(tail(tab, 1), 'Retract').click()
  await shows(tab, 'A', 'changed', 'B', 'C', 'c', 'D', 'd')
  const original = await tab.say('E2', 'e2')

  const contextRows = await tab.rows('context').count()
  await shows(tab, 'A', 'changed', 'B', 'C', 'c', 'D', 'd', 'E2', 'e2')
  expect((await session.turn(() => button(tail(tab, 3), 'Regenerate').click(), 'e3')).raw).toBe(original.raw)
  const page = ['A', 'changed', 'B', 'C', 'c', 'D', 'd', 'E2', 'e3']
  await shows(tab, ...page)
  expect(await tab.rows('context').count()).toBe(contextRows)
  expect(await tab.rows('turn-trigger').count()).toBe(0)

  await dsh.restart()
  await tab.reload()
  await shows(tab, ...page)
  const lines = ['A', 'changed', 'B', '.', 'C', 'c', 'D', 'd', 'E2', 'e3', 'Z']
  expect(transcript(await tab.say('Z', 'z'))).toEqual(
    lines.map((text, at) => `${at % 2 ? 'assistant' : 'user'}: ${text}`),
  )
  tab.errors.splice(0)
})

test('a page that stays open over a restart can change a session that DSH has not loaded', async () => {
  const tab = await openTab(await (await dsh.session()).chat('A', 'B'), noHotReload)
  await shows(tab, 'A', 'a', 'B', 'b')
  await dsh.stop()
  await button(tail(tab, 0), 'Retract').click()
  await expect.poll(() => notice(tab).innerText()).toContain('no answer from DSH')
  await dsh.start()
  await button(tail(tab, 0), 'Retract').click()
  await shows(tab, 'A', 'B', 'b')
  expect(await tab.session.next()).toEqual(['user: A', 'assistant: .', 'user: B', 'assistant: b'])
  tab.errors.splice(0)
})

test('a failed turn is tried again, and its error goes', async () => {
  const session = await dsh.session()
  await session.say('A', { status: 400, text: 'overloaded' })
  const tab = await shareTab(session)
  await tab.rows('turn-error').waitFor()
  expect(transcript(await session.turn(() => button(tab.page, 'Regenerate').click(), 'a'))).toEqual(['user: A'])
  await shows(tab, 'A', 'a')
  expect(await tab.rows('turn-error').count()).toBe(0)
  expect(await button(tab.page, 'Regenerate').count()).toBe(1)
  expect(await tab.page.getByText('Failed').filter({ visible: true }).count()).toBe(0)

  await button(tab.page, 'Undo').click()
  await tab.rows('turn-error').waitFor()
  expect(await button(tab.page, 'Regenerate').count()).toBe(1)
  await button(tab.page, 'Rewind to here').click()
  await expect.poll(() => tab.rows().count()).toBe(0)
})

test('a tool turn that fails has a retry beside its error, and goes on after the result', async () => {
  const session = await dsh.session()
  await session.say('A', { text: 'Looking.', tools: [read('one.txt')] }, { status: 400, text: 'overloaded' })
  const tab = await shareTab(session)
  const again = await session.turn(() => button(tab.page.locator('.retcon-retry'), 'Regenerate').click(), 'a')
  expect(transcript(again).map((line) => line.split(':')[0])).toEqual(['user', 'assistant', 'tool'])
  await shows(tab, 'A', 'Looking.', 'a')
  expect(
    await tab.page
      .getByText(/Failed|overloaded/)
      .filter({ visible: true })
      .count(),
  ).toBe(0)
})

test.each([
  ['in its text', 'halfDONE'],
  ['in its thinking', { reasoning: 'hmm', text: '' }],
])('a turn that was stopped %s is tried again', async (_, reply) => {
  const session = await dsh.session()
  await session.stall('A', reply)
  const tab = await shareTab(session)
  await tab.rows('assistant-step').waitFor()
  await session.stop()
  expect(transcript(await session.turn(() => button(tab.page, 'Regenerate').click(), 'a'))).toEqual(['user: A'])
  await shows(tab, 'A', 'a')
})

test.each([
  ['fails', { status: 400, text: 'overloaded' }, 'overloaded'],
  ['brings only thinking', { reasoning: 'hmm', text: '' }, 'no text'],
])('when a regenerate %s, the old reply is back with the reason, and no older Undo', async (_, reply, reason) => {
  const session = await (await dsh.session()).chat('A')
  await session.do('/edit', { seq: await session.seq('a'), text: 'x' })
  const tab = await shareTab(session)
  await session.turn(() => button(tab.page, 'Regenerate').click(), reply)
  const failure = tab.page.locator('.retcon-failure')
  await expect.poll(() => failure.allInnerTexts()).toEqual([expect.stringContaining(reason)])
  await shows(tab, 'A', 'x')
  expect(await notice(tab).count()).toBe(0)
  expect(await tab.rows('turn-error').count()).toBe(0)
  expect(transcript(await session.turn(() => button(failure, 'Regenerate').click(), 'a2'))).toEqual(['user: A'])
  await shows(tab, 'A', 'a2')
  expect(await failure.count()).toBe(0)
})

test('a rewind while a reply streams asks first, and leaves no half reply', async () => {
  const session = await (await dsh.session()).chat('A')
  const tab = await shareTab(session)
  await session.stall('B', 'halfDONE')
  await shows(tab, 'A', 'a', 'B', 'half')
  await button(prompt(tab, 1), 'Rewind to here').click()
  await tab.page.getByRole('dialog', { name: 'This stops the running turn' }).waitFor()
  await agree(tab, 'Rewind')
  await shows(tab, 'A', 'a')
  expect(await tab.rows('turn-tail').count()).toBe(1)
  expect(await session.next()).toEqual(['user: A', 'assistant: a'])
})

test('a regenerate that hides many turns asks first, and Cancel changes nothing', async () => {
  const session = await (await dsh.session()).chat(...'ABCDEF')
  const tab = await shareTab(session)
  await button(tail(tab, 0), 'Regenerate').click()
  await tab.page.getByRole('dialog', { name: 'This hides 5 turns' }).waitFor()
  await agree(tab, 'Cancel')
  expect((await session.get('/state')).body.revision).toBe(0)
  expect(await focused(tab)).toBe('Regenerate')
  await button(tail(tab, 0), 'Regenerate').click()
  expect(transcript(await session.turn(() => agree(tab, 'Regenerate'), 'a2'))).toEqual(['user: A'])
  await shows(tab, 'A', 'a2')
})

test('the notice undoes and reapplies a change, and goes by itself unless the mouse is on it', async () => {
  const tab = await openTab(await (await dsh.session()).chat('A', 'B'), { before: (page) => page.clock.install() })
  await choose(tab, tail(tab, 1), 'Delete')
  await shows(tab, 'A', 'a', 'B')
  await choose(tab, prompt(tab, 1), 'Delete')
  await shows(tab, 'A', 'a')
  expect(await notice(tab).innerText()).toMatch(/^Message deleted\s*Undo$/)
  await button(tab.page, 'Undo').dblclick({ delay: 100 })
  await shows(tab, 'A', 'a', 'B')
  expect(await notice(tab).innerText()).toMatch(/^Undone: Message deleted\s*Reapply$/)
  await button(tab.page, 'Reapply').click()
  await shows(tab, 'A', 'a')
  await button(tab.page, 'Undo').hover()
  await tab.page.clock.fastForward(11_000)
  expect(await button(tab.page, 'Undo').count()).toBe(1)
  await tab.page.mouse.move(0, 0)
  await tab.page.clock.fastForward(11_000)
  await expect.poll(() => notice(tab).count()).toBe(0)
})

test('Ctrl+Z undoes and Ctrl+Shift+Z reapplies, except in a text field', async () => {
  const tab = await shareTab(await (await dsh.session()).chat('A', 'B'))
  const { keyboard } = tab.page
  await button(tail(tab, 1), 'Retract').click()
  await button(tab.page, 'Undo').waitFor()
  await button(tail(tab, 0), 'Retract').click()
  await shows(tab, 'A', 'B')
  await tab.composer.press('Control+z')
  await tab.page.getByText('Reply retracted').first().click()
  await keyboard.press('Control+z')
  await shows(tab, 'A', 'a', 'B')
  expect((await tab.session.get('/state')).body.revision).toBe(3)
  await keyboard.press('Control+Shift+Z')
  await shows(tab, 'A', 'B')
})

test('a double click changes one message', async () => {
  const tab = await shareTab(await (await dsh.session()).chat('A', 'B'))
  await button(tail(tab, 0), 'Retract').dblclick({ delay: 100 })
  await button(tab.page, 'Undo').click()
  await button(tab.page, 'Reapply').waitFor()
  expect(await messages(tab)).toEqual(['A', 'a', 'B', 'b'])
  expect((await tab.session.get('/state')).body.canUndo).toBe(false)
})
