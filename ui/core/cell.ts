import type { Source } from '../dsh/types.ts'

/** A value that can be watched, in the shape that React and DSH both read. */
export class Cell<T> implements Source<T> {
  private readonly listeners = new Set<() => void>()

  constructor(private value: T) {}

  getSnapshot = (): T => this.value

  subscribe = (listener: () => void): (() => void) => {
    this.listeners.add(listener)
    return () => this.listeners.delete(listener)
  }

  set(value: T): void {
    if (value === this.value) return
    this.value = value
    for (const listener of [...this.listeners]) listener()
  }
}

/** One function that calls each of these, as for ending several things. */
export const together =
  (...all: (() => unknown)[]) =>
  (): void => {
    for (const one of all) one()
  }
