import { readFile, rm } from 'node:fs/promises'
import { join } from 'node:path'
import { afterEach, expect, test } from 'vitest'
import { useDsh } from '../rig/index.ts'
import { RETCON, SURGERY, WEAVER } from './conversations.ts'
import { callTool, setTools } from './model-tools.ts'

const dsh = useDsh({ own: true })

const path = () => join(dsh.home, 'retcon', 'diag.log')
afterEach(() => rm(path(), { force: true }))

async function expectLines(...records) {
  const lines = (await readFile(path(), 'utf8')).trimEnd().split('\n')
  const time = expect.stringMatching(/^\d{4}-.*Z$/)
  expect(lines.map((line) => JSON.parse(line))).toEqual(records.map((record) => ({ time, ...record })))
}

test.for([RETCON, WEAVER])("%s/diag logs the browser's boot and hooks, and no other field", async (prefix) => {
  const boot = { event: 'boot', hooks: [{ name: 'composer', found: false }] }
  const answer = await dsh.http(`${prefix}/diag`, { body: { ...boot, preview: 'a secret' } })
  expect(answer).toEqual({ status: 200, body: { ok: true } })
  await expectLines({ from: 'browser', ...boot })
})

test('a refusal by each front end is logged by its code, without any text', async () => {
  const session = await (await dsh.session()).chat('A')
  await setTools(dsh, 'on')
  await session.do('/edit', { seq: await session.seq('a'), text: 'a secret' })
  await session.post('/edit', { messageId: 'a secret', text: 'a secret' })
  await dsh.http(`${SURGERY}/edit`, { body: '{"text": a secret' })
  await session.get('/secret')
  await session.command('/context edit 9999 a secret')
  await session.command('/context a secret')
  await session.command('/context undo a secret')
  await callTool(session, 'context_edit', { seq: 9999, text: 'a secret' })
  const refusals = [
    [`${RETCON}/edit`, 'unknown-message'],
    [`${SURGERY}/edit`, 'bad-json'],
    [RETCON, 'unknown-route'],
    ['/context', 'unknown-message'],
    ['/context', 'unknown-subcommand'],
    ['/context', 'usage'],
    ['context_edit', 'unknown-message'],
  ]
  await expectLines(...refusals.map(([via, code]) => ({ from: 'host', event: 'refusal', via, code })))
})

test('a skipped record is logged once, and the list tells the user', async () => {
  const { header, events } = await (await (await dsh.session()).chat('A')).log()
  const data = { turn: 1, point: 'dsh-retcon', dialect: 'codex', handlerId: 'x', matcher: '{"text": "a secret' }
  const seq = events.length
  const session = await dsh.seed({ header, events: [...events, { type: 'hook/invoked', data }] })
  expect((await session.get('/state')).body.problems).toEqual([{ seq, reason: 'malformed' }])
  expect((await session.command('/context')).text.split('\n').at(-1)).toContain(`${seq}`)
  await expectLines({ from: 'host', event: 'skipped-record', sessionId: session.id, seq, reason: 'malformed' })
})
