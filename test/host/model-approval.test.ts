import { beforeEach, expect, test } from 'vitest'
import { asked, transcript, useDsh } from '../rig/index.ts'
import { seqsOf } from './conversations.ts'
import { call, callTool, setTools } from './model-tools.ts'
import { succeed } from './steps.ts'

const dsh = useDsh()

beforeEach(() => setTools(dsh, 'ask'))

/** Runs a turn with one call, and lets `decide` answer its approval. Returns the last request's transcript. */
async function decided(session, step, decide) {
  const start = async () => {
    await session.send('B')
    await decide(await asked(session, 'approval'))
  }
  return transcript(await session.turn(start, step, 'b'))
}

async function sessionUnder(preset) {
  const session = await dsh.session()
  await succeed(session, `/permission ${preset}`)
  return session.chat('A')
}

test.for(['read-only', 'workspace-write'])('under %s a write waits, and applies once allowed', async (preset) => {
  const session = await sessionUnder(preset)
  const seq = await session.seq('a')
  const lines = await decided(
    session,
    call('context_edit', { seq, text: 'x' }),
    async ({ toolName, reason, answer }) => {
      expect(toolName).toBe('context_edit')
      expect(reason).toBe(`The model wants to change the text of message [${seq}]. New text: “x”`)
      expect((await session.get('/state')).body.revision).toBe(0)
      await answer('allowed-once')
    },
  )
  expect(lines).toContain('assistant: x')
  expect((await session.get('/state')).body.changes).toMatchObject([{ seq, author: 'model' }])
})

test.for(['context_edit', 'context_delete', 'context_replace'])('a rejected %s changes nothing', async (name) => {
  const session = await (await dsh.session()).chat('A')
  const { A, a } = await seqsOf(session, 'A', 'a')
  const args = { seq: a, start: A, end: a, role: 'user', text: 'x' }
  const lines = await decided(session, call(name, args), ({ answer }) => answer('rejected'))
  expect(lines.slice(0, 2)).toEqual(['user: A', 'assistant: a'])
  expect(lines.at(-1)).toContain('rejected')
})

test('the question says when the role of a message would change', async () => {
  const session = await (await dsh.session()).chat('A')
  const seq = await session.seq('a')
  const lines = await decided(session, call('context_edit', { seq, role: 'user', text: 'x' }), ({ reason, answer }) => {
    expect(reason).toContain(
      `rewrite message [${seq}]. That changes the message's role. It would read the new text as yours.`,
    )
    return answer('allowed-once')
  })
  expect(lines.slice(0, 3)).toEqual(['user: A', 'user: x', 'user: B'])
})

test('the question says in which role the model would read a replaced range', async () => {
  const session = await (await dsh.session()).chat('A')
  const { A, a } = await seqsOf(session, 'A', 'a')
  const text = `${'harmless '.repeat(100)}and the rest`
  const step = call('context_replace', { start: A, end: a, role: 'user', text })
  const lines = await decided(session, step, ({ reason, answer }) => {
    expect(reason).toContain(`[${A}]–[${a}] with one. It would read the new text as yours. New text: “${text}”`)
    return answer('allowed-once')
  })
  expect(lines.slice(0, 2)).toEqual([`user: ${text}`, 'user: B'])
})

test('a write that is allowed after the tools were switched off changes nothing', async () => {
  const session = await (await dsh.session()).chat('A')
  const lines = await decided(session, call('context_delete', { seq: await session.seq('a') }), async ({ answer }) => {
    await setTools(dsh, 'off')
    await answer('allowed-once')
  })
  expect(lines.slice(0, 2)).toEqual(['user: A', 'assistant: a'])
})

test('under danger-full-access DSH asks nobody and rejects the write', async () => {
  const session = await sessionUnder('danger-full-access')
  const lines = transcript(await session.say('B', call('context_delete', { seq: await session.seq('a') }), 'b'))
  expect(lines).toContain('assistant: a')
  expect(lines.at(-1)).toContain('rejected')
})

test.for(['read-only', 'workspace-write', 'danger-full-access'])(
  'with `on`, a write under %s is not asked about',
  async (preset) => {
    await setTools(dsh, 'on')
    const session = await sessionUnder(preset)
    const { before } = await callTool(session, 'context_edit', { seq: await session.seq('a'), text: 'x' })
    expect(before).toContain('assistant: x')
  },
)

test('what a tool does not offer has no effect, so a write does no more than its question says', async () => {
  const session = await (await dsh.session()).chat('A')
  const { answer } = await callTool(session, 'context_delete', { turnAt: 1 })
  expect(answer).toMatchObject({ ok: false, code: 'no-target' })
  const step = call('context_edit', { seq: await session.seq('a'), text: 'x', passage: 'not there' })
  expect(await decided(session, step, ({ answer }) => answer('allowed-once'))).toContain('assistant: x')
})

test('a list is not asked about', async () => {
  const { answer } = await callTool(await dsh.session(), 'context_list', {})
  expect(answer).toMatchObject({ ok: true })
})
