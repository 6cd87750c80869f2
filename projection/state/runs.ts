import type { Ask, RunPlan } from './change.ts'

export interface Run extends RunPlan {
  /** That of its first record. */
  readonly id: string
  /** How many of its attempts are behind it. */
  readonly done: number
  /** Whether the next attempt is to follow unasked. */
  readonly running: boolean
}

/** A run is a list of attempts that take place one after the other. What is left of it lasts until the head moves. */
export class Runs {
  current: Run | undefined

  /** What its next attempt is to ask. */
  get next(): Ask | undefined {
    return this.current?.asks[this.current.done]
  }

  begin(id: string, plan: RunPlan): void {
    this.current = { ...plan, id, done: 0, running: true }
  }

  setRunning(running: boolean): void {
    this.current &&= { ...this.current, running }
  }

  /** A failed try is behind the run. A replay cannot go on past a prompt that has no answer. */
  attemptEnded(answered: boolean, stopped: boolean): void {
    const run = this.current
    if (!run) return
    const isBehind = answered || (run.kind === 'tries' && !stopped)
    const done = run.done + (isBehind ? 1 : 0)
    this.current = done < run.asks.length ? { ...run, done, running: run.running && isBehind && !stopped } : undefined
  }

  end(): void {
    this.current = undefined
  }
}
