import { mkdirSync, readFileSync } from 'node:fs'
import { basename, dirname, join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { bash, held, logPath, PROJECT, Session, transcript, until, useDsh } from '../rig/index.ts'
import { expectedOf, RELEASED_HOMES, unpackHome, WRITTEN_IN } from '../rig/released-home.ts'
import { covered, erase, holding, preview, statusOf } from './erase.ts'
import { calls, lastResult } from './follow.ts'
import { run } from './runs.ts'
import { attachedIn, bulk, compact, edit, on, stateOf } from './steps.ts'

const KEY = 'sk-live 4f9a8b7c6d5e'
const [HEAD, TAIL] = [KEY.slice(0, 8), KEY.slice(-8)]

describe('in a home of today', () => {
  const spills = {}
  const through = ['env']
  const dsh = useDsh({
    through,
    async beforeStart({ home }) {
      spills.root = join(dirname(home), 'tmp')
      mkdirSync(spills.root)
      through.push(`TMPDIR=${spills.root}`)
    },
  })
  const everywhere = (text) => [...holding(dsh.home, text), ...holding(spills.root, text)]

  test('input that cannot be meant is refused, and a preview changes nothing', async () => {
    const session = await (await dsh.session()).chat('the pass is hunter2')
    await session.log()
    const before = readFileSync(logPath(dsh.home, session.id))
    expect(await erase(dsh, 'hunter2', { confirm: undefined })).toMatchObject({ code: 'not-confirmed' })
    for (const find of ['the', ' the\n', '     ']) expect(await erase(dsh, find)).toMatchObject({ code: 'bad-field' })
    expect(await erase(dsh, 'hunter2', { sessions: [] })).toMatchObject({ code: 'bad-field' })
    expect(await erase(dsh, 'hunter2', { sessions: [session.id, 'nope'] })).toMatchObject({ code: 'unknown-session' })
    expect(await preview(dsh, 'HUNTER2', { matchCase: true })).toMatchObject({ ok: true, count: 0, sessions: [] })
    const found = await preview(dsh, ' HUNTER2\n')
    expect(found.sessions).toMatchObject([{ sessionId: session.id, count: found.count, atWork: false }])
    expect(readFileSync(logPath(dsh.home, session.id))).toEqual(before)
  })

  test('a session at work refuses the erasure, and `sessions` leaves it out', async () => {
    const [idle, busy, withJob] = await Promise.all([dsh.session(), dsh.session(), dsh.session()])
    await idle.chat('swordfish')
    const job = { name: 'bash', args: { command: 'sleep 600', description: 'Wait', run_in_background: true } }
    await withJob.say('swordfish', { tools: [job] }, 'started')
    const turn = await busy.stall('swordfish')
    const { sessions } = await preview(dsh, 'swordfish')
    const atWork = sessions.filter((session) => session.atWork).map(({ sessionId }) => sessionId)
    expect(atWork.sort()).toEqual([busy.id, withJob.id].sort())
    expect(await erase(dsh, 'swordfish')).toMatchObject({ ok: false, code: 'at-work' })
    expect(await erase(dsh, 'swordfish', { sessions: [idle.id] })).toMatchObject({ ok: true })
    turn.release()
    await busy.idle()
    expect(await idle.next()).toEqual(['user: XXXXXXXXX', 'assistant: XXXXXXXXX'])
    expect(await busy.next()).toContain('user: swordfish')
  })

  test('prompts that wait in a stopped session stay queued', async () => {
    const session = await dsh.session()
    await session.stall('open sesame')
    await session.send('again: open sesame')
    await session.stop()
    const queue = async () => JSON.stringify((await session.projections()).inbox)
    expect(await queue()).toContain('again: open sesame')
    expect(await erase(dsh, 'open sesame')).toMatchObject({ ok: true })
    expect(await queue()).toContain('again: XXXXXXXXXXX')
    expect(everywhere('open sesame')).toEqual([])
  })

  test('versions, runs, names, notes, instructions and moved turns lose the text, and go on as they would', async () => {
    const word = 'opensecret'
    const session = await (await dsh.session()).chat('A', 'B', 'C')
    const ask = (route, body, ...replies) => session.turn(() => session.do(route, body), ...replies)
    await ask('/regenerate', { seq: await session.seq('B'), text: word, keepLater: true }, 'b2')
    await ask('/regenerate', { instruction: word }, 'c2')
    await ask('/continue', { text: word }, ' and on')
    await session.do('/drop', { seq: await session.seq('A') })
    await session.do('/pick', { seq: await session.seq('A') })
    await session.do('/insert', { seq: await session.seq('a'), role: 'user', text: word })
    await session.do('/label', { seq: await session.seq('a'), name: word })
    await session.do('/note', { text: word })
    await session.do('/substitute', { find: 'b2', replace: word })
    const fork = await session.fork()
    // The plugin has made this session, and not DSH's controller.
    const copy = new Session(dsh, (await session.do('/copy')).sessionId)
    const asked = dsh.model.requests.length
    await ask('/regenerate', { tries: [{ instruction: word }, { instruction: `${word}!` }] }, 'one', 'two')
    await until('the run to end', async () => dsh.model.requests.length > asked + 1 && !(await stateOf(session)).run)
    await session.idle()
    const reading = async (each) => {
      const [{ entries }, { nodes }] = [(await each.get('/context')).body, (await each.get('/tree')).body]
      const { pagers, note, problems } = await stateOf(each)
      return JSON.stringify([entries.map(({ text }) => text), nodes, pagers, note, problems])
    }
    const before = [await reading(session), await reading(fork)]
    expect(await erase(dsh, word)).toMatchObject({ ok: true, unchanged: { length: 4 } })
    expect(everywhere(word)).toEqual([])
    dsh.model.traffic.forbid(word)
    expect([await reading(session), await reading(fork)]).toEqual(
      before.map((one) => one.replaceAll(word, covered(word))),
    )
    for (const each of [fork, copy]) expect(await each.next()).toContain(`user: ${covered(word)}`)
    while ((await stateOf(session)).canUndo) await session.do('/undo')
    expect(await session.next()).toEqual(
      ['A', 'B', 'C'].flatMap((one) => [`user: ${one}`, `assistant: ${one.toLowerCase()}`]),
    )
  })

  test('a summary, a pending rewind, a stopped run, a subagent, a job and a restore go on without the text', async () => {
    const word = 'tangerine'
    const session = await dsh.session()
    const write = (content) => calls('write', { file_path: `${word}.txt`, content })
    const job = calls('bash', { command: `echo ${word}`, description: word, run_in_background: true })
    const isChild = (request) => request.raw.includes('Your parent agent id')
    dsh.model.respond = (request) => (isChild(request) ? `Child saw ${transcript(request)[0]}` : undefined)
    const reported = async (report) => {
      await until('the report', () => dsh.model.requests.some((one) => !isChild(one) && report.test(one.raw)))
      await session.idle()
    }
    await session.say(bulk(word, 1000), calls('subagent', { description: word, prompt: word }), 'a')
    await reported(/Child saw/)
    await session.say('Job', job, 'started')
    await reported(/background job [^"]* finished/)
    const { childId } = (await session.history()).find(({ type }) => type === 'subagent/catalog').data
    await session.command(`/feedback ${word}`)
    await compact(session, word)
    await session.say('B', write('one'), 'b')
    await session.say(`C ${word}`, write('two'), 'c')
    await on(session, '/mark', `C ${word}`, { files: true })
    const running = await (await dsh.session()).chat('A')
    const tries = [{ instruction: 'first' }, { instruction: word }]
    const first = held()
    dsh.model.reply(first)
    await running.do('/regenerate', { tries })
    await first.reached
    await running.stop()

    await until('all work to end', async () => !(await preview(dsh, word)).sessions.some(({ atWork }) => atWork))
    const { unchanged } = await erase(dsh, word)
    expect(unchanged.slice(0, -4)).toEqual([{ where: 'names', count: 1 }])
    expect(everywhere(word).filter((path) => !path.startsWith('retcon/files'))).toEqual([])
    dsh.model.traffic.forbid(word)
    expect((await stateOf(session)).pending.text).toBe(`C ${covered(word)}`)
    await session.do('/cancel')
    expect(readFileSync(join(dsh.workspace, `${word}.txt`), 'utf8')).toBe('two')
    const more = calls('send_message', { agent_id: childId, message: 'MORE' })
    await session.say('D', calls('job_list'), calls('list_agents'), more, 'd')
    await reported(new RegExp(`Child saw user: ${covered(word)}`))
    const resumed = await run(running, () => running.do('/resume-run'))
    expect(transcript(resumed.at(-1)).at(-1)).toContain(covered(word))
  })

  test('an attachment can be read after a part of its name was replaced and the whole erased', async () => {
    const session = await dsh.session()
    await session.say({ text: 'A', files: { 'ann-4417.txt': 'inside' } }, 'a')
    await session.do('/substitute', { find: 'ann', replace: 'bea' })
    expect(await erase(dsh, 'ann-4417')).toMatchObject({ ok: true })
    const path = attachedIn(await session.say('B', 'b'))
    expect([basename(path), readFileSync(path, 'utf8')]).toEqual(['beaXXXXX.txt', 'inside'])
  })

  test('a text in which a reply was cut off goes in pieces, and a continued reply reads as before', async () => {
    const key = 'pw-7431-zebra-9c82d1f06e'
    const start = `The key that you asked for is ${key.slice(0, 12)}`
    async function continued(old, more) {
      const session = await dsh.session()
      await session.say('A', old)
      await session.turn(() => session.do('/continue'), more)
      await session.do('/substitute', { find: 'Ann', replace: 'Bea' })
      return session
    }
    const sessions = [
      await continued(start, `you asked for is ${key}, says Ann.`),
      await continued(`The key that you asked for is ${key.slice(0, 5)}`, `${key.slice(5)}, says Ann.`),
    ]
    const stopped = await dsh.session()
    await stopped.stall('A', start + 'x'.repeat(start.length))
    await stopped.stop()
    await stopped.log()
    expect(await sessions[0].next()).toContain(`assistant: The key that you asked for is ${key}, says Bea.`)
    expect(await erase(dsh, key)).toMatchObject({ unchanged: { length: 4 } })
    for (const session of sessions) {
      expect(await session.next()).toContain(`assistant: The key that you asked for is ${covered(key)}, says Bea.`)
    }
    expect(await stopped.next()).toContain(`assistant: The key that you asked for is ${'X'.repeat(12)}`)
    expect([everywhere('pw-74'), everywhere('d1f06e')]).toEqual([[], []])
  })

  test('a secret that has spread is gone from the disk, and every session goes on, also without the plugin', async () => {
    const session = await dsh.session()
    dsh.model.respond = (request) => {
      if (request.kind === 'title') return `About ${KEY}`
      return transcript(request).includes(`user: TASK ${KEY}`) ? `Child saw ${KEY}` : undefined
    }
    const prompt = { text: `${'word '.repeat(8)}${KEY}`, files: { [`${KEY}.txt`]: 'harmless' } }
    await session.say(prompt, { text: `Your key is ${KEY}.`, reasoning: `I see ${KEY}`, paceMs: 1 })
    const long = bash(`for i in $(seq 6000); do echo "line $i ${KEY}"; done`)
    const write = (content) => calls('write', { file_path: 'key.txt', content })
    await session.say('B', write(KEY), { tools: [long] }, 'b')
    await session.say('Clean up', write('gone'), 'cleaned')
    const goal = calls('create_goal', { objective: `Use ${KEY}`, max_goal_rounds: 1 })
    await session.say('C', goal, calls('todo_write', { todos: [{ content: KEY, status: 'pending' }] }), 'c', 'round')
    await until('the goal to end', async () => (await session.projections()).goal?.goal.phase === 'blocked')
    await session.say('Remind', calls('schedule_create', { title: KEY, prompt: KEY, after_seconds: 600 }), 'will')
    await session.say('D', calls('subagent', { description: `Check ${KEY}`, prompt: `TASK ${KEY}` }), 'd')
    await until('the report', async () => JSON.stringify(await session.history()).includes('Child saw'))
    await session.idle()
    await session.chat(`Left ${KEY}`)
    await on(session, '/mark', `Left ${KEY}`)
    await session.chat('E')
    await edit(session, 'e', `Edited ${KEY}`)
    const fork = await session.fork()
    const signing = []
    for (const provider of ['anthropic', 'gemini', 'responses', 'openrouter']) {
      const each = await dsh.session()
      await each.use(provider)
      await each.say('A', { text: 'a', reasoning: 'why' })
      await each.say(KEY, { reasoning: KEY, tools: [bash(`echo ${KEY}`)] }, { text: 'b', reasoning: 'why' })
      await each.say('C', { text: 'c', reasoning: 'why' })
      signing.push(each)
    }
    await Promise.all([session.log(), fork.log()])
    const places = everywhere(TAIL).join('\n')
    for (const place of ['sessions/', 'session_projcache', 'schedule', 'retcon/files', 'attachments', 'dsh-s']) {
      expect(places).toContain(place)
    }

    await until('the subagent to end', async () => !(await preview(dsh, KEY)).sessions.some(({ atWork }) => atWork))
    const erased = await erase(dsh, KEY)
    expect(erased).toMatchObject({ ok: true, copies: { count: 1, last: ['key.txt'] } })
    expect(erased.sessions).toHaveLength(3 + signing.length)
    expect(erased.unchanged.map(({ where }) => where)).toEqual(['workspace', 'settings', 'browser', 'provider'])
    expect([JSON.stringify(erased).includes(TAIL), everywhere(TAIL), everywhere(HEAD)]).toEqual([false, [], []])
    expect(await statusOf(dsh)).toMatchObject({ unfinished: [], last: { count: erased.count } })
    expect(await preview(dsh, KEY)).toMatchObject({ count: 0, copies: { count: 0 } })

    dsh.model.respond = () => undefined
    dsh.model.traffic.forbid(TAIL)
    const listed = (await dsh.remote.sessions()).find(({ sessionId }) => sessionId === session.id)
    expect(listed.projections.values.title).toBe(`About ${covered(KEY)}`)
    for (const each of [session, fork]) expect(await each.next()).toContain(`assistant: Edited ${covered(KEY)}`)
    for (const each of signing) expect(await each.next()).toContain(`user: ${covered(KEY)}`)
    expect(lastResult(await session.say('List', calls('schedule_list'), 'ok'))).toContain(covered(KEY))
    const attached = attachedIn(await session.say('Read it', 'ok'))
    expect(readFileSync(attached, 'utf8')).toBe('harmless')
    await session.do('/undo')
    expect(await session.next()).toContain('assistant: e')
    const cleaning = { seq: await session.seq('Clean up') }
    expect((await session.get('/files', cleaning)).body.files).toMatchObject([
      { path: 'key.txt', status: 'unavailable' },
    ])
    await session.post('/files', cleaning)
    expect(readFileSync(join(dsh.workspace, 'key.txt'), 'utf8')).toBe('gone')
    expect((await stateOf(session)).problems).toEqual([])

    await dsh.restart({ plugin: false })
    for (const each of [session, fork]) expect(await each.next()).toContain(`user: Left ${covered(KEY)}`)
    for (const each of signing) expect(await each.next()).toContain(`user: ${covered(KEY)}`)
    expect(everywhere(TAIL)).toEqual([])
  })
})

describe.each(RELEASED_HOMES)('in a home that the first release wrote on %s', (name) => {
  const dsh = useDsh({ files: PROJECT, beforeStart: ({ home }) => unpackHome(name, dirname(home)) })
  const { sessions } = expectedOf(name)

  test('erasing `user`, `type` or a part of an id breaks nothing', async () => {
    const all = Object.values(sessions).map(({ id, gives }) => ({ session: new Session(dsh, id), gives }))
    // A session that is loaded has a log of each format.
    await all[0].session.command('/retcon list')
    const { entries } = (await all[0].session.get('/context')).body
    const words = ['user', 'type', all[0].session.id.slice(-12), entries.at(-1).messageId.slice(0, 8)]
    for (const word of words) expect(await erase(dsh, word), word).toMatchObject({ ok: true })
    const masked = (line) => line.replace(/(?<!^)(user|type)/gi, 'XXXX')
    for (const { session, gives } of all) {
      expect((await stateOf(session)).problems).toEqual(gives.steps[0].problems)
      const sent = (await session.next()).map((line) => masked(line.replaceAll(dirname(dsh.home), WRITTEN_IN)))
      // A prompt that was queued follows.
      expect(sent.slice(0, gives.request.length)).toEqual(gives.request.map(masked))
    }
  })
})
