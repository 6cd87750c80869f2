import { expect, test } from 'vitest'
import { openTab, shareTab } from '../rig/browser.ts'
import { PROJECT, read, useDsh } from '../rig/index.ts'
import { button, focused, pagers, removed, shows, tail } from './chat.ts'

const dsh = useDsh({ own: true, files: { 'one.txt': PROJECT['one.txt'] } })

test("a command's answer shows after a change, and the last reply can still be branched from", async () => {
  const session = await dsh.session()
  for (const text of ['A', 'B', 'C']) await session.say(text, `${text} `.repeat(3000))
  const tab = await shareTab(session)
  await button(tail(tab, 0), 'Retract').click()
  await removed(tab).waitFor()
  await session.command('/context list')
  await tab.rows('command').getByText('/context list').waitFor()
  await session.command('/compact')
  await tab.reload()
  await tab.rows('command').getByText('/context list').waitFor()
  await tab.rows('manual-compaction').waitFor()
  expect(
    await tab.page
      .getByRole('button', { name: /^Branch/ })
      .last()
      .isDisabled(),
  ).toBe(false)
})

test('the rail, the footer and the meter count the visible turns, with their present text', async () => {
  const session = await dsh.session()
  await session.say('A', 'old '.repeat(4000))
  await session.chat('B', 'C', 'D')
  const tab = await shareTab(session)
  await tab.page.getByText(/4 turns\W+4 steps/).waitFor()
  const meter = async () => {
    await tab.page.getByRole('button', { name: /of context used/ }).click()
    const text = await tab.page.locator('dd').last().innerText()
    await tab.page.keyboard.press('Escape')
    return Number.parseFloat(text.replace('~', '')) * (/k/i.test(text) ? 1000 : 1)
  }
  const before = await meter()

  await session.do('/mark', { seq: await session.seq('D') })
  await session.turn(() => session.do('/regenerate'), 'c2')
  await session.do('/edit', { seq: await session.seq('A'), text: 'A2' })
  await session.do('/edit', { seq: await session.seq(/^old/), text: 'x' })
  await session.do('/retract', { seq: await session.seq('b') })
  await shows(tab, 'A2', 'x', 'B', 'C', 'c2')
  await tab.page.getByText(/3 turns\W+3 steps/).waitFor()
  expect(before - (await meter())).toBeGreaterThan(3500)

  const rail = tab.page.getByRole('navigation', { name: 'Turn navigation' })
  const previews = []
  for (const mark of await rail.getByRole('button').all()) {
    await mark.hover()
    previews.push((await rail.getByRole('tooltip').innerText()).replace(/\s+/g, ' '))
  }
  expect(previews).toEqual(['A2 x', 'B', 'C c2'])
})

test('the rail lights the turn that is being read, after each kind of operation', async () => {
  const session = await dsh.session()
  const long = (name) => `${name}\n\n`.repeat(30)
  for (const name of 'ABCDE') await session.say(name, long(name.toLowerCase()))
  const tab = await shareTab(session)
  const rail = tab.page.getByRole('navigation', { name: 'Turn navigation' })
  const lights = (turn) =>
    expect
      .poll(() => rail.locator('[aria-current]').evaluateAll((marks) => marks.map(({ ariaLabel }) => ariaLabel)))
      .toEqual([`Jump to turn ${turn}`])
  const to = async (route, text, input = {}) => session.do(route, { seq: await session.seq(text), ...input })
  await lights(5)
  await to('/mark', 'E')
  await lights(4)
  await session.do('/undo')
  await lights(5)
  await session.turn(() => session.do('/regenerate'), long('e2'))
  await pagers(tab, '2 / 2')
  await lights(5)

  await button(rail, 'Jump to turn 3').click()
  await lights(3)
  await to('/drop', 'A')
  await expect.poll(() => rail.getByRole('button').count()).toBe(4)
  await tab.page.mouse.move(700, 300)
  const readTurnOf = async (text) =>
    tab.page.mouse.wheel(0, (await tab.rows('user').getByText(text, { exact: true }).boundingBox()).y)
  await readTurnOf('C')
  await lights(2)
  await to('/pick', 'A')
  await button(rail, 'Jump to turn 5').click()
  await lights(5)
  await tab.page.mouse.move(700, 300)
  await readTurnOf('D')
  await lights(3)
})

test('the buttons beside a turn’s steps do not make DSH scroll and fade them', async () => {
  const session = await dsh.session()
  await session.say('A', { reasoning: 'Look.', tools: [read('one.txt')] }, 'a')
  const tab = await shareTab(session)
  await tab.unfold()
  await button(tab.rows('tool-call'), 'More actions').waitFor()
  const overflows = await tab.page
    .locator('[data-chat-group-key] *')
    .evaluateAll((all) =>
      all.filter((one) => getComputedStyle(one).overflowY === 'auto').map((one) => one.scrollHeight - one.clientHeight),
    )
  expect(overflows).toEqual([0])
})

test('under a path prefix the page works, and asks for nothing outside it', async () => {
  const tab = await openTab(await (await dsh.session()).chat('A'))
  const { page } = tab
  const outside = []
  // What a proxy does that serves DSH at /dsh/.
  await page.route('**/*', (route) => {
    const url = route.request().url()
    if (url.startsWith(`${dsh.url}/dsh/`)) return route.continue({ url: url.replace('/dsh/', '/') })
    outside.push(url)
    return route.abort()
  })
  await page.addInitScript(`WebSocket = class extends WebSocket {
    constructor(url, protocols) { super(String(url).replace('/dsh/', '/'), protocols) }
  }`)
  await page.goto(`${dsh.url}/dsh/`)
  await button(tail(tab, 0), 'Retract').click()
  await removed(tab).waitFor()
  expect(new URL(page.url()).pathname).toBe('/dsh/')
  expect(outside.filter((url) => url.includes('retcon'))).toEqual([])
})

test('the header’s menu has the plugin’s actions before DSH’s own, and their dialogs get the very next key', async () => {
  const tab = await shareTab(await (await dsh.session()).chat('A'))
  await button(tab.page.locator('header'), 'More actions').click()
  await tab.page.getByRole('menuitem', { name: 'Feedback' }).waitFor()
  await tab.screenshot('header-menu')
  await tab.page.getByRole('menuitem', { name: 'Find and replace' }).click()
  await tab.page.keyboard.type('typed at once')
  expect(await tab.page.getByRole('textbox', { name: 'Find' }).inputValue()).toBe('typed at once')
  await tab.page.keyboard.press('Escape')
  expect(await focused(tab)).toBe('More actions')
})

// DSH stores the chosen language for all its pages, so this test comes last, on a DSH that no other file shares.
test('the rows and the tab follow a change of language at once', async () => {
  const session = await (await dsh.session()).chat('A')
  await session.do('/retract', { seq: await session.seq('a') })
  const tab = await openTab(session)
  const choose = async (from: string, to: string) => {
    await tab.page.getByRole('button', { name: from }).last().click()
    await tab.page.getByRole('menuitem', { name: to }).click()
  }
  await button(tab.page, 'Account menu').click()
  await tab.page.getByRole('menuitem', { name: /^Settings/ }).click()
  await choose('English', '中文')
  await tab.page.getByText('回复已屏蔽').waitFor()
  await tab.page.locator('[role="tab"]', { hasText: '上下文' }).waitFor()
  await choose('中文', 'English')
  await tab.page.getByText('Reply retracted').waitFor()
})
