import { parentPort, Worker } from 'node:worker_threads'
import type { Options, Progress } from './workspaces.ts'

/** What a thread is started for: the workspaces, or their merges and diffs. */
export type Role = { role: 'workspaces'; options: Options } | { role: 'texts' }

/** The build puts the worker beside the host half. On Node 22, SQLite warns that it is experimental. */
export const workerFor = (role: Role): Worker =>
  new Worker(new URL('./worker.js', import.meta.url), { workerData: role, execArgv: ['--no-warnings'] })

interface Question {
  id: number
  method: string
  args: unknown[]
}

type Reply = { id: number; value?: unknown; error?: { message: string; code?: string } } | { progress: Progress }

type Method<Api, Name extends keyof Api> = Extract<Api[Name], (...args: never[]) => unknown>

/**
 * An object on a worker thread, so that no walk, hash, merge or slow disk holds up the caller. The thread starts with
 * the first question and again after a crash, and never keeps the process alive.
 */
export class Thread<Api> {
  readonly #waiting = new Map<number, PromiseWithResolvers<unknown>>()
  #worker: Worker | undefined
  #asked = 0
  #closed = false

  constructor(
    private readonly spawn: () => Worker,
    private readonly report: (progress: Progress) => void = () => {},
  ) {}

  get isStarted(): boolean {
    return this.#worker !== undefined
  }

  get isClosed(): boolean {
    return this.#closed
  }

  async ask<Name extends keyof Api & string>(
    method: Name,
    ...args: Parameters<Method<Api, Name>>
  ): Promise<Awaited<ReturnType<Method<Api, Name>>>> {
    if (this.#closed) throw new Error('The plugin has been unloaded')
    this.#worker ??= this.#start()
    const id = ++this.#asked
    const answer = Promise.withResolvers<unknown>()
    this.#waiting.set(id, answer)
    this.#worker.postMessage({ id, method, args } satisfies Question)
    return (await answer.promise) as Awaited<ReturnType<Method<Api, Name>>>
  }

  async close(): Promise<void> {
    this.#closed = true
    await this.#worker?.terminate()
  }

  #start(): Worker {
    const worker = this.spawn()
    let failure = new Error('The thread for files has stopped')
    worker.on('message', (reply: Reply) => {
      if ('progress' in reply) return this.report(reply.progress)
      const answer = this.#waiting.get(reply.id)
      this.#waiting.delete(reply.id)
      if (reply.error === undefined) answer?.resolve(reply.value)
      else answer?.reject(Object.assign(new Error(reply.error.message), reply.error))
    })
    worker.on('error', (error: Error) => {
      failure = error
    })
    worker.on('exit', () => {
      this.#worker = undefined
      for (const answer of this.#waiting.values()) answer.reject(failure)
      this.#waiting.clear()
    })
    worker.unref()
    return worker
  }
}

export const reply = (message: Reply): void => parentPort?.postMessage(message)

/** On the thread: answers each question with the method of that name. */
export function serve(api: object): void {
  parentPort?.on('message', async ({ id, method, args }: Question) => {
    try {
      reply({ id, value: await Reflect.apply(Reflect.get(api, method), api, args) })
    } catch (error) {
      const { message, code } = error as NodeJS.ErrnoException
      reply({ id, error: { message, code } })
    }
  })
}
