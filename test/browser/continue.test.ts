import { expect, test } from 'vitest'
import { shareTab } from '../rig/browser.ts'
import { held, transcript, useDsh } from '../rig/index.ts'
import { button, choose, save, shows, tail } from './chat.ts'

const dsh = useDsh()

test('a reply that ended while thinking is continued from its edited thinking, and a mere repeat is named', async () => {
  const session = await dsh.session()
  await session.say('A', { reasoning: 'First add', text: '', cutOff: true })
  const tab = await shareTab(session)
  await button(tab.page, 'Continue').waitFor()
  await tab.screenshot('unfinished')
  await tab.unfold()
  await choose(tab, tab.rows('assistant-step').first(), 'Edit thinking')
  await save(tab, 'First multiply')
  const asked = await session.turn(() => button(tab.page, 'Continue').click(), 'The product is six.')
  expect(transcript(asked).at(-1)).toContain('First multiply')
  await shows(tab, 'A', 'The product is six.')

  await session.turn(() => choose(tab, tail(tab, 0), 'Continue'), 'The product is six.')
  await tab.page.getByText('The model added nothing to this reply.').waitFor()
  await shows(tab, 'A', 'The product is six.')
  await tab.screenshot('added-nothing')
})

test('a reply whose tokens ran out offers Continue, and what the model writes shows while it streams', async () => {
  const session = await dsh.session()
  await session.say('A', { text: 'She reached for the', cutOff: true })
  const tab = await shareTab(session)
  const [rest, other] = [
    held('She reached for the matches, and found that all of them were wet.'),
    held('Left, for good.'),
  ]
  dsh.model.reply(rest, other)
  await button(tab.page, 'Continue').click()
  await tab.page.getByText('matches').waitFor()
  await tab.screenshot('continuing')
  rest.release()
  await shows(tab, 'A', 'She reached for the matches, and found that all of them were wet.')
  await tail(tab, 0).getByText('Continued').waitFor()
  await button(tail(tab, 0), 'Regenerate').click()
  await tab.page.getByText('Left').waitFor()
  other.release()
  await shows(tab, 'A', 'Left, for good.')
})

test('Regenerate with… keeps its choices over Esc and a reload, shows the reply unless it starts afresh, and offers the last instruction', async () => {
  const session = await (await dsh.session()).chat('A')
  const tab = await shareTab(session)
  const instruction = tab.page.getByRole('textbox', { name: 'Instruction' })
  const open = () => choose(tab, tail(tab, 0), 'Regenerate with…')
  const ask = async (reply) =>
    transcript(await session.turn(() => button(tab.page.locator('.retcon-editor'), 'Regenerate').click(), reply))
  await open()
  await instruction.fill('Slower')
  await tab.page.getByText('Start afresh').click()
  await tab.page.keyboard.press('Escape')
  await tab.reload()
  await open()
  await tab.screenshot('afresh')
  expect(await ask('a2')).toEqual(['user: A', 'user: Slower'])
  await shows(tab, 'A', 'a2')
  await open()
  expect(await instruction.inputValue()).toBe('Slower')
  expect(await ask('a3')).toEqual(['user: A', 'assistant: a2', expect.stringContaining('Slower')])
})

test('Insert keeps its role and place with its text, over Esc and a reload', async () => {
  const session = await (await dsh.session()).chat('A')
  const tab = await shareTab(session)
  await choose(tab, tail(tab, 0), 'Insert')
  await tab.page.keyboard.type('Well.')
  const [role, place] = await tab.page.locator('.retcon-editor').getByRole('combobox').all()
  await role.selectOption('assistant')
  await place.selectOption('before')
  await tab.page.keyboard.press('Escape')
  await tab.reload()
  await choose(tab, tail(tab, 0), 'Insert')
  await button(tab.page, 'Save').click()
  await shows(tab, 'A', 'Well.', 'a')
  expect((await session.next())[1]).toBe('assistant: Well.')
})
