import { existsSync } from 'node:fs'
import { readFile } from 'node:fs/promises'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { openTab, shareTab } from '../rig/browser.ts'
import { PROJECT, read, useDsh } from '../rig/index.ts'
import { longSession } from '../rig/long-session.ts'
import { overflowing, violations } from './axe.ts'
import { shows } from './chat.ts'
import { expectDraft } from './composer.ts'
import { historyOf } from './history.ts'

const dsh = useDsh({ files: PROJECT })

/** A a, then B b C c, which was rewound for D d. */
async function branched() {
  const s = await (await dsh.session()).chat('A', 'B')
  await s.say('C', `${'Long reply. '.repeat(60)}The zebra is at the end.`)
  await s.do('/mark', { seq: await s.seq('B') })
  return s.chat('D')
}

const LONG = expect.stringMatching(/^3 \| C \| Long reply.* \| Other branch$/)

test('History shows every branch, says what a move would do, and switches and rewinds', async () => {
  const s = await branched()
  const tab = await shareTab(s)
  const h = historyOf(tab)
  await h.open()
  await h.expectLines(['1 | A | a', '2 | B | b | Other branch', LONG, '2 | D | d | Now'])
  const { revision } = (await s.get('/state')).body

  await h.rows.nth(2).click()
  await h.panel.getByText('The zebra is at the end.').waitFor()
  expect(await h.panel.locator('header').innerText()).toMatch(/Turn 3\s+DeepSeek-V/)
  await h.panel.getByText(/1 turn goes out of sight.*tokens larger/).waitFor()
  expect((await s.get('/state')).body.revision).toBe(revision)
  await h.click('Switch to this branch')
  await h.dialog.waitFor({ state: 'detached' })
  await tab.rows().getByText('The zebra is at the end.').waitFor()

  await h.open()
  await h.row('B').click()
  await h.panel.getByText(/2 turns go out of sight.*tokens smaller/).waitFor()
  await h.click('Rewind to here')
  await tab.page.getByRole('button', { name: 'Cancel rewind' }).first().waitFor()
  await expect.poll(() => tab.composer.evaluate((box) => box.value ?? box.innerText.trim())).toBe('B')
  expect(await s.next()).toEqual(['user: A', 'assistant: a'])
})

test('a rewind to a prompt of another branch goes on from there, and cancelling it returns', async () => {
  const s = await branched()
  const tab = await shareTab(s)
  const h = historyOf(tab)
  const rewindToC = async () => {
    await h.open()
    await h.row('C').click()
    await h.click('Rewind to here')
    await expectDraft(tab, 'C')
    await shows(tab, 'A', 'a', 'B', 'b')
  }
  await rewindToC()
  await tab.page.getByRole('button', { name: 'Cancel rewind' }).first().click()
  await shows(tab, 'A', 'a', 'D', 'd')
  await rewindToC()
  expect(await s.next()).toEqual(['user: A', 'assistant: a', 'user: B', 'assistant: b'])
})

test('/rewind and Esc twice open it, and search and switch need only the keyboard', async () => {
  const s = await branched()
  const tab = await shareTab(s)
  const h = historyOf(tab)
  const { keyboard } = tab.page
  const escapeTwice = async () => {
    await keyboard.press('Escape')
    await keyboard.press('Escape')
  }
  const composerHasFocus = () => tab.composer.evaluate((box) => box === document.activeElement)

  await tab.composer.click()
  await keyboard.type('x')
  await escapeTwice()
  expect(await h.dialog.count()).toBe(0)

  await keyboard.press('Backspace')
  await keyboard.type('/rewind')
  await tab.page.getByText('Open History, to rewind').waitFor()
  await keyboard.press('Enter')
  await h.rows.first().waitFor()
  await keyboard.press('Escape')
  await h.dialog.waitFor({ state: 'detached' })
  expect(await composerHasFocus()).toBe(true)

  const running = await s.stall('E')
  await tab.rows('user').getByText('E', { exact: true }).waitFor()
  await escapeTwice()
  expect(await h.dialog.count()).toBe(0)
  running.release()
  await s.idle()

  await expect.poll(() => escapeTwice().then(() => h.dialog.count())).toBe(1)
  await h.rows.first().waitFor()
  await keyboard.type('ZEBRA')
  await expect.poll(() => h.rows.locator('mark').allInnerTexts()).toEqual(['zebra'])
  for (const key of ['Enter', 'Enter', 'Enter']) await keyboard.press(key)
  await tab.rows().getByText('The zebra is at the end.').waitFor()
  expect((await s.next()).filter((line) => line.startsWith('user'))).toEqual(['user: A', 'user: B', 'user: C'])
})

test('History names the files of a turn, and restores them alone or with a rewind', async () => {
  const s = await (await dsh.session()).chat('A')
  const write = (content) => ({ tools: [{ name: 'write', args: { file_path: 'story.txt', content } }] })
  const story = () => readFile(join(dsh.workspace, 'story.txt'), 'utf8').catch(() => null)
  await s.say('B', write('first'), 'b')
  await s.say('C', write('second'), 'c')
  const tab = await shareTab(s)
  const h = historyOf(tab)
  await h.open()
  await h.expectLines(['1 | A | a', '2 | B | b | 1 file', '3 | C | c | 1 file | Now'])
  expect(await h.panel.locator('pre').innerText()).toBe('story.txt')

  await h.click('Restore files')
  const files = tab.page.getByRole('dialog', { name: 'Restore files' })
  await files.getByRole('checkbox', { name: 'story.txt' }).waitFor()
  await files.getByRole('button', { name: 'Restore 1 file' }).click()
  await expect.poll(story).toBe('first')
  expect((await s.get('/state')).body.pending).toBeNull()

  await expect.poll(() => tab.page.getByRole('dialog').count()).toBe(0)
  await h.open()
  await h.row('B').click()
  await h.click('Rewind to here')
  await tab.page.getByRole('button', { name: 'Rewind, with 1 file' }).click()
  await expect.poll(story).toBeNull()
  expect(await s.next()).toEqual(['user: A', 'assistant: a'])
})

test('History restores the files of a point on another branch, and Undo brings back those of this one', async () => {
  const write = (file_path) => ({ tools: [{ name: 'write', args: { file_path, content: file_path } }] })
  const onDisk = () => ['left.txt', 'last.txt', 'right.txt'].filter((name) => existsSync(join(dsh.workspace, name)))
  const s = await (await dsh.session()).chat('A')
  await s.say('Left', write('left.txt'), 'l')
  await s.say('Last', write('last.txt'), 'm')
  await s.do('/mark', { seq: await s.seq('Left'), files: true })
  await s.say('Right', write('right.txt'), 'r')
  const tab = await shareTab(s)
  const h = historyOf(tab)
  await h.open()
  await h.row('Last').click()
  await h.click('Restore files')
  await tab.page.getByRole('button', { name: 'Restore 2 files' }).click()
  await expect.poll(onDisk).toEqual(['left.txt'])
  await shows(tab, 'A', 'a', 'Right', 'r')
  await tab.page.getByRole('button', { name: 'Bring files up to date' }).waitFor()
  await tab.page.getByRole('button', { name: 'Undo', exact: true }).click()
  await expect.poll(onDisk).toEqual(['right.txt'])
})

test('Compare versions marks the differences of any two, and one can be chosen', async () => {
  const s = await dsh.session()
  await s.say('A', 'The cat sat on the mat.')
  await s.turn(() => s.do('/regenerate'), { tools: [read('one.txt')] }, 'The dog sat on the mat.')
  await s.turn(() => s.do('/regenerate', { scope: 'turn' }), 'The dog slept on the mat.')
  const tab = await shareTab(s)
  await tab.page.getByRole('button', { name: 'Compare versions' }).click()
  const dialog = tab.page.getByRole('dialog', { name: 'Compare versions' })
  const [left, right] = ['Left version', 'Right version'].map((name) => dialog.getByRole('region', { name }))
  const marked = () => dialog.locator('del, ins').allInnerTexts()
  await expect.poll(marked).toEqual(['sat', 'slept'])
  await left.getByRole('combobox').selectOption('Version 1 of 3')
  await expect.poll(marked).toEqual(['cat sat', 'dog slept'])
  expect(await right.getByText('In use').count()).toBe(1)
  await left.getByRole('button', { name: 'Use this version' }).click()
  await tab.rows().getByText('The cat sat on the mat.').waitFor()
  expect(await s.next()).toEqual(['user: A', 'assistant: The cat sat on the mat.'])
})

test('both dialogs fit and pass axe, in either language and theme, at 390 px and wide', async () => {
  const s = await branched()
  await s.turn(() => s.do('/regenerate'), `d ${'unbroken'.repeat(40)}`)
  for (const [locale, theme] of [
    ['en', 'light'],
    ['zh', 'dark'],
  ] as const) {
    const tab = await openTab(s, { locale, theme })
    const h = historyOf(tab)
    async function check(name: string) {
      for (const width of [1280, 390]) {
        await tab.page.setViewportSize({ width, height: 800 })
        await tab.screenshot(`${name}-${locale}-${width}`)
        expect(
          await violations(tab.page, name === 'history' ? '.retcon-dialog' : '.retcon-dialog:has(.retcon-compare)'),
          name,
        ).toEqual([])
        expect(await overflowing(tab.page, '.retcon-dialog *'), name).toEqual([])
      }
    }
    await h.open()
    await h.panel.getByText(/token/).waitFor()
    await check('history')
    await h.click(/^(Compare versions|对比版本)$/)
    await tab.page.locator('.retcon-compare ins').waitFor()
    await check('compare')
    await tab.page.keyboard.press('Escape')
    await tab.page.locator('.retcon-compare').waitFor({ state: 'detached' })
    expect(await h.dialog.isVisible()).toBe(true)
  }
})

test('of 5,000 turns the last come first and stay in place, only those in sight are drawn, and the first can be reached', async () => {
  const tab = await openTab(await longSession(dsh, 5000))
  const h = historyOf(tab)
  const rest = Promise.withResolvers<void>()
  await tab.page.route(/\/tree\?.*last=0/, (route) => rest.promise.then(() => route.continue()))
  await h.open()
  await h.row('prompt 4995').click()
  await h.panel.getByText('Turn 4,995').waitFor()
  const place = await h.row('prompt 4995').boundingBox()
  expect(await h.list.getAttribute('aria-busy')).toBe('true')
  rest.resolve()
  await expect.poll(() => h.rows.first().getAttribute('aria-setsize')).toBe('5000')
  expect(await h.row('prompt 4995').boundingBox()).toEqual(place)
  expect(await h.rows.count()).toBeLessThan(60)
  await h.list.press('Home')
  await h.panel.getByText('5,000 turns go out of sight').waitFor()
})
