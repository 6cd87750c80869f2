import { beforeAll, describe, expect, test } from 'vitest'
import { type Session, useDsh } from '../rig/index.ts'
import { RETCON, SURGERY, seqsOf, WEAVER } from './conversations.ts'

const dsh = useDsh()

const HUGE = 'x'.repeat(5 * 1024 * 1024)
const CROWD = Object.fromEntries(Array.from({ length: 300_000 }, (_, n) => [`k${n}`, 0]))
const CHUNKED = { 'transfer-encoding': 'chunked' }

const sessions: Record<string, Session> = {}
let seqs: Record<string, number>
beforeAll(async () => {
  const session = await (await dsh.session()).chat('A')
  const { header, events } = await session.log()
  const child = { ...header, origin: 'subagent', parentSession: session.id, delegationDepth: 1 }
  sessions.loaded = session
  sessions['not loaded'] = await dsh.seed({ header, events })
  sessions.subagent = await dsh.seed({ header: child, events })
  seqs = { ...(await seqsOf(session, 'A', 'a')), standing: await session.seq(/^Current runtime context/) }
})

/** Sends what must be refused, and checks the status, the sentence and that the log stays as it is. */
async function expectRefusal(session, send, status, cause) {
  const before = await session.events()
  const error = expect.stringMatching(cause)
  expect(await send()).toEqual({ status, body: { ok: false, code: expect.any(String), error } })
  expect(await session.events()).toEqual(before)
}

describe.for(['loaded', 'not loaded'])('a session that is %s', (which) => {
  const refuses = (route, body, status, cause) =>
    expectRefusal(sessions[which], () => sessions[which].post(route, body), status, cause)

  describe.for([RETCON, WEAVER, SURGERY])('%s', (prefix) => {
    const field = prefix === WEAVER ? 'content' : 'text'
    /** dsh-context-surgery's statuses differ in these. */
    const [unknown, inapplicable, oversized] = prefix === SURGERY ? [200, 200, 400] : [404, 400, 413]

    test.for([
      ['a seq that is no message', { fields: { seq: 0 } }, unknown, /no message 0/],
      ['a seq beyond the log', { fields: { seq: 9999 } }, unknown, /no message 9999/],
      ['a negative seq', { fields: { seq: -1 } }, 400, /"seq" must be a whole number/],
      ['a fractional seq', { fields: { seq: 1.5 } }, 400, /"seq" must be a whole number/],
      ['no target', { fields: { seq: null } }, 400, /"seq" or "messageId"/],
      ['__proto__ as a message', { fields: { seq: null, messageId: '__proto__' } }, unknown, /no message "__proto__"/],
      ['__proto__ as a session', { fields: { sessionId: '__proto__' } }, 404, /no session "__proto__"/],
      ['a path as a session', { fields: { sessionId: 'my/session.jsonl' } }, 404, /no session/],
      ['no session', { fields: { sessionId: null } }, 400, /"sessionId" is missing/],
      ['blank text', { fields: { [field]: ' \r\n\u3000' } }, inapplicable, /blank.*delete/],
      ['no text', { fields: { [field]: null } }, 400, new RegExp(`"${field}" is missing`)],
      ['a number as text', { fields: { [field]: 7 } }, 400, new RegExp(`"${field}" must be a string`)],
      ['a stale revision', { fields: { ifRevision: 5 } }, 409, /revision 0, not 5/],
      ['a stale revision in another spelling', { fields: { if_revision: 5 } }, 409, /revision 0, not 5/],
      ['a field with two values', { fields: { Seq: 1 } }, 400, /"seq" is given twice/],
      ['malformed JSON', { body: '{"seq": ' }, 400, /not valid JSON/],
      ['a list as the body', { body: '[]' }, 400, /JSON object/],
      ['300,000 unknown fields', { fields: CROWD }, 400, /more than 1000 fields/],
      ['a 5 MiB body', { fields: { [field]: HUGE } }, oversized, /over 4 MiB/],
      ['a 5 MiB body in chunks', { fields: { [field]: HUGE }, headers: CHUNKED }, oversized, /over 4 MiB/],
      ['a foreign Host', { headers: { host: 'other.example' } }, 403, /Host/],
      ['a foreign Origin', { headers: { origin: 'https://other.example' } }, 403, /Origin/],
      ['text/plain', { headers: { 'content-type': 'text/plain' } }, 415, /application\/json/],
    ])('refuses %s', async ([, { fields, body, headers }, status, cause]) => {
      const session = sessions[which]
      const options = { headers, body: body ?? { sessionId: session.id, seq: seqs.a, [field]: 'x', ...fields } }
      await expectRefusal(session, () => dsh.http(`${prefix}/edit`, options), status, cause)
    })

    test('refuses to change standing context', () =>
      refuses(`${prefix}/edit`, { seq: seqs.standing, [field]: 'x' }, inapplicable, /standing context/))

    test('answers 404 for an unknown route or method, and to a read of no message', async () => {
      const session = sessions[which]
      await refuses(`${prefix}/nothing`, {}, 404, /no route POST/)
      await expectRefusal(session, () => session.get(`${prefix}/edit`), 404, /no route GET/)
      await expectRefusal(session, () => session.get(`${prefix}/message`, { messageId: 'x' }), 404, /no message/)
    })
  })

  test.for([RETCON, WEAVER])('%s refuses a placeholder that is an object, or blank', async (prefix) => {
    for (const route of ['/retract', '/config']) {
      await refuses(prefix + route, { seq: seqs.a, placeholder: {} }, 400, /"placeholder"\)? must be a string/)
      await refuses(prefix + route, { seq: seqs.a, placeholder: ' ' }, 400, /"placeholder"\)? must not be blank/)
    }
  })

  test('an operation that does not apply is a 400, and one with nothing to act on a 409', async () => {
    const { A, a } = seqs
    await refuses('/mark', { seq: a }, 400, /not a human prompt/)
    await refuses('/restore', { seq: a }, 400, /no change to restore/)
    await refuses('/edit', { seq: A, part: 'thinking', text: 'x' }, 400, /only replies have reasoning/)
    await refuses('/edit', { seq: a, part: 'reply', role: 'user', text: 'x' }, 400, /"part" to be "all"/)
    await refuses('/edit', { seq: a, part: 'body', text: 'x' }, 400, /"part" must be one of/)
    await refuses('/regenerate', { scope: 'all' }, 400, /"scope" must be one of/)
    await refuses('/replace', { start: a, end: A, role: 'user', text: 'x' }, 400, /does not come before/)
    await refuses(`${SURGERY}/replace`, { start: a, end: A, role: 'user', text: 'x' }, 200, /does not come before/)
    await refuses('/undo', {}, 409, /nothing to undo/)
    await refuses('/redo', {}, 409, /nothing to redo/)
    await refuses('/cancel', {}, 409, /No rewind is pending/)
  })
})

test.for([`${RETCON}/regenerate`, `${WEAVER}/regenerate`, `${SURGERY}/delete`])(
  "%s is refused on a subagent's session",
  (route) => expectRefusal(sessions.subagent, () => sessions.subagent.post(route, { seq: seqs.a }), 409, /subagent/),
)

test('a refusal is in Chinese when that is asked for', async () => {
  const { body } = await sessions.loaded.post('/delete?lang=zh-CN', { seq: -1 })
  expect(body.error).toBe('字段“seq”必须是不小于 0 的整数。')
})
