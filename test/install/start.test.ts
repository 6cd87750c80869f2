import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { appendFile, readdir, readFile } from 'node:fs/promises'
import { join } from 'node:path'
import { expect, onTestFinished, test } from 'vitest'
import { SAMPLE_ID } from '../../scripts/demo/sample.ts'
import { launchChromium } from '../../scripts/harness/chromium.ts'
import { host } from '../../scripts/harness/host.ts'
import { root } from '../../scripts/harness/paths.ts'
import { Remote } from '../../scripts/harness/remote.ts'
import { checkout } from '../rig/checkout.ts'
import { servedClient } from './installed.ts'
import { followTour } from './tour.ts'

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

/** The names that the README's tour gives in bold. */
async function namesInTour(clone) {
  const [, tour] = /## Five minutes in the sample(.*?)\n## /s.exec(await readFile(join(clone, 'README.md'), 'utf8'))
  return [...tour.matchAll(/\*\*(.*?)\*\*/gs)].map(([, name]) => name.replace(/\s+/g, ' '))
}

/** The features that ask the model and that the tour leaves out. */
async function askForMore(remote) {
  async function call(route, body) {
    const headers = { ...remote.headers, 'content-type': 'application/json' }
    const init = body && { method: 'POST', body: JSON.stringify({ sessionId: SAMPLE_ID, ...body }) }
    const answer = await fetch(`${remote.url}/api/retcon/${route}?sessionId=${SAMPLE_ID}`, { headers, ...init })
    await remote.idle(SAMPLE_ID)
    return answer.json()
  }
  const { nodes } = await call('tree')
  const { seq } = nodes.findLast(({ visible }) => visible)
  const { alternatives } = await call('revise', { seq, passage: 'starts', instruction: 'Stronger' })
  expect(alternatives).toEqual(Array(3).fill(expect.stringMatching(/. starts$/)))
  await call('continue', {})
  await call('replay', { prompts: [nodes.find(({ preview }) => preview.startsWith('Add a discount')).seq] })
}

test("the demo sets itself up in a fresh clone, the README's tour works there, and it serves changed source", {
  timeout: 900_000,
}, async () => {
  const clone = await checkout()
  const first = await start(clone)
  expect(first.output).toContain(`Starting DSH ${host.version}.`)
  expect(first.output).toContain('a scripted local model')
  expect(first.output).not.toMatch(/Error|^\s+at /m)

  const browser = await launchChromium()
  onTestFinished(() => browser.close())
  const page = await browser.newPage({ locale: 'en-US', reducedMotion: 'reduce' })
  page.setDefaultTimeout(60_000)
  onTestFinished(() => page.screenshot({ path: join(root, '.cache', 'screenshots', 'tour.png') }))
  await page.goto(first.url)
  await page.getByText('All three pass.').waitFor()
  const folder = join(clone, '.cache', 'demo', `dsh-${host.version}`)
  const said = await page.locator('[data-composer-card]').evaluate((card) => getComputedStyle(card, '::after').content)
  expect(said).toContain('the replies are scripted')
  expect([...(await followTour(page, folder))]).toEqual(expect.arrayContaining(await namesInTour(clone)))
  await first.stop()

  await appendFile(join(clone, 'client.ts'), "console.debug('changed source')\n")
  const second = await start(clone)
  expect(second.output).not.toContain('Installing')
  const remote = await Remote.login(second.url)
  expect(await servedClient({ url: remote.url, remote })).toContain('changed source')
  await askForMore(remote)
  expect(await readdir(join(folder, 'basket'))).toContain('discount.js')
  await page.goto(second.url)
  await page
    .getByText(/now starts its index at 0\. [A-Z]/)
    .first()
    .waitFor()
})
