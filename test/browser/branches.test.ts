import { expect, onTestFinished, test } from 'vitest'
import { held } from '../../scripts/model/reply.ts'
import { openTab, shareTab } from '../rig/browser.ts'
import { modelOf } from '../rig/home.ts'
import { PROJECT, png, read, transcript, useDsh } from '../rig/index.ts'
import { longSession } from '../rig/long-session.ts'
import { agree, button, calls, choose, field, focused, messages, pagers, prompt, save, shows, tail } from './chat.ts'
import { expectDraft } from './composer.ts'
import { historyOf } from './history.ts'

const models = [
  { id: modelOf('deepseek').model, name: 'Seeing', inputModalities: ['text', 'image'] },
  { id: 'blind', name: 'Blind', inputModalities: ['text'] },
]
const dsh = useDsh({ files: PROJECT, settings: { 'llm-deepseek': { models } } })

const FAILS = { status: 400, text: 'No luck' }

test('under a new early reply with a tool row, later turns keep their order, versions, insertions and numbers', async () => {
  const session = await (await dsh.session()).chat('A', 'B')
  await session.turn(() => session.do('/regenerate'), 'b2')
  const { seq } = await session.do('/insert', { seq: await session.seq('a'), role: 'user', text: 'X' })
  await session.do('/insert', { seq, role: 'assistant', text: 'x' })
  await session.do('/pin', { seq, pinned: true })
  const tab = await shareTab(session)
  const regenerate = async () => session.do('/regenerate', { seq: await session.seq('a'), keepLater: true })
  await session.turn(regenerate, { tools: [read('one.txt')] }, 'a2')
  await shows(tab, 'A', 'a2', 'X', 'x', 'B', 'b2')
  await calls(tab, 1)
  await pagers(tab, '2 / 2', '2 / 2')
  await tab.page.getByText('Pinned', { exact: true }).waitFor()
  await tab.screenshot('kept')
  await button(tail(tab, 1), 'Previous version').click()
  await shows(tab, 'A', 'a2', 'X', 'x', 'B', 'b')
  await tab.say('C', 'c')
  await shows(tab, 'A', 'a2', 'X', 'x', 'B', 'b', 'C', 'c')
  const rail = tab.page.getByRole('navigation', { name: 'Turn navigation' }).getByRole('button')
  const labels = () => rail.evaluateAll((marks) => marks.map(({ ariaLabel }) => ariaLabel))
  await expect.poll(labels).toEqual([1, 3, 4].map((turn) => `Jump to turn ${turn}`))

  const history = historyOf(tab)
  await history.open()
  await history.row('X').last().click()
  await history.click('Rewind to here')
  await shows(tab, 'A', 'a2')
})

test('in a fork, a tool call that its log lacks is a tool row of DSH’s, whose result can be edited', async () => {
  const parent = await (await dsh.session()).chat('A', 'B', 'C')
  const redo = { seq: await parent.seq('a'), keepLater: true }
  await parent.turn(() => parent.do('/regenerate', redo), { tools: [read('one.txt'), read('none.txt')] }, 'a2')
  const fork = await parent.fork(await parent.seq('b'))
  const tab = await shareTab(fork)
  const rows = tab.page.locator('.retcon-placed', { has: tab.page.locator('[data-chat-call-id]') })
  await expect
    .poll(() => rows.allInnerTexts())
    .toEqual([/Read\s+one\.txt/, /Read/].map((text) => expect.stringMatching(text)))
  await rows.first().getByText('Read', { exact: true }).click()
  await rows.first().getByText(PROJECT['one.txt'].trim()).waitFor()
  await tab.screenshot('adopted-call')
  await choose(tab, rows.first(), 'Edit result')
  await save(tab, 'mended')
  await rows.first().getByText('mended').waitFor()
  expect(await fork.next()).toContain('tool: mended')
})

test('the button under an error repeats the attempt that failed, and its menu takes another model', async () => {
  const session = await (await dsh.session()).chat('A')
  const tab = await shareTab(session)
  const failure = tab.page.locator('.retcon-failure')
  await button(prompt(tab, 0), 'Edit prompt').click()
  await field(tab).fill('A2')
  await session.turn(() => button(tab.page, 'Save and resend').click(), FAILS)
  await failure.getByText('No luck').waitFor()
  await shows(tab, 'A', 'a')
  await tab.screenshot('failed-attempt')
  expect(transcript(await session.turn(() => button(failure, 'Regenerate').click(), FAILS))).toEqual(['user: A2'])

  await button(failure, 'With another model…').click()
  const request = await session.turn(() => tab.page.getByRole('menuitem', { name: 'scripted' }).first().click(), 'a2')
  expect([request.body.model, ...transcript(request)]).toEqual(['scripted', 'user: A2'])
  await shows(tab, 'A2', 'a2')
  await pagers(tab, '2 / 2')
})

test('a turn has one pager in sight, numbered as in History, also on a version that stopped while thinking', async () => {
  const session = await dsh.session()
  await session.say('A', { tools: [read('one.txt')] }, 'a')
  await session.turn(() => session.do('/regenerate', { scope: 'turn' }), { tools: [read('two.txt')] }, 'a2')
  await session.turn(() => session.do('/regenerate'), 'a3')
  const tab = await shareTab(session)
  await pagers(tab, '3 / 3')
  const history = historyOf(tab)
  await history.open()
  await history.panel.getByText('Version 3 of 3').waitFor()
  await tab.page.keyboard.press('Escape')

  await session.stall('B', { reasoning: 'only a thought', text: '' })
  await session.stop()
  await session.turn(() => session.do('/regenerate'), 'b2')
  await shows(tab, 'A', 'a3', 'B', 'b2')
  await button(tail(tab, 1), 'Previous version').click()
  await pagers(tab, '3 / 3', '1 / 2')
  await button(tail(tab, 1), 'Next version').click()
  await shows(tab, 'A', 'a3', 'B', 'b2')
})

test('in a long chat, a new early reply is not shown before the turns that lie between have been loaded', async () => {
  const session = await longSession(dsh, 120)
  const { seq } = (await session.get('/message', { messageId: 'reply 2' })).body
  await session.turn(() => session.do('/regenerate', { seq, keepLater: true }), 'other')
  const tab = await openTab(session)
  await expect.poll(async () => (await messages(tab)).at(-1)).toBe('reply 120')
  expect(await messages(tab)).not.toContain('other')
  const history = historyOf(tab)
  await history.open()
  await tab.page.keyboard.type('other')
  await history.row('other').click()
  await history.click('Show in chat')
  await expect.poll(async () => (await messages(tab)).slice(2, 5)).toEqual(['prompt 2', 'other', 'prompt 3'])
})

test('a model that takes no images redoes the answer to one after a question', async () => {
  const session = await dsh.session()
  await session.say({ text: 'A', images: [png()] }, 'a')
  await session.rpc('session.selectModel', { ...modelOf('deepseek'), model: 'blind' })
  onTestFinished(() => session.use('deepseek'))
  const tab = await shareTab(session)
  await button(tail(tab, 0), 'Regenerate').click()
  await tab.page.getByRole('dialog').getByText('This model takes no images').waitFor()
  await session.turn(() => agree(tab, 'Regenerate'), 'a2')
  await shows(tab, 'A', 'a2')
})

test('a summary keeps its row under a regenerate, and a range that was replaced is one row of History', async () => {
  const session = await (await dsh.session()).chat('A', 'B', 'C')
  await session.do('/replace', { start: await session.seq('B'), end: await session.seq('c'), role: 'user', text: 'BC' })
  const tab = await shareTab(session)
  const history = historyOf(tab)
  await history.open()
  await history.expectLines(['1 | A | a', '2 | BC | (no reply) | Now'])
  await history.click('Rewind to here')
  await expectDraft(tab, 'BC')
  await tab.say('D', 'd '.repeat(2000))
  await session.chat('E')
  dsh.model.summarise('It began with A.')
  await session.command('/compact')
  await tab.rows('manual-compaction').waitFor()
  await session.turn(() => button(tail(tab, -1), 'Regenerate').click(), 'e2')
  await pagers(tab, '2 / 2', '2 / 2')
  expect(await tab.rows('manual-compaction').count()).toBe(1)
  expect((await session.next()).join()).toContain('It began with A.')
})

test('after an early reply has been continued, the view is on it and not at the end of the kept turns', async () => {
  const session = await dsh.session()
  await session.say('A', 'Once')
  await session.say('B', 'line\n\n'.repeat(60))
  const tab = await shareTab(session)
  const rest = held(' upon')
  dsh.model.reply(rest)
  await choose(tab, tail(tab, 0), 'Continue')
  await tab.rows('user').getByText('B', { exact: true }).waitFor({ state: 'hidden' })
  await tab.page.locator('[data-chat-following-tail]').waitFor()
  rest.release()
  await expect.poll(() => focused(tab)).toBe('Once upon')
  await prompt(tab, 1).waitFor()
  expect((await tab.rows('assistant-step').first().boundingBox()).y).toBeGreaterThan(0)
})
