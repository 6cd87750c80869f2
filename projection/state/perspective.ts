import { type BlockOf, blocksOf, type Message } from '../log/message.ts'
import { withSubject } from '../log/subject.ts'
import type { AttemptPlan, Change } from './change.ts'
import type { LoggedMessage } from './logged.ts'
import { diverge, type Node } from './node.ts'
import type { Note } from './notes.ts'
import { applyLayer, isRemoved, type Layer, NO_OVERLAY, type Overlay } from './overlay.ts'
import { Stamp } from './overlays.ts'
import type { SessionState } from './session.ts'

type Range = NonNullable<Layer['range']>

/** Questions about the conversation as operations have left it, or as one more change would. It lasts for a revision. */
export class Perspective {
  readonly attempt: AttemptPlan | undefined
  readonly #stamps: ReadonlyMap<number, Stamp>
  /** By seq, as are the messages that the change would take on or off the path. */
  #proposed: Map<number, Stamp> | undefined
  readonly #flipped: ReadonlySet<number> | undefined
  /** By seq: 1 where a message has an overlay, is read at another place than its own, or is or would be off the path. */
  #touched: Uint8Array | undefined
  #moved: Map<LoggedMessage, Node> | undefined
  #branches: Map<Node, Perspective> | undefined
  #heldRanges: Map<string, boolean> | undefined
  #ranges: Map<string | undefined, LoggedMessage[]> | undefined

  constructor(
    readonly state: SessionState,
    private readonly change: Change = {},
  ) {
    const { timeline, overlays, attempts } = state
    this.attempt = change.move ? change.attempt : attempts.running
    this.#stamps = overlays.stamps
    this.suppose(change)
    if (!change.move) return
    const { left, entered } = diverge(timeline.head, change.move.head)
    this.#flipped = new Set([...left, ...entered].flatMap((logged) => (logged === change.adds ? [] : logged.seq)))
  }

  get head(): Node {
    return this.change.move?.head ?? this.state.timeline.head
  }

  get note(): Note | null {
    const { note = this.state.notes.current } = this.change
    return note
  }

  /** The conversation as it reads on the path to another node. */
  at(head: Node): Perspective {
    return head === this.head ? this : new Perspective(this.state, { move: { head } })
  }

  /** The view in which a node of any branch is read. Only a replaced range can make that another than this one. */
  ofBranch(node: Node): Perspective {
    const hasRange = node.logged && this.stampOf(node.logged)?.overlay.layers.some(({ range }) => range)
    if (!hasRange || node.leadsTo(this.head)) return this
    this.#branches ??= new Map()
    const known = this.#branches.get(node)
    if (known) return known
    let end = this.state.timeline.lastVisited((one) => node.leadsTo(one)) ?? node
    for (let next = end.children().at(-1); next; next = end.children().at(-1)) end = next
    const view = this.at(end)
    for (const one of end.below(node.parent)) this.#branches.set(one, view)
    return view
  }

  /** The visible nodes that are not where DSH logged their message, or not on its branch; in the order of the path. */
  get moved(): ReadonlyMap<LoggedMessage, Node> {
    if (this.#moved) return this.#moved
    const { move, splice } = this.change
    const path = this.state.timeline.hasGrafts || move?.graft || splice ? this.head.path() : []
    if (splice) path.splice(path.indexOf(splice.graft.onto) + 1, 0, splice.graft.end)
    this.#moved = new Map()
    for (const node of path) if (node.maker || !node.isInPlace) this.#moved.set(node.logged as LoggedMessage, node)
    return this.#moved
  }

  /** Whether a visible message is read at another place than its event. */
  isPlaced(logged: LoggedMessage): boolean {
    return this.moved.get(logged)?.isInPlace === false
  }

  placeOf(logged: LoggedMessage): number {
    return this.moved.get(logged)?.place ?? logged.place
  }

  /** Whether a replacement stands for the place of another message. */
  spans(replacement: LoggedMessage, other: LoggedMessage): boolean {
    return replacement.spansPlace(this.placeOf(other)) && (!other.covers || other.seq < replacement.seq)
  }

  /** Adds overlays to those that are proposed. */
  suppose({ overlays = [] }: Change): void {
    for (const [logged, overlay] of overlays) {
      this.#proposed ??= new Map()
      this.#proposed.set(logged.seq, new Stamp(logged, Infinity, overlay, this.#stamps.get(logged.seq)))
      this.#ranges = undefined
      this.#touched = undefined
    }
  }

  /** All overlays that are proposed, as one change. */
  supposed(): Change {
    return { overlays: Array.from(this.#proposed?.values() ?? [], ({ logged, overlay }) => [logged, overlay]) }
  }

  /** Of each message that has, had or would have an overlay. */
  stamps(): Stamp[] {
    return [...(this.#proposed ? new Map([...this.#stamps, ...this.#proposed]) : this.#stamps).values()]
  }

  stampOf(logged: LoggedMessage): Stamp | undefined {
    const { seq } = logged.covers ? logged.original : logged
    return this.#proposed?.get(seq) ?? this.#stamps.get(seq)
  }

  overlayOf(logged: LoggedMessage): Overlay {
    return this.stampOf(logged)?.overlay ?? NO_OVERLAY
  }

  layerOf(logged: LoggedMessage): Layer | undefined {
    const stamp = this.stampOf(logged)
    return stamp && this.layerIn(stamp.overlay)
  }

  /** That layer as it is read. A cleared result names its call as that now reads, so a change of the call reaches it. */
  wordingOf(logged: LoggedMessage, layer = this.layerOf(logged)): Layer | undefined {
    if (!layer?.cleared || !layer.reply) return layer
    return { ...layer, reply: withSubject(layer.reply, this.callOf(logged)?.arguments ?? '') }
  }

  /** The call that a result answers, as it now reads. */
  callOf({ original: { owner, stored } }: LoggedMessage): BlockOf<'tool-call'> | undefined {
    return owner && blocksOf(this.read(owner), 'tool-call').find(({ id }) => id === stored.source.callId)
  }

  /** The layer that a message had before it was removed, or has if it is not. */
  lastWording(logged: LoggedMessage): Layer | undefined {
    const layer = this.layerIn({ layers: this.overlayOf(logged).layers.filter((layer) => !isRemoved(layer)) })
    return layer && this.wordingOf(logged, layer)
  }

  /** The layer that applies to a summary, but for those that changed it together with the messages that it covers. */
  ownLayerOf(summary: LoggedMessage): Layer | undefined {
    return this.layerIn({ layers: this.overlayOf(summary).layers.filter(({ alike }) => !alike) })
  }

  /** The newest layer of an overlay that applies here, or on the path to `head`. */
  layerIn({ layers }: Pick<Overlay, 'layers'>, head?: Node): Layer | undefined {
    return layers.findLast(({ range }) => !range || this.holdsRange(range, head))
  }

  holdsRange({ id, ends }: Range, head?: Node): boolean {
    const { messages, timeline } = this.state
    const isHeld = (end: string): boolean => {
      const logged = messages.byId(end)
      return logged !== undefined && (head ? timeline.holdsAt(head, logged) : this.holds(logged))
    }
    if (head) return ends.every(isHeld)
    this.#heldRanges ??= new Map()
    const held = this.#heldRanges.get(id) ?? ends.every(isHeld)
    this.#heldRanges.set(id, held)
    return held
  }

  /** The messages that were replaced together with this one, that which holds the text first; or itself. */
  rangeOf(logged: LoggedMessage): readonly LoggedMessage[] {
    const id = this.layerOf(logged)?.range?.id
    if (id === undefined) return logged.sources
    const rank = (one: LoggedMessage): number => (this.#startsRange(one) ? -1 : this.placeOf(one))
    this.#ranges ??= Map.groupBy(
      this.stamps()
        .map((stamp) => stamp.logged)
        .sort((a, b) => rank(a) - rank(b)),
      (one) => this.layerOf(one)?.range?.id,
    )
    return this.#ranges.get(id) ?? [logged]
  }

  /** Whether it is in a replaced range, and another message stands for it. */
  isReplaced(logged: LoggedMessage): boolean {
    const layer = this.layerOf(logged)
    return layer?.range !== undefined && layer.state === 'deleted' && !this.#startsRange(logged)
  }

  /**
   * Whether it is on the visible path. A replacement is, as long as a message that it stands for is. With `inPlace`, it
   * also has to be read where DSH has it.
   */
  holds(logged: LoggedMessage, inPlace = false): boolean {
    if (!logged.covers) {
      const isHeld = this.state.timeline.holds(logged) !== (this.#flipped?.has(logged.seq) ?? false)
      return isHeld && !(inPlace && this.isPlaced(logged))
    }
    if (logged.kind === 'summary' || logged.kind === 'standing') return true
    const covered = logged.covers.filter(({ kind }) => kind !== 'standing' && kind !== 'silent')
    return covered.length === 0 || covered.some((one) => this.holds(one, inPlace))
  }

  /** Whether it is visible and just as it was logged. Most are, and this is what makes composing anew quick. */
  isUntouched({ seq, covers, owner }: LoggedMessage): boolean {
    this.#touched ??= this.#markTouched()
    return !covers && !this.#touched[seq] && !(owner && this.#touched[owner.seq])
  }

  /** False for a message whose insertion was undone. */
  exists(logged: LoggedMessage): boolean {
    return !logged.inserted || this.overlayOf(logged).inserted === true
  }

  /** Whether it is part of the visible conversation, removed or not. */
  shows(logged: LoggedMessage): boolean {
    return this.holds(logged) && this.exists(logged)
  }

  /** Whether the user has discarded every version that it is on. */
  isDiscarded(logged: LoggedMessage): boolean {
    const { aside, timeline } = this.state
    const nodes = aside.all.size > 0 ? timeline.nodesOf(logged) : []
    const isGone = (node: Node): boolean => aside.above(node).some((top) => aside.all.get(top) === 'discarded')
    return nodes.length > 0 && nodes.every(isGone)
  }

  /** What it cannot do without on this path. Context goes with whichever wording of its prompt it follows. */
  ownerOf(logged: LoggedMessage): LoggedMessage | undefined {
    const { owner, kind } = logged.covers ? logged.original : logged
    const node = owner && kind === 'context' ? this.moved.get(logged) : undefined
    return node?.nearest(({ firstSent }) => firstSent === owner?.firstSent).logged ?? owner
  }

  /**
   * Whether it went with another message. Every provider refuses a result without its call, and context that was
   * fetched for one prompt would give that prompt away.
   */
  isOrphan(logged: LoggedMessage): boolean {
    const owner = this.ownerOf(logged)
    const layer = owner && this.layerOf(owner)
    if (!layer) return false
    return logged.kind === 'result'
      ? layer.role !== undefined
      : isRemoved(layer) || layer.without?.includes(logged.id) === true
  }

  /** A message as its overlay has it, wherever it stands. */
  read(logged: LoggedMessage): Message {
    return applyLayer(logged.message, this.wordingOf(logged))
  }

  /** The copy of a message that is sent: as DSH has pruned it, unless it is pinned. */
  copyOf(logged: LoggedMessage): LoggedMessage {
    return this.overlayOf(logged).pinned ? logged.original : logged.latest
  }

  /** As `read`, of that copy. */
  sent(logged: LoggedMessage): Message {
    return this.read(this.copyOf(logged))
  }

  pinned(): LoggedMessage[] {
    return this.stamps().flatMap(({ logged, overlay }) => (overlay.pinned && this.shows(logged) ? logged : []))
  }

  #startsRange(logged: LoggedMessage): boolean {
    const id = this.layerOf(logged)?.range?.id
    return this.overlayOf(logged).layers.find(({ range }) => range && range.id === id)?.state === 'edited'
  }

  #markTouched(): Uint8Array {
    const { messages, timeline } = this.state
    const touched = new Uint8Array((messages.all.at(-1)?.seq ?? 0) + 1)
    for (const seqs of [this.#stamps.keys(), this.#proposed?.keys(), timeline.offPath, this.#flipped]) {
      for (const seq of seqs ?? []) touched[seq] = 1
    }
    for (const node of this.moved.values()) if (!node.isInPlace) touched[node.seq] = 1
    return touched
  }
}
