/** Erase for good. It has no subcommand and no tool, since it unloads the sessions in which they would run. */
import type { Erasure, ErasureStatus } from '../dsh/erase/contract.ts'
import { causeOf } from '../dsh/erase/not-erased.ts'
import { dismissInput, draftsInput, eraseInput, noInput } from './input.ts'
import { taking } from './route.ts'
import { type Refusal, refuse, SENTENCES } from './sentences/index.ts'

export const erase = taking(eraseInput, async (input, { eraser, signal, language }): Promise<Erasure | Refusal> => {
  const { sessions, confirm, dryRun, ...sought } = input
  if (!dryRun && !confirm) return refuse('not-confirmed')
  if (eraser.isErasing) return refuse('erasing')
  // An erasure that was confirmed goes on when its caller hangs up.
  await using job = eraser.job(sought, sessions, dryRun ? signal : undefined)
  if (!job) return refuse('unsupported-host', 'logs that are kept in files')
  try {
    await job.search()
    const found = await job.found()
    const [unknown] = job.unknown
    if (unknown !== undefined) return refuse('unknown-session', unknown)
    if (dryRun) return found
    const atWork = found.sessions.filter((session) => session.atWork)
    if (atWork.length > 0) return refuse('at-work', atWork.map(({ title, sessionId }) => title ?? sessionId).join(', '))
    if (eraser.isErasing) return refuse('erasing')
    const { erasure, unfinished } = await eraser.erase(job, found)
    const reasons = new Set(unfinished.map(({ cause }) => SENTENCES[language].notErased[cause]))
    return unfinished.length > 0 ? refuse('erase-unfinished', [...reasons].join(' ')) : erasure
  } catch (error) {
    if ((error as Error).name === 'AbortError') return refuse('search-stopped')
    if (causeOf(error) === 'disk-full') return refuse('disk-full')
    throw error
  }
})

export const erasure = taking(noInput, async (_, { eraser, language }): Promise<ErasureStatus> => {
  const left = await eraser.unfinished()
  const unfinished = left.map((one) => ({ ...one, reason: SENTENCES[language].notErased[one.cause] }))
  return { unfinished, last: eraser.last }
})

export const dismissErasure = taking(dismissInput, async ({ startedAt, dryRun }, { eraser }) => {
  if (!dryRun) await eraser.dismiss(startedAt)
  return {}
})

export const erasedDrafts = taking(draftsInput, ({ drafts }, { eraser }) => ({ drafts: eraser.maskDrafts(drafts) }))
