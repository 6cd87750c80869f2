import { mkdir, readFile, rm, writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { asked, held, PROJECT, read, standingContext, transcript, until, useDsh } from '../rig/index.ts'
import { calls, FIXTURE, followed, inPlanMode, lastResult, requestsAtRest, systemPrompts } from './follow.ts'
import { run } from './runs.ts'
import { edit, on, regenerate, stateOf, succeed } from './steps.ts'

const dsh = useDsh({ files: PROJECT, fixtures: [FIXTURE] })

const versionsOf = async (session) => (await stateOf(session)).pagers.at(-1).versions
const projection = async (session, name) => (await session.projections())[name]

/** Runs a turn in which the user answers the agent's question. */
function answering(session, prompt, [id, label], ...replies) {
  return session.turn(
    async () => {
      await session.send(prompt)
      await (await asked(session, 'question')).answer({ answers: [{ id, selected: [label] }] })
    },
    ...replies,
  )
}

describe('files that the model has read', () => {
  let count = 0
  /** Turn B reads a file of the user's. */
  async function afterReading() {
    const name = `notes-${++count}.txt`
    const path = join(dsh.workspace, name)
    await writeFile(path, 'mine\n')
    const session = await (await dsh.session()).chat('A')
    await session.say('B', { tools: [read(name)] }, 'b')
    const write = calls('write', { file_path: name, content: 'theirs\n' })
    const change = (from, to) => calls('edit', { file_path: name, old_string: from, new_string: to })
    return { session, name, write, change, content: () => readFile(path, 'utf8') }
  }

  test.for([
    ['no operation', () => {}],
    ['an edit of another message', (session) => edit(session, 'a', 'x')],
    ['a rewind that was cancelled', (session) => on(session, '/mark', 'B').then(() => session.do('/cancel'))],
  ])('after %s, the model overwrites the file that it read', async ([, operate]) => {
    const { session, write, content } = await afterReading()
    await operate(session)
    await session.say('C', write, 'c')
    expect(await content()).toBe('theirs\n')
  })

  test.for([
    ['a rewind', (session) => on(session, '/mark', 'B')],
    ['a delete of the result', (session) => on(session, '/delete', /mine/)],
    ['a shortened result', (session) => edit(session, /mine/, 'short')],
  ])('after %s, it must read the file before it writes or edits', async ([, operate]) => {
    const { session, name, write, change, content } = await afterReading()
    await operate(session)
    const request = await session.say('C', write, change('mine', 'ours'), 'c')
    expect(
      transcript(request).filter((line) => /^tool: .*(has not been read|without reading)/.test(line)),
    ).toHaveLength(2)
    expect(await content()).toBe('mine\n')

    await session.say('D', { tools: [read(name)] }, change('mine', 'ours'), change('ours', 'all'), 'd')
    expect(await content()).toBe('all\n')
  })

  test('an edit that is still visible does not stand in for the reading that was deleted', async () => {
    const { session, write, change, content } = await afterReading()
    const reading = await session.seq(/mine/)
    await session.say('C', change('mine', 'ours'), 'c')
    await session.do('/delete', { seq: reading })
    await session.say('D', write, 'd')
    expect(await content()).toBe('ours\n')
  })

  test('a reading counts on its own version, also when another version reuses the id of its call', async () => {
    const { session, name, write, content } = await afterReading()
    const { id } = dsh.model.requests.at(-1).messages.findLast((message) => message.calls.length > 0).calls[0]
    await on(session, '/mark', 'B')
    expect((await stateOf(session)).followed).toMatchObject([
      { kind: 'reads', detail: expect.stringContaining(`read ${name} again`) },
    ])
    await session.say('B2', { tools: [{ ...read('one.txt'), id }] }, write, 'b2')
    expect(await content()).toBe('mine\n')

    await on(session, '/select', 'B')
    await session.say('C', write, 'c')
    expect(await content()).toBe('theirs\n')
  })
})

describe('todos', () => {
  const todos = (content) => calls('todo_write', { todos: [{ content, status: 'pending' }] })
  const listOf = async (session) => ((await projection(session, 'todos')) ?? []).map(({ content }) => content)

  test('the list is that of the head after a rewind, a cancel, an undo and a redo', async () => {
    const session = await dsh.session()
    await session.say('A', todos('first'), 'a')
    await session.say('B', todos('second'), 'b')
    expect(await listOf(session)).toEqual(['second'])

    await on(session, '/mark', 'B')
    expect(await listOf(session)).toEqual(['first'])
    expect(await followed(session)).toEqual(['todos: back'])
    await session.do('/cancel')
    expect(await listOf(session)).toEqual(['second'])
    expect(await followed(session)).toEqual([])
    await on(session, '/mark', 'A')
    expect(await listOf(session)).toEqual([])
    await session.do('/undo')
    expect(await listOf(session)).toEqual(['second'])
    await session.do('/redo')
    expect(await listOf(session)).toEqual([])
  })

  test('the list is that of the last turn after one is taken out or brought over, and a replay starts without', async () => {
    const session = await dsh.session()
    await session.say('A', todos('first'), 'a')
    await session.say('B', todos('second'), 'b')
    await session.say('C', 'c')
    await on(session, '/drop', 'B')
    expect(await listOf(session)).toEqual([])
    await on(session, '/pick', 'B')
    expect(await listOf(session)).toEqual(['second'])
    await session.turn(async () => session.do('/replay', { prompts: [await session.seq('C')] }), 'c2')
    expect(await listOf(session)).toEqual([])
  })

  test('a regenerated reply keeps the list of its turn, and a failed redo brings it back', async () => {
    const session = await dsh.session()
    await session.say('A', todos('first'), 'a')
    await regenerate(session, {}, 'a2')
    expect(await listOf(session)).toEqual(['first'])
    await regenerate(session, { scope: 'turn' }, todos('second'), { status: 500 })
    expect(await listOf(session)).toEqual(['first'])
  })
})

describe('plan mode', () => {
  /** Turn B runs in plan mode, and ends it with a plan that the user approves. */
  async function afterPlanning() {
    const session = await (await dsh.session()).chat('A')
    await session.command('/plan')
    const request = await answering(
      session,
      'B',
      ['plan-review', 'Approve'],
      calls('exit_plan_mode', { plan: '# Plan' }),
      'b',
    )
    expect(inPlanMode(request)).toBe(false)
    return session
  }

  test('a rewind past its end turns it on again, and says nothing of it to the model', async () => {
    const session = await afterPlanning()
    const first = transcript(dsh.model.requests.at(-2))
    await on(session, '/mark', 'B')
    expect(await projection(session, 'plan')).toMatchObject({ active: true })
    expect((await session.get('/state', { lang: 'zh' })).body.followed).toEqual([
      { kind: 'planMode', outcome: 'back', name: '计划模式', detail: '计划模式已重新开启。' },
    ])
    const request = await session.say('B', 'b2')
    expect(inPlanMode(request)).toBe(true)
    expect(transcript(request)).toEqual(first)
    expect(await followed(session)).toEqual([])
  })

  test('a redone turn runs in it, and each version keeps its own mode', async () => {
    const session = await afterPlanning()
    expect(inPlanMode(await regenerate(session, { scope: 'turn' }, 'b2'))).toBe(true)
    const [first, second] = await versionsOf(session)
    await session.do('/select', { seq: first })
    expect(await projection(session, 'plan')).toMatchObject({ active: false })
    await session.do('/select', { seq: second })
    expect(inPlanMode(await session.say('C', 'c'))).toBe(true)
  })

  test('a prompt that waits behind a redo that fails runs in the mode of the old version', async () => {
    const session = await afterPlanning()
    const queue = { ...calls('get_goal'), midway: () => session.send('C') }
    await regenerate(session, { scope: 'turn' }, queue, { status: 500 }, 'c')
    const request = await session.say('D', 'd')
    expect(dsh.model.requests.slice(-4).map(inPlanMode)).toEqual([true, true, false, false])
    expect(transcript(request)).toContain('assistant: b')
  })

  test('a replay switches it where the user did, and repeats no approval', async () => {
    const session = await (await afterPlanning()).chat('C')
    await session.command('/plan')
    await session.chat('D')
    await session.command('/plan off')
    await session.chat('E')
    const requests = await run(session, () => session.do('/regenerate', { turnAt: 1, replayLater: true }))
    expect(requests.map(inPlanMode)).toEqual([false, true, true, true, false])
    await session.do('/select', { turnAt: 2, exact: true })
    expect(await projection(session, 'plan')).toMatchObject({ active: true })
  })

  test('a regenerate that keeps the later turns keeps their mode', async () => {
    const session = await (await afterPlanning()).chat('C')
    await session.command('/plan')
    await session.chat('D')
    const request = await regenerate(session, { seq: await session.seq('a'), keepLater: true }, 'a2')
    expect(inPlanMode(request)).toBe(false)
    expect(inPlanMode(await session.say('E', 'e'))).toBe(true)
  })

  test('goes with a turn that is taken out, and comes only with a turn that switched it', async () => {
    const session = await (await dsh.session()).chat('A')
    const isOn = async () => (await projection(session, 'plan')).active
    await session.command('/plan')
    await answering(session, 'B', ['plan-review', 'Approve'], calls('exit_plan_mode', { plan: '# Plan' }), 'b')
    await session.chat('C', 'D')
    await on(session, '/drop', 'B')
    expect([await isOn(), await followed(session)]).toEqual([true, ['planMode: back']])
    await on(session, '/mark', 'C')
    expect(await isOn()).toBe(true)
    await on(session, '/pick', 'D')
    expect(await isOn()).toBe(true)
    await on(session, '/pick', 'B')
    expect(await isOn()).toBe(false)
    await session.do('/undo')
    expect(inPlanMode(await session.say('E', 'e'))).toBe(true)
  })

  test('stays as it was switched by hand when an earlier turn is taken out', async () => {
    const session = await (await dsh.session()).chat('A', 'B')
    await session.command('/plan')
    await session.chat('C')
    await on(session, '/drop', 'B')
    expect((await projection(session, 'plan')).active).toBe(true)
    await session.command('/plan off')
    await on(session, '/drop', 'A')
    expect(inPlanMode(await session.say('D', 'd'))).toBe(false)
  })

  test('a switch by hand after the move wins', async () => {
    const session = await afterPlanning()
    await on(session, '/mark', 'B')
    await session.command('/plan off')
    expect(await followed(session)).toEqual([])
    expect(inPlanMode(await session.say('B2', 'b2'))).toBe(false)
  })

  test('a fork has the mode of its own head', async () => {
    const session = await afterPlanning()
    await regenerate(session, { scope: 'turn' }, 'b2')
    await session.do('/undo')
    const fork = await session.fork(await session.seq('b2'))
    const request = await fork.say('C', 'c')
    expect(transcript(request)).toContain('assistant: b')
    expect(inPlanMode(request)).toBe(false)
  })

  test('after a rewind past three switches, the system prompt is sent once', async () => {
    const session = await (await dsh.session()).chat('A', 'B')
    for (const [line, prompt] of Object.entries({ '/plan': 'C', '/plan off': 'D', '/plan ': 'E' })) {
      await session.command(line)
      await session.chat(prompt)
    }
    expect(systemPrompts(dsh.model.requests.at(-1))).toHaveLength(4)

    await on(session, '/mark', 'B')
    const request = await session.say('B', 'b2')
    expect(systemPrompts(request)).toHaveLength(1)
    expect(inPlanMode(request)).toBe(false)
    expect(transcript(request)).toEqual(['user: A', 'assistant: a', 'user: B'])
  })

  test('a regenerate in plan mode repeats the request', async () => {
    const session = await (await dsh.session()).chat('A')
    await session.command('/plan')
    const request = await session.say('B', 'b')
    expect((await regenerate(session, {}, 'b2')).raw).toBe(request.raw)
  })
})

describe('the goal', () => {
  const create = calls('create_goal', { objective: 'Ship it', max_goal_rounds: 1 })
  const goalOf = async (session) => (await projection(session, 'goal'))?.goal
  const ask = async (session) => lastResult(await session.say('Goal?', calls('get_goal'), 'told'))

  /** Turn B sets a goal, which runs its one round and is then blocked. */
  async function afterGoal() {
    const session = await (await dsh.session()).chat('A')
    await session.say('B', create, 'b', 'round')
    await until('the goal to end', async () => (await goalOf(session))?.phase === 'blocked')
    return session
  }

  test('goes with the turn that set it and comes back with it, without starting a round', async () => {
    const session = await afterGoal()
    expect(await ask(session)).toContain('Ship it')
    await on(session, '/mark', 'B')
    expect(await goalOf(session)).toBeUndefined()
    expect(await followed(session)).toEqual(['goal: back'])
    expect(await ask(session)).not.toContain('Ship it')

    const before = dsh.model.requests.length
    await session.do('/undo')
    expect(await goalOf(session)).toMatchObject({ objective: 'Ship it', phase: 'blocked' })
    await on(session, '/regenerate', 'b')
    await until('the new reply', () => dsh.model.requests.length > before)
    expect(await requestsAtRest(session)).toBe(before + 1)
    expect(await goalOf(session)).toMatchObject({ objective: 'Ship it', phase: 'active' })
  })

  test('stops running rounds at a rewind, also when the turn that set it stays', async () => {
    const session = await dsh.session()
    const round = held('round')
    dsh.model.reply(
      calls('create_goal', { objective: 'Ship it', max_goal_rounds: 9 }),
      'a',
      { midway: () => session.send('B') },
      'b',
      round,
    )
    await session.send('A')
    await round.reached
    const before = dsh.model.requests.length
    await on(session, '/mark', 'B')
    expect(await requestsAtRest(session)).toBe(before)
    expect(await goalOf(session)).toMatchObject({ objective: 'Ship it', phase: 'active' })
    await session.chat('C')
    expect(await requestsAtRest(session)).toBe(before + 1)
  })

  test('a redone turn can set it, as the first could', async () => {
    const session = await afterGoal()
    const again = calls('create_goal', { objective: 'Ship more', max_goal_rounds: 1 })
    await regenerate(session, { seq: await session.seq('b'), scope: 'turn' }, again, 'b2', 'round 2')
    await until('the goal to end', async () => (await goalOf(session))?.phase === 'blocked')
    expect(await goalOf(session)).toMatchObject({ objective: 'Ship more' })
  })

  test('a round that is redone still cannot set one', async () => {
    const session = await afterGoal()
    const request = await regenerate(session, {}, create, 'round 2')
    expect(lastResult(request)).toContain('human turn')
  })
})

describe('the working directory', () => {
  const directoryIn = (request) =>
    /working directory: "(.*?)"/.exec(standingContext(request).findLast(({ kind }) => kind === 'runtime').text)[1]

  async function afterChanging(name) {
    const folder = join(dsh.workspace, name)
    await mkdir(folder)
    const session = await (await dsh.session()).chat('A')
    expect(directoryIn(await session.say('B', calls('working_directory', { cd: name }), 'b'))).toBe(folder)
    return { session, folder }
  }

  test('is as it was at the head, for the model and for its tools', async () => {
    const { session, folder } = await afterChanging('sub')
    await on(session, '/mark', 'B')
    expect(await followed(session)).toEqual(['directory: back'])
    const request = await session.say('B2', { tools: [read('one.txt')] }, 'b2')
    expect(directoryIn(request)).toBe(dsh.workspace)
    expect(transcript(request).join()).not.toContain('directory changed')
    const instructions = request.messages.filter(({ text }) => /^<system-reminder>.*AGENTS\.md/s.test(text))
    expect(instructions.at(-1).text).toContain('rhyme')
    expect(lastResult(request)).toContain('first file')

    await session.do('/undo')
    expect(await projection(session, 'workingDirectory')).toBe(folder)
  })

  test('stays, and the user is told, when the folder is gone', async () => {
    const { session, folder } = await afterChanging('gone')
    await on(session, '/mark', 'B')
    await session.chat('C')
    await rm(folder, { recursive: true })
    await session.do('/undo')
    expect((await stateOf(session)).followed).toMatchObject([
      { kind: 'directory', outcome: 'failed', detail: expect.stringContaining(folder) },
    ])
    expect(directoryIn(await session.say('D', 'd'))).toBe(dsh.workspace)
  })
})

describe('the title', () => {
  const titled = (session, title) =>
    until(`the title ${title}`, async () => (await projection(session, 'title')) === title)
  const titleRequests = () => dsh.model.all.filter(({ kind }) => kind === 'title')

  async function about(prompt) {
    dsh.model.respond = ({ kind, raw }) => (kind === 'title' ? `On ${/Cats|Dogs|Owls/.exec(raw)}` : undefined)
    const session = await (await dsh.session()).chat(prompt)
    await titled(session, `On ${prompt}`)
    return session
  }

  test('follows a first prompt that is reworded, and comes back with the old one for no new request', async () => {
    const session = await (await about('Cats')).chat('Owls')
    await on(session, '/mark', 'Owls')
    await session.chat('More')
    expect(titleRequests()).toHaveLength(1)

    await on(session, '/mark', 'Cats')
    await session.chat('Dogs')
    await titled(session, 'On Dogs')
    await session.do('/undo')
    await titled(session, 'On Cats')
    expect(titleRequests()).toHaveLength(2)
  })

  test('follows an edit and a retraction of its prompt', async () => {
    const session = await about('Cats')
    await edit(session, 'Cats', 'Dogs')
    await titled(session, 'On Dogs')
    expect(titleRequests().at(-1).whole).not.toContain('Cats')
    await on(session, '/retract', 'Cats')
    await titled(session, '…')
    await session.chat('Owls')
    await titled(session, 'On Owls')
  })

  test('follows a first prompt that is resent in other words or taken out, and names only events of DSH’s', async () => {
    const session = await (await about('Cats')).chat('Owls')
    await session.turn(() => on(session, '/regenerate', 'Cats', { text: 'Dogs', keepLater: true }), 'dogs')
    await titled(session, 'On Dogs')
    await on(session, '/drop', 'dogs')
    await titled(session, 'On Owls')
    await session.do('/undo')
    await titled(session, 'On Dogs')
    await session.do('/undo')
    await titled(session, 'On Cats')
    expect(titleRequests()).toHaveLength(3)
    const events = await session.events()
    const named = events.flatMap(({ type, data }) => (type === 'session/title' ? data.messageSeqs : []))
    expect(new Set(named.map((seq) => events[seq].type))).toEqual(new Set(['user/message']))
  })

  test('stays when the user has set it', async () => {
    const session = await about('Cats')
    await session.rpc('session.rename', { title: 'Mine' })
    await on(session, '/mark', 'Cats')
    await session.chat('Dogs')
    expect(await projection(session, 'title')).toBe('Mine')
    expect(titleRequests()).toHaveLength(1)
  })
})

describe('permissions', () => {
  test('are not widened by a rewind, and the user is told that they differ', async () => {
    const session = await (await dsh.session()).chat('A')
    const write = (name) => calls('write', { file_path: name, content: 'x' })
    await session.say('B', write('allowed.txt'), 'b')
    expect(await readFile(join(dsh.workspace, 'allowed.txt'), 'utf8')).toBe('x')
    await succeed(session, '/permission read-only')

    await on(session, '/mark', 'B')
    expect((await stateOf(session)).followed).toContainEqual(
      expect.objectContaining({ outcome: 'kept', detail: expect.stringMatching(/read-only.*workspace-write/) }),
    )
    await session.say('B', write('refused.txt'), 'b2')
    await expect(readFile(join(dsh.workspace, 'refused.txt'))).rejects.toThrow('ENOENT')
  })
})

describe('a turn that is redone', () => {
  const warned = (request) => transcript(request).some((line) => /^user: .*repeat/i.test(line))
  const step = { tools: [read('one.txt')] }

  test('is not warned of the calls of its older versions, only of its own', async () => {
    const session = await dsh.session()
    await session.say('A', step, 'a')
    for (const reply of ['a2', 'a3'])
      expect(warned(await regenerate(session, { scope: 'turn' }, step, reply))).toBe(false)
    expect(warned(await regenerate(session, { scope: 'turn' }, step, step, step, 'a4'))).toBe(true)
  })

  test('goes on from another answer to the agent’s question, which is not asked again', async () => {
    const session = await dsh.session()
    const question = calls('ask_user_question', {
      questions: [{ id: 'colour', question: 'Which colour?', options: [{ label: 'Red' }, { label: 'Blue' }] }],
    })
    const first = transcript(await answering(session, 'A', ['colour', 'Red'], question, 'red it is'))
    expect(first.at(-1)).toContain('Red')

    const seq = await session.seq(/"Red"/)
    await session.do('/edit', { seq, text: 'Blue' })
    const request = await regenerate(session, { seq, scope: 'step' }, 'blue it is')
    expect(transcript(request)).toEqual([...first.slice(0, -1), 'tool: Blue'])
    expect((await session.next()).slice(-2)).toEqual(['tool: Blue', 'assistant: blue it is'])
  })

  test('goes on from an edited result, without the steps that followed it', async () => {
    const session = await dsh.session()
    const first = transcript(await session.say('A', step, { tools: [read('two.txt')] }, 'a'))
    const seq = await session.seq(/first file/)
    await session.do('/edit', { seq, text: 'corrected' })
    const request = await regenerate(session, { seq, scope: 'step' }, 'a2')
    expect(transcript(request)).toEqual([...first.slice(0, 2), 'tool: corrected'])
  })
})

describe('the context of a prompt', () => {
  test('a skill is sent until an edit takes its name out, and again after an undo', async () => {
    const session = await dsh.session()
    await session.say('/greet Ann', 'a')
    const seq = await session.seq('/greet Ann')
    await session.do('/edit', { seq, text: '/greet Bob' })
    expect((await session.next()).join()).toContain('Say hello twice')
    await session.do('/edit', { seq, text: 'Bob' })
    expect((await session.next()).join()).not.toContain('Say hello twice')
    await session.do('/undo')
    expect((await session.next()).join()).toContain('Say hello twice')
  })

  const skillsIn = (request) => transcript(request).filter((line) => line.includes('Say hello twice')).length
  const skills = async (session) => skillsIn(await session.say('probe', 'probed'))

  test('a resend loads a skill that it newly names, once, and the skill then goes with that wording', async () => {
    const session = await (await dsh.session()).chat('Ann')
    const resend = (seq, text) => session.turn(() => session.do('/regenerate', { seq, text }), 'hello')
    const visible = async () => (await session.get('/state')).body.changes[0].seq
    expect(skillsIn(await resend(await session.seq('Ann'), 'Bob'))).toBe(0)
    expect(skillsIn(await resend(await visible(), '/greet Bob'))).toBe(1)
    expect(skillsIn(await session.turn(() => session.do('/regenerate'), 'again'))).toBe(1)
    expect(skillsIn(await resend(await visible(), '/greet Cy'))).toBe(1)
    await session.do('/edit', { seq: await visible(), text: 'Cy' })
    expect(await skills(session)).toBe(0)
    await session.do('/undo')
    expect([await skills(session), await skills(await session.fork())]).toEqual([1, 1])
    await session.do('/delete', { seq: await visible() })
    expect(await skills(session)).toBe(0)
  })

  test('a replay loads a skill that an edit has named, and a retry loads it again', async () => {
    const session = await (await dsh.session()).chat('Ann')
    const seq = await session.seq('Ann')
    await session.do('/edit', { seq, text: '/greet Ann' })
    expect(await skills(session)).toBe(0)
    expect(skillsIn(await session.turn(() => session.do('/replay', { prompts: [seq] }), { status: 400 }))).toBe(1)
    expect(skillsIn(await session.turn(() => session.do('/retry'), 'hello'))).toBe(1)
    expect(await skills(session)).toBe(1)
  })

  test('a mentioned session is sent until an edit takes the mention out', async () => {
    const other = await (await dsh.session()).chat('RECALLED')
    const session = await dsh.session()
    await session.say(`See ${other.mention('notes')}`, 'a')
    const seq = await session.seq('See @notes')
    await session.do('/edit', { seq, text: 'Read @notes' })
    expect((await session.next()).join()).toContain('RECALLED')
    await session.do('/edit', { seq, text: 'Read nothing' })
    expect((await session.next()).join()).not.toContain('RECALLED')
  })
})

describe('the date', () => {
  const notes = (request) => standingContext(request, { time: true }).filter(({ kind }) => kind === 'time')

  test('is told again after a rewind past the last note, and only then', async () => {
    const session = await (await dsh.session()).chat('A', 'B')
    await on(session, '/mark', 'B')
    expect(notes(await session.say('B', 'b2'))).toEqual(notes(dsh.model.requests[0]))
    await on(session, '/mark', 'A')
    expect(notes(await session.say('A', 'a2'))).toMatchObject([{ text: expect.stringContaining('turn 4') }])
  })

  test('a regenerate 15 minutes after the reply repeats the request, and the next prompt gets the time', async () => {
    const session = await dsh.session()
    const request = await session.say('A', 'a')
    await session.command('/later 15')
    expect((await regenerate(session, {}, 'a2')).raw).toBe(request.raw)
    expect(notes(await regenerate(session, {}, { tools: [read('one.txt')] }, 'a3'))).toHaveLength(1)
    expect(notes(await session.say('B', 'b'))).toHaveLength(2)
  })
})
