import { mkdir, readFile, rm, writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import { afterEach, expect, test } from 'vitest'
import { openTab, shareTab } from '../rig/browser.ts'
import { bash, read, transcript, useDsh } from '../rig/index.ts'
import { overflowing, violations } from './axe.ts'
import { choose, redoTurn, tail } from './chat.ts'
import { banner, button, expectLine, rewind } from './composer.ts'
import { historyOf } from './history.ts'

const dsh = useDsh()
const pathOf = (name) => join(dsh.workspace, 'p', name)
const put = (name, text) => writeFile(pathOf(name), text)
const onDisk = (...names) => Promise.all(names.map((name) => readFile(pathOf(name), 'utf8').catch(() => null)))
const write = (name, content) => ({ name: 'write', args: { file_path: `p/${name}`, content } })
const configure = (body) => dsh.http('/api/retcon/config', { body })
const dialogOf = (tab) => tab.page.getByRole('dialog')

afterEach(async () => {
  await rm(pathOf(''), { recursive: true, force: true })
  await configure({ restoreFiles: 'ask' })
})

/** The file that a command deletes is new in each test, and a tool makes it: a file that the user has touched is unsure. */
let gone = 'gone'
const all = () => ['old.txt', 'both.txt', 'new.txt', gone]

/** Turn B changes old.txt and both.txt, writes new.txt, and deletes a file by a command. */
async function afterChanges() {
  gone += '0'
  await mkdir(pathOf(''))
  await Promise.all([put('old.txt', 'old\n'), put('both.txt', 'both\n')])
  await (await dsh.session()).say('Set up', { tools: [write(gone, 'gone\n')] }, 'done')
  const s = await (await dsh.session()).chat('A')
  await s.say(
    'B',
    { tools: [read('p/old.txt'), read('p/both.txt')] },
    { tools: [write('old.txt', '<b>one</b>\ntwo\n'), write('both.txt', 'agent\n'), write('new.txt', 'new\n')] },
    { tools: [bash(`rm p/${gone}`)] },
    'b',
  )
  return s
}

const BEFORE = ['old\n', 'both\n', null, 'gone\n']
const AFTER = ['<b>one</b>\ntwo\n', 'agent\n', 'new\n', null]

test('the list shows each change, restores what is ticked, and overwrites a conflict only by name', async () => {
  const tab = await shareTab(await afterChanges())
  const dialog = dialogOf(tab)
  await put('both.txt', 'mine\n')
  await rewind(tab, 1)
  await expectLine(tab, /4 files are still changed\./)
  await button(tab, 'Restore files').click()
  const rows = () =>
    dialog.locator('li > div').evaluateAll((rows) => rows.map((row) => row.innerText.replace(/\s+/g, ' ').trim()))
  await expect
    .poll(rows)
    .toEqual([
      `p/${gone} rm p/${gone} Bring back +1 −0`,
      'p/new.txt Delete +0 −1',
      'p/old.txt Change back +1 −2',
      'p/both.txt Change back +1 −1',
    ])
  await button(tab, 'Changes in p/old.txt').click()
  expect(await dialog.locator('pre').innerText()).toMatch(/^@@.*\n-<b>one<\/b>\n-two\n\+old$/)
  expect(await onDisk(...all())).toEqual(AFTER.with(1, 'mine\n'))

  await dialog.getByRole('checkbox', { name: 'p/new.txt' }).uncheck()
  await button(tab, 'Restore 2 files').dblclick()
  await dialog.waitFor({ state: 'detached' })
  expect(await onDisk(...all())).toEqual(['old\n', 'mine\n', 'new\n', 'gone\n'])

  await button(tab, 'Restore files').press('Enter')
  await dialog.getByRole('checkbox', { name: 'Overwrite p/both.txt' }).press('Space')
  await dialog.getByRole('button', { name: /^Restore \d/ }).press('Enter')
  await dialog.waitFor({ state: 'detached' })
  expect(await onDisk('both.txt')).toEqual(['both\n'])

  await button(tab, 'Cancel rewind').click()
  await expect.poll(() => onDisk(...all())).toEqual(AFTER.with(1, 'mine\n'))
})

test('paging to a version whose files differ offers to restore them', async () => {
  const s = await afterChanges()
  await s.do('/mark', { seq: await s.seq('B'), files: true })
  await s.say('B2', 'b2')
  const tab = await shareTab(s)
  await button(tab, 'Previous version').click()
  await expectLine(tab, /^4 files differ from this version\.$/)
  expect(await onDisk(...all())).toEqual(BEFORE)
  await button(tab, 'Restore files').click()
  await button(tab, 'Restore 4 files').click()
  await banner(tab).waitFor({ state: 'detached' })
  expect(await onDisk(...all())).toEqual(AFTER)
  await expect.poll(() => tab.composer.evaluate((field) => field === document.activeElement)).toBe(true)
})

test('redoing a turn asks about its files first, and the new turn sees what was chosen', async () => {
  const s = await afterChanges()
  const tab = await shareTab(s)
  const sent = dsh.model.requests.length
  await redoTurn(tab, tail(tab, 1))
  await button(tab, 'Regenerate, leave the files').press('Escape')
  await tab.page.locator('.retcon-editor').getByRole('button', { name: 'Regenerate' }).click()
  await button(tab, 'Regenerate, leave the files').waitFor()
  expect([dsh.model.requests.length, await onDisk(...all())]).toEqual([sent, AFTER])
  const request = await s.turn(
    () => button(tab, 'Regenerate, with 4 files').click(),
    { tools: [bash(`cat p/${gone}`)] },
    'b2',
  )
  expect(request.messages.at(-1).text).toContain('gone')
  expect(await onDisk(...all())).toEqual(BEFORE)
})

test('leaving the files redoes the turn on the files as they are', async () => {
  const s = await afterChanges()
  const tab = await shareTab(s)
  await redoTurn(tab, tail(tab, 1))
  const request = await s.turn(() => button(tab, 'Regenerate, leave the files').click(), 'b2')
  expect(transcript(request)).toEqual(['user: A', 'assistant: a', 'user: B'])
  expect(await onDisk(...all())).toEqual(AFTER)
})

test('the list marks a file in which the user’s changes are kept, and says what it cannot list', async () => {
  await mkdir(pathOf(''))
  const s = await dsh.session()
  await s.say('A', { tools: [write('poem.txt', '1\n2\n3\n4\n5\n')] }, 'a')
  const waiting = { name: 'bash', args: { command: 'sleep 600', description: 'Wait', run_in_background: true } }
  await s.say('B', { tools: [bash('sed -i s/1/agent/ p/poem.txt')] }, { tools: [waiting] }, 'b')
  await put('poem.txt', 'agent\n2\n3\n4\nmine\n')
  const tab = await shareTab(s)
  await rewind(tab, 1)
  await button(tab, 'Restore files').click()
  await dialogOf(tab).getByRole('listitem').getByText('Keeps other changes').waitFor()
  expect(await dialogOf(tab).getByRole('checkbox', { name: 'sleep 600' }).isChecked()).toBe(false)
  expect(await dialogOf(tab).innerText()).toMatch(/still running.*first stops this background work: sleep 600/s)
  await button(tab, 'Restore 1 file').click()
  await expect.poll(() => onDisk('poem.txt')).toEqual(['1\n2\n3\n4\nmine\n'])
})

test('with "always" a rewind restores at once and names what it left, and with "off" nothing is offered', async () => {
  const s = await afterChanges()
  const tab = await shareTab(s)
  await put('both.txt', 'mine\n')
  await configure({ restoreFiles: 'always' })
  await rewind(tab, 1)
  const left = tab.page.getByRole('dialog', { name: 'Some files were not restored' })
  expect(await left.innerText()).toMatch(/Restored: 3\..*p\/both\.txt/s)
  expect(await onDisk(...all())).toEqual(BEFORE.with(1, 'mine\n'))
  await tab.page.keyboard.press('Escape')

  await configure({ restoreFiles: 'off' })
  await tab.say('C', { tools: [write('late.txt', 'late\n')] }, 'c')
  await rewind(tab, 1)
  await expectLine(tab, /1 file is still changed\./)
  await button(tab, 'Details').click()
  expect(await banner(tab).innerText()).toContain('Still changed: p/late.txt.')
  expect([await button(tab, 'Restore files').count(), await onDisk('late.txt')]).toEqual([0, ['late\n']])
})

test('with "always", changes that may be the user’s open the dialog, and one tick takes all of a command’s', async () => {
  const s = await afterChanges()
  await s.say('C', { tools: [bash('sleep 2.1; touch p/x p/y')] }, 'c')
  const tab = await shareTab(s)
  await configure({ restoreFiles: 'always' })
  await rewind(tab, 1)
  await button(tab, 'Rewind, with 4 files').waitFor()
  await tab.screenshot('files-unsure')
  await dialogOf(tab).getByRole('checkbox', { name: 'sleep 2.1; touch p/x p/y' }).check()
  await button(tab, 'Rewind, with 6 files').click()
  await expect.poll(() => onDisk(...all(), 'x', 'y')).toEqual([...BEFORE, null, null])
})

test('what Undo cannot put back is shown with its diff and can be forced, and the notice says so', async () => {
  const s = await afterChanges()
  await put('both.txt', 'mine\n')
  await s.do('/mark', { seq: await s.seq('B') })
  const tab = await shareTab(s)
  await button(tab, 'Restore files').click()
  await dialogOf(tab).getByRole('checkbox', { name: 'Overwrite p/both.txt' }).check()
  await button(tab, 'Restore 4 files').click()
  await tab.page.getByText('4 files restored').waitFor()
  await put('both.txt', 'both\nmine again\n')
  await button(tab, 'Undo').click()
  await tab.page.getByText('Undone: Files restored, but 1 file was left as it is').waitFor()
  await button(tab, 'Changes in p/both.txt').click()
  await dialogOf(tab).getByText('+mine', { exact: true }).waitFor()
  await tab.screenshot('files-left')
  await dialogOf(tab).getByRole('checkbox', { name: 'Overwrite p/both.txt' }).check()
  await button(tab, 'Restore 1 file').click()
  await expect.poll(() => onDisk(...all())).toEqual(AFTER.with(1, 'mine\n'))
})

test('Changes shows what a turn did, and taking the turn out asks about those files', async () => {
  const s = await afterChanges()
  await s.say('C', { tools: [write('later.txt', 'later\n')] }, 'c')
  const tab = await shareTab(s)
  const paths = () => dialogOf(tab).locator('bdi').allInnerTexts()
  await choose(tab, tab.rows('user').nth(1), 'Changes')
  await button(tab, 'Changes in p/old.txt').click()
  expect(await dialogOf(tab).locator('pre').innerText()).toMatch(/^@@.*\n-old\n\+<b>one<\/b>\n\+two$/)
  expect([await paths(), await violations(tab.page, '.retcon-dialog')]).toEqual([
    all()
      .map((name) => `p/${name}`)
      .sort(),
    [],
  ])
  await tab.screenshot('changes')
  await dialogOf(tab).getByRole('combobox').selectOption('The whole conversation')
  await expect.poll(paths).toContain('p/later.txt')
  await tab.page.keyboard.press('Escape')

  await choose(tab, tab.rows('user').nth(1), 'Take this turn out')
  await button(tab, 'Take this turn out, with 4 files').click()
  await expect.poll(() => onDisk(...all(), 'later.txt')).toEqual([...BEFORE, 'later\n'])
})

test('a run of tries asks about what would stay, Compare shows each one’s files, and choosing one brings them', async () => {
  const s = await afterChanges()
  const tab = await shareTab(s)
  const first = [{ tools: [write('one.txt', '1\n')] }, { tools: [bash('sleep 2.1; touch p/late')] }, 'one']
  await s.turn(() => s.do('/regenerate', { tries: [{}, {}], files: true }), ...first)
  await button(tab, 'Resume').click()
  await dialogOf(tab).getByRole('checkbox', { name: 'sleep 2.1; touch p/late' }).check()
  await s.turn(
    () =>
      dialogOf(tab)
        .getByRole('button', { name: /with 2 files/ })
        .click(),
    { tools: [write('two.txt', '2\n')] },
    'two',
  )
  expect(await onDisk('one.txt', 'late', 'two.txt')).toEqual([null, null, '2\n'])

  await button(tab, 'Compare versions').click()
  const between = dialogOf(tab).getByRole('complementary').locator('bdi')
  await expect.poll(() => between.allInnerTexts()).toEqual(['p/late', 'p/one.txt', 'p/two.txt'])
  await tab.screenshot('compare-files')
  await button(tab, 'Use this version').click()
  await button(tab, 'Use this version, with 2 files').click()
  await expect.poll(() => onDisk('one.txt', 'two.txt')).toEqual(['1\n', null])
})

test('a restore from History says what it did, leaves Undo in reach, and is not offered again under its name', async () => {
  const tab = await shareTab(await afterChanges())
  const history = historyOf(tab)
  await history.open()
  await history.row('B').click()
  await history.click('Restore files')
  await button(tab, 'Restore 4 files').click()
  await tab.page.getByText('4 files restored').waitFor()
  await button(tab, 'Bring files up to date').waitFor()
  expect([await onDisk(...all()), await button(tab, 'Restore files').count()]).toEqual([BEFORE, 0])
  await button(tab, 'Undo').click()
  await expect.poll(() => onDisk(...all())).toEqual(AFTER)
})

test('a long restore shows its progress', async () => {
  const s = await (await dsh.session()).chat('A')
  await s.say('B', { tools: [bash('mkdir p; touch p/{1..1500}.txt')] }, 'b')
  const tab = await openTab(s)
  // The answer is held back, so that the last report is still on screen however quick the disk is.
  const seen = Promise.withResolvers<void>()
  await tab.page.route(/\/api\/retcon\/files\?.*state=1/, async (route) => {
    const response = await route.fetch({ timeout: 0 })
    await seen.promise
    await route.fulfill({ response })
  })
  await rewind(tab, 1)
  await button(tab, 'Restore files').click()
  await button(tab, '1300 more').waitFor()
  await button(tab, 'Restore 1500 files').click()
  await dialogOf(tab)
    .getByRole('progressbar', { name: /\d+ \/ 1500/ })
    .waitFor()
  seen.resolve()
  await dialogOf(tab).waitFor({ state: 'detached' })
  expect(await onDisk('1.txt', '1500.txt')).toEqual([null, null])
})

test.each([
  ['en', 'dark', 'Restore files', 'Changes in p/old.txt'],
  ['zh', 'light', '恢复文件', 'p/old.txt 的改动'],
] as const)('in %s and %s, the list fits 390 px and passes axe', async (locale, theme, open, diff) => {
  const s = await afterChanges()
  await s.say('C', { tools: [bash('truncate -s 51M p/large.bin')] }, 'c')
  await put('both.txt', 'mine\n')
  await s.do('/mark', { seq: await s.seq('B') })
  const tab = await openTab(s, { locale, theme })
  await button(tab, open).click()
  await button(tab, diff).click()
  await dialogOf(tab).locator('pre').waitFor()
  expect(await violations(tab.page, '.retcon-dialog')).toEqual([])
  await tab.screenshot(`files-${locale}`)
  await tab.page.setViewportSize({ width: 390, height: 800 })
  expect(await overflowing(tab.page, '.retcon-dialog, .retcon-dialog *')).toEqual([])
  await tab.screenshot(`files-${locale}-narrow`)
})
