import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { appendFile, readdir, readFile } from 'node:fs/promises'
import { join } from 'node:path'
import { expect, onTestFinished, test } from 'vitest'
import { SAMPLE_FILES, SAMPLE_ID } from '../../scripts/demo/sample.ts'
import { launchChromium } from '../../scripts/harness/chromium.ts'
import { host } from '../../scripts/harness/host.ts'
import { Remote } from '../../scripts/harness/remote.ts'
import { checkout } from '../rig/checkout.ts'
import { servedClient } from './installed.ts'

/** What `npm start` runs. Without npm, whose shell would not pass a signal on. */
async function start(cwd) {
  const env = { ...process.env, PORT: '0', DEEPSEEK_API_KEY: '' }
  const child = spawn(process.execPath, ['scripts/bootstrap.mjs', 'scripts/demo/main.ts'], { cwd, env })
  const exited = once(child, 'exit')
  const stop = () => child.kill() && exited
  onTestFinished(stop)

  let output = ''
  await new Promise((resolve, reject) => {
    for (const stream of [child.stdout, child.stderr]) {
      stream.on('data', (text) => {
        output += text
        if (output.includes('Ctrl+C')) resolve()
      })
    }
    exited.then(() => reject(new Error(output)))
  })
  return { output, url: /Open +(\S+)/.exec(output)[1], stop }
}

/** The main operations on the sample, with the mouse. The scripted model answers with what it has read. */
async function operate(page, workspace) {
  const rows = (kind) => page.locator(`[data-chat-flow-kind="${kind}"]:visible`)
  const press = async (within, name) => {
    await within.hover()
    await within.getByRole('button', { name, exact: true }).click()
  }
  const save = async (text) => {
    await page.getByRole('textbox', { name: 'Message text' }).fill(text)
    await page.getByRole('button', { name: 'Save', exact: true }).click()
    await page.getByRole('textbox', { name: 'Message text' }).waitFor({ state: 'detached' })
  }
  const reply = (count) => rows('assistant-step').filter({ hasText: `Scripted reply ${count}.` })
  const tail = rows('turn-tail').last()

  await press(rows('user').last(), 'Rewind to here')
  const basket = () => readFile(join(workspace, 'basket.js'), 'utf8')
  expect(await basket()).toContain('let i = 0')
  await page.getByRole('button', { name: 'Restore files', exact: true }).click()
  await page.getByRole('button', { name: 'Restore 2 files', exact: true }).click()
  await expect.poll(() => readdir(workspace)).toEqual(['basket.js'])
  await expect.poll(basket).toBe(SAMPLE_FILES['basket.js'])
  await press(tail, 'Edit reply')
  await save('Only one case.')
  await press(tail, 'More actions')
  await page.getByRole('menuitem', { name: 'Edit thinking' }).click()
  await save('One is enough.')
  await page.getByRole('button', { name: 'Send message' }).click()
  await expect.poll(() => reply(1).textContent()).toMatch(/assistant: Only one case\.\s+user: Fix it/)

  await expect.poll(() => rows('turn-tail').count()).toBe(3)
  await press(rows('turn-tail').nth(1), 'Retract')
  await page.getByText('Only one case.', { exact: true }).waitFor({ state: 'hidden' })
  await press(tail, 'Regenerate')
  await expect.poll(() => reply(2).textContent()).toMatch(/assistant: \.\s+user: Fix it/)
  expect(await reply(1).count()).toBe(0)
}

test('the demo sets itself up, works by mouse, and serves changed source', {
  timeout: 900_000,
}, async () => {
  const clone = await checkout()
  const first = await start(clone)
  expect(first.output).toContain(`starting DSH ${host.version}.`)
  expect(first.output).toContain('a scripted local model')

  const browser = await launchChromium()
  onTestFinished(() => browser.close())
  const page = await browser.newPage({ locale: 'en-US' })
  await page.goto(first.url)
  await page.getByRole('cell', { name: '2 pens at 3', exact: true }).waitFor()
  await operate(page, join(clone, '.cache', 'demo', host.version, 'workspace'))
  await first.stop()

  await appendFile(join(clone, 'client.ts'), "console.debug('changed source')\n")
  const second = await start(clone)
  expect(second.output).not.toContain('Installing')
  const remote = await Remote.login(second.url)
  expect(await servedClient({ url: remote.url, remote })).toContain('changed source')
  const { url, headers } = remote
  const state = await (await fetch(`${url}/api/retcon/context?sessionId=${SAMPLE_ID}`, { headers })).json()
  expect(state.operations.map(({ op }) => op)).toEqual(['mark', 'files', 'edit', 'edit', 'retract', 'regenerate'])
  await page.goto(second.url)
  await page.getByText('Scripted reply 2.').waitFor()
})
