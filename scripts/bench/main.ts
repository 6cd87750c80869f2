/** `npm run bench [-- --small --trace] [parts]`: the plugin beside bare DSH, as a Markdown table on standard output. */
import { cpus, totalmem } from 'node:os'
import { setTimeout as delay } from 'node:timers/promises'
import { parseArgs } from 'node:util'
import { host } from '../harness/host.ts'
import { installTemplate } from '../harness/install.ts'
import { Bench } from './bench.ts'
import { branchingRows } from './branching.ts'
import { curatingRows } from './curating.ts'
import { erasingRows } from './erasing.ts'
import { fetchingRows } from './fetching.ts'
import { filesRows } from './files.ts'
import { historyRows } from './history.ts'
import type { Row } from './measure.ts'
import { pageRows } from './page.ts'
import { promptingRows } from './prompting.ts'
import { rebuildingRows } from './rebuilding.ts'
import { restoresRows } from './restores.ts'
import { startingRows } from './starting.ts'
import { storedRows } from './stored.ts'
import { storingRows } from './storing.ts'

const PARTS: Record<string, (bench: Bench) => AsyncGenerator<Row>> = {
  starting: startingRows,
  stored: storedRows,
  prompting: promptingRows,
  branching: branchingRows,
  rebuilding: rebuildingRows,
  curating: curatingRows,
  fetching: fetchingRows,
  page: pageRows,
  history: historyRows,
  files: filesRows,
  restores: restoresRows,
  storing: storingRows,
  erasing: erasingRows,
}

/** A DSH that is blocked never answers, and the parts after it would not run. */
const PATIENCE_MS = 300_000

function quit(reason: string): never {
  console.error(reason)
  process.exit(1)
}

const print = (...cells: string[]): void => console.log(`| ${cells.join(' | ')} |`)

async function runPart(name: string, bench: Bench): Promise<void> {
  const start = performance.now()
  const printRows = async (): Promise<void> => {
    for await (const { measure, bare, plugin, result, goal, met } of PARTS[name]?.(bench) ?? []) {
      print(measure, bare, plugin, result, goal, met ? 'met' : '**missed**')
    }
  }
  const giveUp = async (): Promise<void> => {
    throw new Error(await delay(PATIENCE_MS, `No end after ${PATIENCE_MS / 1000} s.`, { ref: false }))
  }
  try {
    await Promise.race([printRows(), giveUp()])
  } catch (error) {
    print(`The rest of \`${name}\``, '', '', '', '', '**failed**')
    console.error(error)
    process.exitCode = 1
  } finally {
    await bench.close()
    timings.push(`${name} ${Math.round((performance.now() - start) / 1000)} s`)
  }
}

const { values, positionals } = parseArgs({
  options: { small: { type: 'boolean' }, trace: { type: 'boolean' } },
  allowPositionals: true,
})
const asked = positionals.length > 0 ? positionals.map((name) => name.toLowerCase()) : Object.keys(PARTS)
const unknown = asked.find((name) => !Object.hasOwn(PARTS, name))
if (unknown) quit(`There is no part "${unknown}". The parts are ${Object.keys(PARTS).join(', ')}.`)

const timings: string[] = []
const template = await installTemplate()
const memory = Math.round(totalmem() / 2 ** 30)
console.log(
  `DSH ${host.version} on ${process.platform}; ${cpus().length} cores of ${cpus()[0]?.model}, ${memory} GiB.\n`,
)
console.log('| Measure | Bare DSH | With the plugin | Result | Goal | |\n|---|--:|--:|--:|--:|---|')
for (const name of asked) await runPart(name, new Bench(template.home, values))
await template.remove()
console.error(`\nIt took: ${timings.join(', ')}.`)
