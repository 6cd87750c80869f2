/**
 * A summary is a cache of the messages that it covers. Once an operation changes those, the summary says things that
 * the conversation no longer does: it is stale, and the messages take its place.
 */
import { type LoggedMessage, tellsModel } from '../state/logged.ts'
import type { Node } from '../state/node.ts'
import { type Layer, type Overlay, sameLayer } from '../state/overlay.ts'
import type { Stamp } from '../state/overlays.ts'
import type { Perspective } from '../state/perspective.ts'
import { type Basis, lastUnder, type Reading } from '../state/surface.ts'

export class Staleness {
  readonly #view: Perspective
  readonly #opened: ReadonlySet<LoggedMessage>
  #stamps: Stamp[] | undefined

  constructor(view: Perspective, opened: readonly LoggedMessage[]) {
    this.#view = view
    this.#opened = new Set([...opened, ...(view.attempt?.expands ?? [])])
  }

  isStale(summary: LoggedMessage): boolean {
    const { state, head } = this.#view
    const basis = state.surface.summaries.get(summary)
    if (!basis) return false
    if (this.#opened.has(summary)) return true
    if (this.#pathDiffers(head, basis, summary) || this.#readAnotherAsk(summary)) return true
    const view = this.#view
    this.#stamps ??= view
      .stamps()
      .filter(({ logged }) => view.holds(logged))
      .sort((a, b) => view.placeOf(a.logged) - view.placeOf(b.logged))
    for (const stamp of this.#stamps) {
      if (view.placeOf(stamp.logged) > (summary.until ?? -1)) break
      if (view.spans(summary, stamp.logged) && this.#rewritten(stamp, summary, basis)) return true
    }
    return false
  }

  /** Whether other messages stand under the summary than when it was made. Two paths are compared until they meet. */
  #pathDiffers(head: Node, basis: Reading, summary: LoggedMessage): boolean {
    const view = this.#view
    const existed = (logged: LoggedMessage): boolean =>
      !logged.inserted || view.stampOf(logged)?.at(basis.seq).inserted === true
    const covered = (node: Node): LoggedMessage | undefined =>
      summary.spansPlace(node.place) ? node.logged : undefined
    let [now, then] = [lastUnder(summary, head), basis.last]
    while (now !== then) {
      now = now.nearest((logged) => view.exists(logged))
      then = then.nearest(existed)
      if (covered(now) !== covered(then)) return true
      if (now === then || !covered(now)) break
      ;[now, then] = [now.parent as Node, then.parent as Node]
    }
    return false
  }

  /** Whether the last thing that the summariser read was the instruction for a version that is not the visible one. */
  #readAnotherAsk({ covers, turn, seq }: LoggedMessage): boolean {
    const view = this.#view
    const last = covers?.findLast(({ kind }) => kind !== 'standing')
    const isOwnNotice = last?.isNotice && last.turn === turn && seq < turn.endSeq
    if (!isOwnNotice || !tellsModel(turn.steering)) return false
    const answer = view.state.messages.restOfTurn(last).find(({ isLogged }) => isLogged)
    return view.attempt?.steering !== turn.steering && !(answer && view.holds(answer))
  }

  #rewritten(stamp: Stamp, summary: LoggedMessage, basis: Basis): boolean {
    const view = this.#view
    const [then, now] = [stamp.at(basis.seq), stamp.overlay]
    if (stamp.logged.inserted) {
      const wasRead = then.inserted === true && view.state.timeline.holdsAt(basis.head, stamp.logged)
      if (!wasRead || !now.inserted) return wasRead || now.inserted === true
    }
    if (now.opens?.includes(summary.id)) return true
    if (then === now && now.layers.every(({ range }) => !range)) return false
    const counts = ({ alike }: Layer): boolean => !alike || (view.state.messages.byId(alike)?.seq ?? -1) < summary.seq
    const layerIn = ({ layers }: Overlay, head?: Node): Layer | undefined =>
      view.layerIn({ layers: layers.filter(counts) }, head)
    return !sameLayer(layerIn(then, basis.head), layerIn(now))
  }
}
