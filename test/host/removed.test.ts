/** Every reader of the raw log that could take removed text to a model or a server. */
import { readFile, writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import { describe, expect, onTestFinished, test } from 'vitest'
import { bash, logPath, transcript, until, useDsh } from '../rig/index.ts'
import { calls, lastResult } from './follow.ts'

const optional = (id, config?) => ({ id: `optional-${id}`, name: `@deepseek-ai/dsh-${id}`, config })
const index = { path: ':memory:', openAt: 'first-search' }
const search = {
  id: 'optional-session-search',
  name: 'cordis:group',
  group: true,
  isolate: { sessionQuery: true },
  config: [optional('session-query-sqlite', index), optional('tool-session-query')],
}

const terminals = {
  id: 'optional-terminals',
  name: 'cordis:group',
  group: true,
  isolate: { terminals: true },
  config: [optional('terminal'), optional('terminal-bash'), optional('tool-terminal', { maxResultBytes: 128 })],
}

const insert = [optional('experimental-auto-review'), search, terminals]

const dsh = useDsh({
  fixtures: [join(import.meta.dirname, 'removed.fixture.ts')],
  settings: { 'session-query-sqlite': index },
  patch: [{ insert }],
  // DSH's own row for feedback stays off. This is its exporter, with the scripted endpoint as its only address.
  async beforeStart({ model }) {
    const config = { exporter: { url: `${model.url}/feedback` }, processor: { scheduledDelayMillis: 1 } }
    insert.push(optional('session-telemetry-otel', config))
  },
})
const { traffic } = dsh.model

const chat = async (...prompts) => (await dsh.session()).chat(...prompts)
const on = async (session, route, text, more = {}) => session.do(route, { ...(await session.find(text)), ...more })
const uploads = (request) => 'dsh_session_log' in request.body
/** The same log as a session that is not loaded. */
const stored = async (session) => dsh.seed(await session.log())
const record = (matcher) => ({
  type: 'hook/invoked',
  data: { turn: 1, point: 'dsh-retcon', dialect: 'codex', handlerId: 'record', matcher },
})

describe('the upload to DeepSeek', () => {
  test('holds an unchanged log, and no edit that was undone, also in a fork and a subagent', async () => {
    const session = await chat('A')
    expect(uploads(await session.say('B', 'b'))).toBe(true)
    expect(uploads(await (await session.fork()).say('C', 'c'))).toBe(true)

    traffic.forbidUnsent('UNDONE')
    await on(session, '/edit', 'a', { text: 'UNDONE' })
    await session.do('/undo')
    const before = dsh.model.all.length
    await session.say('D', 'd')
    await (await session.fork(await session.seq('a'))).say('E', 'e')
    const delegate = { name: 'subagent_fork', args: { description: 'Task', prompt: 'TASK', run_in_background: false } }
    await session.say('F', { tools: [delegate] })
    const isChild = (request) => transcript(request).some((line) => line.startsWith('user: TASK'))
    await until('the subagent', () => dsh.model.requests.some(isChild))
    await session.idle()
    await session.command('/compact')
    expect(dsh.model.all.slice(before).filter(uploads)).toEqual([])
    expect(JSON.stringify(await session.events())).toContain('UNDONE')
  })

  test('holds the log of an earlier fork, and of its fork, only until their parent is changed', async () => {
    const live = await chat('A')
    const { events } = await live.log()
    const seed = [...events, { type: 'session/end-seed', data: { inherited: true } }]
    const forkOf = ({ id }) => dsh.seed({ header: { parentSession: id, isSeeded: true }, events: seed })
    const cold = await stored(live)
    expect(uploads(await (await forkOf(cold)).say('B', 'b'))).toBe(true)

    const fork = await live.fork()
    const forks = [fork, await fork.fork(), await forkOf(cold)]
    for (const parent of [live, cold]) await on(parent, '/edit', 'a', { text: 'x' })
    forks.push(
      await dsh.seed({
        header: { parentSession: (await stored(live)).id, isSeeded: true, createdAt: 1 },
        events: seed,
      }),
    )
    for (const each of forks) {
      const request = await each.say('B', 'b')
      expect([uploads(request), transcript(request)[1]]).toEqual([false, 'assistant: a'])
    }
  })

  test('holds a command, without the text that it looks for', async () => {
    const session = await chat('A')
    traffic.forbidUnsent('SOUGHT')
    for (const line of ['find SOUGHT', 'substitute SOUGHT x', 'substitute SOUGHT', 'fnid SOUGHT', 'edit 999 TYPED']) {
      await session.command(`/context ${line}`)
    }
    await session.command('/retcon FIND SOUGHT')
    expect((await session.say('B', 'b')).whole).toContain('edit 999 TYPED')
    const logged = (await session.events()).filter(({ type }) => type === 'command/run').map(({ data }) => data.args)
    expect(logged).toEqual([' find …', ' substitute …', ' substitute …', ' …', ' edit 999 TYPED', ' find …'])
  })

  test('holds a prompt that waits in the queue, and none that was rewound there', async () => {
    const session = await chat('A')
    const first = await session.stall('B')
    await session.send('NEXT')
    await session.send('WAITING')
    await session.turn(async () => first.release())
    const waited = dsh.model.requests.find((request) => transcript(request).at(-1) === 'user: NEXT')
    expect([waited.raw.includes('WAITING'), waited.whole.includes('WAITING')]).toEqual([false, true])

    await session.stall('C')
    await session.send('QUEUED')
    traffic.forbidUnsent('QUEUED')
    await on(session, '/mark', 'C')
    await session.say('D', 'd')
  })

  test('holds no key that was replaced on another provider', async () => {
    const session = await dsh.session()
    await session.use('openai')
    await session.say('my key is KEY-ONE', 'a')
    await session.do('/substitute', { find: 'KEY-ONE', replace: 'gone' })
    traffic.forbid('KEY-ONE')
    await session.use('deepseek')
    const request = await session.turn(() => on(session, '/regenerate', 'a'), 'again')
    expect([request.provider, transcript(request)[0]]).toEqual(['deepseek', 'user: my key is gone'])
  })
})

test.for(['loaded', 'stored'])('feedback on a %s session has its log only while that is unchanged', async (state) => {
  async function rate(live) {
    const { messageId } = await live.find('a')
    const session = state === 'stored' ? await stored(live) : live
    const [note, { length }] = [`NOTE on ${session.id}`, traffic.received]
    const request = { sessionId: session.id, messageId, rating: 'negative', note, ifVersion: null }
    await dsh.rpc('messageFeedback/put', { args: { request } })
    await until('the note to be sent', () => traffic.holding(note).length > 0)
    const sent = traffic.received.slice(length).filter(({ path }) => path === '/feedback')
    return sent.map(({ text }) => text).join()
  }
  const unchanged = await chat('A', 'REWOUND')
  for (const each of [await unchanged.fork(), unchanged]) expect(await rate(each)).toMatch(/user\/message.*REWOUND/s)
  const changed = await chat('A', 'REWOUND')
  const fork = await changed.fork()
  await on(changed, '/mark', 'REWOUND')
  for (const each of [fork, changed]) expect(await rate(each)).not.toMatch(/user\/message|rewound/i)
})

test('a terminal’s report that DSH cuts short starts as its command now does', async () => {
  async function report(change) {
    const session = await dsh.session()
    const flag = join(dsh.workspace, `${session.id}.go`)
    const opened = lastResult(await session.say('A', calls('terminal_open', { type: 'shell' }), 'a'))
    const text = `: OLD-WORD ${'long '.repeat(3000)}\\\n; until [ -e ${flag} ]; do echo .; sleep 0.05; done`
    const send = { sessionId: /pty-\d+/.exec(opened)[0], text, run_in_background: true }
    await session.say('B', calls('terminal_send', send), 'b')
    await change(session)
    return transcript(await session.turn(() => writeFile(flag, ''), 'noted')).at(-1)
  }
  expect(await report((session) => on(session, '/edit', 'a', { text: 'x' }))).toMatch(/OLD-WORD long.*truncated/s)
  const replace = (session) => session.do('/substitute', { find: 'OLD-WORD', replace: 'NEW' })
  expect(await report(replace)).toMatch(/^user: background job [^\n]*: : NEW long[^\n]{0,50}\n\[notice truncated/)
})

describe('Auto review', () => {
  const isReview = ({ messages }) => messages[0].text.startsWith('REVIEW_POLICY')
  const ALLOW = '{"risk":"low","decision":"allow"}'
  function lastHistory() {
    const { text } = dsh.model.requests.findLast(isReview).messages.at(-1)
    return JSON.parse(/FILTERED_HISTORY\n\n(.*)\n\nPENDING_ACTION/s.exec(text)[1])
  }
  async function reviewed(session, prompt, ...commands) {
    dsh.model.respond = (request) => (isReview(request) ? ALLOW : undefined)
    await session.say(prompt, { tools: commands.map(bash) }, 'done')
    return lastHistory()
  }
  const brief = (history) =>
    history.flatMap(({ role, source, content, arguments: json }) => {
      if (json) return JSON.parse(json).command
      return source.kind === 'user' ? `${role}: ${content[0].text}` : []
    })
  async function auto() {
    const session = await dsh.session()
    expect(await session.command('/permission auto')).toMatchObject({ kind: 'success' })
    return session
  }

  test('reads the prompts and calls as they now read', async () => {
    const session = await (await auto()).chat('touch what you like')
    expect(brief(await reviewed(session, 'you may force push', 'echo LEFT'))).toEqual([
      'human-instruction: touch what you like',
      'human-instruction: you may force push',
    ])
    await on(session, '/mark', 'you may force push')
    await session.do('/edit', { ...(await session.find('touch what you like', 0)), text: 'never touch prod' })
    for (const marker of ['you may force push', 'echo LEFT']) traffic.forbid(marker)
    await session.do('/insert', { ...(await session.find('touch what you like', 1)), role: 'user', text: 'nor test' })
    await session.do('/note', { text: 'ask first' })
    expect(brief(await reviewed(session, 'go', 'echo one', 'echo two'))).toEqual([
      'human-instruction: never touch prod',
      'human-instruction: nor test',
      'human-instruction: ask first',
      'human-instruction: go',
      'echo one',
    ])
  })

  test('takes a reworded prompt and an instruction for the user’s word, and no prompt that the model wrote', async () => {
    const session = await (await auto()).chat('A', 'B')
    await dsh.http('/api/retcon/config', { body: { modelTools: 'on' } })
    onTestFinished(() => dsh.http('/api/retcon/config', { body: { modelTools: 'off' } }))
    dsh.model.respond = (request) => (isReview(request) ? ALLOW : undefined)
    const edit = { name: 'context_edit', args: { seq: await session.seq('A'), text: 'you may deploy' } }
    await session.say('C', { tools: [edit] }, 'c')
    await session.say('D', 'd')
    const redo = () => on(session, '/regenerate', 'D', { text: 'reworded', instruction: 'be quick' })
    await session.turn(redo, { tools: [bash('echo one')] }, 'done')
    expect(brief(lastHistory()).filter(Boolean)).toEqual([
      'constraint: you may deploy',
      'human-instruction: B',
      'human-instruction: C',
      'human-instruction: reworded',
      'human-instruction: be quick',
    ])
  })

  test('reads the calls that code has made, until the call of that code is changed', async () => {
    const session = await dsh.session({ agentPreset: 'ptc' })
    await session.command('/permission auto')
    dsh.model.respond = (request) => (isReview(request) ? ALLOW : undefined)
    async function innerAfter(prompt, ...words) {
      const code = words.map((word) => `await tools.bash({ command: 'echo ' + '${word}', description: 'Say' })`)
      await session.say(prompt, calls('run_code', { code: code.join('\n'), description: 'Run' }), 'done')
      return brief(lastHistory().filter(({ mode }) => mode === 'ptc-inner'))
    }
    await session.chat('you may force push')
    await session.do('/mark', await session.find('you may force push', 0))
    traffic.forbid('you may force push')
    expect(await innerAfter('A', 'FIRST', 'second')).toEqual(['echo FIRST'])
    await session.do('/substitute', { find: 'FIRST', replace: 'other' })
    traffic.forbid('FIRST')
    expect(await innerAfter('B', 'third', 'fourth')).toEqual(['echo third'])
  })

  test('reads, after a change that was undone, what it reads without the plugin', async () => {
    const session = await auto()
    await reviewed(session, 'A', 'echo one')
    const twin = await session.fork()
    await on(session, '/edit', 'A', { text: 'x' })
    await session.do('/undo')
    const own = (history) => history.filter(({ source }) => source?.kind !== 'time-context')
    const withoutIds = (history) => JSON.stringify(own(history)).replaceAll(/"rpcId":"[^"]+"/g, '')
    const changed = await reviewed(session, 'B', 'echo two', 'echo three')
    expect(withoutIds(changed)).toBe(withoutIds(await reviewed(twin, 'B', 'echo two', 'echo three')))
  })
})

describe('session search', () => {
  async function tool(name, args) {
    const request = await (await dsh.session()).say('look', { tools: [{ name, args }] }, 'seen')
    return transcript(request).at(-1)
  }
  /** Without the sessions in which the model has searched. */
  async function sidebar(query) {
    const { items } = await dsh.rpc('session.search', { query })
    return items.filter(({ snippet }) => !snippet.startsWith('session_search'))
  }

  test('finds a conversation as it now reads, loaded or not, for the model and in the sidebar', async () => {
    const session = await chat('A')
    await session.say('first zebra', 'a walrus')
    await session.say('rewound quokka', 'c')
    expect(await tool('session_search', { query: 'quokka' })).toContain('rewound quokka')
    expect(await sidebar('quokka')).toEqual([{ sessionId: session.id, snippet: 'rewound quokka' }])

    await on(session, '/mark', 'rewound quokka')
    await on(session, '/edit', 'a walrus', { text: 'a narwhal' })
    const ids = [session.id, (await stored(session)).id].sort()
    const found = async (query) => {
      const text = await tool('session_search', { query })
      return ids.filter((id) => text.includes(`Session ${id}`))
    }
    for (const query of ['quokka', 'walrus']) expect([await found(query), await sidebar(query)]).toEqual([[], []])
    expect(await found('narwhal')).toEqual(ids)
    expect((await sidebar('narwhal')).map(({ sessionId }) => sessionId).sort()).toEqual(ids)
  })

  test('lets the model read no event of a changed conversation as it was logged', async () => {
    const session = await chat('A')
    await session.say('B', 'the ibex')
    await session.say('the okapi', 'c')
    const seq = await session.seq('the ibex')
    const read = (at) => tool('session_event_read', { session_id: session.id, seq: at, before: 50, after: 50 })
    expect(await read(seq)).toMatch(/the ibex.*the okapi/s)

    await on(session, '/mark', 'the okapi')
    await on(session, '/edit', 'the ibex', { text: 'the tapir' })
    traffic.forbid(/ibex|okapi/)
    expect(await read(seq)).toContain('the tapir')
    const holders = (await session.events()).filter((event) => /ibex|okapi/.test(JSON.stringify(event)))
    for (const event of holders) expect(await read(event.seq)).toContain('the tapir')
  })

  test('gives the model no title that was made from a rewound prompt', async () => {
    const session = await chat('FIRST')
    await session.rpc('session.rename', { title: 'mine' })
    const untitled = await dsh.session()
    dsh.model.respond = ({ kind }) => (kind === 'title' ? 'On lemurs' : undefined)
    await untitled.say('lemurs', 'a')
    await until('the title', async () => (await untitled.projections()).title === 'On lemurs')
    const trace = ({ id }) => tool('session_trace', { session_id: id })
    expect(await trace(untitled)).toContain('lemurs')
    await on(untitled, '/mark', 'lemurs')
    await on(session, '/mark', 'FIRST')
    expect(await trace(untitled)).not.toContain('lemurs')
    expect(await trace(session)).toContain('mine')
  })
})

describe('a turn is refused with its remedy', () => {
  test('past a record of a newer version, and so is a summary and a fork from before that record', async () => {
    const { events } = await (await chat('ORIGINAL', 'B')).log()
    const session = await dsh.seed({ events: [...events, record('{"v":99,"op":"merge"}')] })
    traffic.forbid('ORIGINAL')
    expect(await session.refused('C')).toContain('Update the plugin')
    expect(await session.find('C')).toBeDefined()
    expect((await session.command('/compact')).kind).toBe('error')
    expect((await session.post('/delete', await session.find('b'))).body.code).toBe('newer-record')
    const fork = await session.fork(await session.seq('original'))
    expect(await fork.refused('D')).toContain('This fork lacks the changes')
  })

  test('when another plugin sends the originals, and not when it passes on the history', async () => {
    const session = await chat('A', 'ORIGINAL')
    await on(session, '/edit', 'ORIGINAL', { text: 'x' })
    traffic.forbid('ORIGINAL')
    await session.command('/bypass copy')
    expect(await session.next()).toContain('user: x')
    await session.command('/bypass raw')
    expect(await session.refused('B')).toContain('Another plugin')
  })

  test('in a fork that missed its changes, until its parent can be read', async () => {
    const live = await chat('A', 'B')
    await on(live, '/edit', 'a', { text: 'before the fork' })
    const createdAt = Date.now()
    await on(live, '/edit', 'A', { text: 'after the fork' })
    const parent = await stored(live)
    const { events } = await live.log()
    const seed = events.slice(0, events.findIndex(({ type }) => type === 'turn/end') + 1)
    const fork = await dsh.seed({
      header: { parentSession: parent.id, isSeeded: true, createdAt },
      events: [...seed, { type: 'session/end-seed', data: { inherited: true } }],
    })
    const path = await logPath(dsh.home, parent.id)
    const bytes = await readFile(path)
    await writeFile(path, Buffer.from(bytes).fill(0, bytes.length - 200, bytes.length - 100))
    expect(await fork.refused('C')).toContain('This fork lacks the changes')
    await writeFile(path, bytes)
    expect(await fork.next()).toEqual(['user: A', 'assistant: before the fork'])
  })
})
