import { existsSync } from 'node:fs'
import { readFile, writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { openTab, shareTab } from '../rig/browser.ts'
import { held, transcript, until, useDsh } from '../rig/index.ts'
import { overflowing, violations } from './axe.ts'
import { banner, button, expectDraft, expectLine, rewind, type } from './composer.ts'

/** Ignored, since the model would be told of a beat that falls within the call that starts it. */
const dsh = useDsh({ files: { '.gitignore': 'beat\ngo\n' } })
const chat = async (...prompts: string[]) => (await dsh.session()).chat(...prompts)
const calls = (name, args) => ({ tools: [{ name, args }] })
const todos = (content) => calls('todo_write', { todos: [{ content, status: 'pending' }] })

const background = (command) => calls('bash', { command, description: 'Wait', run_in_background: true })

test('todos, plan mode and the goal on screen are those of the head, and the banner says what went back', async () => {
  const s = await dsh.session()
  await s.say('A', todos('first'), 'a')
  await s.say('B', calls('create_goal', { objective: 'Ship it', max_goal_rounds: 1 }), 'b', 'round')
  await until('the goal to end', async () => (await s.projections()).goal?.goal.phase === 'blocked')
  await s.command('/plan')
  await s.command('/permission read-only')
  await s.say('C', todos('second'), 'c')
  const tab = await shareTab(s)
  const panel = tab.page.getByTestId('todo-panel')
  await panel.getByRole('button').click()
  const onScreen = async () => ({
    todos: await panel.getByRole('listitem').allInnerTexts(),
    goal: await tab.page.locator('[data-goal-bar]').count(),
    plan: await tab.page.getByRole('button', { name: /^Plan mode on/ }).count(),
  })
  await expect.poll(onScreen).toEqual({ todos: ['second'], goal: 1, plan: 1 })

  await rewind(tab, 1)
  await expect.poll(onScreen).toEqual({ todos: ['first'], goal: 0, plan: 0 })
  await expectLine(tab, /Not taken back: permissions\. Taken back: (?=.*to-?do)(?=.*plan mode)(?=.*goal)/i)
  expect(await banner(tab).getByRole('listitem').count()).toBe(0)
  await button(tab, 'Details').click()
  const { followed } = (await s.get('/state')).body
  expect(await banner(tab).getByRole('listitem').allInnerTexts()).toEqual(followed.map(({ detail }) => detail))

  await button(tab, 'Cancel rewind').click()
  await expect.poll(onScreen).toEqual({ todos: ['second'], goal: 1, plan: 1 })
  expect(await banner(tab).count()).toBe(0)
})

test('parked work stays in the banner after the rewind has ended, until it is stopped there', async () => {
  const s = await chat('A')
  await s.say('B', background('while :; do echo >> beat; sleep 0.05; done'), 'b')
  await until('the command to run', () => existsSync(join(dsh.workspace, 'beat')))
  const tab = await shareTab(s)
  expect(await banner(tab).count()).toBe(0)
  await rewind(tab, 1)
  await expectLine(tab, /1 background task is parked\./)
  await tab.say('B2', 'b2')
  await expectLine(tab, /^1 background task is parked\.$/)
  await button(tab, 'Details').click()
  expect(await banner(tab).innerText()).toContain('Command, still active: while :; do')

  const stops = []
  tab.page.on('request', (request) => request.url().includes('/stop-parked') && stops.push(request))
  await button(tab, 'Stop background work').dblclick()
  await banner(tab).waitFor({ state: 'detached' })
  const beats = await readFile(join(dsh.workspace, 'beat'), 'utf8')
  const note = expect.stringMatching(/left these files changed: "beat"/)
  expect(await s.next()).toEqual(['user: A', 'assistant: a', 'user: B2', note, 'assistant: b2'])
  expect(await readFile(join(dsh.workspace, 'beat'), 'utf8')).toBe(beats)
  expect(stops).toHaveLength(1)
})

test('parked work that is left to end wakes no model, loses its Stop, and reports once its turn is back', async () => {
  const s = await chat('A')
  await s.say('B', background('until [ -e go ]; do sleep 0.1; done; echo finished'), 'b')
  const tab = await shareTab(s)
  await rewind(tab, 1)
  await button(tab, 'Stop background work').waitFor()
  await button(tab, 'Details').click()
  const asked = dsh.model.requests.length
  await writeFile(join(dsh.workspace, 'go'), '')
  await banner(tab).getByText('Command, ended: until').waitFor()
  expect([await button(tab, 'Stop background work').count(), dsh.model.requests.length]).toEqual([0, asked])
  const request = await s.turn(() => button(tab, 'Cancel rewind').click(), 'noted')
  expect(transcript(request).at(-1)).toMatch(/^user: background job /)
  await tab.rows().getByText('noted').waitFor()
  await banner(tab).waitFor({ state: 'detached' })
})

test("the banner counts the turns that leave DSH's own count, and the Context tab", async () => {
  const s = await chat('A', 'B', 'C', 'D')
  await s.turn(() => s.do('/regenerate'), 'd2')
  for (const text of ['c', 'C']) await s.do('/delete', { seq: await s.seq(text) })
  const prompts = async () => (await s.get('/context')).body.entries.filter(({ kind }) => kind === 'prompt').length
  const tab = await shareTab(s)
  const footer = tab.page.locator('[data-composer-seat]')
  await footer.getByText(/^3 turns/).waitFor()
  expect(await prompts()).toBe(3)
  await rewind(tab, 1)
  await expectLine(tab, /^Rewound 2 turns\./)
  await footer.getByText(/^1 turn/).waitFor()
  expect(await prompts()).toBe(1)
})

test('a lesson can be stopped, changes nothing when it fails, and goes into the new branch as reworded', async () => {
  const s = await chat('A', 'B')
  const tab = await shareTab(s)
  const dialog = tab.page.getByRole('dialog', { name: 'Keep a lesson' })
  const field = dialog.getByRole('textbox')
  await rewind(tab, 1)
  await expectDraft(tab, 'B')
  const { revision } = (await s.get('/state')).body

  const slow = held('never finished')
  dsh.model.reply(slow)
  await button(tab, 'Keep a lesson').dblclick()
  await slow.reached
  await dialog.getByRole('progressbar').waitFor()
  expect(await violations(tab.page, '.retcon-dialog')).toEqual([])
  await button(tab, 'Stop').click()
  await dialog.waitFor({ state: 'detached' })
  slow.release()

  dsh.model.reply({ status: 400, text: 'No lesson today' }, 'B does not work.')
  await button(tab, 'Keep a lesson').click()
  expect(await dialog.getByRole('alert').innerText()).toContain('No lesson today')
  await button(tab, 'Try again').click()
  expect(await field.inputValue()).toBe('Lesson from an earlier attempt:\nB does not work.')
  expect((await s.get('/state')).body.revision).toBe(revision)
  await tab.screenshot(`lesson`)

  await tab.reload()
  await button(tab, 'Keep a lesson').click()
  expect(await field.inputValue()).toBe('Lesson from an earlier attempt:\nB does not work.')
  await field.fill('Avoid B.')
  await tab.page.keyboard.press('Escape')
  await button(tab, 'Keep a lesson').click()
  expect(await field.inputValue()).toBe('Avoid B.')
  await button(tab, 'Save').dblclick()
  await dialog.waitFor({ state: 'detached' })
  await expectLine(tab, /^Rewound 1 turn/)
  await expectDraft(tab, 'B')
  expect(transcript(await tab.submit()).join('\n')).toMatch(/^user: A\nassistant: a\nuser: Avoid B\.\s+(user: )?B$/)
})

test.each(['context', 'retcon'])('/%s takes arguments and several lines, and answers in lines', async (name) => {
  const s = await chat('A')
  const [prompt, reply] = [await s.seq('A'), await s.seq('a')]
  const tab = await shareTab(s)
  const answers = tab.page.locator('.retcon-command pre')
  await type(tab, `/${name} edit ${reply} <i>one</i>\n\n  two`)
  await expectDraft(tab, '')
  await type(tab, `/${name} list`)
  await expect
    .poll(() => answers.last().innerText())
    .toMatch(new RegExp(`^\\[${prompt}\\] YOU A$.*^\\[${reply}\\] AI <i>one</i>`, 'ms'))
  await expectDraft(tab, '')
  await type(tab, `/${name} delete 9999`)
  expect(await answers.and(tab.page.locator('.retcon-error')).innerText()).toContain('9999')
  expect(await s.next()).toEqual(['user: A', 'assistant: <i>one</i>\n\n  two'])
})

test.each([
  ['en', 'light', 'Details', 'Stop background work'],
  ['zh', 'dark', '详情', '停止后台任务'],
] as const)('in %s and %s, the fullest banner fits 390 px and passes axe', async (locale, theme, details, stop) => {
  const s = await chat('A')
  await s.say(
    'B',
    calls('write', { file_path: `${locale}.txt`, content: 'x' }),
    background('sleep 120'),
    todos('next'),
    'b',
  )
  await s.command('/permission read-only')
  await s.do('/mark', { seq: await s.seq('B') })
  await s.command('/context')
  const tab = await openTab(s, { locale, theme })
  await button(tab, stop).waitFor()
  await tab.screenshot(`banner-${locale}`)
  await button(tab, details).click()
  await tab.page.setViewportSize({ width: 390, height: 800 })
  await tab.page.locator('.retcon-command').waitFor()
  const mine = '.retcon-banner, .retcon-command, .retcon-cancel'
  await expect.poll(() => overflowing(tab.page, `${mine}, .retcon-banner *, [data-composer-card] button`)).toEqual([])
  expect(await violations(tab.page, mine)).toEqual([])
  await tab.screenshot(`banner-${locale}-narrow`)
  await s.do('/stop-parked')
})
