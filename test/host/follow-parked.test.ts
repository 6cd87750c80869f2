import { existsSync } from 'node:fs'
import { readFile, writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { held, transcript, until, useDsh } from '../rig/index.ts'
import { calls, FIXTURE, inPlanMode, lastResult, requestsAtRest, withAllFollowed } from './follow.ts'
import { on, refused, regenerate, stateOf } from './steps.ts'

const dsh = useDsh({ fixtures: [FIXTURE] })

let count = 0
const inWorkspace = (name) => join(dsh.workspace, name)
const parkedOf = async (session) => (await stateOf(session)).parked
const isChild = (request) => transcript(request).includes('user: TASK')

/** Each kind gives the step that starts it, a way to make it report, and the wording of that report. */
const KINDS = {
  job() {
    const name = `job-${++count}`
    const command = `until [ -e ${name}.go ]; do echo . >> ${name}.beat; sleep 0.05; done`
    return {
      step: calls('bash', { command, description: 'Wait', run_in_background: true }),
      label: command,
      listing: 'job_list',
      word: `-e ${name}.go`,
      report: /background job .* finished/,
      started: () => until('the command to run', () => existsSync(inWorkspace(`${name}.beat`))),
      finish: () => writeFile(inWorkspace(`${name}.go`), ''),
      beats: async () => (await readFile(inWorkspace(`${name}.beat`))).length,
    }
  },
  subagent() {
    const child = held('REPORT')
    dsh.model.respond = (request) => (request.kind === 'chat' && isChild(request) ? child : undefined)
    return {
      step: calls('subagent', {
        description: 'Do a task',
        prompt: 'TASK',
      }),
      label: 'Do a task',
      listing: 'list_agents',
      word: 'Do a task',
      report: /REPORT/,
      started: () => child.reached,
      finish: async () => child.release(),
    }
  },
  schedule: () => ({
    step: calls('schedule_create', { title: 'Tea', prompt: 'REMINDER "oolong"', after_seconds: 600 }),
    label: 'Tea',
    listing: 'schedule_list',
    word: 'oolong',
    report: /REMINDER/,
    started: async () => {},
    finish: (session) => session.command('/later 11'),
  }),
}

/** Turn B starts the work. */
async function starting(work) {
  const session = await (await dsh.session()).chat('A')
  await session.say('B', work.step, 'b')
  await work.started()
  return session
}

const reportsIn = (lines, work) => lines.filter((line) => line.startsWith('user: ') && work.report.test(line))

const reported = (session) => until('the report to be parked', async () => (await parkedOf(session))[0]?.reports === 1)

describe.for(Object.keys(KINDS))('a %s', (kind) => {
  test('of a visible turn wakes the model, also after a rewind of a later turn', async () => {
    const work = KINDS[kind]()
    const session = await (await starting(work)).chat('C')
    await on(session, '/mark', 'C')
    expect(await parkedOf(session)).toEqual([])
    await work.finish(session)
    await until('the report', () => dsh.model.requests.some((each) => reportsIn(transcript(each), work).length > 0))
    await session.idle()
  })

  test('of a rewound turn calls no model, and reports once after the cancel', async () => {
    const work = KINDS[kind]()
    const session = await starting(work)
    const listed = { id: expect.any(String), kind, label: work.label, running: true, reports: 0 }
    expect((await on(session, '/mark', 'B', { dryRun: true })).preview.jobs).toEqual([listed])
    await on(session, '/mark', 'B')
    expect(await parkedOf(session)).toEqual([listed])

    const before = dsh.model.requests.length
    await work.finish(session)
    await reported(session)
    expect(await requestsAtRest(session)).toBe(before)

    const request = await session.turn(() => session.do('/cancel'), 'noted')
    expect(reportsIn(transcript(request), work)).toHaveLength(1)
    await on(session, '/mark', 'B')
    expect(await parkedOf(session)).toEqual([])
    await session.do('/cancel')
    expect(await requestsAtRest(session)).toBe(before + 1)
    expect(reportsIn(await session.next(), work)).toHaveLength(1)
  })

  test('is listed and reports in the words that its call has now, and without any once that is rewound', async () => {
    const work = KINDS[kind]()
    const session = await starting(work)
    const list = async () => lastResult(await session.say('List', calls(work.listing), 'listed'))
    expect(await list()).toContain(work.word)
    await on(session, '/mark', 'B')
    dsh.model.traffic.forbid(work.word)
    expect(await list()).toContain('[removed]')
    await session.do('/undo')
    await session.do('/substitute', { find: work.word, replace: 'other', matchCase: true })
    expect(await list()).toContain('other')
    const { jobs } = (await on(session, '/mark', 'B', { dryRun: true })).preview
    expect(jobs[0].label).toBe(work.label.replace(work.word, 'other'))
    await session.turn(() => work.finish(session), 'noted')
    await until('the report', () => dsh.model.requests.some((each) => reportsIn(transcript(each), work).length > 0))
    await session.idle()
  })

  test('of a rewound turn can be stopped, and then never reports', async () => {
    const work = KINDS[kind]()
    const session = await starting(work)
    expect((await session.do('/stop-parked')).stopped).toEqual([])
    await on(session, '/mark', 'B')
    const before = dsh.model.requests.length
    expect((await session.do('/stop-parked')).stopped).toMatchObject([{ kind, running: false }])
    const beats = await work.beats?.()
    expect(await parkedOf(session)).toEqual([])

    await session.do('/cancel')
    expect(await requestsAtRest(session)).toBe(before)
    expect(await work.beats?.()).toBe(beats)
    expect((await on(session, '/mark', 'B', { dryRun: true })).preview.jobs).toEqual([])
  })
})

test('a report stays out of another version, even while that is answering, and arrives on paging back', async () => {
  const work = KINDS.job()
  const session = await starting(work)
  const midway = () => work.finish(session).then(() => reported(session))
  await regenerate(session, { scope: 'turn' }, { text: 'b2', midway })
  expect(await session.next()).toEqual(['user: A', 'assistant: a', 'user: B', 'assistant: b2'])

  const [first] = (await stateOf(session)).pagers.at(-1).versions
  const request = await session.turn(() => session.do('/select', { seq: first }), 'noted')
  expect(transcript(request).slice(-2)).toEqual(['assistant: b', expect.stringMatching(work.report)])
})

test('a report that was parked during a redo arrives when the redo fails', async () => {
  const work = KINDS.job()
  const session = await starting(work)
  const midway = () => work.finish(session).then(() => reported(session))
  await regenerate(session, { scope: 'turn' }, { ...calls('get_goal'), midway }, { status: 500 }, 'noted')
  await until('the report', () => reportsIn(transcript(dsh.model.requests.at(-1)), work).length === 1)
  expect((await session.next()).slice(-3)).toEqual([
    'assistant: b',
    expect.stringMatching(work.report),
    'assistant: noted',
  ])
})

test('a subagent reports to the turn that last sent it a message', async () => {
  const work = KINDS.subagent()
  const session = await starting(work)
  const [{ id }] = (await on(session, '/mark', 'B', { dryRun: true })).preview.jobs
  await session.say('C', calls('send_message', { agent_id: id, message: 'MORE' }), 'c')
  await on(session, '/mark', 'C')
  await work.finish(session)
  await reported(session)
  expect(reportsIn(await session.next(), work)).toEqual([])
})

test('of two schedules that are due together, the left one waits, and reminds once', async () => {
  const every = (prompt) => calls('schedule_create', { title: prompt, prompt: `${prompt}\u2028!`, every_seconds: 600 })
  const session = await dsh.session()
  await session.say('A', every('VISIBLE'), 'a')
  await session.say('B', every('LEFT'), 'b')
  await on(session, '/mark', 'B')
  for (const _ of [1, 2]) {
    const reminder = transcript(await session.turn(() => session.command('/later 11'), 'noted')).at(-1)
    expect(reminder).toContain('VISIBLE')
    expect(reminder).not.toContain('LEFT')
  }
  expect(await parkedOf(session)).toMatchObject([{ label: 'LEFT', running: true, reports: 2 }])

  const request = await session.turn(() => session.do('/cancel'), 'noted')
  expect(reportsIn(transcript(request), { report: /LEFT/ })).toHaveLength(1)
})

test('ids choose what is stopped, and the subcommand stops the rest', async () => {
  const [one, two] = [KINDS.job(), KINDS.job()]
  const step = { tools: [...one.step.tools, ...two.step.tools] }
  const session = await starting({ step, started: () => Promise.all([one.started(), two.started()]) })
  await on(session, '/mark', 'B')
  const [first, second] = await parkedOf(session)
  await refused(session, '/stop-parked', { ids: 'all' }, 'bad-field')
  await refused(session, '/stop-parked', { ids: [first.id, 'nothing'] }, 'not-parked')
  expect(await parkedOf(session)).toEqual([first, second])

  await session.do('/stop-parked', { ids: [first.id] })
  expect(await parkedOf(session)).toEqual([second])
  expect(await session.command('/context stop-parked')).toMatchObject({ text: expect.stringContaining(second.label) })
  expect(await parkedOf(session)).toEqual([])
})

test('over a restart, a parked report still waits, and a move that was cut short is followed', async () => {
  const work = KINDS.job()
  const session = await starting(work)
  await session.command('/plan')
  await on(session, '/mark', 'B')
  await work.finish(session)
  await reported(session)
  const { header, events } = await session.log()
  const { expectUnharmed } = await withAllFollowed(dsh)
  await dsh.restart()
  await expectUnharmed()

  expect(await parkedOf(session)).toMatchObject([{ kind: 'job', running: false, reports: 1 }])
  const request = await session.turn(() => session.do('/cancel'), 'noted')
  expect(reportsIn(transcript(request), work)).toHaveLength(1)
  expect(inPlanMode(request)).toBe(true)

  const untilRecord = events.slice(0, events.findLastIndex(({ type }) => type === 'hook/invoked') + 1)
  const crashed = await dsh.seed({ header, events: untilRecord })
  expect(inPlanMode(await crashed.say('C', 'c'))).toBe(false)
})
