import { describe, expect, test } from 'vitest'
import { openTab } from '../rig/browser.ts'
import { PROJECT, transcript, useDsh } from '../rig/index.ts'
import { button, choose, messages, notices, prompt, save, shows, tail } from './chat.ts'

const dsh = useDsh({ files: PROJECT })

describe('each operation changes the page and the next request, and both survive a restart', () => {
  async function holds(tab, page: string[], model: string[]) {
    await shows(tab, ...page)
    expect(await tab.session.next()).toEqual(model)
    await dsh.restart()
    await tab.reload()
    await shows(tab, ...page, 'probe', 'probed')
    expect(transcript(await tab.say('Z', 'z'))).toEqual([...model, 'user: probe', 'assistant: probed', 'user: Z'])
  }

  test('rewind', async () => {
    const tab = await openTab(await (await dsh.session()).chat('A', 'B', 'C'))
    await button(prompt(tab, 1), 'Rewind to here').click()
    await shows(tab, 'A', 'a')
    await expect.poll(() => tab.composer.inputValue()).toBe('B')
    await tab.say('B2', 'b2')
    await holds(tab, ['A', 'a', 'B2', 'b2'], ['user: A', 'assistant: a', 'user: B2', 'assistant: b2'])
  })

  test('edit', async () => {
    const tab = await openTab(await (await dsh.session()).chat('A', 'B'))
    await button(tail(tab, 0), 'Edit reply').click()
    await save(tab, 'changed')
    await holds(tab, ['A', 'changed', 'B', 'b'], ['user: A', 'assistant: changed', 'user: B', 'assistant: b'])
  })

  test('retract', async () => {
    const tab = await openTab(await (await dsh.session()).chat('A', 'B'))
    await button(tail(tab, 0), 'Retract').click()
    await holds(tab, ['A', 'B', 'b'], ['user: A', 'assistant: .', 'user: B', 'assistant: b'])
  })

  test('regenerate', async () => {
    const session = await (await dsh.session()).chat('A')
    const original = await session.say('B', 'b')
    const tab = await openTab(session)
    await shows(tab, 'A', 'a', 'B', 'b')
    const contextRows = await tab.rows('context').count()
    const again = await session.turn(() => button(tail(tab, 1), 'Regenerate').click(), 'b2')
    expect(again.raw).toBe(original.raw)
    await shows(tab, 'A', 'a', 'B', 'b2')
    expect(await tab.rows('context').count()).toBe(contextRows)
    await holds(tab, ['A', 'a', 'B', 'b2'], ['user: A', 'assistant: a', 'user: B', 'assistant: b2'])
  })
})

test('a page that stays open over a restart can change a session that DSH has not loaded', async () => {
  const tab = await openTab(await (await dsh.session()).chat('A', 'B'))
  await shows(tab, 'A', 'a', 'B', 'b')
  await dsh.stop()
  await button(tail(tab, 0), 'Retract').click()
  await expect.poll(() => notices(tab).getByRole('alert').innerText()).toContain('no answer from DSH')
  await dsh.start()
  await button(tail(tab, 0), 'Retract').click()
  await shows(tab, 'A', 'B', 'b')
  expect(await tab.session.next()).toEqual(['user: A', 'assistant: .', 'user: B', 'assistant: b'])
  tab.errors.splice(0)
})

test('a failed turn is tried again, and its error goes', async () => {
  const session = await dsh.session()
  await session.say('A', { status: 400, text: 'overloaded' })
  const tab = await openTab(session)
  await tab.rows('turn-error').waitFor()
  expect(transcript(await session.turn(() => button(tab.page, 'Regenerate').click(), 'a'))).toEqual(['user: A'])
  await shows(tab, 'A', 'a')
  expect(await tab.rows('turn-error').count()).toBe(0)
  expect(await button(tab.page, 'Regenerate').count()).toBe(1)
})

test.each([
  ['in its text', 'halfDONE'],
  ['in its thinking', { reasoning: 'hmm', text: '' }],
])('a turn that was stopped %s is tried again', async (_, reply) => {
  const session = await dsh.session()
  await session.stall('A', reply)
  const tab = await openTab(session)
  await tab.rows('assistant-step').waitFor()
  await session.stop()
  expect(transcript(await session.turn(() => button(tab.page, 'Regenerate').click(), 'a'))).toEqual(['user: A'])
  await shows(tab, 'A', 'a')
})

test('when a regenerate fails, the old reply is back and the error shows', async () => {
  const tab = await openTab(await (await dsh.session()).chat('A'))
  await tab.session.turn(() => button(tab.page, 'Regenerate').click(), { status: 400, text: 'overloaded' })
  await expect.poll(() => tab.rows('turn-error').allInnerTexts()).toEqual([expect.stringContaining('overloaded')])
  await shows(tab, 'A', 'a')
  const again = await tab.session.turn(() => button(tab.page, 'Regenerate').last().click(), 'a2')
  expect(transcript(again)).toEqual(['user: A'])
  await shows(tab, 'A', 'a2')
})

test('a rewind while a reply streams leaves no half reply', async () => {
  const session = await (await dsh.session()).chat('A')
  const tab = await openTab(session)
  await session.stall('B', 'halfDONE')
  await shows(tab, 'A', 'a', 'B', 'half')
  await button(prompt(tab, 1), 'Rewind to here').click()
  await shows(tab, 'A', 'a')
  expect(await tab.rows('turn-tail').count()).toBe(1)
  expect(await session.next()).toEqual(['user: A', 'assistant: a'])
})

test('the notice undoes and redoes a change, and goes with the next prompt', async () => {
  const tab = await openTab(await (await dsh.session()).chat('A', 'B'))
  await choose(tab, tail(tab, 1), 'Delete')
  await shows(tab, 'A', 'a', 'B')
  await choose(tab, prompt(tab, 1), 'Delete')
  await shows(tab, 'A', 'a')
  expect(await notices(tab).innerText()).toMatch(/^Message deleted\s+Undo$/)
  await button(tab.page, 'Undo').click()
  await shows(tab, 'A', 'a', 'B')
  expect(await notices(tab).innerText()).toMatch(/^Change undone\s+Redo$/)
  await button(tab.page, 'Redo').click()
  await shows(tab, 'A', 'a')
  await button(tab.page, 'Undo').waitFor()
  expect(transcript(await tab.say('C', 'c'))).toEqual(['user: A', 'assistant: a', 'user: C'])
  await expect.poll(() => notices(tab).innerText()).toBe('')
})

test('a double click changes one message', async () => {
  const tab = await openTab(await (await dsh.session()).chat('A', 'B'))
  await button(tail(tab, 0), 'Retract').dblclick({ delay: 100 })
  await button(tab.page, 'Undo').click()
  await button(tab.page, 'Redo').waitFor()
  expect(await messages(tab)).toEqual(['A', 'a', 'B', 'b'])
  expect((await tab.session.get('/state')).body.canUndo).toBe(false)
})
