import { createHash } from 'node:crypto'

/** The same seed gives the same choices. */
export class Random {
  readonly #seed: string
  #drawn = 0

  constructor(seed: string) {
    this.#seed = seed
  }

  /** A whole number from 0 to `limit`, exclusive. */
  below(limit: number): number {
    return (
      createHash('sha256')
        .update(`${this.#seed} ${this.#drawn++}`)
        .digest()
        .readUInt32BE() % limit
    )
  }

  percent(chance: number): boolean {
    return this.below(100) < chance
  }

  shuffled<T>(items: readonly T[]): T[] {
    const left = [...items]
    return items.flatMap(() => left.splice(this.below(left.length), 1))
  }

  pick<T>(choices: readonly T[]): T | undefined {
    return choices.length > 0 ? choices[this.below(choices.length)] : undefined
  }
}
