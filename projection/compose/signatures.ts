import { type LoggedMessage, tellsModel } from '../state/logged.ts'
import { NO_OVERLAY, type Overlay, sameLayer } from '../state/overlay.ts'
import type { Stamp } from '../state/overlays.ts'
import type { Perspective } from '../state/perspective.ts'

/** A stretch of the log in which a message read otherwise than it does now. */
interface Stretch {
  from: number
  to: number
}

/** Tells, for one reply after the other, whether operations have changed what precedes it since its request was built. */
export class Prefix {
  /** Latest first, so that each is taken once. */
  #stretches: Stretch[] | undefined
  #differsUntil = -1

  constructor(private readonly view: Perspective) {}

  differsUntil(seq: number): void {
    this.#differsUntil = Math.max(this.#differsUntil, seq)
  }

  /** A step builds its request again on each retry, so all that was in force from its start to its reply counts. */
  holdsFor(reply: LoggedMessage): boolean {
    // A kept reply follows other messages now, and one that later turns follow had their standing context in front.
    if (this.view.moved.has(reply)) return false
    this.#stretches ??= this.view
      .stamps()
      .flatMap((stamp) => this.#stretchesOf(stamp))
      .sort((a, b) => b.from - a.from)
    while ((this.#stretches.at(-1)?.from ?? Infinity) < reply.seq)
      this.differsUntil((this.#stretches.pop()?.to ?? 0) + 1)
    return reply.from >= this.#differsUntil && this.#askedAlike(reply)
  }

  /** An attempt's request has summaries expanded, and an instruction, that no other has. */
  #askedAlike({ seq, turn }: LoggedMessage): boolean {
    const { attempt } = this.view
    if (tellsModel(turn.steering) && turn.steering !== attempt?.steering) return false
    const expands = attempt?.expands.filter((summary) => summary.seq < seq) ?? []
    return expands.length === turn.expands.length && expands.every((summary) => turn.expands.includes(summary))
  }

  #stretchesOf(latest: Stamp): Stretch[] {
    const view = this.view
    const { logged, overlay: now } = latest
    if (!view.holds(logged)) return []
    const readsAsNow = (then: Overlay): boolean =>
      then.inserted === now.inserted && sameLayer(view.layerIn(then), view.layerIn(now))
    // A replacement is newer than some of the replies that it precedes.
    const since = logged.covers ? -1 : view.placeOf(logged)
    const stretches: Stretch[] = []
    for (let stamp: Stamp | undefined = latest; stamp; stamp = stamp.before) {
      const { seq = -1, overlay = NO_OVERLAY } = stamp.before ?? {}
      if (!readsAsNow(overlay)) stretches.push({ from: Math.max(seq, since), to: stamp.seq })
      else if (overlay.pinned !== now.pinned) {
        // A pin is read only once DSH has pruned its message, or a summary covers it.
        const summary = [...view.state.surface.summaries.keys()].find((one) => view.spans(one, logged))
        const wasPruned = logged.latest !== logged && (logged.coveredBy?.seq ?? Infinity) < stamp.seq
        if (wasPruned) stretches.push({ from: Math.max(seq, since), to: stamp.seq })
        else if (summary && summary.seq < stamp.seq) stretches.push({ from: Math.max(seq, summary.seq), to: stamp.seq })
      }
    }
    return stretches
  }
}
