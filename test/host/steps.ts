/** Steps that the tests of the model's history share. */
import { expect } from 'vitest'
import { until } from '../rig/index.ts'

/** Types a command that must succeed. Returns its answer. */
export async function succeed(session, line) {
  const result = await session.command(line)
  expect(result, result.text).toMatchObject({ kind: 'success' })
  return result.text
}

/** Compacts by hand, which summarises all but the last message. Returns the summariser's request. */
export async function compact(session, summary = 'short') {
  session.dsh.model.summarise(summary)
  await succeed(session, '/compact')
  return session.dsh.model.summaries.at(-1)
}

export const findSummary = (session, text) => session.find(new RegExp(`<compacted-summary>\\s*${text}\\s*<`))

/** A text that starts with `label` and costs about `tokens`. */
export const bulk = (label, tokens) => `${label} ${'~'.repeat(tokens * 4)}`

/** Transcript lines with the padding of `bulk` taken out. */
export const labels = (lines) => lines.map((line) => line.replace(/ ~+/g, ''))

/** An operation on the message with this original text. */
export const on = async (session, route, text, body = {}) =>
  session.do(route, { seq: await session.seq(text), ...body })

export const edit = (session, original, text) => on(session, '/edit', original, { text })

export const regenerate = (session, body, ...replies) => session.turn(() => session.do('/regenerate', body), ...replies)

export const stateOf = async (session) => (await session.get('/state')).body

export const logged = (session, type, count = 1) =>
  until(`${count} of ${type}`, async () => (await session.history()).filter((e) => e.type === type).length >= count)

export const recordsOf = async (session) =>
  (await session.events())
    .filter(({ type, data }) => type === 'hook/invoked' && data.point === 'dsh-retcon')
    .map(({ data }) => JSON.parse(data.matcher))

/** The answer to a request that must be refused with `code` and write no record. */
export async function refused(session, route, body, code) {
  const before = await recordsOf(session)
  const answer = await session.post(route, body)
  expect(answer.body).toMatchObject({ ok: false, code })
  expect(await recordsOf(session)).toEqual(before)
  return answer
}

/** Whether the page hides the row of the message with this original text. */
export async function isHidden(session, text) {
  const [seq, { hidden }] = await Promise.all([session.seq(text), stateOf(session)])
  return hidden.some(([from, to]) => from <= seq && seq < to)
}

/** The path at which a request says that its first attached file is. */
export const attachedIn = ({ raw }) => /saved at \\"(.*?)\\"/.exec(raw)[1]
