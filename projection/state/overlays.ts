import { Batched } from './batched.ts'
import type { LoggedMessage } from './logged.ts'
import { NO_OVERLAY, type Overlay } from './overlay.ts'

/** A message's overlay since `seq`. Summaries and signatures ask what it was before. */
export class Stamp {
  constructor(
    readonly logged: LoggedMessage,
    readonly seq: number,
    readonly overlay: Overlay,
    readonly before: Stamp | undefined,
  ) {}

  /** The overlay that the event at `seq` met. */
  at(seq: number): Overlay {
    let stamp: Stamp | undefined = this
    while (stamp && stamp.seq >= seq) stamp = stamp.before
    return stamp?.overlay ?? NO_OVERLAY
  }
}

export class Overlays {
  readonly #stamps = new Batched(new Map<number, Stamp>())

  /** Of each message that has, or once had, an overlay; by its seq. */
  get stamps(): ReadonlyMap<number, Stamp> {
    return this.#stamps.value
  }

  /** Returns the overlay that it had. */
  set(logged: LoggedMessage, seq: number, overlay: Overlay): Overlay {
    const stamps = this.#stamps.draft()
    const before = stamps.get(logged.seq)
    stamps.set(logged.seq, new Stamp(logged, seq, overlay, before))
    return before?.overlay ?? NO_OVERLAY
  }

  commit(): void {
    this.#stamps.commit()
  }
}
