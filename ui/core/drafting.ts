/**
 * A request that the model write something for an editor. It goes on when that editor is out of sight, and its answer is
 * kept like typing, since it has cost the user tokens.
 */
import type { Answer } from '../../api/contract.ts'
import { Cell } from './cell.ts'
import { keep, recall } from './kept.ts'

export interface DraftState<Drafted> {
  running?: AbortController
  answer?: Answer<Drafted>
}

export class Drafting<Drafted extends object> extends Cell<DraftState<Drafted>> {
  private readonly key: string

  constructor(draftKey: string) {
    const key = `${draftKey} drafted`
    super({ answer: JSON.parse(recall(key) ?? 'null') ?? undefined })
    this.key = key
  }

  /** The last answer stays until the next has come. */
  async start(ask: (signal: AbortSignal) => Promise<Answer<Drafted>>): Promise<void> {
    this.stop()
    const running = new AbortController()
    const { answer: last } = this.getSnapshot()
    this.set({ running, answer: last?.ok ? last : undefined })
    const answer = await ask(running.signal)
    if (running.signal.aborted) return
    if (answer.ok) keep(this.key, JSON.stringify(answer))
    this.set({ answer })
  }

  stop(): void {
    const { running, answer } = this.getSnapshot()
    running?.abort()
    this.set({ answer })
  }

  /** Stops, and drops the answer. */
  forget(): void {
    this.stop()
    keep(this.key, null)
    this.set({})
  }
}

const all = new Map<string, Drafting<object>>()

export function draftingOf<Drafted extends object>(draftKey: string): Drafting<Drafted> {
  const drafting = all.get(draftKey) ?? new Drafting(draftKey)
  all.set(draftKey, drafting)
  return drafting as Drafting<Drafted>
}
