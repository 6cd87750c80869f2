/** Lets the callers that ask for the same key at once share one job. */
export class SingleFlight<T> {
  readonly #running = new Map<string, Promise<T>>()

  constructor(private readonly job: (key: string) => Promise<T>) {}

  run(key: string): Promise<T> {
    const result = this.#running.get(key) ?? this.job(key).finally(() => this.#running.delete(key))
    this.#running.set(key, result)
    return result
  }

  underWay(key: string): Promise<T> | undefined {
    return this.#running.get(key)
  }
}
