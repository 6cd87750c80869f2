/** `npm run bench [-- host|running|browser]`: the plugin beside bare DSH, as a Markdown table. */
import { cpus, totalmem } from 'node:os'
import type { Row } from './measure.ts'

const parts: Record<string, () => Promise<AsyncGenerator<Row>>> = {
  host: async () => (await import('./host.ts')).hostRows(),
  running: async () => (await import('./running.ts')).runningRows(),
  browser: async () => (await import('./browser.ts')).browserRows(),
}
const asked = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(parts)

const memory = Math.round(totalmem() / 2 ** 30)
console.log(
  `${cpus()[0]?.model}, ${cpus().length} cores, ${memory} GiB, ${process.platform}, Node ${process.versions.node}\n`,
)
console.log('| Measure | Bare DSH | With the plugin | Result | Goal | |\n|---|--:|--:|--:|--:|---|')
for (const name of asked) {
  const rows = parts[name]
  if (!rows) throw new Error(`There is no benchmark "${name}". Ask for host, running or browser.`)
  for await (const { measure, bare, plugin, result, goal, met } of await rows()) {
    console.log(`| ${[measure, bare, plugin, result, goal, met ? 'met' : '**missed**'].join(' | ')} |`)
  }
}
