import assert from 'node:assert/strict'
import type { SessionEvent } from '../../test/rig/log.ts'
import type { ModelRequest } from '../model/server.ts'
import type { Choice, Expectation } from './ledger.ts'
import { markersIn, seenIn } from './markers.ts'

export function checkText(what: string, text: string, { required, removed }: Expectation): void {
  const sent = markersIn(text)
  const leaked = sent.filter((marker) => removed.has(marker))
  assert.deepEqual(leaked, [], `${what} holds removed text.`)
  const missing = required.filter((marker) => !sent.includes(marker))
  assert.deepEqual(missing, [], `${what} lacks visible text.`)
}

/** The one of `expectations` that a request comes nearest to, and of equals the fullest. The attempts of a run have one each. */
export function meeting(request: ModelRequest, expectations: Expectation[]): Expectation {
  const sent = markersIn(seenIn(request))
  const misses = ({ required, removed }: Expectation): number =>
    required.filter((marker) => !sent.includes(marker)).length + sent.filter((marker) => removed.has(marker)).length
  return expectations.toSorted(
    (a, b) => misses(a) - misses(b) || b.required.length - a.required.length,
  )[0] as Expectation
}

/** For what DSH sends at a time of its own choosing, such as the request for a title: only what all have removed. */
export const anyOf = ([first, ...others]: Expectation[]): Expectation => ({
  required: [],
  removed: new Set([...(first?.removed ?? [])].filter((marker) => others.every(({ removed }) => removed.has(marker)))),
})

export interface Write extends Choice {
  /** The name of its draw. */
  kind: string
  /** Undefined when DSH was killed before it answered. */
  accepted?: boolean
}

const OF_A_RUN = ['resume-run', 'stop-run']

export const startsTurn = ({ op }: Choice): boolean =>
  ['regenerate', 'continue', 'replay', 'retry', 'resume-run'].includes(op)

const mayRun = ({ op, body }: Choice): boolean =>
  ['replay', 'retry', 'resume-run'].includes(op) || Boolean(body.tries || body.replayLater)

/**
 * The log keeps every earlier record, gains the one that was acknowledged and those of its run, and gains none that was
 * refused. Gives the request behind each new record.
 */
export function checkRecords(before: string[], events: SessionEvent[], write: Write | undefined): Choice[] {
  const after = events.flatMap((event) => (event.type === 'hook/invoked' ? [event.data.matcher as string] : []))
  assert.deepEqual(after.slice(0, before.length), before, 'An earlier record is lost.')
  const added: string[] = after.slice(before.length).map((record) => JSON.parse(record).op)
  const isOpen = write?.accepted === undefined || (write.accepted && write.mayBeIdle)
  const expected: Choice[] = write && (isOpen ? added.length > 0 : write.accepted) ? [write] : []
  const sequels = expected.some(mayRun) ? added.slice(1).filter((op) => OF_A_RUN.includes(op)) : []
  expected.push(...sequels.map((op) => ({ op, body: {} })))
  assert.deepEqual(
    added,
    expected.map(({ op }) => op),
    'The new records are not the acknowledged writes.',
  )
  return expected
}

/**
 * Whether a refusal is for signed thinking that DSH kept while it compacted what precedes it. DSH sends that without the
 * plugin too.
 */
export function followsCompaction(reason: string, request: ModelRequest, events: SessionEvent[]): boolean {
  const index = /^messages\.(\d+) has an invalid signature/.exec(reason)?.[1]
  if (index === undefined) return false
  const [marker] = markersIn(JSON.stringify((request.body as { messages: unknown[] }).messages[Number(index)]))
  const reply = events.find(
    ({ type, data }) => type === 'assistant/message' && markersIn(JSON.stringify(data)).some((one) => one === marker),
  )
  if (!reply) return false
  return events.some(({ seq, data }) => {
    const compacted = 'shadowedSeqs' in data ? (data.shadowedSeqs as number[]) : []
    return seq > reply.seq && !compacted.includes(reply.seq) && compacted.some((one) => one < reply.seq)
  })
}
