import { expect, test } from 'vitest'
import { openTab } from '../rig/browser.ts'
import { PROJECT, read, useDsh } from '../rig/index.ts'
import { overflowing, violations } from './axe.ts'
import { button, choose, focused, prompt, shows, tail } from './chat.ts'

const dsh = useDsh({ files: PROJECT })

test('a reply is edited, compared, deleted and brought back by keyboard alone', async () => {
  const tab = await openTab(await (await dsh.session()).chat('A'))
  const { keyboard } = tab.page
  async function tabTo(name: string) {
    for (let presses = 0; presses < 20 && (await focused(tab)) !== name; presses++) await keyboard.press('Tab')
    expect(await focused(tab)).toBe(name)
  }
  const lands = (name: string) => expect.poll(() => focused(tab)).toBe(name)

  await button(prompt(tab, 0), 'More actions').focus()
  await keyboard.press('Enter')
  await lands('Insert')
  await keyboard.press('Enter')
  await lands('Message text')
  await keyboard.press('Escape')
  await lands('More actions')

  await tabTo('Edit reply')
  await keyboard.press('Enter')
  await keyboard.type('!')
  await keyboard.press('Control+Enter')
  await shows(tab, 'A', 'a!')
  await lands('Edit reply')

  await tabTo('Edited')
  await keyboard.press('Enter')
  await tab.page.locator('.retcon-diff :focus').waitFor()
  await keyboard.press('Escape')
  await lands('Edited')

  await keyboard.press('Shift+Tab')
  await keyboard.press('Space')
  await lands('Continue')
  await keyboard.press('ArrowUp')
  await lands('Restore')
  await keyboard.press('Escape')
  await lands('More actions')
  await keyboard.press('Enter')
  await keyboard.press('End')
  await keyboard.press('ArrowUp')
  await lands('Delete')
  await keyboard.press('Enter')
  await shows(tab, 'A')
  await keyboard.press('Tab')
  await lands('Undo')
  await keyboard.press('Enter')
  await shows(tab, 'A', 'a!')
  await lands('Undone: Message deleted')
  await keyboard.press('Tab')
  await lands('Reapply')
})

test('at 390 px the buttons under a reply leave room for DSH’s clock', async () => {
  const tab = await openTab(await (await dsh.session()).chat('A'), { viewport: { width: 390, height: 800 } })
  await button(tail(tab, 0), 'More actions').hover()
  const figures = tail(tab, 0).locator('[data-turn-tail] > :last-child > :last-child')
  expect(await figures.textContent()).toMatch(/\d:\d\d/)
  expect(await figures.evaluate((own) => own.clientWidth)).toBeGreaterThan(60)
})

test.each([
  ['en', 'light', 1280],
  ['zh', 'dark', 1280],
  ['en', 'dark', 390],
  ['zh', 'light', 390],
] as const)('in %s, %s, at %i px, every control fits and axe finds nothing', async (locale, theme, width) => {
  const session = await dsh.session()
  await session.say('Read it', { text: 'Let me look.', tools: [read('one.txt')] }, 'The file is short.')
  await session.turn(() => session.do('/regenerate'), { text: 'The file has one line.', reasoning: 'Count.' })
  await session.say('And the other?', 'It has one too.')
  await session.say('Thanks', { status: 400, text: 'Overloaded' })
  const tab = await openTab(session, { locale, theme, viewport: { width, height: 1250 } })
  await tab.rows('turn-error').waitFor()
  await session.do('/edit', { seq: await session.seq('The file has one line.'), text: 'The file has two lines.' })
  await session.do('/edit', { seq: await session.seq('Read it'), text: 'Please read it' })
  const named = (en: string, zh: string) => button(tab.page, locale === 'en' ? en : zh)
  await named('Edited', '已编辑').nth(1).click()
  await named('Edit prompt', '编辑提问').nth(1).click()
  await session.do('/insert', { seq: await session.seq('It has one too.'), role: 'user', text: 'By the way' })
  await session.do('/retract', { seq: await session.seq('It has one too.') })
  await named('Show', '显示').click()
  await tab.screenshot(`chat-${locale}-${theme}-${width}`)
  await button(tail(tab, 0), locale === 'en' ? 'More actions' : '更多操作').click()
  await tab.page.getByRole('menu').waitFor()
  await tab.screenshot(`menu-${locale}-${theme}-${width}`)

  const outside = await tab.page
    .locator(':is([class*="retcon-"], [data-turn-tail] button):visible')
    .evaluateAll((all) =>
      all
        .filter((element) => {
          const [own, page] = [element, element.closest('[data-conversation-scroll]') ?? document.body].map((box) =>
            box.getBoundingClientRect(),
          )
          return own.width > 0 && (own.left < page.left || own.right > page.right)
        })
        .map((element) => element.outerHTML.slice(0, 120)),
    )
  expect(outside).toEqual([])
  expect(await violations(tab.page, '[class*="retcon-"]')).toEqual([])
  await tab.page.keyboard.press('Escape')

  const say = (en: string, zh: string) => (locale === 'en' ? en : zh)
  async function fits(name: string, selector: string) {
    await tab.page.locator(selector).last().waitFor()
    await tab.screenshot(`${name}-${locale}-${theme}-${width}`)
    expect([...(await violations(tab.page, selector)), ...(await overflowing(tab.page, `${selector} *`))]).toEqual([])
  }
  await choose(tab, tail(tab, 0), say('Regenerate with…', '按要求重新生成…'))
  await fits('steer', '.retcon-choices')
  await named('Try several', '多试几次').click()
  await fits('tries', '.retcon-dialog:has(.retcon-tries)')
  await tab.page.keyboard.press('Escape')
  await choose(tab, prompt(tab, 0), say('Replay later prompts', '重放后面的提问'))
  await fits('replay', '.retcon-dialog:has(.retcon-prompts li)')
})
