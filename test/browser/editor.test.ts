import { expect, onTestFinished, test, vi } from 'vitest'
import { openTab, shareTab } from '../rig/browser.ts'
import { transcript, useDsh } from '../rig/index.ts'
import { button, choose, errors, field, prompt, save, shows, tail, thinks } from './chat.ts'

const dsh = useDsh()

const MARKDOWN = [
  '```js\nconst x = 1\n```',
  '| a | b |\n|---|---|\n| 1 | 2 |',
  '$$e^{i\\pi} = -1$$',
  '<img src=x onerror="window.ran = true">',
].join('\n\n')

test('edited Markdown renders as a native reply does, its HTML stays text, and Copy gives the new text', async () => {
  const session = await (await dsh.session()).chat('A')
  await session.say('B', MARKDOWN)
  const tab = await shareTab(session)
  await button(tail(tab, 0), 'Edit reply').click()
  await save(tab, MARKDOWN)
  const [edited, native] = [tab.rows('assistant-step').first(), tab.rows('assistant-step').last()]
  // DSH colours code only once it has been on screen.
  for (const row of [native, edited]) {
    await row.locator('pre').scrollIntoViewIfNeeded()
    await row.locator('pre span[style]').first().waitFor()
  }
  await vi.waitFor(async () => expect(await edited.innerHTML()).toBe(await native.innerHTML()), 30_000)
  for (const part of ['pre', 'table', '.katex']) expect(await edited.locator(part).count()).toBe(1)
  expect(await edited.innerText()).toContain('<img src=x onerror')
  expect(await tab.page.evaluate('window.ran')).toBeUndefined()
  await button(tail(tab, 0), 'Copy').click()
  await expect.poll(() => tab.page.evaluate(() => navigator.clipboard.readText())).toBe(MARKDOWN)
})

test('of several replies with the same text, only the edited one changes', async () => {
  const session = await dsh.session()
  for (const text of ['A', 'B', 'C']) await session.say(text, '1')
  const tab = await shareTab(session)
  await button(tail(tab, 1), 'Edit reply').click()
  await save(tab, '2')
  await shows(tab, 'A', '1', 'B', '2', 'C', '1')
  expect(await session.next()).toEqual([
    'user: A',
    'assistant: 1',
    'user: B',
    'assistant: 2',
    'user: C',
    'assistant: 1',
  ])
})

test('a prompt is edited in place, and Copy gives the new text', async () => {
  const tab = await shareTab(await (await dsh.session()).chat('A', 'B'))
  await button(prompt(tab, 0), 'Edit prompt').click()
  expect(await field(tab).inputValue()).toBe('A')
  await save(tab, '你好 <b>')
  await shows(tab, '你好 <b>', 'a', 'B', 'b')
  await button(prompt(tab, 0), 'Copy').click()
  await expect.poll(() => tab.page.evaluate(() => navigator.clipboard.readText())).toBe('你好 <b>')
  expect(await tab.session.next()).toEqual(['user: 你好 <b>', 'assistant: a', 'user: B', 'assistant: b'])
})

const offered = async (tab, row) => {
  await button(row, 'More actions').click()
  const labels = await tab.page
    .getByRole('menuitem')
    .evaluateAll((items) => items.map((item) => item.innerText.split('\n')[0]))
  await tab.page.keyboard.press('Escape')
  return labels
}

test('thinking is edited and removed, and is offered only while there is some', async () => {
  const session = await (await dsh.session()).chat('A')
  await session.say('B', { text: 'b', reasoning: 'old thought' })
  const tab = await shareTab(session)
  await choose(tab, tail(tab, 1), 'Edit thinking')
  expect(await field(tab).inputValue()).toBe('old thought')
  await save(tab, 'new thought')
  await thinks(tab, 'new thought')
  expect((await session.next()).at(-1)).toBe('assistant: <think>new thought</think> b')
  await choose(tab, tail(tab, 1), 'Edit thinking')
  await save(tab, '')
  await thinks(tab)
  expect(await offered(tab, tail(tab, 1))).toEqual([
    'Continue',
    'Regenerate with…',
    'Revise a passage…',
    'Insert',
    'Pin',
    'Delete',
    'Restore',
  ])
  expect((await session.next())[3]).toBe('assistant: b')
})

test('signed thinking is not offered for editing, and is marked once it is no longer sent', async () => {
  const session = await dsh.session()
  await session.use('anthropic')
  onTestFinished(() => session.use('deepseek'))
  await session.chat('A')
  await session.say('B', { text: 'b', reasoning: 'signed' })
  const tab = await shareTab(session)
  expect(await offered(tab, tail(tab, 1))).not.toContain('Edit thinking')
  const mark = tail(tab, 1).getByText('Thinking not sent')
  expect(await mark.count()).toBe(0)
  await button(tail(tab, 0), 'Edit reply').click()
  await save(tab, 'x')
  await mark.waitFor()
  expect((await session.next())[3]).toBe('assistant: b')
})

test('keys that belong to an input method neither save nor close', async () => {
  const tab = await shareTab(await (await dsh.session()).chat('A'))
  await button(tab.page, 'Edit reply').click()
  await field(tab).fill('你好')
  for (const composing of [{ isComposing: true }, { keyCode: 229 }])
    for (const key of [{ key: 'Escape' }, { key: 'Enter' }, { key: 'Enter', ctrlKey: true }])
      await field(tab).dispatchEvent('keydown', { ...key, ...composing })
  await field(tab).press('!')
  expect(await field(tab).inputValue()).toBe('你好!')
  expect((await tab.session.get('/state')).body.revision).toBe(0)
  await field(tab).press('Meta+Enter')
  await shows(tab, 'A', '你好!')
})

test('Cancel and saving the same text write nothing, and blank text is refused in the editor', async () => {
  const tab = await shareTab(await (await dsh.session()).chat('A'))
  for (const [text, leave] of [
    ['x', () => button(tab.page, 'Cancel').click()],
    ['a', () => button(tab.page, 'Save').click()],
  ] as const) {
    await button(tab.page, 'Edit reply').click()
    expect(await field(tab).inputValue()).toBe('a')
    await field(tab).fill(text)
    await leave()
    await shows(tab, 'A', 'a')
  }
  await button(tab.page, 'Edit reply').click()
  await field(tab).fill('  ')
  await button(tab.page, 'Save').click()
  expect(await errors(tab).innerText()).toMatch(/delete/i)
  expect((await tab.session.get('/state')).body.revision).toBe(0)
})

test('of two tabs that edit one message, the later gets a conflict and keeps its text', async () => {
  const session = await (await dsh.session()).chat('A')
  const [first, second] = [await openTab(session), await openTab(session)]
  for (const tab of [first, second]) await button(tab.page, 'Edit reply').click()
  await field(second).fill('second')
  await save(first, 'first')
  await button(second.page, 'Edited').waitFor()
  await button(second.page, 'Save').click()
  expect(await errors(second).innerText()).toContain('changed elsewhere')
  expect(await field(second).inputValue()).toBe('second')
  expect((await session.next())[1]).toBe('assistant: first')
  await button(second.page, 'Save').click()
  for (const tab of [first, second]) await shows(tab, 'A', 'second', 'probe', 'probed')
})

test('a change to another message is no conflict', async () => {
  const session = await (await dsh.session()).chat('A', 'B')
  const tab = await shareTab(session)
  await button(tail(tab, 0), 'Edit reply').click()
  await session.do('/edit', { seq: await session.seq('b'), text: 'y' })
  await save(tab, 'x')
  await shows(tab, 'A', 'x', 'B', 'y')
})

test('an editor whose message is undone stays open and says why, and the composer still sends', async () => {
  const session = await (await dsh.session()).chat('A')
  await session.turn(() => session.do('/regenerate'), 'a2')
  const tab = await shareTab(session)
  await button(tab.page, 'Edit reply').click()
  await field(tab).fill('unsaved')
  await session.do('/undo')
  await shows(tab, 'A', 'a')
  await button(tab.page, 'Save').click()
  expect(await errors(tab).innerText()).toContain('no longer in the conversation')
  expect(await field(tab).inputValue()).toBe('unsaved')
  await session.do('/redo')
  await button(tab.rows('assistant-step'), 'Save').click()
  await shows(tab, 'A', 'unsaved')
  expect(transcript(await tab.say('C', 'c'))).toEqual(['user: A', 'assistant: unsaved', 'user: C'])
})

test('typing survives Esc, a look at another tab, a reload and the save of another editor', async () => {
  const tab = await shareTab(await (await dsh.session()).chat('A'))
  await button(tab.page, 'Edit reply').click()
  await field(tab).fill('unsaved')
  await field(tab).press('Escape')
  await shows(tab, 'A', 'a')
  await button(tab.page, 'Edit reply').click()
  expect(await field(tab).inputValue()).toBe('unsaved')

  await tab.page.getByRole('tab', { name: 'Trajectory' }).click()
  await field(tab).waitFor({ state: 'detached' })
  await tab.page.getByRole('tab', { name: 'Chat' }).click()
  expect(await field(tab).inputValue()).toBe('unsaved')
  await tab.reload()
  expect(await field(tab).inputValue()).toBe('unsaved')

  await button(tab.page, 'Edit prompt').click()
  await field(tab).first().fill('A2')
  await button(prompt(tab, 0), 'Save').click()
  await shows(tab, 'A2')
  await button(tab.page, 'Save').click()
  await shows(tab, 'A2', 'unsaved')
})

test('a long edit shows whole and is edited whole, and the page reads it once', async () => {
  const session = await dsh.session()
  await session.say('A', `SECRET ${'old '.repeat(50_000)}`)
  const long = `${'new '.repeat(1000)}END`
  await session.do('/edit', { seq: await session.seq(/^SECRET/), text: long })
  const read: Promise<[string, string]>[] = []
  const tab = await openTab(session, {
    before: async (page) =>
      page.on('response', (response) => {
        const route = response.url().match(/api\/retcon\/(state|message)/)?.[1]
        if (route) read.push(response.text().then((text) => [route, text]))
      }),
  })
  await shows(tab, 'A', long)
  await tab.say('B', 'b')
  await button(tail(tab, 0), 'Edit reply').click()
  expect(await field(tab).inputValue()).toBe(long)
  const answers = await Promise.all(read)
  expect(answers.filter(([route]) => route === 'message')).toHaveLength(1)
  for (const [, text] of answers.filter(([route]) => route === 'state')) expect(text).not.toMatch(/SECRET|END/)
})

test('the mark opens a word diff, in Chinese too, and Restore brings the original back', async () => {
  const session = await dsh.session()
  await session.say('A', '今天天气很好 and the sky is blue')
  await session.do('/edit', { seq: await session.seq(/^今天/), text: '明天天气很好 and the sky is grey' })
  const tab = await shareTab(session)
  await button(tab.page, 'Edited').click()
  const diff = tab.page.getByRole('group', { name: 'Changes from the original' })
  await diff.waitFor()
  expect(await diff.locator('del').allInnerTexts()).toEqual(['今天', 'blue'])
  expect(await diff.locator('ins').allInnerTexts()).toEqual(['明天', 'grey'])
  await button(diff, 'Restore').click()
  await shows(tab, 'A', '今天天气很好 and the sky is blue')
  expect(await button(tab.page, 'Edited').count()).toBe(0)
  expect(await session.next()).toEqual(['user: A', 'assistant: 今天天气很好 and the sky is blue'])
})
