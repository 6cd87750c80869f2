/**
 * Every open page follows an erasure, whoever started it: it has its stored drafts masked, and then loads again, since
 * DSH and the plugin hold the old messages in many places.
 */
import type { Answer, Erasure, ErasureSignal, ErasureStatus } from '../../api/contract.ts'
import { Cell } from '../core/cell.ts'
import { get, post } from '../core/http.ts'
import { keep, recall } from '../core/kept.ts'
import { onErasure } from '../dsh/erasure.ts'
import type { ClientContext } from '../dsh/types.ts'
import { maskDraftsIn } from './drafts.ts'

export type Progress = Exclude<ErasureSignal, { phase: 'done' }>

export const progress = new Cell<Progress | null>(null)
/** What the user has yet to read of the latest erasure. */
export const outcome = new Cell<ErasureStatus | null>(null)

const STARTED_HERE = 'erasure started'
const WARNED = 'erasure unfinished'

export function followErasures(ctx: ClientContext): void {
  onErasure(ctx, async (signal) => {
    if (signal.phase !== 'done') return progress.set(signal)
    const maskedDrafts = await Promise.all([localStorage, sessionStorage].map(maskDraftsIn))
    if (signal.touchedSessions || maskedDrafts.includes(true)) location.reload()
    else await readOutcome()
  })
  void readOutcome()
}

export async function erase(input: object): Promise<Answer<Erasure>> {
  keep(STARTED_HERE, '1')
  const answer = await post<Erasure>('erase', { ...input, confirm: true })
  const hasBegun = answer.ok || answer.code === 'erase-unfinished' || answer.code === 'unreachable'
  if (!hasBegun) keep(STARTED_HERE, null)
  return answer
}

/** The tab that started an erasure shows its outcome. What is unfinished, every tab shows once. */
async function readOutcome(): Promise<void> {
  const status = await get<ErasureStatus>('erasure')
  if (!status.ok) return
  const left = status.unfinished.length > 0 ? status.unfinished.map(({ sessionId }) => sessionId).join() || '-' : null
  const isOwn = recall(STARTED_HERE) && (status.last || left)
  if (isOwn || (left && left !== recall(WARNED))) outcome.set(status)
  keep(STARTED_HERE, null)
  keep(WARNED, left)
}
