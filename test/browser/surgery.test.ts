import { expect, test } from 'vitest'
import { openTab, shareTab } from '../rig/browser.ts'
import { bash, PROJECT, png, read, useDsh } from '../rig/index.ts'
import { button, calls, choose, field, notice, prompt, removed, save, shows, tail, thinks } from './chat.ts'

const dsh = useDsh({ files: { ...PROJECT, 'secret.txt': 'hunter2' } })

/** The text of a tool's row, unfolded. */
async function opened(row) {
  const folded = row.locator('[aria-expanded="false"]:not([class*="retcon-"])')
  if (await folded.count()) await folded.first().click({ position: { x: 8, y: 8 } })
  return row.innerText()
}

/** DeepSeek always reasons before it calls a tool. Other providers do not. */
async function withoutReasoning(session) {
  const { events } = await session.log()
  for (const { data } of events.filter(({ type }) => type === 'assistant/message'))
    data.message.content = data.message.content.filter((block) => block.type !== 'reasoning')
  return dsh.seed({ events })
}

test('a step that is not the last of its turn is edited, retracted and deleted', async () => {
  const session = await dsh.session()
  await session.say('A', { text: 'Let me look.', reasoning: 'why', tools: [read('one.txt')] }, 'a')
  const tab = await shareTab(session)
  await tab.unfold()
  const step = tab.rows('assistant-step').filter({ has: button(tab.page, 'More actions') })
  await choose(tab, step, 'Edit reply')
  await save(tab, 'Looking.')
  await choose(tab, step, 'Edit thinking')
  await save(tab, 'because')
  await shows(tab, 'A', 'Looking.', 'a')
  await thinks(tab, 'because')
  expect((await session.next())[1]).toBe('assistant: <think>because</think> Looking. [call read]')

  await choose(tab, step, 'Retract')
  await shows(tab, 'A', 'a', 'probe', 'probed')
  await tab.reload()
  await calls(tab, 1)
  await button(removed(tab), 'Restore').click()
  await shows(tab, 'A', 'Looking.', 'a', 'probe', 'probed')

  await choose(tab, step, 'Delete')
  await shows(tab, 'A', 'a', 'probe', 'probed')
  await calls(tab, 0)
  await thinks(tab)
  expect(await session.next()).toEqual(['user: A', 'assistant: a', 'user: probe', 'assistant: probed'])
})

test.each([
  ['read', read('secret.txt')],
  ['bash', bash('cat secret.txt')],
])('the result of %s is edited, deleted and restored in its row', async (_, call) => {
  const session = await dsh.session()
  await session.say('A', { tools: [call] }, 'a')
  const tab = await shareTab(session)
  await calls(tab, 1)
  const row = tab.rows('tool-call')
  await expect.poll(() => opened(row)).toContain('hunter2')

  await choose(tab, row, 'Edit result')
  expect(await field(tab).inputValue()).toContain('hunter2')
  await save(tab, 'a password')
  dsh.model.traffic.forbid('hunter2')
  await expect.poll(() => opened(row)).toContain('a password')
  expect(await row.innerHTML()).not.toContain('hunter2')
  expect((await session.next())[2]).toBe('tool: a password')

  await choose(tab, row, 'Delete result')
  await button(row, 'Deleted').waitFor()
  expect(await row.innerHTML()).not.toMatch(/hunter2|a password/)
  expect((await session.next())[2]).toBe('tool: .')

  await choose(tab, row, 'Restore')
  await expect.poll(() => opened(row)).toContain('a password')
  await choose(tab, row, 'Restore')
  await expect.poll(() => opened(row)).toContain('hunter2')
  dsh.model.traffic.allow('hunter2')
  expect((await session.next())[2]).toContain('hunter2')
})

test('a step that only calls tools is deleted from its tool row, and shows there when it is rewritten', async () => {
  const original = await dsh.session()
  await original.say('A', { tools: [read('one.txt'), read('two.txt')] }, 'a')
  const session = await withoutReasoning(original)
  const tab = await openTab(session)
  await calls(tab, 2)
  await choose(tab, tab.rows('tool-call').last(), 'Delete the whole step')
  await expect.poll(() => tab.rows('tool-call').allInnerTexts()).toEqual([expect.stringMatching(/^Reply deleted/)])
  await button(tab.page, 'Restore').click()
  await calls(tab, 2)

  await session.do('/replace', {
    start: await session.seq(''),
    end: await session.seq('a'),
    role: 'assistant',
    text: 'Both **agree**.',
  })
  await expect
    .poll(() => tab.rows('tool-call').allInnerTexts())
    .toEqual([expect.stringMatching(/^Both agree\.\s+Edited$/)])
  await shows(tab, 'A')
  expect(await session.next()).toEqual(['user: A', 'assistant: Both **agree**.'])
})

test('a version that broke off after a bare tool call has its pager in sight, under the tool row', async () => {
  const original = await dsh.session()
  await original.say('A', { tools: [read('one.txt')] }, { status: 400 })
  const session = await withoutReasoning(original)
  await session.turn(() => session.do('/regenerate', { scope: 'turn' }), 'a')
  const tab = await openTab(session)
  await button(tab.page, 'Previous version').click()
  await shows(tab, 'A')
  await calls(tab, 1)
  await button(tab.rows('turn-tail'), 'Next version').click()
  await shows(tab, 'A', 'a')
})

test('a replaced range and a changed role show as the model reads them', async () => {
  const session = await (await dsh.session()).chat('A', 'B', 'C')
  const tab = await shareTab(session)
  await session.do('/replace', {
    start: await session.seq('a'),
    end: await session.seq('b'),
    role: 'user',
    text: 'In **short**',
  })
  await session.do('/edit', { seq: await session.seq('C'), part: 'all', role: 'assistant', text: 'I **see**' })
  await shows(tab, 'A', 'In **short**', 'I see', 'c')
  const [bubble, row] = await Promise.all([
    tab.page.getByText('In **short**').boundingBox(),
    prompt(tab, 0).boundingBox(),
  ])
  expect(bubble.x + bubble.width).toBe(row.x + row.width)
  await button(prompt(tab, 1), 'Edited').click()
  await tab.page.getByText('The model now reads this as its own reply.').waitFor()
  await choose(tab, tail(tab, 0), 'Restore')
  await shows(tab, 'A', 'a', 'B', 'b', 'I see', 'c')
})

test('a removed image leaves its prompt', async () => {
  const session = await dsh.session()
  await session.say({ text: 'A', images: [png('ff0000'), png('0000ff')] }, 'a')
  const tab = await shareTab(session)
  const images = () =>
    prompt(tab, 0)
      .locator('img')
      .evaluateAll((all) => all.map((image) => image.alt))
  await expect.poll(images).toEqual(['image-1.png', 'image-2.png'])
  await session.do('/remove-image', { seq: await session.seq('A'), index: 0 })
  await expect.poll(images).toEqual(['image-2.png'])
  await button(tab.page, 'Edited').click()
  await tab.page.getByText('Images removed: 1').waitFor()
})

test('an edited summary shows its new text', async () => {
  const session = await dsh.session()
  for (const text of ['A', 'B', 'C']) await session.say(text, `${text} `.repeat(3000))
  dsh.model.summarise('old summary')
  await session.command('/compact')
  await session.do('/edit', { seq: await session.seq(/old summary/), text: 'new summary' })
  const tab = await shareTab(session)
  const row = tab.rows('manual-compaction')
  await button(row, 'Edited').waitFor()
  await expect.poll(() => opened(row)).toContain('new summary')
  expect(await row.innerText()).not.toContain('old summary')
})

test('a change by the model says so, and can be undone', async () => {
  const session = await (await dsh.session()).chat('A')
  const tab = await shareTab(session)
  await button(tab.page, 'Retract').waitFor()
  await session.do('/config', { modelTools: 'on' })
  await session.say('B', { tools: [{ name: 'context_edit', args: { seq: await session.seq('a'), text: 'x' } }] }, 'b')
  await session.do('/config', { modelTools: 'off' })
  await button(tab.page, 'Edited by the model').click()
  await tab.page.getByText('Changes that the model made').waitFor()
  expect(await notice(tab).innerText()).toContain('Message edited by the model')
  await button(tab.page, 'Undo').click()
  await expect.poll(() => tab.rows('assistant-step').first().innerText()).toBe('a')
})

test('an edited call shows its new arguments', async () => {
  const session = await dsh.session()
  await session.say('A', { tools: [{ id: 'call', ...bash('true hunter2') }] }, 'a')
  const text = JSON.stringify(bash('true password').args)
  await session.do('/edit', { seq: await session.seq('', 0), part: 'arguments', callId: 'call', text })
  const tab = await shareTab(session)
  await calls(tab, 1)
  await expect.poll(() => opened(tab.rows('tool-call'))).toContain('true password')
  expect(await tab.rows('tool-call').innerHTML()).not.toContain('hunter2')
})
