/** Runs the jobs of one key one after the other. A job that fails does not hold up the next. */
export class Queues {
  readonly #last = new Map<string, Promise<unknown>>()

  run<T>(key: string, job: () => Promise<T>): Promise<T> {
    const done = this.ended(key).then(job)
    const last: Promise<unknown> = Promise.allSettled([done]).then(
      () => this.#last.get(key) === last && this.#last.delete(key),
    )
    this.#last.set(key, last)
    return done
  }

  /** Resolves once the jobs that are queued now have ended. */
  ended(key: string): Promise<unknown> {
    return this.#last.get(key) ?? Promise.resolve()
  }
}
