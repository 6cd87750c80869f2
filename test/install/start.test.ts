import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { appendFile, readdir } from 'node:fs/promises'
import { join } from 'node:path'
import { expect, onTestFinished, test } from 'vitest'
import { SAMPLE_ID } from '../../scripts/demo/sample.ts'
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
  const reply = rows('assistant-step').filter({ hasText: 'I am a script.' })
  const tail = rows('turn-tail').last()

  await press(rows('user').last(), 'Rewind to here')
  expect(await readdir(workspace)).toContain('basket.test.js')
  await page.getByRole('button', { name: 'Restore files', exact: true }).click()
  await page.getByRole('button', { name: 'Restore 1 file', exact: true }).click()
  await expect.poll(() => readdir(workspace)).toEqual(['basket.js', 'discount.js', 'package.json'])
  await press(tail, 'Edit reply')
  await save('No discount.')
  await page.locator('[data-composer-card] [role="textbox"]').fill('Hello')
  await page.getByRole('button', { name: 'Send message' }).click()
  await expect.poll(() => reply.textContent()).toMatch(/assistant: No discount\..*user: Hello/s)

  await expect.poll(() => rows('turn-tail').count()).toBe(5)
  await press(rows('turn-tail').nth(3), 'Retract')
  await page.getByText('No discount.', { exact: true }).waitFor({ state: 'hidden' })
  await press(tail, 'Regenerate')
  await expect.poll(() => reply.last().textContent()).toMatch(/assistant: \.\s.*user: Hello/s)
  expect(await reply.count()).toBe(1)
}

test('the demo sets itself up, works by mouse, and serves changed source', {
  timeout: 900_000,
}, async () => {
  const clone = await checkout()
  const first = await start(clone)
  expect(first.output).toContain(`Starting DSH ${host.version}.`)
  expect(first.output).toContain('a scripted local model')
  expect(first.output).not.toMatch(/Error|^\s+at /m)

  const browser = await launchChromium()
  onTestFinished(() => browser.close())
  const page = await browser.newPage({ locale: 'en-US' })
  await page.goto(first.url)
  await page.getByText('All three pass.').waitFor()
  await operate(page, join(clone, '.cache', 'demo', `dsh-${host.version}`, 'basket'))
  await first.stop()

  await appendFile(join(clone, 'client.ts'), "console.debug('changed source')\n")
  const second = await start(clone)
  expect(second.output).not.toContain('Installing')
  const remote = await Remote.login(second.url)
  expect(await servedClient({ url: remote.url, remote })).toContain('changed source')
  const { url, headers } = remote
  const state = await (await fetch(`${url}/api/retcon/context?sessionId=${SAMPLE_ID}`, { headers })).json()
  expect(state.operations.map(({ op }) => op)).toEqual(['regenerate', 'mark', 'files', 'edit', 'retract', 'regenerate'])
  await page.goto(second.url)
  await page.getByText('I am a script.').waitFor()
})
