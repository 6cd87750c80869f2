import { fileURLToPath } from 'node:url'
import { Worker } from 'node:worker_threads'
import { Thread } from '../../workspace/thread.ts'
import type { Disk, DiskOptions } from './disk.ts'
import { pathOf } from './reader.ts'

/** `Disk` on a thread that lasts for one erasure. */
export class DiskThread extends Thread<Disk> {
  constructor(options: DiskOptions) {
    // The build puts the worker beside the host half. DSH's single executable shows its packages only to a thread that
    // starts at one of them, so the thread starts at DSH's reader, and the worker is loaded ahead of that.
    const execArgv = ['--no-warnings', '--require', fileURLToPath(new URL('./erase-worker.js', import.meta.url))]
    super(() => new Worker(pathOf(options.anchor, 'session-format-catalog'), { workerData: options, execArgv }))
  }
}
