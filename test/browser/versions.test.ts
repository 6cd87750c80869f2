import { expect, test } from 'vitest'
import { openTab } from '../rig/browser.ts'
import { PROJECT, read, transcript, useDsh } from '../rig/index.ts'
import { button, choose, focused, prompt, shows, tail } from './chat.ts'

const dsh = useDsh({ files: PROJECT })

const pagers = (tab, ...texts: string[]) =>
  expect
    .poll(() => tab.page.locator('.retcon-versions:visible').allTextContents())
    .toEqual(texts.map((text) => expect.stringContaining(text)))

test('regenerate twice, page to version 2, send, page to version 1 and back, and restart', async () => {
  const session = await (await dsh.session()).chat('A')
  const tab = await openTab(session)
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

  await dsh.restart()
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
  const tab = await openTab(session)
  await shows(tab, 'A', 'Think second two')
  await button(tab.page, 'Previous version').click()
  await shows(tab, 'A', 'Think first one')
  expect(await session.next()).toEqual(['user: A', 'assistant: <think>first</think> one'])
})

test('a prompt that was rewound and resent has a pager that switches its tool calls too', async () => {
  const session = await dsh.session()
  await session.say('A', { tools: [read('one.txt')], reasoning: 'look' }, 'a')
  await session.do('/mark', { seq: await session.seq('A') })
  await session.say('A2', 'a2')
  const tab = await openTab(session)
  await pagers(tab, '2 / 2')
  expect(await tab.rows('tool-call').count()).toBe(0)
  await button(prompt(tab, 0), 'Previous version').click()
  await shows(tab, 'A', 'Think look', 'a')
  expect(await tab.rows('tool-call').count()).toBe(1)
  expect((await session.next()).map((line) => line.split(':')[0])).toEqual(['user', 'assistant', 'tool', 'assistant'])
})

test('Regenerate keeps the tool calls of a turn, and redoing the whole turn drops them', async () => {
  const session = await dsh.session()
  const original = await session.say('A', { tools: [read('one.txt')], reasoning: 'look' }, 'a')
  const tab = await openTab(session)
  expect((await session.turn(() => button(tab.page, 'Regenerate').click(), 'a2')).raw).toBe(original.raw)
  await shows(tab, 'A', 'Think look', 'a2')
  expect(await tab.rows('tool-call').count()).toBe(1)
  expect(transcript(await session.turn(() => choose(tab, tail(tab, 0), 'Redo the whole turn'), 'a3'))).toEqual([
    'user: A',
  ])
  await shows(tab, 'A', 'a3')
  expect(await tab.rows('tool-call').count()).toBe(0)
  await button(tab.page, 'Previous version').click()
  await shows(tab, 'A', 'Think look', 'a2')
})
