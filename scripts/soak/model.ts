import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import type { Dsh } from '../../test/rig/dsh.ts'
import { read } from '../../test/rig/samples.ts'
import { type Held, held, type Reply } from '../model/reply.ts'
import type { ModelRequest } from '../model/server.ts'
import { markedText, markersIn, seenIn } from './markers.ts'
import type { Random } from './random.ts'

/** Answers at random: text, reasoning, parallel tool calls, failures. */
export class Improviser {
  readonly #dsh: Dsh
  readonly #random: Random
  #files = 0
  /** The reply that is to wait, until it is asked for; and the last such reply. */
  #stall: Held | undefined
  #held: Held | undefined
  #earlier = 0
  #fails = false

  constructor(dsh: Dsh, random: Random) {
    this.#dsh = dsh
    this.#random = random
    dsh.model.respond = (request) => this.#answer(request)
  }

  /** The next request gets an error. */
  fail(): void {
    this.#fails = true
  }

  /** After as many plain replies as `earlier`, one waits halfway. */
  stall(earlier = 0): Held {
    this.#earlier = earlier
    this.#stall = held(markedText(this.#random, 600))
    this.#held = this.#stall
    return this.#stall
  }

  release(): void {
    this.#held?.release()
    this.#stall = undefined
    this.#fails = false
  }

  #answer(request: ModelRequest): Reply | undefined {
    const { kind } = request
    if (kind === 'title') return undefined
    // A summary repeats every marker that it was given, so a leak shows in each later request too.
    if (kind === 'summary') return { text: `Markers: ${[...new Set(markersIn(seenIn(request)))].join(' ')}` }
    const random = this.#random
    const [stall, fails] = [this.#stall, this.#fails]
    if (stall && this.#earlier-- > 0) return { text: markedText(random, 900) }
    this.#stall = undefined
    this.#fails = false
    if (stall) return stall
    if (fails || random.percent(6)) return { status: 500 }
    const calls = random.percent(25) ? 1 + random.below(2) : 0
    return {
      text: markedText(random, calls > 0 ? 20 : 900),
      reasoning: calls > 0 || random.percent(50) ? markedText(random, 50) : '',
      tools: Array.from({ length: calls }, () => read(this.#file())),
    }
  }

  /** Now and then long enough for DSH to prune. It is in lines, since `read` cuts a long line short. */
  #file(): string {
    const name = `file-${++this.#files}.txt`
    const padding = this.#random.percent(10) ? `\n${'~'.repeat(900)}`.repeat(10) : ''
    writeFileSync(join(this.#dsh.workspace, name), markedText(this.#random, 100) + padding)
    return name
  }
}
