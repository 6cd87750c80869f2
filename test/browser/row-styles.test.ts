import { expect, test } from 'vitest'
import { openTab } from '../rig/browser.ts'
import { bash, PROJECT, read, useDsh } from '../rig/index.ts'
import { CHAT_STYLES, slowRules } from './row-styles.ts'

const dsh = useDsh({ files: PROJECT })

/** The plugin changes a sheet and not its text, so a copy of the element has DSH's own rules. */
const addOriginals = (tab) =>
  tab.page.locator(CHAT_STYLES).evaluateAll((styles) => {
    for (const style of styles) {
      const copy = style.cloneNode(true)
      copy.dataset.original = ''
      style.after(copy)
      copy.sheet.disabled = true
    }
  })

const chat = (tab) => tab.page.locator('[data-chat-flow]').first()

async function picture(tab, original) {
  await tab.page.locator(CHAT_STYLES).evaluateAll((styles, original) => {
    for (const style of styles) style.sheet.disabled = 'original' in style.dataset !== original
  }, original)
  expect(await slowRules(tab)).toBe(original ? 7 : 0)
  return tab.page.screenshot({ animations: 'disabled' })
}

const looksAlike = async (tab) => (await picture(tab, true)).equals(await picture(tab, false))

/** Tried again, since a clock on the page may tick between two pictures. */
const expectAlike = (tab) => expect.poll(() => looksAlike(tab), { timeout: 90_000 }).toBe(true)

/** The controls: each of the two marks shows on the page. */
async function withWrongMark(row, mark, check) {
  const element = await row.first().elementHandle()
  const toggle = () => element.evaluate((row, mark) => row.toggleAttribute(mark), mark)
  await toggle()
  await check()
  await toggle()
}

test("a chat looks the same, pixel for pixel, with the replaced rules and with DSH's own", {
  timeout: 300_000,
}, async () => {
  const session = await dsh.session()
  for (const prompt of ['A', 'B']) await session.say(prompt, `${prompt}${' '.repeat(6000)}done`)
  await session.command('/compact')
  await session.say('Read both.', { tools: [read('one.txt'), bash('exit 3')] }, { reasoning: 'Why.', text: 'Read.' })
  const tab = await openTab(session, { viewport: { width: 800, height: 1700 } })
  await tab.rows('manual-compaction').waitFor()
  await addOriginals(tab)
  await expectAlike(tab)

  await session.say('Fail.', { status: 400 })
  await tab.unfold()
  await tab.rows('user').nth(1).hover()
  dsh.model.reply({ tools: [read('two.txt')] })
  const running = await session.stall('Go on.', 'The first half, and the second.')
  await tab.rows().getByText('The first').waitFor()
  await expectAlike(tab)
  const height = async () => (await chat(tab).boundingBox()).height
  const marked = await height()
  await withWrongMark(tab.page.locator('[data-retcon-empty]'), 'data-retcon-empty', async () =>
    expect(await height()).not.toBe(marked),
  )
  running.release()
  await tab.rows().getByText('the second.').waitFor()
  await expectAlike(tab)
  await withWrongMark(tab.rows('user'), 'data-retcon-last-prompt', async () =>
    expect(await looksAlike(tab)).toBe(false),
  )

  // A view of DSH's whose composer floats.
  await tab.page.getByRole('tab', { name: 'Trajectory' }).click()
  await tab.page.locator('[data-conversation-composer-overlay]').waitFor()
  await expectAlike(tab)
})

test('styles that differ from the known ones are left alone', async () => {
  const tab = await openTab(await (await dsh.session()).chat('A'), {
    before: (page) =>
      page.route(/dsh-client-ui-chat\/client\.js/, async (route) => {
        const code = await (await route.fetch()).text()
        await route.fulfill({
          contentType: 'text/javascript',
          body: code.replace(':has(>.EvIC1a_older)', ':has(>.other)'),
        })
      }),
  })
  await tab.page.getByRole('button', { name: 'Rewind to here' }).waitFor()
  expect(await slowRules(tab)).toBe(7)
})
