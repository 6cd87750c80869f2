/**
 * Brings a fork in line with its parent. A fork copies a prefix of the log, which can miss a later edit of an early
 * message, or hold a regenerate without its answer.
 */
import * as z from 'zod'
import { type PlaceName, stored } from '../log/record.ts'
import type { LoggedMessage } from '../state/logged.ts'
import type { Node } from '../state/node.ts'
import { type Layer, NO_OVERLAY, type Overlay, overlaySchema } from '../state/overlay.ts'
import { Perspective } from '../state/perspective.ts'
import type { SessionState } from '../state/session.ts'
import { sideEditSchema } from '../state/side-edits.ts'
import { forkedPath } from './adopt.ts'
import { firstOfVersion } from './discard.ts'
import { noteOf, storedNote } from './note.ts'
import { declare } from './operation.ts'
import { destinationNamed, namedNode, placeNamed } from './target.ts'

const record = z.object({
  head: stored.place,
  overlays: z.array(z.tuple([stored.id, overlaySchema])),
  /** A point of the path is named by its message, since its node may be new. */
  labels: z.array(z.object({ at: z.union([stored.id, stored.place]), name: stored.text })).optional(),
  discarded: z.array(stored.place).optional(),
  note: storedNote.optional(),
  sideEdits: z.array(sideEditSchema).optional(),
})

export const inherit = declare({
  name: 'inherit',
  record,
  change(folding, { head, overlays, note, sideEdits = [] }) {
    const { view } = folding
    const move = destinationNamed(view, head)
    const all = new Map(view.stamps().map(({ logged }) => [logged, NO_OVERLAY]))
    for (const [id, overlay] of overlays) {
      const logged = view.state.messages.byId(id)
      if (logged) all.set(logged, overlay)
    }
    return move && { overlays: [...all], move, sideEdits, note: note ? noteOf(folding, note) : null }
  },
  settle(state, _applied, _inverse, { labels = [], discarded = [] }) {
    const view = new Perspective(state)
    const nodeAt = (at: string | PlaceName): Node[] =>
      [(typeof at === 'string' ? namedNode(view, at) : placeNamed(view, at)) ?? []].flat()
    state.labels.set([...state.labels.all.keys()].map((node) => [node, undefined]))
    state.labels.set(labels.flatMap(({ at, name }) => nodeAt(at).map((node) => [node, name] as const)))
    state.aside.set([...state.aside.all].map(([node, why]) => [node, why === 'void' ? why : undefined]))
    for (const node of discarded.flatMap(nodeAt)) {
      // The fork may lack the version that this one parted from, and a step is not to be left without its result.
      const first = firstOfVersion(view, node)
      const top = node.below(node.forkWith(view.head)).find((one) => first.leadsTo(one))
      if (top) state.aside.set([[top, 'discarded']])
    }
    state.undo.clear()
  },
})

/** For a fork that has its adoptions. */
export function inheritance(parent: Perspective, fork: SessionState): z.output<typeof record> {
  const { timeline, labels, aside } = parent.state
  const path = forkedPath(parent, fork)
  const onPath = new Set(path)
  const inFork = (node: Node): PlaceName[] =>
    [timeline.name(node)].filter((at) => fork.timeline.resolve(at, fork.messages))
  return {
    head: headOf(parent.state, path, fork),
    overlays: overlaysOf(parent, fork),
    note: storedNote.safeParse(parent.note).data,
    sideEdits: [...parent.state.sideEdits.all],
    labels: [...labels.all].flatMap(([node, name]) =>
      (node.logged && onPath.has(node) ? [node.logged.id] : inFork(node)).map((at) => ({ at, name })),
    ),
    discarded: [...aside.all].flatMap(([node, why]) => (why === 'discarded' ? inFork(node) : [])),
  }
}

/** As much of the path as the fork's timeline has, and the messages that follow. */
function headOf({ timeline }: SessionState, path: readonly Node[], fork: SessionState): PlaceName {
  let head = fork.timeline.root
  let shared = 0
  for (const node of path) {
    const alike = head.children().filter((child) => child.logged?.id === node.logged?.id)
    const same = alike.length > 1 && fork.timeline.resolve(timeline.name(node), fork.messages)
    const next = alike.find((child) => child === same) ?? alike.at(-1)
    if (!next) break
    head = next
    shared += 1
  }
  return { ...fork.timeline.name(head), carried: path.slice(shared).flatMap(({ logged }) => logged?.id ?? []) }
}

function overlaysOf(parent: Perspective, fork: SessionState): [string, Overlay][] {
  const holds = (id: string): boolean => fork.messages.byId(id) !== undefined
  const adopted = new Set(
    fork.records.applied.flatMap(({ seq, id }) => {
      const isNew = parent.state.records.applied.every((own) => own.id !== id)
      return (isNew && fork.messages.bySeq(seq)?.id) || []
    }),
  )
  const newestSummary = [...fork.surface.summaries.keys()].at(-1)?.id
  // A range that the fork cuts short still stands for the part that it has.
  const inFork = ({ range, alike, ...layer }: Layer): Layer => ({
    ...layer,
    ...(range && { range: parent.holdsRange(range) ? { ...range, ends: range.ends.filter(holds) } : range }),
    ...(alike && newestSummary && { alike: holds(alike) ? alike : newestSummary }),
  })
  /** An adopted message has its layer worked in already, and none of the earlier ones. */
  const layersOf = (logged: LoggedMessage, { layers }: Overlay): Layer[] => {
    if (!adopted.has(logged.id)) return layers
    const layer = parent.layerOf(logged)
    return layer ? [{ ...layer, reasoning: undefined, removedImages: undefined }] : []
  }
  return parent.stamps().flatMap(({ logged, overlay }): [string, Overlay][] => {
    const layers = holds(logged.id) ? layersOf(logged, overlay).map(inFork) : []
    const saysSomething = layers.length > 0 || overlay.inserted || overlay.pinned || overlay.opens
    return holds(logged.id) && saysSomething ? [[logged.id, { ...overlay, layers }]] : []
  })
}
