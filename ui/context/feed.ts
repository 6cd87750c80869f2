import type { ContextView } from '../../api/contract.ts'
import { Cell } from '../core/cell.ts'
import type { Store } from '../core/store.ts'

/** Reads `/context`. It has a row for each of thousands of messages, so one read is under way at a time, and at most one more waits. */
export class ContextFeed extends Cell<{ view?: ContextView; error?: string }> {
  private wanted = false
  private reading = false

  constructor(private readonly store: Store) {
    super({})
  }

  async refresh(): Promise<void> {
    this.wanted = true
    if (this.reading) return
    this.reading = true
    while (this.wanted) {
      this.wanted = false
      const answer = await this.store.read<ContextView>('context', { previews: 1 })
      this.set(answer.ok ? { view: answer } : { ...this.getSnapshot(), error: answer.error })
    }
    this.reading = false
  }
}
