import { dirname } from 'node:path'
import { folderIn } from '../about.ts'
import type { Context, SessionId } from '../types.ts'
import { warn } from '../warn.ts'
import type { Wiring } from '../wiring.ts'
import { cachedTitle } from './cache.ts'
import type { Erasure, ErasureSignal, ErasureStatus, SignalAddress, Unfinished } from './contract.ts'
import { maskDraft } from './drafts.ts'
import { ErasureJob, type JobParts } from './job.ts'
import { LogLocks } from './locks.ts'
import type { Mask, Sought } from './mask.ts'
import { Remainder } from './remainder.ts'

const ADDRESS: SignalAddress = 'dsh-retcon-erasure'
const REPORT_EVERY_MS = 100
/** How long the text is kept in memory after an erasure, for open pages to have their drafts masked. */
const DRAFTS_WITHIN_MS = 30_000

/** Erase for good: the one thing that rewrites logs. */
export class Eraser {
  readonly #ctx: Context
  readonly #parts: JobParts
  readonly #remainder: Remainder
  readonly #unloaded = new AbortController()
  #running: Promise<unknown> | undefined
  #last: ErasureStatus['last'] = null
  #recentMask: Mask | undefined
  #reported = { phase: 'done', at: 0 }

  constructor(ctx: Context, { patches, conversations }: Wiring, workspaces: JobParts['workspaces']) {
    this.#ctx = ctx
    const locks = new LogLocks(ctx, patches, conversations)
    this.#parts = { ctx, locks, workspaces, report: (signal) => this.#report(signal) }
    this.#remainder = new Remainder(folderIn(ctx))
    ctx.effect(() => async () => {
      this.#unloaded.abort()
      await this.#running
    })
    void this.#remainder.read().then(({ length }) => {
      if (length > 0) warn('dsh-retcon: an erasure did not finish. Erase the same text again.')
    })
  }

  get isErasing(): boolean {
    return this.#running !== undefined
  }

  get last(): ErasureStatus['last'] {
    return this.#last
  }

  async unfinished(): Promise<Omit<ErasureStatus['unfinished'][number], 'reason'>[]> {
    const left = await this.#remainder.read()
    return left.map((one) => ({ ...one, title: one.sessionId && cachedTitle(this.#ctx, one.sessionId) }))
  }

  dismiss(startedAt: number): Promise<void> {
    return this.#remainder.dismiss(startedAt)
  }

  /** Undefined where DSH does not keep its logs in files. The caller disposes of the job. */
  job(sought: Sought, only: string[] | undefined, signal?: AbortSignal): ErasureJob | undefined {
    const { root, acquireLease } = this.#ctx.get('sessionPersistence') ?? {}
    const anchor = this.#ctx.get('profileContext')?.installAnchor
    if (!root || !acquireLease || !anchor) return undefined
    const home = dirname(folderIn(this.#ctx))
    const ended = AbortSignal.any([this.#unloaded.signal, ...(signal ? [signal] : [])])
    return new ErasureJob(this.#parts, { sought, only, home, sessions: root, anchor, signal: ended })
  }

  /** Erases what the job has `found`. It rejects only before the first change. */
  erase(job: ErasureJob, found: Erasure): Promise<{ erasure: Erasure; unfinished: Unfinished[] }> {
    const done = this.#erase(job, found).finally(() => {
      this.#running = undefined
    })
    this.#running = Promise.allSettled([done])
    return done
  }

  /** For a short while after an erasure. Later they come back as they are. */
  maskDrafts(drafts: readonly string[]): string[] {
    const mask = this.#recentMask
    return drafts.map((draft) => (mask ? maskDraft(draft, mask) : draft))
  }

  async #erase(job: ErasureJob, found: Erasure): ReturnType<Eraser['erase']> {
    const sessionIds = found.sessions.map(({ sessionId }) => sessionId)
    const unfinished = await this.#remainder.around(job.scope, sessionIds, () => job.erase())
    const erasure = await job.found()
    this.#last = { ...erasure, unfinished }
    const { mask } = job
    this.#recentMask = mask
    setTimeout(() => {
      if (this.#recentMask === mask) this.#recentMask = undefined
    }, DRAFTS_WITHIN_MS).unref()
    this.#report({ phase: 'done', touchedSessions: erasure.count > 0 })
    return { erasure, unfinished }
  }

  #report(signal: ErasureSignal): void {
    const { phase } = signal
    const at = performance.now()
    const isTooSoon = phase !== 'done' && phase === this.#reported.phase && at - this.#reported.at < REPORT_EVERY_MS
    if (isTooSoon || this.#unloaded.signal.aborted) return
    this.#reported = { phase, at }
    this.#ctx.emit('api-session/error', ADDRESS as SessionId, JSON.stringify(signal))
  }
}
