/** The entry of both worker threads. The one for workspaces starts the one for texts. */
import { workerData } from 'node:worker_threads'
import { onThisThread, type Texts } from './text/texts.ts'
import { type Role, reply, serve, Thread, workerFor } from './thread.ts'
import { type Options, type Progress, Workspaces } from './workspaces.ts'

const REPORT_EVERY_MS = 100

/** Texts that are smaller together take less time than handing them over. */
const SHORT_TEXT_BYTES = 16_384

function startWorkspaces(options: Options): Workspaces {
  let reportedAt = 0
  function report(progress: Progress): void {
    const now = performance.now()
    // The first report of a restore only starts the clock, so that a quick one says nothing.
    if (progress.done === 0) reportedAt = now
    if (now < reportedAt + REPORT_EVERY_MS) return
    reportedAt = now
    reply({ progress })
  }
  const thread = new Thread<{ run(job: string, ...args: Uint8Array[]): never }>(() => workerFor({ role: 'texts' }))
  const texts: Texts = (job, ...args) => {
    const bytes = args.reduce((sum: number, text: Uint8Array) => sum + text.length, 0)
    return bytes < SHORT_TEXT_BYTES ? onThisThread(job, ...args) : thread.ask('run', job, ...args)
  }
  return new Workspaces(options, report, texts)
}

const started: Role = workerData
serve(started.role === 'texts' ? { run: onThisThread } : startWorkspaces(started.options))
