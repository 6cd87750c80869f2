import { join } from 'node:path'
import { build } from 'esbuild'
import { expect, test } from 'vitest'
import { openTab } from '../rig/browser.ts'
import { useDsh } from '../rig/index.ts'
import { button, clientBundle } from './chat.ts'

const dsh = useDsh()

const { outputFiles } = await build({
  entryPoints: [join(import.meta.dirname, 'newer-chat.fixture.tsx')],
  bundle: true,
  write: false,
  format: 'cjs',
  jsx: 'automatic',
  loader: { '.css': 'text' },
  external: ['react', 'react-dom', '@deepseek-ai/*'],
})

async function open(state: object) {
  const { page } = await openTab(await dsh.session(), {
    before: (page) =>
      page.route('**/dsh-retcon/client.js*', (route) => route.fulfill(clientBundle(outputFiles[0].text))),
  })
  const empty = { revision: 1, readOnly: null, hidden: [], changes: [], pagers: [], problems: [] }
  await page.evaluate((state) => window.boot(state), { ...empty, ...state })
  const shows = (...texts: string[]) => expect.poll(() => page.locator('p:visible').allInnerTexts()).toEqual(texts)
  return { page, shows }
}

const edited = (seq: number, change: object) => ({
  seq,
  state: 'edited',
  role: 'assistant',
  removedImages: [],
  ...change,
})

test('both rows of a hidden step go, with their group and the notice that woke the agent, and folds are left alone', async () => {
  const { page, shows } = await open({ hidden: [[2, 3]] })
  await shows('question', 'second group', 'second answer')
  expect(await page.getByTestId('second fold').getAttribute('hidden')).toBe('')
})

test('a step in two rows shows its change in both, and has one mark, one menu and one editor', async () => {
  const { page, shows } = await open({
    hidden: [[5, 6]],
    changes: [edited(2, { reply: 'new answer', reasoning: 'new thought' })],
  })
  await shows('question', 'first group', 'new thought', 'new answer')
  const rows = page.locator('[data-chat-node-key="first"]')
  await button(rows, 'Edited').waitFor()
  await button(rows, 'More actions').click()
  await page.getByRole('menuitem', { name: 'Edit thinking' }).click()
  expect(await page.getByRole('textbox').inputValue()).toBe('new thought')
})

test('a prompt that renders through a factory shows its change and has its buttons in its strip', async () => {
  const { page, shows } = await open({
    hidden: [[2, 6]],
    changes: [edited(1, { role: 'user', reply: 'new question' })],
  })
  await shows('new question')
  await button(page.getByTestId('strip'), 'Rewind to here').click()
  expect(await page.evaluate('writes')).toEqual([['mark', 1]])
})
