import { expect, test } from 'vitest'
import { shareTab } from '../rig/browser.ts'
import { PROJECT, read, transcript, useDsh } from '../rig/index.ts'
import {
  agree,
  button,
  calls,
  choose,
  focused,
  lit,
  pagers,
  prompt,
  redoTurn,
  removed,
  shows,
  tail,
  thinks,
} from './chat.ts'

const dsh = useDsh({ files: PROJECT })

test('regenerate twice, page to version 2, send, page to version 1 and back, and reload', async () => {
  const session = await (await dsh.session()).chat('A')
  const tab = await shareTab(session)
  for (const [reply, pager] of [
    ['a2', '2 / 2'],
    ['a3', '3 / 3'],
  ]) {
    expect(transcript(await session.turn(() => button(tab.page, 'Regenerate').click(), reply))).toEqual(['user: A'])
    await shows(tab, 'A', reply)
    await pagers(tab, pager)
  }

  await button(tab.page, 'Previous version').click()
  await shows(tab, 'A', 'a2')
  await pagers(tab, '2 / 3')
  expect(await focused(tab)).toBe('Previous version')
  expect(transcript(await tab.say('B', 'b'))).toEqual(['user: A', 'assistant: a2', 'user: B'])

  await button(tab.page, 'Previous version').click()
  await shows(tab, 'A', 'a')
  await pagers(tab, '1 / 3')
  expect(await button(tab.page, 'Previous version').isDisabled()).toBe(true)
  expect(await session.next()).toEqual(['user: A', 'assistant: a'])

  await button(tab.page, 'Next version').click()
  await shows(tab, 'A', 'a2', 'B', 'b')
  expect(transcript(await tab.say('C', 'c'))).toEqual([
    'user: A',
    'assistant: a2',
    'user: B',
    'assistant: b',
    'user: C',
  ])

  await tab.reload()
  await shows(tab, 'A', 'a2', 'B', 'b', 'C', 'c')
  await pagers(tab, '2 / 3')
  expect(await session.next()).toEqual([
    'user: A',
    'assistant: a2',
    'user: B',
    'assistant: b',
    'user: C',
    'assistant: c',
  ])
})

test('reply and reasoning move together', async () => {
  const session = await dsh.session()
  await session.say('A', { text: 'one', reasoning: 'first' })
  await session.turn(() => session.do('/regenerate'), { text: 'two', reasoning: 'second' })
  const tab = await shareTab(session)
  await shows(tab, 'A', 'two')
  await thinks(tab, 'second')
  await button(tab.page, 'Previous version').click()
  await shows(tab, 'A', 'one')
  await thinks(tab, 'first')
  expect(await session.next()).toEqual(['user: A', 'assistant: <think>first</think> one'])
})

test('a prompt that was rewound and resent has a pager that switches its tool calls too', async () => {
  const session = await dsh.session()
  await session.say('A', { tools: [read('one.txt')], reasoning: 'look' }, 'a')
  await session.do('/mark', { seq: await session.seq('A') })
  await session.say('A2', 'a2')
  const tab = await shareTab(session)
  await pagers(tab, '2 / 2')
  await calls(tab, 0)
  await button(prompt(tab, 0), 'Previous version').click()
  await shows(tab, 'A', 'a')
  await calls(tab, 1)
  expect((await session.next()).map((line) => line.split(':')[0])).toEqual(['user', 'assistant', 'tool', 'assistant'])
})

test('Regenerate keeps the tool calls of a turn, and redoing the whole turn drops them', async () => {
  const session = await dsh.session()
  const original = await session.say('A', { tools: [read('one.txt')], reasoning: 'look' }, 'a')
  const tab = await shareTab(session)
  expect((await session.turn(() => button(tab.page, 'Regenerate').click(), 'a2')).raw).toBe(original.raw)
  await shows(tab, 'A', 'a2')
  await calls(tab, 1)
  expect(transcript(await session.turn(() => redoTurn(tab, tail(tab, 0)), 'a3'))).toEqual(['user: A'])
  await shows(tab, 'A', 'a3')
  await calls(tab, 0)
  await button(tab.page, 'Previous version').click()
  await shows(tab, 'A', 'a2')
})

test('a turn that wrote a file has one heading and its changed files on each version', async () => {
  const session = await dsh.session()
  const write = { name: 'write', args: { file_path: `${session.id}.txt`, content: 'new\n' } }
  await session.say('A', { tools: [write], reasoning: 'plan' }, 'a')
  const tab = await shareTab(session)
  const card = tab.rows('turn-tail').getByText(`${session.id}.txt`).filter({ visible: true })
  await card.waitFor()
  await session.turn(() => button(tab.page, 'Regenerate').click(), { text: 'a2', reasoning: 'again' })
  for (const [reply, ...thoughts] of [
    ['a2', 'plan', 'again'],
    ['a', 'plan'],
  ]) {
    await shows(tab, 'A', reply)
    await card.waitFor()
    expect(await tab.rows('turn-tail').count()).toBe(1)
    expect(await tab.rows('turn-process').count()).toBe(1)
    await thinks(tab, ...thoughts)
    if (reply === 'a2') await button(tab.page, 'Previous version').click()
  }
})

const top = async (locator) => Math.round((await locator.boundingBox()).y)

test('Regenerate stays under the mouse, and the pager and the marks stay in view without it', async () => {
  const session = await (await dsh.session()).chat('A', 'B')
  await session.do('/edit', { seq: await session.seq('a'), text: 'x' })
  const tab = await shareTab(session)
  await button(tail(tab, 1), 'Regenerate').hover()
  for (const [index, reply] of ['b2', 'b\n\nb\n\n3', 'b4'].entries()) {
    await session.turn(() => tab.page.mouse.down().then(() => tab.page.mouse.up()), reply)
    await pagers(tab, `${index + 2} / ${index + 2}`)
    await expect.poll(() => tab.page.locator('button:hover').getAttribute('aria-label')).toBe('Regenerate')
  }
  await tab.say('C', 'c')
  await session.do('/mark', { seq: await session.seq('C') })
  await shows(tab, 'A', 'x', 'B', 'b4')
  await tab.page.mouse.click(640, 5)
  for (const name of ['Edited', 'Previous version']) expect(await lit(button(tab.page, name))).toBe(true)
  expect(await lit(button(prompt(tab, 1), 'Rewind to here'))).toBe(true)
  expect(await lit(button(tail(tab, 1), 'Regenerate'))).toBe(true)
})

test('paging in a long chat leaves the pager where it is', async () => {
  const long = (name: string, lines: number) => `${name}\n\n`.repeat(lines)
  const session = await dsh.session()
  await session.say('A', long('a', 30))
  await session.say('B', long('b', 2))
  await session.say('C', long('c', 30))
  await session.turn(async () => session.do('/regenerate', { seq: await session.seq(/^b/) }), long('other', 12))
  const tab = await shareTab(session)
  await button(tab.page, 'Previous version').hover()
  const before = await top(button(tab.page, 'Previous version'))
  for (const [name, pager] of [
    ['Previous version', '1 / 2'],
    ['Next version', '2 / 2'],
  ]) {
    await button(tab.page, name).click()
    await pagers(tab, pager)
    await tab.page.evaluate(() => new Promise((done) => setTimeout(done, 700)))
    expect(await top(button(tab.page, name))).toBe(before)
  }
})

test('paging while a turn runs asks first', async () => {
  const session = await (await dsh.session()).chat('A')
  await session.turn(() => session.do('/regenerate'), 'a2')
  const tab = await shareTab(session)
  await session.stall('B', 'halfDONE')
  await button(tab.page, 'Previous version').click()
  await tab.page.getByRole('dialog', { name: 'This stops the running turn' }).waitFor()
  await shows(tab, 'A', 'a2', 'B', 'half')
  await agree(tab, 'Switch version')
  await shows(tab, 'A', 'a')
})

test('a version that is deleted keeps its pager and Regenerate', async () => {
  const session = await (await dsh.session()).chat('A')
  await session.turn(() => session.do('/regenerate'), 'a2')
  const tab = await shareTab(session)
  await choose(tab, tail(tab, 0), 'Delete')
  await session.turn(() => button(removed(tab), 'Regenerate').click(), 'a3')
  await shows(tab, 'A', 'a3')
  await button(tab.page, 'Previous version').click()
  await button(removed(tab), 'Previous version').click()
  await shows(tab, 'A', 'a')
})
