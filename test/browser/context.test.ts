import { expect, test } from 'vitest'
import { shortenAttachments } from '../../scripts/model/wording.ts'
import { bash, PROJECT, png, read, standingContext, useDsh } from '../rig/index.ts'
import { longSession } from '../rig/long-session.ts'
import { openContext } from './context.ts'

const dsh = useDsh({ files: PROJECT })
const chat = async (...prompts: string[]) => (await dsh.session()).chat(...prompts)

test('the tab lists exactly what the model then receives', async () => {
  const s = await dsh.session()
  await s.say('A', 'a long reply. '.repeat(400))
  await s.chat('B')
  dsh.model.summarise('It began with A.')
  await s.command('/compact')
  await s.say({ text: 'C', images: [png()] }, { tools: [read('one.txt'), read('two.txt')] }, 'c')
  await s.chat('D', 'E')
  await s.do('/edit', { seq: await s.seq('c'), text: 'c,\nedited' })
  await s.do('/delete', { seq: await s.seq('D') })
  await s.do('/delete', { seq: await s.seq(/second file/) })

  const c = await openContext(s, { viewport: { width: 1280, height: 1100 } })
  const shown = []
  for (const row of await c.rows.all()) {
    await row.click()
    await c.panel.locator('[aria-busy="true"]').waitFor({ state: 'detached' })
    const [text = ''] = await c.panel.locator('article').allTextContents()
    const calls = await c.panel.locator('pre').allTextContents()
    shown.push({ text, calls, images: await c.panel.locator('img').count() })
  }
  expect(await c.rows.locator('b').allInnerTexts()).toEqual(
    expect.arrayContaining([
      ...['Summary', 'Instructions', 'Environment', 'Skill list', 'User', 'Assistant', 'Tool'],
      'System prompt',
    ]),
  )
  expect(await c.lines()).toEqual(
    expect.arrayContaining([
      'Summary | It began with A.',
      expect.stringMatching(/^Assistant \| read one\.txt · read two\.txt/),
      expect.stringMatching(/^Tool \| read one\.txt · .*first file/s),
      'Tool | read two.txt · . | Deleted',
      'Assistant | c,\nedited | Edited',
    ]),
  )

  const request = await s.say('probe')
  expect(standingContext(request)).toHaveLength(3)
  expect(shown).toEqual(
    request.messages.slice(0, -1).map(({ text, calls, images }) => ({
      text: /<compacted-summary>(.*)<\/compacted-summary>/s.exec(text)?.[1].trim() ?? shortenAttachments(text),
      calls: calls.map((call) => `${call.name} ${call.args}`),
      images: images.length,
    })),
  )
})

test('the chart adds up to the entries, and the cost line follows a change', async () => {
  const s = await chat('A')
  await s.say('B', 'word '.repeat(800))
  await s.chat('C')
  const c = await openContext(s)
  const usage = c.root.locator('.retcon-usage')
  const numbers = async (locator) => (await locator.allInnerTexts()).map((text) => Number(text.replace(/\D/g, '')))
  const total = (values) => values.reduce((sum, value) => sum + value, 0)
  const [system, tools, ...kinds] = await numbers(usage.locator('li b'))
  expect(system + total(kinds)).toBe(total(await numbers(c.rows.locator('data'))))
  expect(await numbers(usage.locator('p b'))).toEqual([system + tools + total(kinds)])
  expect(await usage.innerText()).not.toContain('cache')

  const seq = await s.seq(/^word/)
  await s.do('/edit', { seq, text: 'short' })
  await c.click(`The provider’s cache is lost from [${seq}] on.`)
  expect(await c.panel.locator('article').innerText()).toBe('short')
  const [after] = await numbers(usage.locator('p b'))
  const freed = (system + tools + total(kinds) - after).toLocaleString('en')
  expect(await usage.innerText()).toContain(`Tokens freed by changes: ${freed}.`)
})

test('after a rewind the banner, the tab and DSH’s meter agree, and after /compact the cache is lost', async () => {
  const s = await dsh.session()
  await s.say('A', '你好，世界。'.repeat(1000))
  await s.say('B', 'word '.repeat(8000))
  await s.chat('C')
  const c = await openContext(s)
  const number = async (locator) => Number((await locator.innerText()).replace(/\D/g, ''))
  // DeepSeek's documentation gives 0.6 tokens for a Chinese character.
  expect(Math.abs((await number(c.row(/^你好/).locator('data'))) / 3600 - 1)).toBeLessThan(0.25)

  const rows = await c.rows.count()
  await s.do('/mark', { seq: await s.seq('B') })
  await c.page.getByText('Rewound 2 turns').waitFor()
  await expect.poll(() => c.rows.count()).toBe(rows - 4)
  const total = await number(c.root.locator('.retcon-usage p b'))
  await c.page.getByRole('button', { name: /of context used/ }).click()
  await c.page.getByText(`~${Math.round(total / 100) / 10}K /`).waitFor()

  await s.chat('D')
  await c.row('d').waitFor()
  expect(await c.root.getByText(/cache/).count()).toBe(0)
  await s.command('/compact')
  await c.root.getByText(/The provider’s cache is lost/).click()
  expect(await c.panel.locator('header').innerText()).toContain('Summary')
})

test('the list is sorted by size, and searched past what the page has fetched', async () => {
  const s = await dsh.session()
  await s.say('Where is the Zebra?', `${'It is grazing. '.repeat(3000)}他说：你好，世界！The zebra ends here.`)
  const answers = []
  const c = await openContext(s, {
    before: async (page) =>
      page.on('response', (one) => one.url().includes('retcon/context') && answers.push(one.text())),
  })
  const search = c.root.getByRole('searchbox')
  await c.click('Sort by size')
  expect(await c.rows.first().innerText()).toContain('grazing')
  await c.click('Sort by size')
  await search.fill(' ＺＥＢＲＡ')
  await expect.poll(() => c.rows.locator('mark').allInnerTexts()).toEqual(['Zebra', 'zebra'])
  await search.fill('你好,世界')
  await c.expectLines([expect.stringContaining('他说：你好，世界！')])
  await c.rows.click()
  await c.panel.getByText('The zebra ends here.').waitFor()
  await search.fill('(giraffe')
  await c.root.getByText('Nothing matches.').waitFor()
  expect(Math.max(...(await Promise.all(answers)).map((text) => text.length))).toBeLessThan(10_000)
})

test('a row leads to its place in the chat, also one that is folded away or not yet loaded', async () => {
  const s = await longSession(dsh, 80)
  await s.say('A', { tools: [bash('echo folded')] }, 'a long reply\n\n'.repeat(60))
  const c = await openContext(s, {})
  async function show(row: string | RegExp, text: string) {
    await c.row(row).click()
    await c.click('Show in chat')
    const focused = c.page.locator('[data-chat-flow-kind]:focus')
    await focused.filter({ hasText: text }).waitFor()
    const { y } = await focused.boundingBox()
    expect(y).toBeGreaterThan(60)
    expect(y).toBeLessThan(600)
    await c.page.getByRole('tab', { name: 'Context' }).click()
  }
  // A long list opens at its end.
  await show(/^bash echo folded · folded/, 'Run a command')
  await c.list.press('Home')
  await show('reply 2', 'reply 2')
})

test('text, reasoning and role are edited in the tab, and standing context is not', async () => {
  const s = await dsh.session()
  await s.say('A', { reasoning: 'why', tools: [read('one.txt')] }, 'a')
  await s.chat('B')
  const c = await openContext(s)
  const edit = async (row, action, text, role?) => {
    await c.row(row).click()
    await c.click(action)
    await c.editor.fill(text)
    if (role) await c.click(role)
    await c.click('Save')
    await c.editor.waitFor({ state: 'detached' })
  }
  expect(await c.rows.locator('b').getByText('Date and time').count()).toBe(1)
  await c.rows.locator('b').getByText('Instructions').click()
  expect(await c.panel.innerText()).toContain('cannot be changed')
  expect(await c.panel.getByRole('button').count()).toBe(1)
  await edit('read one.txt · why', 'Edit thinking', 'because')
  await edit(/first file/, 'Edit text', '<img src=x> secret gone')
  await edit('b', 'Change role', 'mine now', 'User')
  await c.expectLines([
    'User | A',
    expect.stringMatching(/because \| Edited$/),
    'Tool | read one.txt · <img src=x> secret gone | Edited',
    'Assistant | a',
    'User | B',
    'User | mine now | Edited',
  ])
  expect(await s.next()).toEqual([
    'user: A',
    'assistant: <think>because</think> [call read]',
    'tool: <img src=x> secret gone',
    'assistant: a',
    'user: B',
    'user: mine now',
  ])
})

test('images are taken out one at a time, and a double click acts once', async () => {
  const s = await dsh.session()
  const images = ({ messages }) => messages.flatMap((message) => message.images)
  const sent = images(await s.say({ text: 'A', images: [png('ff0000'), png('00ff00'), png('0000ff')] }, 'a'))
  const c = await openContext(s)
  const twice = (name) => c.root.getByRole('button', { name, exact: true }).dblclick({ delay: 100 })
  await c.row(/^A ·/).click()
  await twice('Remove image 1')
  await expect.poll(() => c.panel.locator('img').count()).toBe(2)
  await c.click('Remove image 3')
  await expect
    .poll(() => c.panel.locator('img').evaluateAll((all) => all.map((image) => [image.alt, image.naturalWidth])))
    .toEqual([['image-2.png', 32]])
  await c.row('a').click()
  await twice('Delete')
  await c.row('a').waitFor({ state: 'detached' })
  await twice('Undo')
  await c.row('a').waitFor()
  expect(images(await s.say('B'))).toEqual([sent[1]])
})

test('a range is replaced by one message, and standing context within it stays', async () => {
  const s = await chat('A', 'B', 'C')
  const c = await openContext(s)
  await c.row('b').click()
  await c.click('Select range')
  await c.row('A').click()
  expect(await c.panel.locator('header').innerText()).toContain('5 messages')
  await c.click('Replace')
  await c.click('Save')
  expect(await c.panel.getByRole('alert').innerText()).toMatch(/blank|empty/)
  await c.editor.fill('A and B, in short')
  await c.click('Save')
  await c.expectLines(['User | A and B, in short | Edited', 'User | C', 'Assistant | c'])
  expect(await s.next({ context: true })).toEqual([
    'user: A and B, in short',
    ...Array(3).fill(expect.stringMatching(/^context: /)),
    'user: C',
    'assistant: c',
  ])
})

test('the highlight grows to whole steps and is what Replace takes; a summary is edited without its tags', async () => {
  const s = await dsh.session()
  await s.say('A', 'a long reply. '.repeat(400))
  await s.chat('B')
  dsh.model.summarise('It began with A.')
  await s.command('/compact')
  await s.say('C', { tools: [read('one.txt'), read('two.txt')] }, 'c')
  await s.chat('D')
  const c = await openContext(s)
  await c.row('It began with A.').click()
  await c.click('Edit text')
  expect(await c.editor.inputValue()).toBe('It began with A.')
  await c.save('It began.')

  await c.row('c').click()
  await c.row(/second file/).click({ modifiers: ['Shift'] })
  const range = [/^read one.txt · read two/, /first file/, /second file/, /^c$/].map((one) =>
    expect.stringMatching(one),
  )
  expect(await c.highlighted()).toEqual(range)
  await c.click('Replace')
  await c.row('d').click()
  expect(await c.highlighted()).toEqual(range)
  await c.save('Both were read.')
  expect(await s.next()).toEqual([
    'summary: It began.',
    'assistant: b',
    'user: C',
    'assistant: Both were read.',
    'user: D',
    'assistant: d',
  ])
})

test('a range that changed elsewhere is a conflict, and the text is kept', async () => {
  const s = await chat('A', 'B')
  const c = await openContext(s)
  await c.row('B').click()
  await c.row('b').click({ modifiers: ['Shift'] })
  await c.click('Replace')
  await c.editor.fill('mine')
  await s.do('/edit', { seq: await s.seq('b'), text: 'theirs' })
  await c.row('theirs').waitFor()
  await c.click('Save')
  expect(await c.panel.getByRole('alert').innerText()).toContain('changed elsewhere')
  await c.click('Save')
  await c.editor.waitFor({ state: 'detached' })
  expect(await s.next()).toEqual(['user: A', 'assistant: a', 'user: mine'])
})

test('deleted and retracted messages are listed and restored, and operations undone and redone', async () => {
  const s = await chat('A', 'B')
  const c = await openContext(s)
  await c.row('a').click()
  await c.click('Retract')
  await c.expectLines(['User | A', 'Assistant | . | Retracted', 'User | B', 'Assistant | b'])
  await c.row('b').click()
  await c.click('Delete')
  await c.expectLines(['User | A', 'Assistant | . | Retracted', 'User | B'])
  await c.click('Removed 2')
  await c.expectLines(['Assistant | a | Retracted', 'Assistant | b | Deleted'])
  await c.row('a').click()
  await c.click(/^Restore/)
  await c.expectLines(['Assistant | b | Deleted'])

  await c.click(/^Operations/)
  await c.click('Undo')
  await expect
    .poll(c.lines)
    .toEqual(expect.arrayContaining(['Message restored | a | Undone | You', 'Message deleted | b | You']))
  expect(await c.rows.locator('time').first().innerText()).toMatch(/\d:\d\d/)
  await c.click('Reapply')
  await c.click('Removed 1')
  expect(await s.next()).toEqual(['user: A', 'assistant: a', 'user: B'])
})

test('a change by the model says so', async () => {
  const s = await chat('A')
  await s.do('/config', { modelTools: 'on' })
  await s.say('B', { tools: [{ name: 'context_edit', args: { seq: await s.seq('a'), text: 'better' } }] }, 'b')
  await s.do('/config', { modelTools: 'off' })
  const c = await openContext(s)
  expect(await c.lines()).toContain('Assistant | better | Edited by the model')
  await c.click('Operations 1')
  await c.expectLines(['Message edited | better | Model'])
})

test('the tab follows new messages while a turn runs, and an open editor keeps its text', async () => {
  const s = await chat('A')
  const c = await openContext(s)
  await c.row('a').click()
  await c.click('Edit text')
  await c.editor.fill('half written')
  const reply = await s.stall('B', 'halfDONE')
  await c.expectLines(['User | A', 'Assistant | a', 'User | B'])
  reply.release()
  await c.row('halfDONE').click()
  await s.do('/delete', { seq: await s.seq('a') })
  await c.expectLines(['User | A', 'User | B', 'Assistant | halfDONE'])
  expect(await c.editor.inputValue()).toBe('half written')
})

test('an open editor keeps its text, its role and its conflict over a look at the chat', async () => {
  const s = await chat('A', 'B')
  const c = await openContext(s)
  const lookAtChat = async (meanwhile?) => {
    await c.page.getByRole('tab', { name: 'Chat' }).click()
    await c.root.waitFor({ state: 'detached' })
    await meanwhile?.()
    await c.page.getByRole('tab', { name: 'Context' }).click()
  }
  await c.row('a').click()
  await c.click('Edit text')
  await c.editor.fill('half written')
  await lookAtChat()
  await c.click('Save')
  await c.row('half written').waitFor()

  await c.row('b').click()
  await c.click('Change role')
  await c.editor.fill('mine')
  await c.click('User')
  await lookAtChat(async () => s.do('/edit', { seq: await s.seq('b'), text: 'theirs' }))
  await c.click('Save')
  expect(await c.panel.getByRole('alert').innerText()).toContain('changed elsewhere')
  await c.click('Save')
  await c.editor.waitFor({ state: 'detached' })
  expect(await s.next()).toEqual(['user: A', 'assistant: half written', 'user: B', 'user: mine'])
})
