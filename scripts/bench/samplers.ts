/** What is measured on the host, over HTTP or through probe.ts. */
import type { Session } from '../../test/rig/session.ts'
import { type Sampler, timed } from './measure.ts'
import type { Question } from './probe.ts'
import { replyId, type Seeds } from './seed.ts'

async function probe({ dsh, id }: Session, question: Question): Promise<number> {
  const { status, body } = await dsh.http('/probe', { body: { sessionId: id, ...question } })
  if (status !== 200) throw new Error(`The probe answered ${status} to ${question.ask}:\n${dsh.output}`)
  return Number(body)
}

/** Times a write with its flush, and takes it back. */
export const writing =
  (session: Session, route: string, body: object): Sampler =>
  async () => {
    const ms = await timed(() => session.do(route, body))
    await session.do('/undo')
    return ms
  }

/** The bytes on DSH's heap that are in use. */
export const heapOf = (session: Session): Promise<number> => probe(session, { ask: 'heap' })

/** Each sample adds a turn to a session that had `messages`. */
export function stepAfterTurn(seeds: Seeds, session: Session, messages: number): Sampler {
  let turn = messages / 2
  return () => probe(session, { ask: 'step', after: seeds.turn(++turn) })
}

export const coldDerive =
  (session: Session): Sampler =>
  () =>
    probe(session, { ask: 'coldDerive' })

/** An edit of that turn's reply, and the next derive. */
export function editAndDerive(session: Session, turn: number): Sampler {
  let edits = 0
  return async () => {
    await probe(session, { ask: 'watchOperation' })
    await session.do('/edit', { messageId: replyId(turn), text: `Edit ${++edits}.` })
    return probe(session, { ask: 'operation' })
  }
}
