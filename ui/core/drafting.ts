/**
 * A request that the model write something for an editor. It goes on when that editor is out of sight, and its answer is
 * kept like typing, since it has cost the user tokens.
 */
import type { Answer, Failure } from '../../api/contract.ts'
import { Cell } from './cell.ts'
import { keep, recall } from './kept.ts'

export interface DraftState<Drafted> {
  running?: AbortController
  /** It stays until another has come. */
  drafted?: Drafted
  failure?: Failure
}

export class Drafting<Drafted extends object> extends Cell<DraftState<Drafted>> {
  private readonly key: string

  constructor(draftKey: string) {
    const key = `${draftKey} drafted`
    super({ drafted: JSON.parse(recall(key) ?? 'null') ?? undefined })
    this.key = key
  }

  async start(ask: (signal: AbortSignal) => Promise<Answer<Drafted>>): Promise<void> {
    this.stop()
    const running = new AbortController()
    const { drafted } = this.getSnapshot()
    this.set({ running, drafted })
    const answer = await ask(running.signal)
    if (running.signal.aborted) return
    if (answer.ok) keep(this.key, JSON.stringify(answer))
    this.set(answer.ok ? { drafted: answer } : { drafted, failure: answer })
  }

  stop(): void {
    const { running, drafted } = this.getSnapshot()
    running?.abort()
    this.set({ drafted })
  }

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
