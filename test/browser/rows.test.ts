import { expect, test } from 'vitest'
import { openTab, shareTab } from '../rig/browser.ts'
import { useDsh } from '../rig/index.ts'
import { button, errors, notice, prompt, shows, tail, warnings } from './chat.ts'

const dsh = useDsh()

/** A copy of the session, with `hook/invoked` events at its end. */
async function withRecords(session, ...records: object[]) {
  const { events } = await session.log()
  const added = records.map((data, index) => ({
    type: 'hook/invoked',
    seq: events.length + index,
    time: Date.now(),
    data,
  }))
  return dsh.seed({ events: [...events, ...added] })
}

/** Keeps every word that any frame showed in a row. */
const recordFrames = (page) =>
  page.addInitScript(() => {
    const words = new Set()
    Object.assign(window, { words })
    const look = () => {
      for (const row of document.querySelectorAll<HTMLElement>('[data-chat-flow-key]'))
        if (row.checkVisibility({ visibilityProperty: true }))
          for (const word of row.innerText.split(/\s/)) words.add(word)
      requestAnimationFrame(look)
    }
    look()
  })

test('no frame shows a hidden row or old text, even while the state is slow to come', async () => {
  const session = await (await dsh.session()).chat('A', 'B', 'C', 'D')
  await session.do('/edit', { seq: await session.seq('a'), text: 'x' })
  await session.do('/retract', { seq: await session.seq('b') })
  await session.do('/mark', { seq: await session.seq('D') })
  const gate = Promise.withResolvers<void>()
  const tab = await openTab(session, {
    before: async (page) => {
      await recordFrames(page)
      await page.route('**/api/retcon/state*', (route) => gate.promise.then(() => route.continue()))
    },
  })
  await tab.page.locator('[data-chat-flow-kind="turn-tail"]').nth(3).waitFor({ state: 'attached' })
  await tab.page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))))
  gate.resolve()
  await shows(tab, 'A', 'x', 'B', 'C', 'c')
  await session.turn(() => button(tail(tab, 1), 'Regenerate').click(), 'c2')
  await expect.poll(() => tab.page.evaluate('[...words]')).toContain('c2')
  const words: string[] = await tab.page.evaluate('[...words]')
  expect(words.filter((word) => /^[abdD]$|retcon/.test(word))).toEqual([])
})

test('a session without changes shows before the state has come', async () => {
  const tab = await openTab(await (await dsh.session()).chat('A'), {
    before: (page) => page.route('**/api/retcon/state*', () => {}),
  })
  await shows(tab, 'A', 'a')
})

test('when the state cannot be read, the chat shows and says so', async () => {
  const session = await (await dsh.session()).chat('A')
  await session.do('/edit', { seq: await session.seq('a'), text: 'x' })
  const tab = await openTab(session, { before: (page) => page.route('**/api/retcon/state*', (route) => route.abort()) })
  await shows(tab, 'A', 'a')
  expect(await errors(tab).innerText()).toContain('no answer from DSH')
})

test('after a rewind of 50 turns, the conversation shows without a click, also on reload', async () => {
  const session = await (await dsh.session()).chat('A', 'B', ...Array.from({ length: 50 }, (_, turn) => `T${turn}`))
  const tab = await shareTab(session)
  await session.do('/mark', { seq: await session.seq('T0') })
  await shows(tab, 'A', 'a', 'B', 'b')
  await tab.reload()
  await shows(tab, 'A', 'a', 'B', 'b')
})

test('a change in one tab shows in the other, and not in another session', async () => {
  const session = await (await dsh.session()).chat('A', 'B')
  const other = await (await dsh.session()).chat('C', 'D')
  await session.rpc('session.rename', { title: 'Changed one' })
  await other.rpc('session.rename', { title: 'Plain one' })
  const [first, second] = [await openTab(session), await openTab(session)]
  await button(prompt(first, 1), 'Rewind to here').click()
  await shows(second, 'A', 'a')
  await second.page.getByText('Plain one').click()
  await shows(second, 'C', 'c', 'D', 'd')
  await button(first.page, 'Undo').click()
  await second.page.getByText('Changed one').click()
  await shows(second, 'A', 'a', 'B', 'b')
})

test('the line being read stays where it is when rows above it go', async () => {
  const session = await dsh.session()
  const reply = (turn) => Array.from({ length: 30 }, (_, line) => `line ${turn}.${line}`).join('\n\n')
  for (const turn of [1, 2, 3, 4, 5]) await session.say(`P${turn}`, reply(turn))
  const { page } = await shareTab(session)
  const line = (name) => page.getByText(`line ${name}`, { exact: true })
  const top = async () => (await line('3.20').boundingBox()).y
  await line('5.29').hover()
  await page.mouse.wheel(0, (await top()) - 300)
  await expect.poll(top).toBeCloseTo(300, -1)
  await session.do('/retract', { seq: await session.seq(reply(1)) })
  await line('1.0').waitFor({ state: 'hidden' })
  await session.do('/drop', { seq: await session.seq('P2') })
  await line('2.0').waitFor({ state: 'hidden' })
  expect(await top()).toBeCloseTo(300, -1)
})

test('records of dsh-time-weaver hold on screen, and can be restored', async () => {
  const original = await (await dsh.session()).chat('A', 'B', 'C', 'D')
  const source = 'nova.timeweaver'
  const tab = await openTab(
    await withRecords(
      original,
      { source, phase: 'edit', seq: await original.seq('a'), content: 'x' },
      { source, phase: 'retract', seq: await original.seq('b'), placeholder: '.' },
      { source, phase: 'commit', hiddenFrom: await original.seq('C'), hiddenTo: await original.seq('c') },
    ),
  )
  await shows(tab, 'A', 'x', 'B', 'D', 'd')
  expect(await tab.rows('turn-tail').count()).toBe(2)
  await button(tab.page, 'Edited').click()
  await button(tab.page.locator('.retcon-diff'), 'Restore').click()
  await shows(tab, 'A', 'a', 'B', 'D', 'd')
  expect(await tab.session.next()).toEqual([
    'user: A',
    'assistant: a',
    'user: B',
    'assistant: .',
    'user: D',
    'assistant: d',
  ])
})

test('a skipped record is told once, until it is dismissed', async () => {
  const record = { turn: 1, point: 'dsh-retcon', dialect: 'codex', handlerId: 'x', matcher: '{"v":1,"op":"edit"}' }
  const tab = await openTab(await withRecords(await (await dsh.session()).chat('A'), record))
  expect(await warnings(tab).getByRole('alert').innerText()).toBe(
    'Retcon skipped a saved change: the record is damaged.',
  )
  await button(warnings(tab), 'Dismiss').click()
  await button(tab.page, 'Retract').click()
  await button(tab.page, 'Undo').waitFor()
  expect(await warnings(tab).getByRole('alert').count()).toBe(0)
})

test('a read-only session shows its changes and offers no action', async () => {
  const session = await (await dsh.session()).chat('A')
  await session.do('/edit', { seq: await session.seq('a'), text: 'x' })
  const tab = await openTab(session, {
    before: (page) =>
      page.route('**/api/retcon/state*', async (route) =>
        route.fulfill({ json: { ...(await (await route.fetch()).json()), readOnly: 'It belongs to a subagent.' } }),
      ),
  })
  await shows(tab, 'A', 'x')
  await button(tab.page, 'Edited').click()
  await tab.page.locator('.retcon-diff').waitFor()
  expect(
    await tab
      .rows()
      .getByRole('button', { name: /Rewind to|Edit reply|Retract|Regenerate|More actions|Restore/ })
      .count(),
  ).toBe(0)
})

test('an idle page and a streaming reply cause no request and no timer', async () => {
  const session = await (await dsh.session()).chat('A', 'B')
  await session.do('/edit', { seq: await session.seq('a'), text: 'x' })
  const tab = await openTab(session, {
    before: async (page) => {
      await page.clock.install()
      await page.addInitScript(() => {
        const calls: string[] = []
        Object.assign(window, { calls })
        for (const name of ['setTimeout', 'setInterval', 'requestAnimationFrame', 'requestIdleCallback', 'fetch']) {
          const native = window[name]
          window[name] = (...args) => {
            if (new Error().stack?.split('\n')[2]?.includes('dsh-retcon')) calls.push(name)
            return native(...args)
          }
        }
      })
    },
  })
  await button(tail(tab, 1), 'Retract').click()
  await notice(tab).waitFor()
  await tab.page.clock.runFor(11_000)
  await notice(tab).waitFor({ state: 'detached' })
  expect(await tab.page.evaluate('calls.splice(0)')).toEqual(expect.arrayContaining(['fetch', 'setInterval']))
  const reply = await session.stall('C', 'halfDONE')
  await shows(tab, 'A', 'x', 'B', 'C', 'half')
  const before: string[] = await tab.page.evaluate('calls')
  expect(before.filter((name) => name !== 'fetch')).toEqual([])
  await tab.page.clock.runFor(120_000)
  expect(await tab.page.evaluate('calls')).toEqual(before)
  reply.release()
  await shows(tab, 'A', 'x', 'B', 'C', 'halfDONE')
  const after: string[] = await tab.page.evaluate('calls')
  await tab.page.clock.runFor(120_000)
  expect(await tab.page.evaluate('calls')).toEqual(after)
})
