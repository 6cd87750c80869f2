/** Takes a version, and all under it, out of pagers, History and search. Going there brings it back. */
import * as z from 'zod'
import { stored } from '../log/record.ts'
import type { Node } from '../state/node.ts'
import type { Perspective } from '../state/perspective.ts'
import { Versions } from '../state/versions.ts'
import { target } from './fields.ts'
import { declare } from './operation.ts'
import { Refusal, refuse } from './refusal.ts'
import { placeNamed, targetNode, turnOf } from './target.ts'

export const discard = declare({
  name: 'discard',
  /** `at` is the first node of the version, and `head` is where the head goes if it is on that version. */
  record: z.object({ target: stored.id, at: stored.place, head: stored.place.optional() }),

  change({ view }, record) {
    const [node, head] = [placeNamed(view, record.at), record.head && placeNamed(view, record.head)]
    if (!node?.logged || (record.head && !head)) return undefined
    return { aside: [[node, 'discarded']], ...(head && { move: { head } }) }
  },

  request: {
    fields: target,
    plan({ view }, input) {
      const { timeline, aside } = view.state
      const node = targetNode(view, input)
      if (node instanceof Refusal) return node
      if (aside.above(node).length > 0) return undefined
      const first = firstOfVersion(view, node)
      if (!first.logged) return refuse('not-in-a-turn', node.seq)
      const head = first.leadsTo(view.head) ? timeline.name(neighbourOf(view, first)) : undefined
      return { target: first.logged.id, at: timeline.name(first), head }
    },
    waits: true,
    bringsBack: true,
  },
})

/** A version starts where it parts from the others of its turn. The only answer to a prompt takes that prompt along. */
export function firstOfVersion(view: Perspective, node: Node): Node {
  const [opening] = turnOf(view, node)
  const versions = new Versions(view)
  const hasOthers = (one: Node): boolean =>
    one.parent !== undefined && versions.under(one.parent).some((stop) => !one.leadsTo(stop))
  return node.nearest((_, one) => one === opening || hasOthers(one))
}

/** The end of the other version that was shown last, or else the point before this one. */
function neighbourOf(view: Perspective, first: Node): Node {
  const versions = new Versions(view)
  const others = versions.under(versions.stopAbove(first)).filter((stop) => !first.leadsTo(stop))
  const visited = view.state.timeline.lastVisited((end) => others.some((stop) => stop.leadsTo(end)))
  const other = others.findLast((stop) => !visited || stop.leadsTo(visited))
  return other ? versions.lastEnd(other) : (first.parent as Node)
}
