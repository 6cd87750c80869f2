import { type LoggedMessage, originOf } from '../state/logged.ts'
import { messagesOf, type Node } from '../state/node.ts'
import { isRemoved, roleOf } from '../state/overlay.ts'
import { opensTurn, turnsTo } from '../state/path.ts'
import type { Perspective } from '../state/perspective.ts'
import { Versions } from '../state/versions.ts'
import type { Range } from './hidden.ts'
import { gistOf } from './labels.ts'

/** A prompt or a closing reply, of any branch. */
export interface TreeNode {
  node: string
  /** The nearest ancestor that is a node of this tree, and its seq. */
  parentNode: string | null
  parent: number | null
  /** A message that was kept or brought to another branch has several nodes. */
  seq: number
  messageId: string
  role: 'user' | 'assistant'
  /** As it now reads. Empty when it is removed. */
  preview: string
  /** DSH's number. Versions of a turn have the same. */
  turn: number
  /** The number of its turn on its own path, from 1. */
  position: number
  /** Which of the versions at its point it is, from 1, and how many they are: what its pager shows. */
  version: number
  versions: number
  time: number
  label: string | null
  model: string | null
  visible: boolean
  inserted: boolean
  /** It is on a version that was discarded, or on an attempt that came to nothing. */
  discarded: boolean
  /** Its branch goes on, but is listed no further until it has been shown. */
  more: boolean
  /** Of a reply: the first step of its version. */
  first?: number
  /** Of a reply: the seqs of the steps and results that lead to it, where there are any. */
  steps?: Range[]
  /** The files that the steps before a reply changed. */
  files: string[]
}

export interface TreeOptions {
  discarded?: boolean | undefined
  /** Leaves out what comes before the visible path's last so many turns, and the branches that part from that. */
  last?: number | undefined
  /** Is asked with a reply and its steps. */
  filesOf?: ((steps: LoggedMessage[]) => string[]) | undefined
}

interface Listed {
  stop: Node
  since: number
  entry?: TreeNode
  /** In place of `entry`, for a stop that is not listed itself. */
  parent?: Pick<TreeNode, 'node' | 'seq' | 'position' | 'discarded'>
}

const PREVIEW_LENGTH = 100

/** Keeping later turns again and again doubles the branches each time, so only this many that were never shown are followed. */
const UNSHOWN_LIMIT = 2000

/** Oldest first, but parents come before their children. Versions are in the order of their pager. */
export function treeOf(view: Perspective, options: TreeOptions = {}): TreeNode[] {
  const { discarded = false, last, filesOf = () => [] } = options
  const { timeline, labels, aside } = view.state
  const [versions, offered] = [new Versions(view, discarded), new Versions(view)]
  const top = last ? topOfLast(view, versions, last) : { stop: timeline.root, since: -1 }
  const visible = new Set(view.head.below(top.stop))
  const names = new Map([...labels.all].map(([node, name]) => [node.nearest((_, one) => versions.isStop(one)), name]))
  const listed: Listed[] = [top]
  let unshown = 0
  for (const { stop: above, since, entry, parent = entry } of listed) {
    const stops = versions.under(above)
    if (entry && !timeline.wasVisited(above) && above.logged?.kind === 'reply' && ++unshown > UNSHOWN_LIMIT) {
      entry.more = stops.length > 0
      continue
    }
    const numbered = discarded ? offered.under(above) : stops
    for (const stop of stops) {
      const way = stop.below(above)
      const opened = way.filter((node) => opensTurn(view, node)).length
      const child = {
        node: timeline.idOf(stop),
        parentNode: parent?.node ?? null,
        parent: parent?.seq ?? null,
        ...describe(view.ofBranch(stop), messagesOf(way), filesOf),
        position: Math.max(1, (parent?.position ?? 0) + opened),
        version: numbered.indexOf(stop) + 1,
        versions: numbered.length,
        label: names.get(stop) ?? null,
        visible: visible.has(stop),
        discarded: parent?.discarded === true || way.some((node) => aside.all.has(node)),
        more: false,
      }
      listed.push({ stop, entry: child, since: Math.max(since, stop.since) })
    }
  }
  return listed.sort((a, b) => a.since - b.since).flatMap(({ entry }) => entry ?? [])
}

/** The reply that the last turns of the visible path come after, or the root. */
function topOfLast(view: Perspective, versions: Versions, last: number): Listed {
  const { timeline } = view.state
  const turns = turnsTo(view)
  const above = turns.at(-last)?.[0]?.parent ?? timeline.root
  const stop = above.nearest(({ kind }, node) => kind === 'reply' && versions.isStop(node))
  if (!stop.logged) return { stop, since: -1 }
  const position = turns.findLastIndex((turn) => turn.includes(stop)) + 1
  return { stop, since: -1, parent: { node: timeline.idOf(stop), seq: stop.seq, position, discarded: false } }
}

/** `way` leads from the stop above to a stop. */
function describe(view: Perspective, way: LoggedMessage[], filesOf: (steps: LoggedMessage[]) => string[]) {
  const logged = way.at(-1) as LoggedMessage
  const layer = view.layerOf(logged)
  const isReply = logged.kind === 'reply'
  const steps = rangesOf(way.slice(0, -1).filter(({ kind }) => kind !== 'context'))
  return {
    seq: logged.seq,
    messageId: logged.id,
    role: layer?.range ? roleOf(logged, layer) : roleOf(logged),
    preview: isRemoved(layer) ? '' : gistOf({ anchor: logged, message: view.read(logged) }, PREVIEW_LENGTH),
    turn: originOf(logged.turn).number,
    time: logged.time,
    model: logged.written ? null : (logged.stored.source.model ?? null),
    inserted: logged.inserted,
    ...(isReply && { first: way.find(({ kind, turn }) => kind === 'reply' && turn === logged.turn)?.seq }),
    ...(steps.length > 0 && { steps }),
    files: isReply ? filesOf(way) : [],
  }
}

/** What one of DSH's turns logged lies together in the log. */
function rangesOf(messages: readonly LoggedMessage[]): Range[] {
  const stretches = Map.groupBy(messages, (logged) => (logged.written ? logged : logged.turn))
  return [...stretches.values()].map((stretch) => [stretch[0]?.seq ?? 0, (stretch.at(-1)?.seq ?? 0) + 1])
}
