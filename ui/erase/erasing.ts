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
import { maskShelves, maskWaiting, shelve } from './attachments.ts'
import { maskDraftsIn } from './drafts.ts'

export type Progress = Exclude<ErasureSignal, { phase: 'done' }>

export const progress = new Cell<Progress | null>(null)
export const status = new Cell<ErasureStatus>({ unfinished: [], last: null })
/** What the user has yet to read: how this tab's erasure ended, or only what is unfinished. */
export const outcome = new Cell<'own' | 'unfinished' | null>(null)

const STARTED_HERE = 'erasure started'
const WARNED = 'erasure unfinished'

export function followErasures(ctx: ClientContext): void {
  onErasure(ctx, async (signal) => {
    if (signal.phase !== 'done') return progress.set(signal)
    const inShelves = await maskShelves()
    const waiting = await maskWaiting(ctx)
    const inDrafts = await Promise.all([localStorage, sessionStorage].map(maskDraftsIn))
    const isStale = signal.touchedSessions || inShelves || inDrafts.includes(true) || waiting.some(({ found }) => found)
    if (!isStale) return readOutcome()
    const shelved = await Promise.all(waiting.map(shelve))
    // The browser then asks before it drops them.
    if (shelved.includes(false)) addEventListener('beforeunload', (event) => event.preventDefault())
    location.reload()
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

export async function dismiss(startedAt: number): Promise<void> {
  await post('erasure/dismiss', { startedAt })
  await readStatus()
}

export async function readStatus(): Promise<boolean> {
  const answer = await get<ErasureStatus>('erasure')
  if (answer.ok) status.set(answer)
  return answer.ok
}

/** The tab that started an erasure shows its outcome. Each one that is unfinished, every tab shows once. */
async function readOutcome(): Promise<void> {
  if (!(await readStatus())) return
  const newest = status.getSnapshot().unfinished.at(-1)?.startedAt ?? 0
  const isNews = newest > Number(recall(WARNED))
  if (isNews) keep(WARNED, String(newest))
  if (isNews || recall(STARTED_HERE)) outcome.set(recall(STARTED_HERE) ? 'own' : 'unfinished')
  keep(STARTED_HERE, null)
}
