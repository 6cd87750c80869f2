/**
 * `npm run soak -- [--seed 1] [--operations 500] [--kills 20] [--work 0.3]`: random operations on the real DSH, which is
 * killed now and then. `work` is the share of them that goes to conversations with files and background commands. The
 * others go on until every kind of operation has been made.
 */
import { join } from 'node:path'
import { parseArgs } from 'node:util'
import { z } from 'zod'
import { Dsh } from '../../test/rig/dsh.ts'
import { PROJECT } from '../../test/rig/samples.ts'
import { writeFiles } from '../harness/files.ts'
import { installTemplate } from '../harness/install.ts'
import { root } from '../harness/paths.ts'
import { Random } from './random.ts'
import { type Run, type Setting, Tally } from './run.ts'
import { Story } from './story.ts'
import { Work } from './work.ts'

/** DSH's system prompt and tools take about 9,000 of these tokens. */
const WINDOW = 24_000
/** Each check reads the whole log, so conversations are kept to this many operations. */
const OPERATIONS_PER_SESSION = 100
const STEPS_PER_OPERATION = 10

const count = (fallback: number): z.ZodType<number> => z.coerce.number().int().min(0).default(fallback)
const text = { type: 'string' } as const
const { seed, operations, kills, work } = z
  .object({
    seed: z.string().default('1'),
    operations: count(500),
    kills: count(20),
    work: z.coerce.number().min(0).max(1).default(0.3),
  })
  .parse(parseArgs({ options: { seed: text, operations: text, kills: text, work: text } }).values)

async function soak(setting: Setting): Promise<void> {
  const { dsh, random, tally } = setting
  const killAt = Array.from({ length: kills }, () => random.below(Math.max(1, operations))).sort((a, b) => a - b)
  const done = (): number => tally.get('operations')
  const stories = Math.round(operations * (1 - work))
  let steps = (operations + kills) * STEPS_PER_OPERATION
  const lacksStories = (): boolean => done() < stories || tally.missing.length > 0
  let end = Infinity
  while (done() < end || killAt.length > 0) {
    const works = !lacksStories()
    if (works && end === Infinity) {
      end = done() + operations - stories
      dsh.model.limit = Infinity
      await dsh.restart({ contextWindow: 1_000_000 })
    }
    const run = new (works ? Work : Story)(await dsh.session(), setting)
    const full = done() + OPERATIONS_PER_SESSION
    const hasMore = (): boolean => (works ? done() < end : lacksStories())
    const killIsDue = (): boolean => (killAt[0] ?? Infinity) <= done()
    tally.add('sessions')
    try {
      // DSH stores a session only from its first prompt on.
      await run.step(false)
      await run.session.log()
      while ((hasMore() && done() < full) || killIsDue()) {
        if (steps-- === 0) throw new Error('Too few operations are accepted to reach the end.')
        await run.step(killIsDue() && random.percent(50) && killAt.shift() !== undefined)
      }
      await run.finish()
    } catch (error) {
      await keepEvidence(run, dsh)
      throw error
    }
    console.log(`${done()} of ${operations} operations, ${tally.get('kills')} of ${kills} kills`)
  }
}

async function keepEvidence(run: Run, dsh: Dsh): Promise<void> {
  const folder = join(root, '.cache', 'soak', encodeURIComponent(seed))
  await writeFiles(folder, {
    'actions.txt': run.actions.join('\n'),
    'log.json': JSON.stringify(await run.session.log()),
    'dsh.txt': dsh.output,
  })
  console.error(`Seed ${seed} failed at: ${run.actions.at(-1)}\nIts actions, log and DSH's output are in ${folder}.`)
}

// A signal would end this process without its exit hooks, one of which ends DSH.
for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => process.exit(1))

const template = await installTemplate()
const dsh = new Dsh({ files: PROJECT, contextWindow: WINDOW })
try {
  await (await dsh.prepare(template.home)).start()
  dsh.model.limit = WINDOW
  const tally = new Tally()
  const started = performance.now()
  await soak({ dsh, tally, random: new Random(seed), modelRandom: new Random(`${seed} model`) })
  console.log(`\nSeed ${seed} passed in ${Math.round((performance.now() - started) / 1000)} s.\n${tally}`)
} finally {
  await dsh.dispose()
  await template.remove()
}
