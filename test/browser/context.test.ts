import { expect, test } from 'vitest'
import { PROJECT, png, read, standingContext, useDsh } from '../rig/index.ts'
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
    const [text = ''] = await c.panel.locator('article').allTextContents()
    const [calls = ''] = await c.panel.locator('pre').allTextContents()
    const role = (await row.locator('b').innerText()).toLowerCase()
    shown.push({ role, text, calls, images: await c.panel.locator('img').count() })
  }
  expect(await c.lines()).toEqual(
    expect.arrayContaining([expect.stringMatching(/Summary$/), 'Assistant | c,\nedited | Edited']),
  )

  const request = await s.say('probe')
  expect(standingContext(request)).toHaveLength(3)
  expect(shown).toEqual(
    request.messages.slice(1, -1).map(({ role, text, calls, images }) => ({
      role,
      text,
      calls: calls.map((call) => `${call.name} ${call.args}`).join('\n\n'),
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
  expect(total(kinds)).toBe(total(await numbers(c.rows.locator('data'))))
  expect(await numbers(usage.locator('p b'))).toEqual([system + tools + total(kinds)])
  expect(await usage.innerText()).toContain('Tokens freed by changes: 0. The provider’s cache holds.')

  const seq = await s.seq(/^word/)
  await s.do('/edit', { seq, text: 'short' })
  await c.click(`The provider’s cache is lost from [${seq}] on.`)
  expect(await c.panel.locator('article').innerText()).toBe('short')
  const [after] = await numbers(usage.locator('p b'))
  expect(await usage.innerText()).toContain(`Tokens freed by changes: ${system + tools + total(kinds) - after}.`)
})

test('the list can be searched and sorted by size', async () => {
  const s = await dsh.session()
  await s.say('Where is the Zebra?', 'The zebra is grazing. '.repeat(300))
  const c = await openContext(s)
  await c.click('Sort by size')
  expect(await c.rows.first().innerText()).toContain('grazing')
  await c.click('Sort by size')
  await c.root.getByRole('searchbox').fill(' ＺＥＢＲＡ')
  expect(await c.rows.locator('mark').allInnerTexts()).toEqual(['Zebra', 'zebra'])
  await c.root.getByRole('searchbox').fill('(giraffe')
  expect(await c.root.getByRole('status').innerText()).toBe('Nothing matches.')
})

test('text, reasoning and role are edited in the tab', async () => {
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
  await edit(/one\.txt.*why$/, 'Edit thinking', 'because')
  await edit(/first file/, 'Edit text', '<img src=x> secret gone')
  await edit('b', 'Change role', 'mine now', 'User')
  await c.expectLines([
    'User | A',
    expect.stringMatching(/because \| Edited$/),
    'Tool | <img src=x> secret gone | Edited',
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

test('standing context offers no change', async () => {
  const c = await openContext(await chat('A'))
  await c.rows.filter({ hasText: 'Standing context' }).first().click()
  expect(await c.panel.innerText()).toContain('cannot be changed')
  expect(await c.panel.getByRole('button').count()).toBe(1)
})

test('images are taken out of a message one at a time', async () => {
  const s = await dsh.session()
  const images = ({ messages }) => messages.flatMap((message) => message.images)
  const sent = images(await s.say({ text: 'A', images: [png('ff0000'), png('00ff00'), png('0000ff')] }, 'a'))
  const c = await openContext(s)
  await c.rows.first().click()
  await c.click('Remove image 1')
  await expect.poll(() => c.panel.locator('img').count()).toBe(2)
  await c.click('Remove image 3')
  await expect
    .poll(() => c.panel.locator('img').evaluateAll((all) => all.map((image) => [image.alt, image.naturalWidth])))
    .toEqual([['image-2.png', 32]])
  expect(images(await s.say('B'))).toEqual([sent[1]])
})

test('a range is replaced by one message, and standing context within it stays', async () => {
  const s = await chat('A', 'B', 'C')
  const c = await openContext(s)
  await c.row('b').click()
  await c.click('Select range')
  await c.row('A').click()
  expect(await c.panel.locator('header').innerText()).toContain('4 messages')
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

test('a range cannot start at a tool result, and can start at a summary', async () => {
  const s = await dsh.session()
  await s.say('A', 'a long reply. '.repeat(400))
  await s.chat('B')
  await s.command('/compact')
  await s.say('C', { tools: [read('one.txt')] }, 'c')
  await s.chat('D')
  const c = await openContext(s)
  await c.row('c').click()
  await c.row(/first file/).click({ modifiers: ['Shift'] })
  expect(await c.panel.getByRole('status').innerText()).toContain('cannot start at a tool result')
  await c.rows.filter({ has: c.page.getByText('Summary', { exact: true }) }).click({ modifiers: ['Shift'] })
  await c.click('Replace')
  await c.editor.fill('all so far')
  await c.click('Save')
  await c.editor.waitFor({ state: 'detached' })
  expect(await s.next()).toEqual(['user: all so far', 'user: D', 'assistant: d'])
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
  await s.do('/retract', { seq: await s.seq('a') })
  const c = await openContext(s)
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
    .toEqual(expect.arrayContaining(['Original restored | a | Undone | You', 'Message deleted | b | You']))
  expect(await c.rows.locator('time').first().innerText()).toMatch(/\d:\d\d/)
  await c.click('Redo')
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
