/** The entry of both worker threads. The one for workspaces starts the one for texts. */
import { workerData } from 'node:worker_threads'
import { onThisThread, type Texts } from './text/texts.ts'
import { type Role, reply, serve, Thread, workerFor } from './thread.ts'
import { type Options, type Progress, Workspaces } from './workspaces.ts'

const REPORT_EVERY = { ms: 100, files: 500 }

/** Texts that are smaller together take less time than handing them over. */
const SHORT_TEXT_BYTES = 16_384

function startWorkspaces(options: Options): Workspaces {
  let last = { at: 0, done: 0 }
  function report(progress: Progress): void {
    const now = { at: performance.now(), done: progress.done }
    // The first report of a restore only starts the count, so that a small and quick one says nothing.
    if (now.done === 0) last = now
    if (now.at < last.at + REPORT_EVERY.ms && now.done < last.done + REPORT_EVERY.files) return
    last = now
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
