import { expect, test } from 'vitest'
import { openTab, shareTab } from '../rig/browser.ts'
import { held, useDsh } from '../rig/index.ts'
import { violations } from './axe.ts'
import { button, choose, errors, shows, tail } from './chat.ts'

const dsh = useDsh()

/** Drags the mouse from the start of the last `first` in a reply to the end of the `last` after it. */
async function drag(tab, first, last) {
  const reply = tab.rows('assistant-step').last()
  await reply.getByText(last).last().waitFor()
  const [from, to] = await reply.evaluate(
    (row, words) => {
      const [walker, texts] = [document.createTreeWalker(row, NodeFilter.SHOW_TEXT), []]
      while (walker.nextNode()) texts.push(walker.currentNode)
      return words.map((word) => {
        const [text, range] = [texts.findLast(({ data }) => data.includes(word)), new Range()]
        range.setStart(text, text.data.lastIndexOf(word))
        range.setEnd(text, range.startOffset + word.length)
        return range.getBoundingClientRect().toJSON()
      })
    },
    [first, last],
  )
  await tab.page.mouse.move(from.left + 1, from.top + from.height / 2)
  await tab.page.mouse.down()
  await tab.page.mouse.move(to.right - 1, to.top + to.height / 2, { steps: 3 })
  await tab.page.mouse.up()
}

const answerWith = (...replies) => {
  dsh.model.respond = ({ kind }) => (kind === 'chat' ? replies.shift() : undefined)
}

test('a selection across marks is revised alone, after a failure, a stop, Esc and a reload, and is one undo', async () => {
  const session = await dsh.session()
  const reply = 'It was very cold. Mara lit the lamp.\n\nIt was **very** cold. She slept.'
  await session.say('A', reply)
  const tab = await shareTab(session)
  await drag(tab, 'very', ' cold')
  await tab.screenshot('revise-button')
  await button(tab.page, 'Revise').click()
  const dialog = tab.page.getByRole('dialog', { name: 'Revise' })
  await tab.page.keyboard.type('More ominous')

  answerWith(...Array(3).fill({ status: 400, text: 'no credit' }))
  await tab.page.keyboard.press('Enter')
  expect(await errors(tab).innerText()).toContain('no credit')

  const slow = [held('late'), held('late'), held('late')]
  answerWith(...slow)
  await button(dialog, 'Get alternatives').click()
  await Promise.all(slow.map(({ reached }) => reached))
  await dialog.getByRole('progressbar').waitFor()
  await button(dialog, 'Stop').click()
  for (const one of slow) one.release()

  answerWith(
    '**deathly** cold',
    '"cold as a tomb"',
    'It was very cold. Mara lit the lamp.\n\nIt was *far* too quiet. She slept.',
  )
  await button(dialog, 'Get alternatives').click()
  await expect.poll(() => dialog.getByRole('listitem').count()).toBe(3)
  expect((await session.get('/state')).body.canUndo).toBe(false)
  await tab.screenshot('revise')
  expect(await violations(tab.page, '.retcon-dialog')).toEqual([])

  await tab.page.keyboard.press('Escape')
  await tab.reload()
  await choose(tab, tail(tab, 0), 'Back to the revision')
  expect(await dialog.getByRole('textbox').inputValue()).toBe('More ominous')
  const chosen = dialog.getByRole('listitem').filter({ hasText: 'deathly' })
  expect(await chosen.locator('del, ins').allInnerTexts()).toEqual(['very', 'deathly'])
  await button(chosen, 'Use this').click()
  await dialog.waitFor({ state: 'detached' })
  expect((await session.next())[1]).toBe(`assistant: ${reply.replace('**very**', '**deathly**')}`)
  await session.do('/undo')
  expect((await session.next())[1]).toBe(`assistant: ${reply}`)
})

test('in Chinese, a selection from a list into a block of code is found in the reply', async () => {
  const session = await dsh.session()
  await session.say('A', '步骤：\n\n1. 点亮**灯塔**\n2. 运行\n\n```sh\nlight --on\nsleep 1\n```')
  const tab = await openTab(session, { locale: 'zh', theme: 'dark' })
  await drag(tab, '灯塔', 'light')
  await button(tab.page, '改写').click()
  await tab.page.keyboard.insertText('更简短')
  answerWith('**灯**\n2. 执行\n\n```sh\nlamp', '**塔**\n2. 跑\n\n```sh\nlamp', '**塔**\n2. 跑\n\n```sh\nlamp')
  await button(tab.page, '获取备选').click()
  await expect.poll(() => button(tab.page, '采用').count()).toBe(2)
  await tab.screenshot('revise-zh')
  await button(tab.page.getByRole('listitem').filter({ hasText: '执行' }), '采用').click()
  await tab.page.getByRole('dialog').waitFor({ state: 'detached' })
  expect((await session.next())[1]).toBe(
    'assistant: 步骤：\n\n1. 点亮**灯**\n2. 执行\n\n```sh\nlamp --on\nsleep 1\n```',
  )
})

test('a passage that repeats is selected and revised with the keyboard alone', async () => {
  const session = await dsh.session()
  await session.say('A', 'Go home. He said it twice. Go home.')
  const tab = await shareTab(session)
  const { keyboard } = tab.page
  await choose(tab, tail(tab, 0), 'Revise a passage…')
  await tab.page.getByRole('dialog').getByRole('textbox').waitFor()
  for (const key of ['x', 'Control+End', ...Array(8).fill('Shift+ArrowLeft')]) await keyboard.press(key)
  await tab.screenshot('revise-pick')
  await keyboard.press('Enter')
  await tab.page.getByRole('textbox', { name: 'Instruction' }).waitFor()
  answerWith('Leave.', 'Leave.', 'Leave.')
  await keyboard.type('Colder')
  await keyboard.press('Enter')
  await button(tab.page, 'Use this').waitFor()
  await keyboard.press('Tab')
  await keyboard.press('Enter')
  await shows(tab, 'A', 'Go home. He said it twice. Leave.')
  expect(dsh.model.requests.at(-1).whole).toContain('The passage that is meant follows')
})

test('a triple click offers Revise under its line, in a task list and at the end of a marked reply too', async () => {
  const session = await (await dsh.session()).chat('A', 'B')
  const text = '# Plan\n\n- [x] Pack\n- [ ] Leave\n\nThen:\n\n- [ ] Rest\n\n- [ ] Arrive'
  await session.do('/edit', { seq: await session.seq('a'), text })
  const tab = await shareTab(session)
  const { mouse } = tab.page
  const revise = button(tab.page, 'Revise')
  const boxOf = (words) => tab.rows().getByText(words).last().boundingBox()
  for (const line of ['Plan', 'Pack', 'Rest', 'Arrive']) {
    const { x, y, height } = await boxOf(line)
    await mouse.click(x + 36, y + 10, { clickCount: 3 })
    expect(Math.abs((await revise.boundingBox()).y - y - height)).toBeLessThan(10)
    await tab.composer.click()
    await revise.waitFor({ state: 'detached' })
  }
  await tab.rows('turn-tail').last().hover()
  const [from, to] = [await boxOf('Then:'), await boxOf(/^b$/)]
  await mouse.move(from.x + 2, from.y + 10)
  await mouse.down()
  await mouse.move(to.x + 36, to.y + 10, { steps: 3 })
  await mouse.up()
  expect(await tab.page.evaluate(() => String(getSelection()))).toMatch(/Arrive.*b/s)
  expect(await revise.count()).toBe(0)
})
