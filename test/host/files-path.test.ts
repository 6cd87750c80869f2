/** Whatever is done with turns in whatever order, the files are those of the visible turns, or one restore away. */
import { expect, test } from 'vitest'
import { Random } from '../../scripts/soak/random.ts'
import { transcript, useDsh } from '../rig/index.ts'
import { lines } from '../workspace/tree.ts'
import { edit, look, project, write } from './files.ts'
import { run } from './runs.ts'
import { stateOf } from './steps.ts'

const dsh = useDsh()

const SEEDS = (process.env.SEEDS ?? '1').split(',')
const STEPS = 24

const filesOf = (jobs) => ({
  shared: lines(...Array.from({ length: 4 * STEPS }, (_, job) => (jobs.includes(job) ? `did ${job}.` : `job ${job}.`))),
  ...Object.fromEntries(jobs.map((job) => [`own-${job}`, ''])),
})

/** Each turn does a new job: it makes a file and changes its own line of a shared one. Some fail after that. */
function worker(random) {
  let job = -1
  let steps = []
  return (request) => {
    if (request.kind !== 'chat') return undefined
    if (steps.length > 0 && transcript(request).at(-1).startsWith('tool: ')) return steps.shift()
    job += 1
    steps = [edit('shared', `job ${job}.`, `did ${job}.`), job > 1 && random.percent(12) ? { status: 400 } : 'done']
    return { tools: [...write(`own-${job}`, '').tools, ...look('shared').tools] }
  }
}

test.each(SEEDS)(
  'after each of a series of operations on turns the files follow the path, with seed %s',
  async (seed) => {
    const random = new Random(seed)
    let { session, tree } = await project(dsh, filesOf([]))
    dsh.model.respond = worker(new Random(`${seed} model`))
    for (const prompt of ['A', 'B']) await session.say(prompt)
    const done = []

    for (let step = 0; step < STEPS; step++) {
      const { nodes } = (await session.get('/tree')).body
      const among = (test) => random.pick(nodes.filter(test)) ?? {}
      const [prompt, other] = [among((one) => one.visible && one.role === 'user'), among((one) => !one.visible)]
      const post = (route, input) => async () => {
        // A turn that starts without its files keeps those that are there.
        const files = route === '/regenerate' || random.percent(75)
        const { code = 'ok', skipped = [] } = (await session.post(route, { ...input, files })).body
        done.push(`${route} ${JSON.stringify({ ...input, files })}: ${code}`)
        expect(skipped, done.join('\n')).toEqual([])
      }
      const action = random.pick([
        () => done.push('say') && session.say(`P${step}`),
        () => done.push('compact') && session.command('/compact'),
        async () => {
          done.push('fork')
          session = await session.fork()
        },
        post('/drop', { node: prompt.node }),
        post('/drop', { node: prompt.node }),
        post('/pick', { node: other.node }),
        post('/pick', { node: other.node }),
        post('/select', { node: other.node, exact: random.percent(50) }),
        post('/discard', { node: prompt.node }),
        post('/mark', { node: prompt.node }),
        post('/regenerate', { node: prompt.node, scope: 'turn', keepLater: random.percent(50) }),
        post('/regenerate', { node: prompt.node, tries: [{}, {}], keepLater: random.percent(50) }),
        post('/regenerate', { node: prompt.node, scope: 'turn', replayLater: true }),
        post('/replay', { prompts: [among(({ role }) => role === 'user').seq] }),
        post('/undo'),
        post('/undo'),
        post('/redo'),
      ])
      await run(session, action)
      await session.get('/files')
      const { text } = (await session.get('/export', { format: 'json' })).body
      const expected = filesOf([...text.matchAll(/own-(\d+)/g)].map(([, job]) => Number(job)))
      if ((await stateOf(session)).files.changed > 0) {
        done.push('/files')
        expect((await session.do('/files')).skipped, done.join('\n')).toEqual([])
      }
      expect(tree(), done.join('\n')).toEqual(expected)
    }
    expect(done.filter((line) => line.endsWith('"files":true}: ok')).length, done.join('\n')).toBeGreaterThan(3)
  },
)
