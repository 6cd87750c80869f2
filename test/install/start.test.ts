import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { appendFile } from 'node:fs/promises'
import { join } from 'node:path'
import { expect, onTestFinished, test } from 'vitest'
import { launchChromium } from '../../scripts/harness/chromium.ts'
import { checkout } from '../rig/checkout.ts'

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

test('the demo sets itself up, opens its sample, and serves changed source next time', {
  timeout: 600_000,
}, async () => {
  const clone = await checkout()
  const first = await start(clone)
  expect(first.output).toContain('a scripted local model')

  const browser = await launchChromium()
  onTestFinished(() => browser.close())
  const page = await browser.newPage({ locale: 'en-US' })
  await page.goto(first.url)
  await page.getByRole('cell', { name: '2 pens at 3', exact: true }).waitFor()
  await page.getByRole('textbox', { name: 'Message the agent' }).fill('Thanks')
  await page.keyboard.press('Enter')
  await page.getByText('Scripted reply 1.').waitFor()
  await first.stop()

  await appendFile(join(clone, 'client.ts'), "console.debug('changed source')\n")
  const second = await start(clone)
  expect(second.output).not.toContain('Installing')
  expect(await (await fetch(`${second.url}/plugins/dsh-retcon/client.js`)).text()).toContain('changed source')
  await page.goto(second.url)
  await page.getByText('Scripted reply 1.').waitFor()
})
