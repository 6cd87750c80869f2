import { once } from 'node:events'
import { fileURLToPath } from 'node:url'
import { Worker } from 'node:worker_threads'
import type { Disk, DiskOptions } from './disk.ts'
import { pathOf } from './reader.ts'

export interface Question {
  method: keyof Disk
  args: unknown[]
}

export interface Answer {
  value?: unknown
  error?: { message: string; code: string | undefined }
}

/** `Disk` on a thread that lasts for one erasure, and takes one question at a time. */
export class DiskThread {
  readonly #worker: Worker
  readonly #ended = new AbortController()

  constructor(options: DiskOptions) {
    // The build puts the worker beside the host half. DSH's single executable shows its packages only to a thread that
    // starts at one of them, so the thread starts at DSH's reader, and the worker is loaded ahead of that.
    const execArgv = ['--no-warnings', '--require', fileURLToPath(new URL('./erase-worker.js', import.meta.url))]
    this.#worker = new Worker(pathOf(options.anchor, 'session-format-catalog'), { workerData: options, execArgv })
    this.#worker.on('error', (error) => this.#ended.abort(error))
    this.#worker.on('exit', () => this.#ended.abort())
    this.#worker.unref()
  }

  get hasEnded(): boolean {
    return this.#ended.signal.aborted
  }

  async ask<M extends keyof Disk>(method: M, ...args: Parameters<Disk[M]>): Promise<Awaited<ReturnType<Disk[M]>>> {
    this.#worker.postMessage({ method, args } satisfies Question)
    const [{ value, error }] = (await once(this.#worker, 'message', { signal: this.#ended.signal })) as [Answer]
    if (error) throw Object.assign(new Error(error.message), { code: error.code })
    return value as Awaited<ReturnType<Disk[M]>>
  }

  async close(): Promise<void> {
    await this.#worker.terminate()
  }
}
