import { join } from 'node:path'
import { expect, test } from 'vitest'
import { openTab } from '../rig/browser.ts'
import { transcript, useDsh } from '../rig/index.ts'
import { button, clientBundle, shows, tail, warnings } from './chat.ts'
import { slowRules } from './row-styles.ts'

const dsh = useDsh()

/** Serves DSH's page with a name changed, as a later version might. DSH joins bundles into one answer. */
const renaming = (from: string, to: string) => (page) =>
  page.route(/dsh-client-ui-(conversation|chat)\/client\.js/, async (route) => {
    const bundles = (await (await route.fetch()).text()).split(/(?=window\.__ModuleLoader__\.load)/)
    const renamed = bundles.map((code) => (code.includes('id:"dsh-retcon"') ? code : code.replaceAll(from, to)))
    await route.fulfill({ contentType: 'text/javascript', body: renamed.join('') })
  })

async function edited() {
  const session = await (await dsh.session()).chat('A', 'B')
  await session.do('/edit', { seq: await session.seq('a'), text: 'x' })
  return session
}

test('every hook is found on this DSH, and the host is told', async () => {
  const reports = []
  const tab = await openTab(await edited(), {
    before: async (page) =>
      page.on('request', (request) => request.url().includes('/diag') && reports.push(request.postDataJSON())),
  })
  await shows(tab, 'A', 'x', 'B', 'b')
  await expect.poll(() => reports.at(-1)?.hooks).toContainEqual({ name: 'row-keys', found: true })
  expect(reports.at(-1).hooks.filter((hook) => !hook.found)).toEqual([])
  expect(await warnings(tab).innerText()).toBe('')
})

test('without the slot for reply actions only those are gone, and the user is told', async () => {
  const tab = await openTab(await edited(), { before: renaming('conversation.chat.assistant-actions', 'elsewhere') })
  await shows(tab, 'A', 'x', 'B', 'b')
  expect(await warnings(tab).getByRole('alert').innerText()).toContain('conversation.chat.assistant-actions')
  expect(await button(tab.page, 'Edit reply').count()).toBe(0)
  await button(tab.page, 'Rewind to here').last().click()
  await shows(tab, 'A', 'x')
})

test('without the slot above the composer, rows are still hidden and Undo is offered in the chat', async () => {
  const tab = await openTab(await edited(), { before: renaming('conversation.input.dock', 'elsewhere') })
  expect(await warnings(tab).getByRole('alert').innerText()).toContain('conversation.input.dock')
  await button(tail(tab, 1), 'Retract').click()
  await shows(tab, 'A', 'x', 'B')
  await button(tab.page, 'Undo').click()
  await shows(tab, 'A', 'x', 'B', 'b')
})

test('when a row crashes, DSH draws it, the user is told, and the composer sends', async () => {
  const tab = await openTab(await edited(), {
    before: (page) =>
      page.route('**/api/retcon/state*', async (route) => {
        const state = await (await route.fetch()).json()
        await route.fulfill({ json: { ...state, changes: state.changes.map(({ seq }) => ({ seq })) } })
      }),
  })
  await expect.poll(() => warnings(tab).innerText()).toContain('assistant-step')
  await shows(tab, 'A', 'a', 'B', 'b')
  expect(transcript(await tab.say('C', 'c'))).toContain('assistant: x')
  expect(tab.errors.splice(0)).not.toEqual([])
})

test('unloading takes everything out of the page, and loading again puts it back', async () => {
  const session = await edited()
  await session.do('/retract', { seq: await session.seq('b') })
  const tab = await openTab(session, {
    before: (page) =>
      page.addInitScript(`EventSource = class extends EventSource {
        constructor(url) { super(url); if (String(url).includes('plugins/events')) window.pluginEvents = this }
      }`),
  })
  await shows(tab, 'A', 'x', 'B')

  // On this event DSH unloads a plugin from the open page and loads its bundle again.
  async function rebuilt(rev: string, bundle: object) {
    await tab.page.route(/dsh-retcon\/client\.js/, (route) => route.fulfill(bundle), { times: 1 })
    await tab.page.evaluate(`pluginEvents.dispatchEvent(new MessageEvent('message', {
      data: JSON.stringify({ type: 'rebuilt', id: 'dsh-retcon', rev: '${rev}' }),
    }))`)
  }
  await rebuilt('empty', clientBundle('module.exports.apply = () => {}'))
  await shows(tab, 'A', 'a', 'B', 'b')
  expect(await tab.page.locator('[class*="retcon"], [data-retcon], [data-plugin="dsh-retcon"]').count()).toBe(0)
  expect(await slowRules(tab)).toBe(7)
  await session.do('/retract', { seq: await session.seq('a') })
  await tab.say('C', 'c')
  await shows(tab, 'A', 'a', 'B', 'b', 'C', 'c')

  await rebuilt('whole', { path: join(dsh.home, 'profiles/web/node_modules/dsh-retcon/dist/client.js') })
  await shows(tab, 'A', 'B', 'C', 'c')
  expect(await button(tab.page, 'Edit reply').count()).toBe(1)
  expect(await slowRules(tab)).toBe(0)
})
